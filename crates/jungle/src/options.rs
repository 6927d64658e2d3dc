//! The rules that players agree on before a game.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Animal;

/// Which river jumps exist. The lion and the tiger can always jump sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Jumps {
    /// Only across the river's two-square width.
    #[default]
    Sideways,
    /// The lion also jumps its three-square length.
    Lion,
    /// Both also jump its length.
    Both,
}

impl Jumps {
    pub(crate) const fn allows_lengthwise(self, animal: Animal) -> bool {
        matches!(
            (self, animal),
            (Self::Lion, Animal::Lion) | (Self::Both, Animal::Lion | Animal::Tiger)
        )
    }
}

/// The text does not name a [`Jumps`] option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the jumps option is sideways, lion or both")]
#[non_exhaustive]
pub struct ParseJumpsError;

impl FromStr for Jumps {
    type Err = ParseJumpsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "sideways" => Ok(Self::Sideways),
            "lion" => Ok(Self::Lion),
            "both" => Ok(Self::Both),
            _ => Err(ParseJumpsError),
        }
    }
}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["sideways", "lion", "both"][*self as usize])
    }
}

/// The optional rules of a [`Game`](crate::Game). By default jumps are sideways and chasing is allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    pub jumps: Jumps,
    /// 禁止长捉: nobody may force a draw by repetition by attacking on every move.
    pub no_chasing: bool,
}

impl Options {
    /// These options with other jumps.
    #[must_use]
    pub const fn with_jumps(self, jumps: Jumps) -> Self {
        Self { jumps, ..self }
    }

    /// These options with the no-chasing rule on or off.
    #[must_use]
    pub const fn with_no_chasing(self, no_chasing: bool) -> Self {
        Self { no_chasing, ..self }
    }
}
