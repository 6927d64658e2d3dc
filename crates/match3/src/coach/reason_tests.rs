//! Reasons, checked against what the engine really does with other refills.

use std::collections::HashSet;
use std::fmt::Debug;
use std::mem::discriminant;

use super::*;
use crate::event::{Clear, Event, Fall};
use crate::journey::{self, Player};
use crate::tile::Tile;
use crate::{Board, Game, Mode, wire};

static NEVER: AtomicBool = AtomicBool::new(false);
const REFILLS: u64 = 6;

/// One real playing of a move.
struct Replay {
    before: Board,
    events: Vec<Event>,
    /// How much nearer each goal came.
    collected: Vec<(wire::Target, u32)>,
    won: bool,
}

impl Replay {
    fn first(&self) -> &Clear {
        clears(&self.events).next().unwrap()
    }

    /// Where the tile that stood on `cells` was at the first clear.
    fn swapped(&self, cells: Cells) -> Cells {
        if let Event::Swap(swap) = self.events[0] { cells.exchanged(swap) } else { cells }
    }

    /// What follows the first clear.
    fn falls(&self) -> impl Iterator<Item = &Fall> {
        let first = self.events.iter().find_map(|event| match event {
            Event::Fall(fall) => Some(std::slice::from_ref(fall)),
            Event::Flow(flow) => Some(&flow.ticks[..]),
            _ => None,
        });
        first.into_iter().flatten()
    }

    fn coconut_rows(&self) -> u32 {
        let mut coconuts = self.before.holding(Tile::Coconut);
        let height = |cells: Cells| cells.iter().map(|cell| u32::from(cell.row())).sum::<u32>();
        let start = height(coconuts);
        coconuts = self.swapped(coconuts);
        for fall in self.falls() {
            let slides = || fall.slides.iter().filter(|slide| coconuts.contains(slide.from));
            let left = Cells::union(slides().map(|slide| slide.from.into()));
            coconuts = (coconuts - left) | Cells::union(slides().map(|slide| slide.to.into()));
        }
        start.saturating_sub(height(coconuts))
    }

    fn bears_out(&self, Reason { gain, cells }: Reason) -> bool {
        let on_cell = || self.before.tile(cells.first().unwrap()).unwrap();
        let steps = || clears(&self.events);
        match gain {
            Gain::Wins => self.won,
            Gain::SavesFuse { moves_left } => {
                matches!(on_cell(), Tile::Fuse { count, .. } if count == moves_left)
                    && self.first().cells.covers(self.swapped(cells))
            }
            Gain::Pairs { .. } => !self.first().blasts.is_empty() && self.swapped(cells) == cells,
            Gain::Makes { special } => {
                self.first().made.iter().any(|made| wire::Tile::from(made.tile) == special)
            }
            Gain::Keeps { special } => {
                wire::Tile::from(on_cell()) == special && self.first().blasts.is_empty()
            }
            Gain::Collects { target, count, .. } => {
                self.collected.iter().any(|&(goal, got)| goal == target && got >= count)
            }
            Gain::Hits { obstacle, count, .. } => {
                let hits = steps().flat_map(|clear| &clear.hits);
                hits.filter(|hit| hit.obstacle == obstacle).count() as u32 >= count
            }
            Gain::LowersCoconut { count, .. } => self.coconut_rows() >= count,
            Gain::Clears { count, chain, .. } => {
                steps().map(|clear| clear.cells.count()).sum::<u32>() >= count
                    && steps().count() as u32 >= chain
            }
            Gain::Stirs { count, .. } => {
                self.falls().map(|fall| fall.slides.len()).sum::<usize>() as u32 >= count
            }
        }
    }
}

/// Plays at random. At each move, replays every reason that one move has against another, and
/// against none. Returns the gains that it met.
fn check_reasons<G: Coachable<Move: Debug>>(
    mut game: G,
    moves: u32,
    replay: impl Fn(G, G::Move) -> Replay,
) -> Vec<Gain> {
    let mut met = Vec::new();
    let mut chance = Generator::new(game.visible_seed());
    for _ in 0..moves {
        let candidates = game.candidates();
        if candidates.is_empty() {
            break;
        }
        let mut pick = || candidates[chance.below(candidates.len() as u32) as usize];
        let (good, other) = (pick(), pick());
        let reasons = [game.reasons(good, None), game.reasons(good, Some(other))].concat();
        for _ in 0..REFILLS {
            let twin = game.imagine(chance.seed());
            assert_eq!(twin.reasons(good, Some(other)), game.reasons(good, Some(other)));
            let replay = replay(twin, good);
            for &(_, reason) in &reasons {
                assert!(replay.bears_out(reason), "{good:?} on {}: {reason:?}", replay.before);
            }
        }
        met.extend(reasons.iter().map(|(_, reason)| reason.gain));
        game.make(other);
    }
    met
}

fn replay_swap(mut game: Game, swap: Swap) -> Replay {
    let before = game.board().clone();
    Replay { before, events: game.play(swap).unwrap(), collected: Vec::new(), won: false }
}

fn replay_move(mut game: journey::Game, played: journey::Move) -> Replay {
    let (before, goals) = (game.board().clone(), game.goals().to_vec());
    let events = game.play(played).unwrap();
    let collected = events.iter().flat_map(|event| match event {
        Event::Clear(clear) => &clear.collected[..],
        Event::Transform(transform) => &transform.collected[..],
        Event::Deliver(deliver) => &deliver.collected[..],
        _ => &[],
    });
    let count = |goal| collected.clone().filter(|one| one.goal == goal).count() as u32;
    let nearer = goals.iter().enumerate().map(|(index, goal)| (goal.target.into(), count(index)));
    let collected = nearer.collect();
    Replay { before, collected, won: game.is_won(), events }
}

fn levels() -> impl Iterator<Item = &'static journey::Level> {
    (1..=journey::level_count()).filter_map(journey::level)
}

#[test]
fn every_reason_comes_true_on_any_refill() {
    let mut met = Vec::new();
    for seed in 0..100 {
        for &mode in Mode::ALL {
            met.extend(check_reasons(Game::new(mode, seed), 30, replay_swap));
        }
    }
    assert!(met.iter().any(|gain| matches!(gain, Gain::Clears { chain: 4.., .. })));
    for (level, seed) in levels().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        met.extend(check_reasons(journey::Game::new(level, seed), 40, replay_move));
    }
    assert_eq!(met.iter().map(discriminant).collect::<HashSet<_>>().len(), 10);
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
