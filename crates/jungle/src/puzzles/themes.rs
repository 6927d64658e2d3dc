//! What a puzzle is about, worked out from its solution.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Aim, Puzzle, Solver, Stopped};
use crate::board::{RIVER, traps};
use crate::{Animal, Ending, Piece, Ply, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    SaveTheDen,
    /// Red gives an animal up.
    Sacrifice,
    /// Red's rat takes the elephant.
    RatAndElephant,
    /// Red's rat swims.
    River,
    Jump,
    /// Red takes an animal in one of its own traps.
    Trap,
    /// Blue is left with no animal, or no move.
    Hunt,
    /// Red's first move is away from blue's den.
    Retreat,
    /// If red passed, blue would win as soon as red can.
    Race,
    /// Red takes an animal, in a way that no other theme names.
    Capture,
    /// More than one of red's animals moves.
    Teamwork,
    /// No other theme fits: one animal runs for the den.
    Dash,
}

impl Theme {
    /// The most striking first.
    pub const ALL: &[Self] = &[
        Self::SaveTheDen,
        Self::Sacrifice,
        Self::RatAndElephant,
        Self::River,
        Self::Jump,
        Self::Trap,
        Self::Hunt,
        Self::Retreat,
        Self::Race,
        Self::Capture,
        Self::Teamwork,
        Self::Dash,
    ];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.to_string() == name)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Puzzle {
    /// Solves the puzzle and reads its themes off the solution. [`themes`](Self::themes) has the
    /// same answer ready.
    pub fn work_out_themes(&self, solver: &mut Solver) -> Result<Vec<Theme>, Stopped> {
        let solved = self.solution(solver)?;
        let ours: Vec<Ply> = solved.history().iter().copied().step_by(2).collect();
        let any = |deed: fn(&Ply) -> bool| ours.iter().any(deed);
        let is_rats_feat = |ply: &Ply| {
            let is_elephant = |piece: Piece| piece.animal == Animal::Elephant;
            ply.piece.animal == Animal::Rat && ply.captured.is_some_and(is_elephant)
        };
        let springs_trap = |ply: &Ply| ply.captured.is_some() && ply.to.is_in(traps(Side::Red));
        let to_go = |square: Square| square.steps_to_den(Side::Blue);
        let is_win = self.aim == Aim::Win;
        let is_race = is_win && solver.threat(&self.position, self.win_in)?.is_some();
        let holds = |theme: &Theme| match theme {
            Theme::SaveTheDen => !is_win,
            Theme::Sacrifice => solved.captured().any(|piece| piece.side == Side::Red),
            Theme::RatAndElephant => any(is_rats_feat),
            Theme::River => any(|ply| ply.from.is_in(RIVER) || ply.to.is_in(RIVER)),
            Theme::Jump => any(|ply| ply.jump),
            Theme::Trap => any(springs_trap),
            Theme::Hunt => solved.outcome().is_some_and(|outcome| outcome.ending != Ending::Den),
            Theme::Retreat => {
                is_win && ours.first().is_some_and(|key| to_go(key.to) > to_go(key.from))
            }
            Theme::Race => is_race,
            Theme::Capture => (ours.iter())
                .any(|ply| ply.captured.is_some() && !is_rats_feat(ply) && !springs_trap(ply)),
            Theme::Teamwork => ours.iter().any(|ply| ply.piece != ours[0].piece),
            Theme::Dash => false,
        };
        let themes: Vec<_> = Theme::ALL.iter().copied().filter(holds).collect();
        Ok(if themes.is_empty() { vec![Theme::Dash] } else { themes })
    }
}
