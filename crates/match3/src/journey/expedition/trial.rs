//! Tuning a draft by the casual player's games, as `menagerie-lab journey tune` does a level.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::journey::game::Game;
use crate::journey::game::player::Player;
use crate::journey::game::tuning::WinLengths;
use crate::journey::level::{Expedition, Level, Tuning};
use crate::random::Generator;

/// With fewer moves, one more or less changes the win rate by too much to meet a target.
const SENSIBLE_MOVES: RangeInclusive<u32> = 15..=28;
/// A few games turn down most drafts cheaply, and many measure the rest.
const PILOT_GAMES: u32 = 30;
const MEASURING_GAMES: u32 = 900;
/// How many moves beyond the pilot's guess the measuring games may go.
const PILOT_ERROR: u32 = 4;
const SCORING_GAMES: u32 = 100;

pub(super) struct Cancelled;

pub(super) struct Trials<'a> {
    number: u32,
    seeds: Generator,
    cancel: &'a AtomicBool,
    /// How many moves have been simulated.
    pub work: u32,
}

impl<'a> Trials<'a> {
    pub fn new(number: u32, cancel: &'a AtomicBool) -> Self {
        Self { number, seeds: Generator::new(number.into()), cancel, work: 0 }
    }

    /// The draft with its moves, stars, win and win rate, unless no sensible length suits it.
    pub fn tune(&mut self, draft: &Level) -> Result<Option<Level>, Cancelled> {
        let Some((guess, _)) = self.best_length(draft, PILOT_GAMES, SENSIBLE_MOVES.end() + 1)?
        else {
            return Ok(None);
        };
        if !SENSIBLE_MOVES.contains(&guess) {
            return Ok(None);
        }
        let measured = self.best_length(draft, MEASURING_GAMES, guess + PILOT_ERROR)?;
        let Some((moves, win_percent)) = measured else { return Ok(None) };
        let wins = self.wins(draft, SCORING_GAMES, moves)?;
        let expedition = Expedition { number: self.number, win_percent };
        let tuned = Tuning::from_wins(moves, &wins).and_then(|tuning| draft.retuned(&tuning).ok());
        Ok(tuned.and_then(|level| level.as_expedition(expedition).ok()))
    }

    /// The number of moves whose win rate is nearest the target, with that rate. None if even
    /// `most` are far too few, as when fuses lose the games that time would not.
    fn best_length(
        &mut self,
        draft: &Level,
        games: u32,
        most: u32,
    ) -> Result<Option<(u32, u32)>, Cancelled> {
        let wins = self.wins(draft, games, most)?;
        let lengths = WinLengths::new(wins.iter().map(Game::moves_played).collect());
        let percent = |moves| (100 * lengths.within(moves) as u32 + games / 2) / games;
        let target = draft.target_percent();
        let nearest = (1..=most).map(|moves| (moves, percent(moves)));
        Ok(nearest
            .min_by_key(|(_, percent)| percent.abs_diff(target))
            .filter(|_| percent(most) >= target))
    }

    fn wins(&mut self, draft: &Level, games: u32, moves: u32) -> Result<Vec<Game>, Cancelled> {
        let Ok(level) = draft.retuned(&Tuning::with_moves(moves)) else { return Ok(Vec::new()) };
        let mut wins = Vec::new();
        for _ in 0..games {
            if self.cancel.load(Ordering::Relaxed) {
                return Err(Cancelled);
            }
            let game = Player::Casual.play(&level, self.seeds.seed());
            self.work += game.moves_played();
            wins.extend(game.is_won().then_some(game));
        }
        Ok(wins)
    }
}
