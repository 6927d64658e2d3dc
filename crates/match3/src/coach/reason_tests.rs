//! Reasons, checked against what the rules really do on other refills.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Debug;
use std::mem::discriminant;

use strum::EnumCount;

use super::*;
use crate::event::{Clear, Event, Slide};
use crate::journey::{self, Player};
use crate::tile::Tile;
use crate::{Board, Cell, Game, Mode, wire};

static NEVER: AtomicBool = AtomicBool::new(false);
/// A game is played for at most this many moves.
const MOVES: u32 = 40;
/// What a move is said to do is tried on this many refills.
const REFILLS: u64 = 24;
/// What the other move is said to risk must happen on one of this many.
const MOST_REFILLS: u64 = 50_000;

/// One real playing of a move, short of any finale. A tile is known by the cell that it began on.
#[derive(Default)]
pub(super) struct Replay {
    before: BTreeMap<Cell, Tile>,
    /// The tile of the old board that is on each cell now.
    pub origins: BTreeMap<Cell, Cell>,
    cleared: HashSet<Cell>,
    cleared_first: HashSet<Cell>,
    fallen: HashSet<Cell>,
    coconut_rows: u32,
    steps: Vec<Clear>,
    collected: Vec<wire::Target>,
    touched: Vec<Cell>,
    won: bool,
}

impl Replay {
    fn new(
        board: &Board,
        played: journey::Move,
        events: &[Event],
        goals: &[journey::Goal],
    ) -> Self {
        let mut replay = Self {
            before: board.tiles().collect(),
            origins: board.tiles().map(|(cell, _)| (cell, cell)).collect(),
            touched: [played.cells().0].into_iter().chain(played.cells().1).collect(),
            ..Self::default()
        };
        for event in events.iter().take_while(|event| !matches!(event, Event::Finale(_))) {
            let collected = replay.apply(event);
            replay
                .collected
                .extend(collected.iter().map(|one| wire::Target::from(goals[one.goal].target)));
        }
        replay
    }

    fn apply<'a>(&mut self, event: &'a Event) -> &'a [journey::Collected] {
        match event {
            &Event::Swap(Swap { from, to }) => {
                self.carry(&[Slide { from, to }, Slide { from: to, to: from }]);
            }
            Event::Drift(slides) => _ = self.carry(slides),
            Event::Fall(fall) => self.drop(&fall.slides),
            Event::Flow(flow) => flow.ticks.iter().for_each(|tick| self.drop(&tick.slides)),
            Event::Clear(clear) => {
                self.cleared.extend(clear.cells.iter().filter_map(|cell| self.origins.get(&cell)));
                if self.steps.is_empty() {
                    self.cleared_first = self.cleared.clone();
                }
                // A tile that becomes a special stays on the board.
                let stays = |cell| clear.made.iter().any(|made| made.cell == cell);
                self.origins.retain(|&cell, _| !clear.cells.contains(cell) || stays(cell));
                self.steps.push(clear.clone());
                return &clear.collected;
            }
            Event::Deliver(deliver) => {
                self.origins.retain(|&cell, _| !deliver.cells.contains(cell));
                return &deliver.collected;
            }
            Event::Transform(transform) => return &transform.collected,
            Event::Uncover(uncover) => return &uncover.collected,
            _ => {}
        }
        &[]
    }

    fn drop(&mut self, slides: &[Slide]) {
        let moved = self.carry(slides);
        self.fallen.extend(moved);
    }

    fn carry(&mut self, slides: &[Slide]) -> Vec<Cell> {
        let lift = |slide: &Slide| Some((*slide, self.origins.remove(&slide.from)?));
        let lifted: Vec<_> = slides.iter().filter_map(lift).collect();
        for &(Slide { from, to }, origin) in &lifted {
            self.origins.insert(to, origin);
            if self.before[&origin] == Tile::Coconut && to.row() < from.row() {
                self.coconut_rows += u32::from(from.row() - to.row());
            }
        }
        lifted.into_iter().map(|(_, origin)| origin).collect()
    }

    /// How much of what a reason names the move did: 1 or 0, for something that is not counted.
    pub fn amount(&self, Reason { gain, cells }: Reason) -> u32 {
        let cell = cells.first().unwrap();
        let tile = |cell| wire::Tile::from(self.before[cell]);
        let amount = match gain {
            Gain::Wins => self.won.into(),
            Gain::SavesFuse { moves_left } => {
                assert!(
                    matches!(self.before[&cell], Tile::Fuse { count, .. } if count == moves_left)
                );
                self.cleared.contains(&cell).into()
            }
            Gain::Pairs { specials } => {
                let fired = self.touched.iter().filter(|cell| self.cleared_first.contains(cell));
                fired.map(tile).eq(specials).into()
            }
            Gain::Makes { special } => {
                let mut made = self.steps.iter().flat_map(|step| &step.made);
                made.any(|made| wire::Tile::from(made.tile) == special).into()
            }
            Gain::Keeps { special } => {
                (tile(&cell) == special && !self.cleared.contains(&cell)).into()
            }
            Gain::Collects { target, .. } => {
                self.collected.iter().filter(|&&one| one == target).count()
            }
            Gain::Hits { obstacle, .. } => {
                let hits = self.steps.iter().flat_map(|step| &step.hits);
                hits.filter(|hit| hit.obstacle == obstacle).count()
            }
            Gain::LowersCoconut { .. } => self.coconut_rows as usize,
            Gain::Clears { .. } => self.steps.iter().flat_map(|step| step.cells.iter()).count(),
            Gain::Stirs { .. } => self.fallen.len(),
        };
        amount as u32
    }
}

