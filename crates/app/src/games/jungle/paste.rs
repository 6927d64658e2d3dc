//! A game that comes as text.

use menagerie_jungle::tree::Tree;
use menagerie_jungle::{Game, ParseGameError, PositionError};

use super::session::JungleSession;
use crate::protocol::{ErrorCode, Failure, JungleLevel, JungleTextFault, StartFault};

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
        ParseGameError::Start(error) => fault_of_start(error),
        ParseGameError::Crowded(_) => JungleTextFault::BadStart { cause: StartFault::SharedSquare },
    };
    Failure { text_fault: Some(Box::new(fault)), ..failure }
}

fn fault_of_start(error: PositionError) -> JungleTextFault {
    use PositionError::*;
    let cause = match error {
        Fields | Turn => return JungleTextFault::NoTurn,
        RowCount(_) | RowWidth(_) | Symbol(_) => return JungleTextFault::BadRows,
        Duplicate(_) => StartFault::Duplicate,
        InRiver(..) => StartFault::InRiver,
        InOwnDen(_) => StartFault::InOwnDen,
        Empty => StartFault::NoAnimals,
        BothDensEntered | WinnerToMove(_) => StartFault::AlreadyWon,
    };
    JungleTextFault::BadStart { cause }
}
