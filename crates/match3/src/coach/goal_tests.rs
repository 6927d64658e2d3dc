//! What a level's review says of its goals, checked against what the rules really do.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use strum::EnumCount;

use super::reason_tests::{claimed, levels, replay_move};
use super::*;
use crate::journey::{Ending, Game, Move, Player, Target};
use crate::tile::Tile;
use crate::{Cell, wire};

static NEVER: AtomicBool = AtomicBool::new(false);
/// The claims must hold however well the coach ranks, so it is given little time.
const BUDGET: u32 = 300;
const REFILLS: u64 = 4;

/// A casual and a random game of every level, each with its review.
static REVIEWS: LazyLock<Vec<(Game, Review<Move>)>> = LazyLock::new(|| {
    let games = levels().zip(0..).flat_map(|(level, seed)| {
        [Player::Casual, Player::Random].map(|player| player.play(level, seed))
    });
    let reviewed = games.map(|game| {
        let review = game.review_within(BUDGET, &NEVER, |_, _| {}).unwrap();
        (game, review)
    });
    reviewed.collect()
});

/// The goal that a gain is for.
fn target_of(gain: Gain) -> Option<Target> {
    match gain {
        Gain::Collects { target, .. } => target.to_engine(),
        Gain::Hits { obstacle, .. } => Some(obstacle.properties().target),
        Gain::LowersCoconut { .. } => Some(Target::Coconut),
        Gain::Makes { special: wire::Tile::Stripe } => Some(Target::Stripe),
        Gain::Makes { special: wire::Tile::Bomb } => Some(Target::Bomb),
        Gain::Makes { special: wire::Tile::Burst } => Some(Target::Burst),
        Gain::Makes { special: wire::Tile::Bee } => Some(Target::Bee),
        _ => None,
    }
}

fn is_unmet(game: &Game, target: Target) -> bool {
    game.goals().iter().any(|goal| goal.target == target && goal.left > 0)
}

fn assert_certain(before: &Game, played: Move, reason: Reason) {
    for seed in 0..REFILLS {
        let amount = replay_move(before.imagine(seed), played).amount(reason);
        assert!(amount >= claimed(reason.gain).0, "{played:?} {reason:?}\n{}", before.diagram());
    }
    assert!(target_of(reason.gain).is_none_or(|target| is_unmet(before, target)), "{reason:?}");
}

/// Follows the tile on `cell` from move `from` to the end of the game.
fn runs_out(game: &Game, from: usize, mut cell: Cell) -> bool {
    for (index, &played) in game.history().moves.iter().enumerate().skip(from) {
        let origins = replay_move(game.after(index as u32).unwrap(), played).origins;
        let Some((&now, _)) = origins.iter().find(|&(_, &was)| was == cell) else { return false };
        cell = now;
    }
    matches!(game.board().tile(cell), Some(Tile::Fuse { count: 0, .. }))
}

#[test]
fn every_claim_about_a_goal_is_true() {
    let (mut collected, mut kinds) = (HashSet::new(), HashSet::new());
    for (game, review) in REVIEWS.iter() {
        for (index, reviewed) in review.moves.iter().enumerate() {
            let before = game.after(index as u32).unwrap();
            let real = replay_move(before.clone(), reviewed.played);
            for &gain in &reviewed.achieved {
                let cells = before.board().area();
                assert_certain(&before, reviewed.played, Reason { gain, cells });
            }
            for &gain in &reviewed.missed {
                let reason = Reason { gain, ..reviewed.reason.unwrap() };
                assert_certain(&before, reviewed.better, reason);
                let (count, instead) = claimed(gain);
                assert!(real.amount(reason) == instead && instead < count, "{reviewed:?}");
                kinds.insert(discriminant(&gain));
                match gain {
                    Gain::SavesFuse { .. } => {
                        assert!(runs_out(game, index, reason.cells.first().unwrap()));
                    }
                    Gain::Collects { target, .. } => _ = collected.insert(discriminant(&target)),
                    _ => {}
                }
            }
        }
    }
    // Pairing, keeping and stirring are never set against the real move.
    assert_eq!(kinds.len(), Gain::COUNT - 3);
    let asked = levels().flat_map(|level| Game::new(level, 0).goals().to_vec());
    let asked = asked.map(|goal| discriminant(&wire::Target::from(goal.target)));
    assert_eq!(collected, asked.collect());
}

#[test]
fn the_key_move_bears_on_how_the_level_ended() {
    let (mut losses, mut explained, mut lost_stars) = (0, 0, 0);
    for (game, review) in REVIEWS.iter() {
        let index = review.key_move.unwrap();
        let key = &review.moves[index];
        if !game.is_won() {
            losses += 1;
            explained += u32::from(key.missed.first().is_some_and(|&gain| match gain {
                Gain::Wins => true,
                Gain::SavesFuse { .. } => game.ending() == Some(Ending::Fuse),
                _ => target_of(gain).is_some_and(|target| is_unmet(game, target)),
            }));
        } else if review.key_move == review.finest {
            assert!(!key.achieved.is_empty(), "{key:?}");
        } else {
            lost_stars += 1;
            for seed in 0..REFILLS {
                let mut other = game.after(index as u32).unwrap().imagine(seed);
                other.make(key.better);
                assert!(other.stars() > game.stars(), "{key:?}");
            }
        }
    }
    assert!(losses >= 100 && 10 * explained >= 9 * losses, "{explained} of {losses}");
    assert!(lost_stars > 0);
}