/// The least that the good move is said to give, and the most that the other is said to be sure of.
pub(super) fn claimed(gain: Gain) -> (u32, u32) {
    match gain {
        Gain::Collects { count, instead, .. }
        | Gain::Hits { count, instead, .. }
        | Gain::LowersCoconut { count, instead }
        | Gain::Clears { count, instead, .. }
        | Gain::Stirs { count, instead } => (count, instead),
        Gain::Wins
        | Gain::SavesFuse { .. }
        | Gain::Pairs { .. }
        | Gain::Makes { .. }
        | Gain::Keeps { .. } => (1, 0),
    }
}

/// Plays at random. At each move, replays every reason that one move has against another, and
/// against none. Returns the gains that it met against another.
fn check_reasons<G: Coachable<Move: Debug>>(
    mut game: G,
    seed: u64,
    replay: impl Fn(G, G::Move) -> Replay,
) -> Vec<Gain> {
    let mut met = Vec::new();
    let mut chance = Generator::new(!seed);
    for _ in 0..MOVES {
        let candidates = game.candidates();
        if candidates.is_empty() {
            break;
        }
        let mut pick = || candidates[chance.below(candidates.len() as u32) as usize];
        let (good, other) = (pick(), pick());
        let (credits, reasons) = (game.credits(good), game.reasons(good, &game.trials(other)));
        let twin = game.imagine(chance.seed());
        assert_eq!(twin.reasons(good, &twin.trials(other)), reasons);
        for _ in 0..REFILLS {
            let replay = replay(game.imagine(chance.seed()), good);
            for &(_, reason) in credits.iter().chain(&reasons) {
                let chain = if let Gain::Clears { chain, .. } = reason.gain { chain } else { 1 };
                let holds = replay.amount(reason) >= claimed(reason.gain).0
                    && replay.steps.len() as u32 >= chain;
                assert!(holds, "{good:?} on {:?}: {reason:?}", replay.before);
            }
        }
        for &(_, reason) in &reasons {
            let (count, instead) = claimed(reason.gain);
            let mut replays = (0..MOST_REFILLS).map(|seed| replay(game.imagine(seed), other));
            let falls_short = replays.any(|replay| replay.amount(reason) <= instead);
            assert!(instead < count && falls_short, "{other:?} against {good:?}: {reason:?}");
            met.push(reason.gain);
        }
        game.make(other);
    }
    met
}

