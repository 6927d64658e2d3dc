//! The things that the coach can say of a move.

use serde::{Deserialize, Serialize};

use crate::Animal;

/// `ours` is an animal of the side that moves, and `theirs` one of its opponent's. `moves` counts
/// those of the side that wins or takes, up to the one that does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleWhy"))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Why {
    // Faults that are shown by the move that was played, and its punishment.
    /// The move puts `ours` where `theirs` takes it at once.
    HangsPiece {
        ours: Animal,
        theirs: Animal,
    },
    /// The same, on an enemy trap.
    WalksIntoTrap {
        ours: Animal,
        theirs: Animal,
    },
    /// `theirs` could already take `ours`, and now does.
    IgnoresThreat {
        ours: Animal,
        theirs: Animal,
    },
    LosesPiece {
        ours: Animal,
        theirs: Animal,
        moves: u32,
    },
    /// Each side loses one of these, in an exchange that the better move avoids.
    Trades {
        ours: Animal,
        theirs: Animal,
    },
    /// `theirs` enters the den by force.
    OpensDen {
        theirs: Animal,
        moves: u32,
    },
    /// The opponent wins by force, by leaving no animal or no move.
    AllowsWin {
        moves: u32,
    },
    AllowsDraw,
    /// `theirs` gets within two steps of the den, as nothing does after the better move.
    LetsThrough {
        theirs: Animal,
    },
    /// `theirs` gets to the mover's bank of the river, as it does not after the better move.
    LetsAcross {
        theirs: Animal,
    },
    /// The reply attacks `ours`, which then moves away.
    LosesTime {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` was on the enemy's side of the river, and moves away from its den.
    Retreats {
        ours: Animal,
    },

    // Faults that are shown by the better move, and what follows it.
    MissesWin {
        moves: u32,
    },
    MissesCapture {
        ours: Animal,
        theirs: Animal,
        moves: u32,
    },
    MissesDraw,
    /// `ours` could have got within two steps of the enemy's den.
    MissesRaid {
        ours: Animal,
    },
    /// `ours` could have safely attacked `theirs`.
    MissesAttack {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` could have got to the enemy's bank of the river.
    MissesCrossing {
        ours: Animal,
    },

    // Merits, which are shown by the move itself and what follows it.
    Wins {
        moves: u32,
    },
    Takes {
        ours: Animal,
        theirs: Animal,
        moves: u32,
    },
    /// If the mover passed, `theirs` would enter the den by force.
    GuardsDen {
        theirs: Animal,
    },
    /// If the mover passed, `theirs` would take `ours`.
    Saves {
        ours: Animal,
        theirs: Animal,
    },
    /// The rat swims into the way of a jump that `theirs` had.
    BlocksJump {
        theirs: Animal,
    },
    Attacks {
        ours: Animal,
        theirs: Animal,
    },
    /// `ours` gets within two steps of the enemy's den.
    Raids {
        ours: Animal,
    },
    /// `ours` moves nearer to the enemy's den, and is not taken in reply.
    Advances {
        ours: Animal,
    },
    Draws,
    /// The game is lost whatever is played.
    HoldsOut {
        moves: u32,
    },

    /// Nothing that can be shown in a few moves. The line is the good move alone.
    LongTerm,
}

impl Why {
    /// The mover's animal that it names, and the opponent's.
    pub fn animals(self) -> (Option<Animal>, Option<Animal>) {
        match self {
            Self::HangsPiece { ours, theirs }
            | Self::WalksIntoTrap { ours, theirs }
            | Self::IgnoresThreat { ours, theirs }
            | Self::LosesPiece { ours, theirs, .. }
            | Self::Trades { ours, theirs }
            | Self::LosesTime { ours, theirs }
            | Self::MissesCapture { ours, theirs, .. }
            | Self::MissesAttack { ours, theirs }
            | Self::Takes { ours, theirs, .. }
            | Self::Saves { ours, theirs }
            | Self::Attacks { ours, theirs } => (Some(ours), Some(theirs)),
            Self::OpensDen { theirs, .. }
            | Self::LetsThrough { theirs }
            | Self::LetsAcross { theirs }
            | Self::GuardsDen { theirs } => (None, Some(theirs)),
            Self::BlocksJump { theirs } => (Some(Animal::Rat), Some(theirs)),
            Self::Retreats { ours }
            | Self::MissesRaid { ours }
            | Self::MissesCrossing { ours }
            | Self::Raids { ours }
            | Self::Advances { ours } => (Some(ours), None),
            Self::AllowsWin { .. }
            | Self::AllowsDraw
            | Self::MissesWin { .. }
            | Self::MissesDraw
            | Self::Wins { .. }
            | Self::Draws
            | Self::HoldsOut { .. }
            | Self::LongTerm => (None, None),
        }
    }
}
