//! The things that the coach can say of a move.

use serde::{Deserialize, Serialize};

use crate::Animal;

/// `ours` is an animal of the side that moves, and `theirs` one of its opponent's.
///
/// What has `moves` is forced against every defence, within so many moves of the side that does it.
/// What begins with `May` happens when the engine plays both sides, and is not proved. A fault
/// holds for one of the two moves that are compared, and not for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleWhy"))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Why {
    // Faults that are shown by the move that was played, and its punishment.
    /// The move puts `ours` where `theirs` can take it at once.
    HangsPiece {
        ours: Animal,
        theirs: Animal,
    },
    /// The same, on an enemy trap.
    WalksIntoTrap {
        ours: Animal,
        theirs: Animal,
    },
    /// `theirs` could already take `ours`, and still can.
    IgnoresThreat {
        ours: Animal,
        theirs: Animal,
    },
    /// `theirs` can now take `ours`, though another animal moved.
    ExposesPiece {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` is caught, at a profit that the next move cannot undo.
    LosesPiece {
        ours: Animal,
        moves: u32,
    },
    /// `ours` takes `theirs`, which is worth no more, and can be taken in return.
    Trades {
        ours: Animal,
        theirs: Animal,
    },
    /// `theirs` enters the den.
    OpensDen {
        theirs: Animal,
        moves: u32,
    },
    /// The opponent wins, in a way that depends on the defence or is not by the den.
    AllowsWin {
        moves: u32,
    },
    /// The move draws the game, or a reply can.
    AllowsDraw,
    /// `theirs` gets safely within two steps of the den.
    LetsThrough {
        theirs: Animal,
        moves: u32,
    },
    /// `theirs` gets safely to the mover's bank of the river.
    LetsAcross {
        theirs: Animal,
        moves: u32,
    },
    /// `theirs` can safely attack `ours` in reply.
    AllowsAttack {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` was on the enemy's side of the river, and moves away from its den.
    Retreats {
        ours: Animal,
    },
    MayLose,
    MayLosePiece {
        ours: Animal,
    },
    MayLetThrough {
        theirs: Animal,
    },

    // Faults that are shown by the better move, and what follows it.
    MissesWin {
        moves: u32,
    },
    /// `ours` could have taken `theirs` at once.
    MissesCapture {
        ours: Animal,
        theirs: Animal,
    },
    MissesCatch {
        theirs: Animal,
        moves: u32,
    },
    /// The better move draws at once.
    MissesDraw,
    /// `ours` could have got safely within two steps of the enemy's den.
    MissesRaid {
        ours: Animal,
        moves: u32,
    },
    /// `ours` could have attacked `theirs`.
    MissesAttack {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` could have got safely to the enemy's bank of the river.
    MissesCrossing {
        ours: Animal,
        moves: u32,
    },
    MayMissWin,
    MayMissCatch {
        theirs: Animal,
    },
    MayMissRaid {
        ours: Animal,
    },

    // Merits, which are shown by the move itself and what follows it.
    Wins {
        moves: u32,
    },
    MayWin,
    Takes {
        ours: Animal,
        theirs: Animal,
    },
    Catches {
        theirs: Animal,
        moves: u32,
    },
    /// If the mover passed, `theirs` would enter the den. Now no animal can force that so soon.
    GuardsDen {
        theirs: Animal,
        moves: u32,
    },
    /// If the mover passed, `theirs` could take `ours`. Now nothing can.
    Saves {
        ours: Animal,
        theirs: Animal,
    },
    /// The rat swims into the way of a jump that `theirs` had.
    BlocksJump {
        theirs: Animal,
    },
    /// `ours` moves to where it could take `theirs`, and cannot be taken in reply.
    Attacks {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` gets safely within two steps of the enemy's den.
    Raids {
        ours: Animal,
        moves: u32,
    },
    /// `ours` moves nearer to the enemy's den, and cannot be taken in reply.
    Advances {
        ours: Animal,
    },
    /// The move draws at once.
    Draws,
    /// The game is lost whatever is played.
    HoldsOut {
        moves: u32,
    },

    /// The coach has nothing simple to name. The line is the good move alone.
    LongTerm,
}

impl Why {
    /// The mover's animal that it names, and the opponent's.
    pub fn animals(self) -> (Option<Animal>, Option<Animal>) {
        match self {
            Self::HangsPiece { ours, theirs }
            | Self::WalksIntoTrap { ours, theirs }
            | Self::IgnoresThreat { ours, theirs }
            | Self::ExposesPiece { ours, theirs }
            | Self::Trades { ours, theirs }
            | Self::AllowsAttack { ours, theirs }
            | Self::MissesCapture { ours, theirs }
            | Self::MissesAttack { ours, theirs }
            | Self::Takes { ours, theirs }
            | Self::Saves { ours, theirs }
            | Self::Attacks { ours, theirs } => (Some(ours), Some(theirs)),
            Self::OpensDen { theirs, .. }
            | Self::LetsThrough { theirs, .. }
            | Self::LetsAcross { theirs, .. }
            | Self::MayLetThrough { theirs }
            | Self::MissesCatch { theirs, .. }
            | Self::MayMissCatch { theirs }
            | Self::Catches { theirs, .. }
            | Self::GuardsDen { theirs, .. } => (None, Some(theirs)),
            Self::BlocksJump { theirs } => (Some(Animal::Rat), Some(theirs)),
            Self::LosesPiece { ours, .. }
            | Self::Retreats { ours }
            | Self::MayLosePiece { ours }
            | Self::MissesRaid { ours, .. }
            | Self::MissesCrossing { ours, .. }
            | Self::MayMissRaid { ours }
            | Self::Raids { ours, .. }
            | Self::Advances { ours } => (Some(ours), None),
            Self::AllowsWin { .. }
            | Self::AllowsDraw
            | Self::MayLose
            | Self::MissesWin { .. }
            | Self::MissesDraw
            | Self::MayMissWin
            | Self::Wins { .. }
            | Self::MayWin
            | Self::Draws
            | Self::HoldsOut { .. }
            | Self::LongTerm => (None, None),
        }
    }
}
