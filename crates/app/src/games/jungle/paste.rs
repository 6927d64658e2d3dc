//! A game that comes as text.

use menagerie_jungle::PositionError::{Fields, RowCount, RowWidth, Symbol, Turn};
use menagerie_jungle::tree::Tree;
use menagerie_jungle::{Game, ParseGameError};

use super::session::JungleSession;
use crate::protocol::{ErrorCode, Failure, JungleLevel, JungleTextFault};

pub fn read(text: &str, level: Option<JungleLevel>) -> Result<JungleSession, Failure> {
    let game: Game = text.parse().map_err(failure)?;
    // Neither the player nor the computer had any part in a game that is already over.
    let level = level.filter(|_| game.outcome().is_none());
    Ok(JungleSession::new(game, None).against(level))
}

/// With its variations.
pub fn read_tree(text: &str) -> Result<Tree, Failure> {
    text.parse().map_err(failure)
}

pub fn read_for_review(text: &str) -> Result<JungleSession, Failure> {
    Ok(JungleSession { read_only: true, ..read(text, None)? })
}

fn failure(error: ParseGameError) -> Failure {
    let failure = Failure::new(ErrorCode::BadGameText, &error);
    let fault = match error {
        ParseGameError::Empty => JungleTextFault::Empty,
        ParseGameError::Unreadable { word, .. } => JungleTextFault::Unreadable { word },
        ParseGameError::TooLong => JungleTextFault::TooLong,
        ParseGameError::SeveralGames => JungleTextFault::SeveralGames,
        ParseGameError::Unclosed(bracket) => JungleTextFault::Unclosed { word: bracket.into() },
        ParseGameError::WrongAnimal { word, .. } => JungleTextFault::WrongAnimal { word },
        ParseGameError::Refused { word, refusal, number } => {
            JungleTextFault::Refused { number: number as u32, word, refusal }
        }
        ParseGameError::AfterEnd { word, .. } => JungleTextFault::AfterEnd { word },
        ParseGameError::Start(Fields | Turn) => JungleTextFault::NoTurn,
        ParseGameError::Start(RowCount(_) | RowWidth(_) | Symbol(_)) => JungleTextFault::BadRows,
        ParseGameError::Start(_) | ParseGameError::Crowded(_) => JungleTextFault::BadStart,
    };
    Failure { text_fault: Some(Box::new(fault)), ..failure }
}
