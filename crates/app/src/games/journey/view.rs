//! A Journey game, and a level on the map, as the UI draws them.

use menagerie_match3::journey as rules;

use super::Journey;
use super::session::JourneySession;
use super::stats::{JourneyStats, LevelStats};
use crate::games::tiles::board::{
    SHORT_FUSE, advice, cells, counts, patch, preview, slide, swap, tiles,
};
use crate::games::tiles::{coach, team};
use crate::protocol::{
    BossView, Cell, Chance, ExpeditionView, Goal, JourneyLevel, JourneyResult, JourneySlot,
    JourneyView, MapBoss, Obstacle, OnRestart, RaceBoard, Tile, ZooAnimal,
};
use crate::store::{SavedGame, Session};

pub fn on_the_map(level: &rules::Level, stats: &JourneyStats) -> JourneyLevel {
    let number = level.number();
    JourneyLevel {
        number,
        region: level.region(),
        state: stats.state(number),
        stars: stats.level(number).stars,
        balloon: stats.level(number).balloon,
        best: stats.level(number).best,
        hard: level.is_hard(),
        can_skip: stats.level(number).can_skip(),
        boss: level.boss().map(|kind| MapBoss {
            kind,
            captive: captive_of(kind),
            is_beaten: stats.level(number).is_won(),
        }),
    }
}

/// Shows the game's own copy of its level, which may differ from today's.
pub fn of(saved: &SavedGame<Journey>, all: &JourneyStats) -> JourneyView {
    let (slot, session @ JourneySession { game, hints, .. }) = (saved.slot, &saved.session);
    let level = game.level();
    let stats =
        if level.title().is_some() { LevelStats::default() } else { all.level(level.number()) };
    let little_one = game.is_little_ones();
    // A draft has no scores for its stars until it has been won, or its maker has set them.
    let has_stars =
        slot == JourneySlot::Level || (slot == JourneySlot::Built && level.star_scores() != [0; 3]);
    JourneyView {
        state: saved.state(),
        slot,
        level: level.number(),
        expedition: level.expedition().map(|made| ExpeditionView {
            number: made.number,
            win_percent: made.win_percent,
            chance: Chance::of_percent(made.win_percent),
        }),
        built: session.built(),
        trail: None,
        region: level.region(),
        hard: level.is_hard() && !little_one,
        little_one,
        width: game.board().width(),
        height: game.board().height(),
        cells: cells(game.board().area()),
        tiles: tiles(game.board()),
        ice: counts(game.layers(Obstacle::Ice)),
        grass: counts(game.layers(Obstacle::Grass)),
        animals: game.glimpsed().iter().copied().map(patch).collect(),
        burrows: level.burrows().map(slide).collect(),
        streams: level
            .streams()
            .iter()
            .map(|stream| stream.iter().map(Cell::named).collect())
            .collect(),
        boss: boss(game, slot == JourneySlot::Level && !stats.is_won()),
        team: team::in_play(game),
        twist: level.terms().twist,
        vines: cells(game.pinned()),
        fixed: cells(game.fixed()),
        exits: cells(game.exits()),
        has_short_fuse: !little_one
            && game.board().tiles().any(|(_, tile)| is_short_fuse(tile.into())),
        goals: game.goals().iter().map(goal).collect(),
        score: game.score(),
        best: stats.best,
        star_scores: level.star_scores(),
        most_stars: if has_stars { game.most_stars() } else { 0 },
        moves_played: game.moves_played(),
        moves_left: session.moves_left(),
        moves_left_after_move: session.moves_left().map(|left| left.saturating_sub(1)),
        taps_are_free: game.taps_are_free(),
        longest_chain: game.longest_chain(),
        swaps: game.legal_swaps().map(swap).collect(),
        fires: cells(game.fires()),
        previews: game.previews().map(preview).collect(),
        wiggle: game.wiggle().map(swap),
        hand: little_one.then(|| game.move_to_show()).flatten().map(advice),
        hints_left: (!little_one).then(|| hints.left()),
        hints_used: hints.used,
        advice: hints.advice.clone(),
        can_review: coach::can_review(saved),
        challenge: challenge(saved),
        can_skip: slot == JourneySlot::Level && !little_one && stats.can_skip(),
        on_restart: on_restart(slot, session),
        teaches: level.teaches(),
        mechanics: level.mechanics().collect(),
        extra_moves: game.can_extend().then_some(rules::EXTRA_MOVES),
        extended: game.is_extended(),
        result: result(slot, session, all),
    }
}

/// Practice makes no challenge, since its player had seen the tiles, and nor does a little one's game.
/// A built level must have been won, since nothing else in the link would show that it can be.
pub fn challenge(SavedGame { slot, session, .. }: &SavedGame<Journey>) -> Option<RaceBoard> {
    let is_fair = *slot != JourneySlot::Practice && !session.game.is_little_ones();
    let level = session.game.level();
    let is_proved = level.title().is_none() || session.game.is_won();
    (is_fair && is_proved && session.is_over()).then(|| race_board(level))
}

pub fn race_board(level: &rules::Level) -> RaceBoard {
    match (level.title(), level.expedition()) {
        (Some(title), _) => RaceBoard::Built { title: title.to_owned() },
        (None, Some(expedition)) => RaceBoard::Expedition { number: expedition.number },
        (None, None) => RaceBoard::Level { number: level.number() },
    }
}

fn is_short_fuse(tile: Tile) -> bool {
    matches!(tile, Tile::Colour { fuse: Some(..=SHORT_FUSE), .. })
}

fn on_restart(slot: JourneySlot, session: &JourneySession) -> OnRestart {
    if slot == JourneySlot::Level && session.is_lost_if_left() {
        OnRestart::Records
    } else if session.is_in_progress() {
        OnRestart::Discards
    } else {
        OnRestart::Nothing
    }
}

fn result(
    slot: JourneySlot,
    session: &JourneySession,
    all: &JourneyStats,
) -> Option<JourneyResult> {
    let game = &session.game;
    let counts = slot == JourneySlot::Level && !game.is_little_ones();
    let stats = all.level(session.level());
    let has_won = counts && game.is_won();
    let next = Some(session.level() + 1)
        .filter(|&next| slot == JourneySlot::Level && next <= rules::level_count());
    Some(JourneyResult {
        ending: game.ending()?,
        stars: game.stars(),
        new_best: has_won && session.is_new_best(game.score(), stats.best),
        percent_done: game.percent_of_the_way(),
        can_skip: counts && stats.can_skip(),
        next: next.filter(|_| game.is_won()),
    })
}

pub fn goal(goal: &rules::Goal) -> Goal {
    Goal { target: goal.target.into(), total: goal.total, left: goal.left }
}

fn captive_of(boss: rules::Boss) -> ZooAnimal {
    ZooAnimal(boss.captive().to_owned())
}

fn boss(game: &rules::Game, has_captive: bool) -> Option<BossView> {
    game.level().boss().map(|kind| BossView {
        kind,
        goal: 0,
        attack: kind.attack(),
        pattern: kind.pattern(),
        furious_at: game.goals()[0].total / 2,
        captive: has_captive.then(|| captive_of(kind)),
        threat: cells(game.threat()),
        strikes_in: game.strikes_in(),
    })
}
