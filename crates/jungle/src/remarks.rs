//! What has just happened in a game that an opponent might remark on.

use serde::{Deserialize, Serialize};

use crate::board::{RIVER, traps};
use crate::{Animal, Game, Ply, Side};

/// Something that really happened, as the speaker sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleFact"))]
#[serde(rename_all = "camelCase")]
pub enum Fact {
    /// The listener has yet to move.
    Greeting,
    /// The speaker's `animal` took the `other`.
    Took,
    /// The speaker's `animal` took the `other` in a trap.
    Trapped,
    /// The listener's `animal` took the `other`.
    Lost,
    /// The speaker's `animal` made its first jump.
    Jumped,
    /// The speaker's rat first entered the river.
    Swam,
    /// The speaker's `animal` first came within two steps of the listener's den.
    NearsDen,
    /// The listener's `animal` first came within two steps of the speaker's den.
    DenInDanger,
    /// The listener's `animal` first reached the speaker's bank.
    FarFromHome,
    Won,
    Beaten,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleRemark"))]
pub struct Remark {
    pub fact: Fact,
    /// The animal that moved, if the fact is about a move.
    pub animal: Option<Animal>,
    /// The animal that it took.
    pub other: Option<Animal>,
}

impl Remark {
    /// What one side could say of a game's last ply. Most plies give nothing to say.
    pub fn by(speaker: Side, game: &Game) -> Option<Self> {
        let plain = |fact| Some(Self { fact, animal: None, other: None });
        match game.outcome().map(|outcome| outcome.winner) {
            Some(None) => plain(Fact::Drawn),
            Some(Some(winner)) => plain(if winner == speaker { Fact::Won } else { Fact::Beaten }),
            None if game.history().iter().all(|ply| ply.piece.side == speaker) => {
                plain(Fact::Greeting)
            }
            None => {
                let (&last, earlier) = game.history().split_last()?;
                let (animal, other) = (last.piece.animal, last.captured.map(|piece| piece.animal));
                Some(Self { fact: fact(speaker, last, earlier)?, animal: Some(animal), other })
            }
        }
    }
}

fn fact(speaker: Side, last: Ply, earlier: &[Ply]) -> Option<Fact> {
    let is_first = |deed: fn(Ply) -> bool| {
        deed(last) && !earlier.iter().any(|&ply| ply.piece == last.piece && deed(ply))
    };
    let takes = last.captured.is_some();
    let facts: &[_] = if last.piece.side == speaker {
        &[
            (Fact::Trapped, takes && last.to.is_in(traps(speaker))),
            (Fact::Took, takes),
            (Fact::NearsDen, is_first(Ply::nears_den)),
            (Fact::Jumped, is_first(|ply| ply.jump)),
            (Fact::Swam, is_first(|ply| ply.to.is_in(RIVER))),
        ]
    } else {
        &[
            (Fact::Lost, takes),
            (Fact::DenInDanger, is_first(Ply::nears_den)),
            (Fact::FarFromHome, is_first(Ply::crosses_river)),
        ]
    };
    facts.iter().find(|(_, holds)| *holds).map(|&(fact, _)| fact)
}
