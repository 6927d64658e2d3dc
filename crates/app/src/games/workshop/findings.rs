//! What is known of how a level plays. It all lapses when the play changes.

use menagerie_match3::journey::workshop::{MEASURING_ROUNDS, ROUNDS, Tally, stars_from_one_win};
use menagerie_match3::journey::{Game, History};

use crate::games::journey::Journey;
use crate::protocol::Prover;
use crate::store::SavedGame;

#[derive(Clone, Default)]
pub struct Findings {
    /// How many rounds of measuring and searching are done.
    pub rounds: u32,
    pub tally: Option<Tally>,
    proof: Option<Proof>,
    /// Stars that no suggestion moves any more, since they came with the level or have been sent.
    pub kept_stars: Option<[u64; 2]>,
    /// Whether the player has played it to an end.
    pub is_played: bool,
    pub best: Option<SavedGame<Journey>>,
}

/// A win that has been replayed on this device.
#[derive(Clone)]
pub struct Proof {
    pub by: Prover,
    pub win: History,
    score: u64,
}

impl Findings {
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The first proof stays, so that a level's link does.
    pub(super) fn prove(&mut self, by: Prover, won: &Game) {
        self.proof.get_or_insert_with(|| Proof {
            by,
            win: won.history().clone(),
            score: won.score(),
        });
    }

    pub fn needs_measuring(&self) -> bool {
        self.rounds < if self.proof.is_some() { MEASURING_ROUNDS } else { ROUNDS }
    }

    pub fn suggested_stars(&self) -> Option<[u64; 2]> {
        let from_proof = || self.proof().map(|proof| stars_from_one_win(proof.score));
        self.tally.and_then(|tally| tally.stars).or_else(from_proof)
    }

    pub fn best_score(&self) -> u64 {
        self.best.as_ref().map_or(0, |best| best.session.game.score())
    }

    /// Keeps the better game. The id settles a tie, so that every device keeps the same.
    pub fn note_win(&mut self, won: &SavedGame<Journey>) {
        let rank = |game: &SavedGame<Journey>| (game.session.game.score(), game.id);
        if self.best.as_ref().is_none_or(|best| rank(won) > rank(best)) {
            self.best = Some(won.clone());
        }
    }

    /// Adds what another device has found of the same play.
    pub fn merge(&mut self, other: &Self) {
        if other.rounds > self.rounds {
            (self.rounds, self.tally) = (other.rounds, other.tally);
        }
        let proofs = self.proof.take().into_iter().chain(other.proof.clone());
        self.proof = proofs.max_by_key(|proof| (proof.score, proof.win.seed, proof.by));
        self.kept_stars = self.kept_stars.max(other.kept_stars);
        self.is_played |= other.is_played;
        other.best.iter().for_each(|best| self.note_win(best));
    }
}
