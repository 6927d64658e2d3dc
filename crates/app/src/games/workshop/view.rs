//! The shelf and its levels, as the UI draws them.

use std::ops::RangeInclusive;

use menagerie_match3::journey::workshop::{self as rules, Content, Frame, Painting, Square};
use menagerie_match3::journey::{Level, LevelError, MAX_MOVES, Obstacle, level_count};

use super::built::Built;
use super::fault;
use crate::games::Games;
use crate::games::journey::view::goal;
use crate::protocol::{
    AnimalSize, BossChoice, BuiltBest, BuiltId, BuiltLevel, Cell, Chance, Editor, FromTo, GameRef,
    GoalChoice, GoalOption, LevelFault, MOST_DRAFTS, MOST_RECEIVED_LEVELS, MOST_TITLE_CHARACTERS,
    Measure, NewFuses, PaintedBoard, Response, Shelf, WorkshopLimits,
};
use crate::store::{Answer, Session};

impl Games {
    pub fn shelf(&self) -> Response {
        let all = self.built_views(self.workshop.levels.iter().rev());
        let (received, drafts) = all.into_iter().partition(|level| level.sender.is_some());
        let is_won = |&number: &u32| self.journey.stats.level(number).is_won();
        let levels_won = (1..=level_count()).filter(is_won).collect();
        Response::Workshop { shelf: Shelf { drafts, received, levels_won, limits: limits() } }
    }

    /// A draft comes on its whole canvas, with its editor.
    pub fn open_built(&self, id: BuiltId) -> Answer {
        let built = self.workshop.get(id)?;
        let mut level = self.built_views([built]).remove(0);
        if built.sender.is_none() {
            level.board = board(built.painting(), Frame::CANVAS);
            level.fault = built.fault().map(fault::of);
            level.editor = Some(editor(built));
        }
        Ok(Response::Built { level: Box::new(level) })
    }

    /// Levels as a list shows them, trimmed to their shapes.
    pub(super) fn built_views<'a>(
        &self,
        all: impl IntoIterator<Item = &'a Built>,
    ) -> Vec<BuiltLevel> {
        let half_played = self
            .built_game()
            .filter(|(saved, origin)| origin.is_current && saved.session.is_in_progress());
        let half_played = half_played.map(|(_, origin)| origin.built.id);
        all.into_iter().map(|built| self.built_view(built, half_played)).collect()
    }

    fn built_view(&self, built: &Built, half_played: Option<BuiltId>) -> BuiltLevel {
        let (painting, findings) = (built.painting(), &built.findings);
        let frame = painting.frame();
        let trimmed = |error: &LevelError| LevelFault {
            cells: error.cells().iter().map(|cell| Cell::named(frame.inner(cell))).collect(),
            ..fault::of(error)
        };
        BuiltLevel {
            id: built.id,
            title: painting.title.clone(),
            sender: built.sender.map(|sender| self.people.view(sender)),
            changed_at: built.changed_at,
            board: board(painting, frame),
            colours: painting.colours(),
            moves: painting.moves,
            goals: painting.goal_totals().iter().map(goal).collect(),
            stars: built.stars(),
            animals: painting.hidden().into_iter().map(animal).collect(),
            boss: painting.boss.map(|(kind, every)| BossChoice { kind, every }),
            new_fuses: painting
                .new_fuses
                .map(|new| NewFuses { count: new.count, every: new.every }),
            fault: built.fault().map(trimmed),
            proof: findings.proof().map(|proof| proof.by),
            measure: findings.tally.map(|tally| Measure {
                games: tally.games,
                wins: tally.wins,
                chance: Chance::of(tally.wins, tally.games),
                difficulty: 100 - tally.percent(),
                suggested_moves: tally.best_moves,
                suggested_stars: findings.suggested_stars(),
            }),
            needs_measuring: built.fault().is_none() && findings.needs_measuring(),
            can_send: findings.proof().is_some(),
            best: best(built),
            in_progress: half_played == Some(built.id),
            editor: None,
        }
    }
}

/// Any level's board, as the shelf would show it.
pub fn board_of(level: &Level) -> Option<PaintedBoard> {
    let (painting, _) = Painting::read(level.text()).ok()?;
    Some(board(&painting, painting.frame()))
}