fn replay_swap(mut game: Game, swap: Swap) -> Replay {
    let before = game.board().clone();
    Replay::new(&before, swap.into(), &game.play(swap).unwrap(), &[])
}

pub(super) fn replay_move(mut game: journey::Game, played: journey::Move) -> Replay {
    let before = game.board().clone();
    let events = game.play(played).unwrap();
    Replay { won: game.is_won(), ..Replay::new(&before, played, &events, game.goals()) }
}

pub(super) fn levels() -> impl Iterator<Item = &'static journey::Level> {
    (1..=journey::level_count()).filter_map(journey::level)
}

/// Random play hardly ever brings two specials together, so a mode that has them starts with some.
fn with_specials(mut game: Game) -> Game {
    if game.mode.has_specials() {
        for (cell, special) in [("d4", Tile::Stripe), ("e4", Tile::Bomb), ("e5", Tile::Stripe)] {
            let cell = Cells::from(cell.parse::<Cell>().unwrap());
            game.board.remove(cell);
            game.board.put(special, cell);
        }
        game.swaps = crate::swaps::LegalSwaps::on(&game.board);
    }
    game
}

fn kinds(gains: &[Gain]) -> usize {
    gains.iter().map(discriminant).collect::<HashSet<_>>().len()
}

#[test]
fn every_kind_of_reason_in_the_score_modes_is_met_and_true() {
    // Without specials a move only clears and stirs. With them it also makes, keeps and pairs.
    for (mode, possible) in [(Mode::Classic, 2), (Mode::Endless, 2), (Mode::Arcade, 5)] {
        let check = |seed| check_reasons(with_specials(Game::new(mode, seed)), seed, replay_swap);
        assert_eq!(kinds(&(0..40).flat_map(check).collect::<Vec<_>>()), possible, "{mode}");
    }
}

#[test]
fn every_kind_of_reason_in_journey_is_met_and_true() {
    let check = |(level, seed)| check_reasons(journey::Game::new(level, seed), seed, replay_move);
    let met: Vec<_> = levels().zip(0..).flat_map(check).collect();
    assert_eq!(kinds(&met), Gain::COUNT);
}

#[test]
fn a_cascade_is_not_counted_past_where_new_tiles_could_spoil_it() {
    // The 1s go, and two 5s fall in beside a third. No tile is left under them to follow.
    let board: Board = "4553/1125/3214/3424".parse().unwrap();
    let game =
        Game { swaps: crate::swaps::LegalSwaps::on(&board), board, ..Game::new(Mode::Classic, 0) };
    let reason = game.reason_for("c2c3".parse().unwrap(), None).unwrap();
    assert_eq!(reason.gain, Gain::Clears { count: 6, instead: 0, chain: 2 });
    assert_eq!(game.reason_for("a1b1".parse().unwrap(), None), None);
}

/// For each of the costliest moves, whether it has a reason.
fn explained<M>(Review { costliest, moves, .. }: Review<M>) -> impl Iterator<Item = bool> {
    costliest.into_iter().map(move |index| moves[index].reason.is_some())
}

#[test]
fn nine_costly_moves_in_ten_have_a_reason() {
    let classic = (0..10).flat_map(|seed| {
        let mut game = Game::new(Mode::Classic, seed);
        while let Some(swap) = game.wiggle() {
            game.make(swap);
        }
        explained(game.review(&NEVER, |_, _| {}).unwrap())
    });
    let lost = levels().step_by(12).filter_map(|level| {
        (0..20).map(|seed| Player::Casual.play(level, seed)).find(|game| !game.is_won())
    });
    let journey = lost.flat_map(|game| explained(game.review(&NEVER, |_, _| {}).unwrap()));
    let all: Vec<_> = classic.chain(journey).collect();
    let with_reason = all.iter().filter(|&&has_one| has_one).count();
    assert!(all.len() >= 50 && 10 * with_reason >= 9 * all.len(), "{with_reason} of {}", all.len());
}
