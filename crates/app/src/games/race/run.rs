//! One player's game in a race.

use menagerie_link::{self as link, Board, Fault};
use menagerie_match3::journey::{self, Move};
use menagerie_match3::{self as rules, Mode};
use serde::{Deserialize, Serialize};

use crate::games::journey::{Journey, view as level_view};
use crate::games::match3::{Match3, view as classic_view};
use crate::games::tiles::{Engine, TileSession};
use crate::protocol::{
    Action, Advice, Failure, GameId, GameRef, JourneySlot, Match3Event, Match3Slot, RaceBoard,
    Response, RunEnding, RunSummary,
};
use crate::store::{GameType, Line, SavedGame, Session, Stamp, crc32};

/// It is kept and drawn as a practice game is, since neither touches any record.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Run {
    Classic(Box<SavedGame<Match3>>),
    Level(Box<SavedGame<Journey>>),
}

/// What `$body` gives for either kind of game. A closure could not take both their types.
macro_rules! either {
    ($run:expr, |$saved:ident| $body:expr) => {
        match $run {
            Run::Classic($saved) => $body,
            Run::Level($saved) => $body,
        }
    };
}

/// The same moves make the same saved game, on every device.
fn keep<G: GameType>(slot: G::Slot, session: G::Session) -> Box<SavedGame<G>> {
    let (id, revision) = (GameId(crc32(&session.line().join(" "))), session.moves_played());
    let mut saved = SavedGame::new(slot, id, session);
    saved.revision = revision;
    Box::new(saved)
}

impl Run {
    pub fn classic(game: rules::Game, hints: u8) -> Self {
        let mut run = Self::Classic(keep(Match3Slot::Practice, TileSession::new(game, 0)));
        run.raise_hints_to(hints);
        run
    }

    pub fn level(game: journey::Game, hints: u8) -> Self {
        let mut run = Self::Level(keep(JourneySlot::Practice, TileSession::new(game, 0)));
        run.raise_hints_to(hints);
        run
    }

    pub fn replay(board: &Board, run: &link::Run) -> Result<Self, Fault> {
        Ok(match board {
            Board::Level { level, seed } => Self::level(run.replay_level(level, *seed)?, run.hints),
            Board::Classic { .. } | Board::Daily { .. } => {
                Self::classic(run.replay_classic(board.seed())?, run.hints)
            }
        })
    }

    /// Its board and its moves, as a link holds them.
    pub fn to_link(&self) -> (Board, link::Run) {
        let hints = self.hints();
        match self {
            Self::Classic(saved) => {
                let history = saved.session.game.history().expect("Classic keeps its moves");
                let moves = history.swaps.iter().copied().map(Move::Swap).collect();
                (
                    Board::Classic { seed: history.seed },
                    link::Run { moves, extended_at: None, hints },
                )
            }
            Self::Level(saved) => {
                let game = &saved.session.game;
                let journey::History { seed, moves, extended_at, .. } = game.history().clone();
                let board = Board::Level { level: game.level().clone(), seed };
                (board, link::Run { moves, extended_at, hints })
            }
        }
    }

    pub fn board(&self) -> RaceBoard {
        match self {
            Self::Classic(_) => RaceBoard::Classic,
            Self::Level(saved) => level_view::race_board(saved.session.game.level()),
        }
    }

    pub fn score(&self) -> u64 {
        either!(self, |saved| saved.session.game.score())
    }

    pub fn moves(&self) -> u32 {
        either!(self, |saved| saved.session.moves_played())
    }

    pub fn line(&self) -> Line {
        either!(self, |saved| saved.session.line())
    }

    pub fn stamp(&self) -> Stamp {
        either!(self, |saved| saved.stamp())
    }

    pub fn ensure_revision(&self, revision: u32) -> Result<(), Failure> {
        either!(self, |saved| saved.ensure_revision(revision))
    }

    pub fn hints(&self) -> u8 {
        either!(self, |saved| saved.session.hints.used)
    }