fn board(painting: &Painting, frame: Frame) -> PaintedBoard {
    let name = |cell| Cell::named(frame.inner(cell));
    let squares: Vec<_> =
        painting.area().iter().map(|cell| (cell, painting.square(cell))).collect();
    let cells = |is_wanted: fn(Square) -> bool| {
        squares
            .iter()
            .filter(|(_, square)| is_wanted(*square))
            .map(|&(cell, _)| name(cell))
            .collect()
    };
    let counts = |count: fn(Square) -> u8| {
        let counted = squares.iter().filter(|(_, square)| count(*square) > 0);
        counted.map(|&(cell, square)| (name(cell), count(square))).collect()
    };
    let tile = |&(cell, square): &(_, Square)| match square.content {
        Content::Tile(tile) => Some((name(cell), tile.into())),
        Content::Hole | Content::Empty | Content::AnyColour => None,
    };
    PaintedBoard {
        width: frame.width,
        height: frame.height,
        cells: cells(|_| true),
        tiles: squares.iter().filter_map(tile).collect(),
        empty: cells(|square| square.content == Content::Empty),
        ice: counts(|square| square.layers(Obstacle::Ice)),
        grass: counts(|square| square.layers(Obstacle::Grass)),
        fuses: counts(|square| square.fuse.unwrap_or(0)),
        vines: cells(|square| square.layers(Obstacle::Vine) > 0),
        exits: painting.exits().iter().map(name).collect(),
        burrows: painting
            .burrows()
            .map(|it| FromTo { from: name(it.from), to: name(it.to) })
            .collect(),
        streams: (painting.streams().iter())
            .map(|stream| stream.iter().copied().map(name).collect())
            .collect(),
    }
}

fn editor(built @ Built { steps, .. }: &Built) -> Editor {
    let painting = built.painting();
    let choice =
        |goal: rules::GoalChoice| GoalChoice { target: goal.target.into(), count: goal.count };
    let option = |it: rules::GoalOption| GoalOption {
        choice: choice(it.choice),
        all: it.all,
        range: it.range,
    };
    Editor {
        can_undo: !steps.undo.is_empty(),
        can_redo: !steps.redo.is_empty(),
        mirror: steps.mirror,
        goal_choices: painting.goal_choices().into_iter().map(choice).collect(),
        goal_options: painting.goal_options().into_iter().map(option).collect(),
        goals_follow: painting.goals.is_none(),
        stars_follow: painting.stars.is_none(),
        animals_follow: painting.animals.is_none(),
    }
}

/// Its stars are by the level's present scores, which may have moved since it was played.
fn best(built: &Built) -> Option<BuiltBest> {
    let best = built.findings.best.as_ref()?;
    let (score, most) = (best.session.game.score(), best.session.game.most_stars());
    let above_one = built.stars().into_iter().flatten().filter(|&needed| score >= needed).count();
    Some(BuiltBest {
        score,
        stars: most.min(1 + above_one as u8),
        game: GameRef::Past { id: best.id },
    })
}

fn animal((width, height): (u8, u8)) -> AnimalSize {
    AnimalSize { width, height }
}

fn limits() -> WorkshopLimits {
    let ends = |range: RangeInclusive<u8>| [*range.start(), *range.end()].map(u32::from);
    WorkshopLimits {
        drafts: MOST_DRAFTS,
        received: MOST_RECEIVED_LEVELS,
        title_characters: MOST_TITLE_CHARACTERS,
        file_bytes: 2 * Level::MAX_BYTES + 4,
        goals: rules::MAX_GOALS,
        animals: rules::MOST_ANIMALS,
        animal_sizes: rules::ANIMAL_SIZES.map(animal).to_vec(),
        colours: ends(rules::COLOURS),
        moves: [1, MAX_MOVES],
        star_score: [0, rules::MOST_STAR_SCORE as u32],
        fuse: ends(rules::FUSE_COUNTS),
        fuse_every: [1, MAX_MOVES],
        boss_every: [*rules::BOSS_EVERY.start(), *rules::BOSS_EVERY.end()],
    }
}
