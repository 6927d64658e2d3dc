//! One attempt at a day's board: a Classic game that belongs to its date, whatever the clock does.

use menagerie_match3::coach::{Reason, Review};
use menagerie_match3::{self as rules, Event, Game, PlayError, Swap};
use serde::{Deserialize, Serialize};

use super::stats::DAYS_WITH_A_BOARD;
use crate::games::tiles::Engine;
use crate::games::tiles::board::failure;
use crate::host::Control;
use crate::protocol::{Advice, Date, Failure, Medal, Targets, Today};
use crate::store::{Line, MAX_EXACT_NUMBER};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Attempt {
    pub date: Date,
    /// Kept, since working them out takes a simulation.
    pub targets: Targets,
    /// The day on which the player last came to this game.
    pub opened: Today,
    /// The player ended it before its last move.
    pub given_up: bool,
    pub game: Game,
}

/// An attempt is saved as its moves, since a player may leave any number of days unfinished.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    date: Date,
    targets: Targets,
    opened: Today,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
    /// In text form, with spaces between them.
    swaps: String,
}

impl Attempt {
    /// Takes the `targets` of an earlier attempt at the day, if there is one at hand.
    pub fn new(date: Date, opened: Today, targets: Option<Targets>) -> Self {
        let targets = targets.unwrap_or_else(|| {
            let rules::daily::Targets { bronze, silver, gold } =
                rules::daily::targets(date.unix_day());
            Targets { bronze, silver, gold }
        });
        let game = Game::new(rules::Mode::Classic, rules::daily::seed(date.unix_day()));
        Self { date, targets, opened, given_up: false, game }
    }

    /// For the score so far.
    pub fn medal(&self) -> Option<Medal> {
        let Targets { bronze, silver, gold } = self.targets;
        let medals = [(gold, Medal::Gold), (silver, Medal::Silver), (bronze, Medal::Bronze)];
        medals
            .into_iter()
            .find_map(|(target, medal)| (self.game.score() >= target).then_some(medal))
    }

    pub fn points_by_move(&self) -> Vec<u64> {
        let Some(mut replay) = self.game.after(0) else { return Vec::new() };
        let points = |&swap| {
            let before = replay.score();
            replay.play(swap).ok()?;
            Some(replay.score() - before)
        };
        self.swaps().iter().map_while(points).collect()
    }

    fn swaps(&self) -> &[Swap] {
        self.game.history().map_or(&[], |history| &history.swaps)
    }
}

impl Engine for Attempt {
    type Move = Swap;

    fn read_move(cells: &Advice) -> Result<Swap, Failure> {
        Game::read_move(cells)
    }

    fn make(&mut self, swap: Swap) -> Result<Vec<Event>, PlayError> {
        if self.given_up { Err(PlayError::GameOver) } else { self.game.make(swap) }
    }

    fn moves_made(&self) -> u32 {
        self.game.moves_made()
    }

    fn has_ended(&self) -> bool {
        self.given_up || self.is_played_out()
    }

    fn line(&self) -> Line {
        let mut line = self.game.line();
        line.extend(self.given_up.then(|| "ended".to_owned()));
        line
    }

    fn is_played_out(&self) -> bool {
        self.game.has_ended()
    }

    fn end_early(&mut self) -> Result<(), Failure> {
        if self.has_ended() {
            return Err(failure(PlayError::GameOver));
        }
        if self.moves_made() == 0 {
            return Err(Failure::not_allowed("the attempt has not begun"));
        }
        self.given_up = true;
        Ok(())
    }

    fn rewound(&self, moves: u32) -> Option<Self> {
        Some(Self { game: self.game.rewound(moves)?, given_up: false, ..*self })
    }

    fn advise(&self, control: &Control) -> Option<(Swap, Option<Reason>)> {
        self.game.advise(control)
    }

    fn judge(&self, control: &Control) -> Option<Review<Swap>> {
        self.game.judge(control)
    }
}

impl From<Attempt> for Saved {
    fn from(attempt: Attempt) -> Self {
        let swaps: Vec<_> = attempt.swaps().iter().map(Swap::to_string).collect();
        let Attempt { date, targets, opened, given_up, .. } = attempt;
        Self { date, targets, opened, given_up, swaps: swaps.join(" ") }
    }
}

impl TryFrom<Saved> for Attempt {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, &'static str> {
        let Saved { date, targets, opened, given_up, swaps } = saved;
        if !DAYS_WITH_A_BOARD.contains(&date) {
            return Err("the day has no board");
        }
        if ![1, targets.bronze, targets.silver, targets.gold, MAX_EXACT_NUMBER].is_sorted() {
            return Err("the targets are impossible");
        }
        let mut attempt = Self { given_up, ..Self::new(date, opened, Some(targets)) };
        for swap in swaps.split_whitespace() {
            let played = swap.parse().ok().and_then(|swap| attempt.game.play(swap).ok());
            played.ok_or("a swap cannot be played")?;
        }
        Ok(attempt)
    }
}