    pub fn advice(&self) -> Option<&Advice> {
        either!(self, |saved| saved.session.hints.advice.as_ref())
    }

    pub fn raise_hints_to(&mut self, used: u8) {
        either!(self, |saved| saved.session.hints.raise_to(used))
    }

    pub fn ensure_hint_available(&self) -> Result<(), Failure> {
        either!(self, |saved| saved.session.hints.ensure_available())
    }

    pub fn pay_for_hint(&mut self, advice: Advice) -> Result<(), Failure> {
        either!(self, |saved| saved.session.hints.pay_for(advice))
    }

    pub fn is_played_out(&self) -> bool {
        either!(self, |saved| saved.session.is_over())
    }

    pub fn is_extended(&self) -> bool {
        matches!(self, Self::Level(saved) if saved.session.game.is_extended())
    }

    /// How it ended, if it goes no further than this.
    pub fn ending(&self) -> RunEnding {
        match self {
            _ if !self.is_played_out() => RunEnding::EndedEarly,
            Self::Classic(_) => RunEnding::PlayedOut,
            Self::Level(saved) if !saved.session.game.is_won() => RunEnding::Lost,
            Self::Level(_) if self.is_extended() => RunEnding::WonWithExtraMoves,
            Self::Level(_) => RunEnding::Won,
        }
    }

    /// The greater wins a race: a win before one with the extra moves, that before a loss, and
    /// then the score.
    pub fn standing(&self) -> (bool, bool, u64) {
        let ending = self.ending();
        (ending == RunEnding::Won, ending == RunEnding::WonWithExtraMoves, self.score())
    }

    pub fn summary(&self, is_over: bool) -> RunSummary {
        RunSummary {
            score: self.score(),
            moves: self.moves(),
            hints: self.hints(),
            ending: is_over.then(|| self.ending()),
            scores: Vec::new(),
        }
    }

    /// The score after each move.
    pub fn scores(&self) -> Vec<u64> {
        let moves = 1..=self.moves();
        either!(self, |saved| {
            moves.map_while(|moves| Some(saved.session.game.rewound(moves)?.score())).collect()
        })
    }

    /// Makes a move. With `has_extra_moves`, a level that it loses goes on with them at once.
    pub fn play(
        &mut self,
        action: &Action,
        has_extra_moves: bool,
    ) -> Result<Vec<Match3Event>, Failure> {
        if !matches!(action, Action::Swap { .. } | Action::Fire { .. }) {
            return Err(Failure::no_such_action());
        }
        either!(self, |saved| {
            let mut script = saved.session.act(action)?;
            if has_extra_moves && saved.session.game.offers_extra_moves() {
                script.extend(saved.session.act(&Action::TakeExtraMoves)?);
            }
            *saved = keep(saved.slot, saved.session.clone());
            Ok(script)
        })
    }

    /// Shows it as the game of the race `id`.
    pub fn show(&self, id: GameId, is_over: bool, script: Vec<Match3Event>) -> Response {
        let game = GameRef::Race { id };
        match self {
            Self::Classic(saved) => {
                let mut view = classic_view::of(saved, &Default::default());
                (view.state.id, view.state.game, view.is_practice) = (id, game, false);
                if is_over && !self.is_played_out() {
                    classic_view::stop(&mut view);
                }
                Response::Match3 { script, view }
            }
            Self::Level(saved) => {
                let mut view = level_view::of(saved, &Default::default());
                (view.state.id, view.state.game, view.extra_moves) = (id, game, None);
                Response::Journey { script, view }
            }
        }
    }

    /// Says what is wrong with one that came from a file.
    pub fn validate(&self) -> Result<(), &'static str> {
        let is_fit = match self {
            Self::Classic(saved) => {
                saved.slot == Match3Slot::Practice && saved.session.game.mode() == Mode::Classic
            }
            Self::Level(saved) => {
                saved.slot == JourneySlot::Practice && !saved.session.game.is_little_ones()
            }
        };
        is_fit.then_some(()).ok_or("the game cannot be raced")?;
        either!(self, |saved| saved.session.check_hints())
    }
}
