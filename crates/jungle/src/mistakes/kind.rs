//! The kinds of mistake that the coach can prove, and what teaches each.

use serde::{Deserialize, Serialize};

use crate::Animal;
use crate::coach::{Explanation, Why};
use crate::lessons::Lesson;
use crate::puzzles::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MistakeKind"))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// The enemy gets to the den, or wins otherwise.
    OpenDen,
    /// The move leaves an animal where it can be taken.
    HangingAnimal,
    /// An animal that was in danger is lost, or one is hunted down.
    IgnoredThreat,
    /// An animal is taken in the enemy's trap.
    Trap,
    /// An animal is taken by a jump.
    Jump,
    /// The elephant is taken by the rat.
    RatAndElephant,
    MissedWin,
    MissedCapture,
    MissedRaid,
}

impl Kind {
    /// `None` for what is only expected, and for small gains of ground.
    pub fn of(told: &Explanation) -> Option<Self> {
        let taking = told.line.last();
        let is_by_jump = taking.is_some_and(|ply| ply.jump);
        let is_by_rat = taking.is_some_and(|ply| ply.piece.animal == Animal::Rat);
        let unless_special = |ours, kind| match ours {
            Animal::Elephant if is_by_rat => Self::RatAndElephant,
            _ if is_by_jump => Self::Jump,
            _ => kind,
        };
        Some(match told.why {
            Why::OpensDen { .. } | Why::AllowsWin { .. } | Why::LetsThrough { .. } => Self::OpenDen,
            Why::HangsPiece { ours, .. } | Why::ExposesPiece { ours, .. } => {
                unless_special(ours, Self::HangingAnimal)
            }
            Why::IgnoresThreat { ours, .. } | Why::LosesPiece { ours, .. } => {
                unless_special(ours, Self::IgnoredThreat)
            }
            Why::WalksIntoTrap { .. } => Self::Trap,
            Why::MissesWin { .. } => Self::MissedWin,
            Why::MissesCapture { .. } | Why::MissesCatch { .. } => Self::MissedCapture,
            Why::MissesRaid { .. } => Self::MissedRaid,
            _ => return None,
        })
    }

    /// Every kind has a lesson, a theme of puzzles, or both.
    pub fn teaching(self) -> (Option<Lesson>, Option<Theme>) {
        match self {
            Self::OpenDen => (Some(Lesson::Guarding), Some(Theme::SaveTheDen)),
            Self::HangingAnimal | Self::IgnoredThreat => (Some(Lesson::Ranks), None),
            Self::Trap => (Some(Lesson::Traps), Some(Theme::Trap)),
            Self::Jump => (Some(Lesson::Jumps), Some(Theme::Jump)),
            Self::RatAndElephant => (Some(Lesson::RatAndElephant), Some(Theme::RatAndElephant)),
            Self::MissedWin => (Some(Lesson::Race), Some(Theme::Race)),
            Self::MissedCapture => (None, Some(Theme::Capture)),
            Self::MissedRaid => (Some(Lesson::Raiding), Some(Theme::Teamwork)),
        }
    }
}
