//! A game in progress: the board, the score, and how it ends.

use serde::{Deserialize, Serialize};

use crate::blast::{Blast, Preview};
use crate::board::Board;
use crate::cascade::{Cascade, Tally};
use crate::cell::Swap;
use crate::deal;
use crate::event::{Event, Recorder, Unrecorded};
use crate::mode::Mode;
use crate::random::Generator;
use crate::score::{ArcadeLevel, MAX_SCORE, Milestone};
use crate::snapshot::Snapshot;
use crate::swaps::LegalSwaps;

/// One game of one mode.
///
/// Through serde it becomes a snapshot, which does not grow as a game without a move limit goes
/// on. A snapshot is checked whole as it loads, and continues exactly as the game would have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub struct Game {
    pub(crate) mode: Mode,
    pub(crate) board: Board,
    pub(crate) generator: Generator,
    pub(crate) score: u64,
    pub(crate) moves_played: u32,
    pub(crate) longest_chain: u32,
    pub(crate) milestone_score: Option<u64>,
    pub(crate) stopped: bool,
    pub(crate) history: Option<History>,
    /// Follows from the score. A mode without levels stays on the first.
    pub(crate) level: ArcadeLevel,
    /// Follows from the board.
    pub(crate) swaps: LegalSwaps,
}

/// All that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub seed: u64,
    pub swaps: Vec<Swap>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Match3Ending"))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The last move was played, whatever board it left.
    OutOfMoves,
    NoSwaps,
    /// The player ended it.
    Stopped,
}

/// Why a game refused a request. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PlayError {
    #[error("the game is over")]
    GameOver,
    #[error("a cell is off the board")]
    OutOfRange,
    #[error("the cells are not neighbours")]
    NotAdjacent,
    /// The swap makes no match and fires no special, or the move is of a tile that is held fast.
    #[error("the swap makes no run")]
    IllegalSwap,
    /// A game with a move limit is played to its end.
    #[error("this mode cannot be ended early")]
    CannotStop,
    /// Extra moves come once, to a Journey game that has run out of moves or burnt a fuse.
    #[error("the game cannot be given more moves")]
    CannotExtend,
    #[error("that power is not ready, or cannot be aimed there")]
    CannotUsePower,
}

impl Game {
    /// Starts a game. The seed decides the opening and every refill.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let rules = mode.rules();
        let mut generator = Generator::new(seed);
        let board = deal::opening(rules, &mut generator);
        Self {
            mode,
            swaps: LegalSwaps::on(&board),
            board,
            generator,
            score: 0,
            moves_played: 0,
            longest_chain: 0,
            milestone_score: None,
            stopped: false,
            history: rules.keeps_history.then(|| History { seed, swaps: Vec::new() }),
            level: ArcadeLevel::FIRST,
        }
    }

    /// Plays a swap, and tells what happened.
    pub fn play(&mut self, swap: Swap) -> Result<Vec<Event>, PlayError> {
        let mut events = Vec::new();
        self.play_into(swap, &mut events)?;
        Ok(events)
    }

    /// Ends a game that has no move limit.
    pub fn stop(&mut self) -> Result<(), PlayError> {
        if self.ending().is_some() {
            return Err(PlayError::GameOver);
        }
        if self.mode.rules().move_limit.is_some() {
            return Err(PlayError::CannotStop);
        }
        self.stopped = true;
        Ok(())
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The board, which is always full and has no run.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score, at most [`MAX_SCORE`].
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many legal swaps have been played. The count stops at `u32::MAX`; the game goes on.
    pub fn moves_played(&self) -> u32 {
        self.moves_played
    }

    /// How many moves remain, in a mode with a limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.mode.rules().move_limit.map(|limit| limit.saturating_sub(self.moves_played))
    }

    /// The most steps that one move has taken.
    pub fn longest_chain(&self) -> u32 {
        self.longest_chain
    }

    /// The level, in a mode with levels.
    pub fn level(&self) -> Option<ArcadeLevel> {
        self.mode.rules().levels.then_some(self.level)
    }

    /// The score at a fixed move, in a mode that notes it.
    pub fn milestone(&self) -> Option<Milestone> {
        let at_move = self.mode.rules().milestone?;
        Some(Milestone { at_move, score: self.milestone_score })
    }

    /// The seed and the swaps so far, in a mode that keeps them.
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// The game as it was after its first `moves` moves, if it has kept that many.
    pub fn after(&self, moves: u32) -> Option<Self> {
        let history = self.history.as_ref()?;
        let mut game = Self::new(self.mode, history.seed);
        for &swap in history.swaps.get(..moves as usize)? {
            game.play_into(swap, &mut Unrecorded).ok()?;
        }
        Some(game)
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.stopped {
            Some(Ending::Stopped)
        } else if self.moves_left() == Some(0) {
            Some(Ending::OutOfMoves)
        } else if self.swaps.is_empty() {
            Some(Ending::NoSwaps)
        } else {
            None
        }
    }

    /// Every legal swap, each pair once, from its left or lower cell. None once the game is over.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> + use<> {
        self.open_swaps().iter()
    }

    /// What each swap of a special would clear, in both of its directions.
    pub fn previews(&self) -> impl Iterator<Item = Preview> {
        self.legal_swaps().flat_map(|swap| [swap, swap.reversed()]).filter_map(|swap| {
            Some(Preview { swap, cells: Blast::of_swap(&self.board, swap)?.cells })
        })
    }

    /// The swap shown to an idle player: any legal one, the same until the next move. It knows
    /// nothing of the refill to come.
    pub fn wiggle(&self) -> Option<Swap> {
        self.open_swaps().choose(&mut Generator::new(self.score ^ u64::from(self.moves_played)))
    }

    pub(crate) fn open_swaps(&self) -> LegalSwaps {
        if self.ending().is_some() { LegalSwaps::default() } else { self.swaps }
    }

    /// The one way in which a move is made, for players and simulations alike.
    pub(crate) fn play_into(
        &mut self,
        swap: Swap,
        recorder: &mut impl Recorder,
    ) -> Result<Tally, PlayError> {
        if self.ending().is_some() {
            return Err(PlayError::GameOver);
        }
        self.swaps.check(&self.board, swap)?;

        let rules = self.mode.rules();
        let cascade = Cascade {
            rules,
            board: &mut self.board,
            points_per_tile: self.level.points_per_tile(),
            refill: || self.generator.colour(rules.colours),
            recorder,
        };
        let tally = cascade.play(swap);
        self.count_move(swap, tally);
        self.find_swaps(recorder);
        self.level_up(recorder);
        Ok(tally)
    }

    fn count_move(&mut self, swap: Swap, tally: Tally) {
        let points = u64::from(tally.tiles) * self.level.points_per_tile();
        self.score = (self.score + points).min(MAX_SCORE);
        self.moves_played = self.moves_played.saturating_add(1);
        self.longest_chain = self.longest_chain.max(tally.chain);
        if self.mode.rules().milestone == Some(self.moves_played) {
            self.milestone_score = Some(self.score);
        }
        if let Some(history) = &mut self.history {
            history.swaps.push(swap);
        }
    }

    fn find_swaps(&mut self, recorder: &mut impl Recorder) {
        let rules = self.mode.rules();
        self.swaps = LegalSwaps::on(&self.board);
        if self.swaps.is_empty() && rules.reshuffles {
            let reshuffle = deal::reshuffle(&self.board, rules, &mut self.generator);
            self.board = reshuffle.board.clone();
            self.swaps = LegalSwaps::on(&self.board);
            recorder.record(|| Event::Reshuffle(reshuffle));
        }
    }

    fn level_up(&mut self, recorder: &mut impl Recorder) {
        if !self.mode.rules().levels {
            return;
        }
        let reached = ArcadeLevel::at(self.score);
        if reached > self.level {
            self.level = reached;
            recorder.record(|| Event::LevelUp(reached.number()));
        }
    }
}
