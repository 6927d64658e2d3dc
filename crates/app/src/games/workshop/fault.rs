//! Why a level or a file is refused, as the protocol gives it.

use menagerie_match3::journey::LevelError;

use crate::games::tiles::board::cells;
use crate::protocol::{ErrorCode, Failure, LevelCause, LevelFault};

pub fn of(error: &LevelError) -> LevelFault {
    let target = error.target().map(Into::into);
    let (cause, missing_key) = (error.cause(), error.missing_key());
    LevelFault { cause, cells: cells(error.cells()), target, line: None, missing_key }
}

pub fn refused_level(error: &LevelError) -> Failure {
    failure(of(error), error.problem())
}

pub fn refused_file(error: &LevelError) -> Failure {
    use LevelCause::*;

    let is_of_a_line =
        matches!(error.cause(), UnknownKey | RepeatedKey | BadValue | UnevenRow | BadCell);
    let line = is_of_a_line.then_some(error.line() as u32);
    failure(LevelFault { line, ..of(error) }, error.problem())
}

pub fn not_text() -> Failure {
    let fault = LevelFault {
        cause: LevelCause::NotUnicode,
        cells: Vec::new(),
        target: None,
        line: None,
        missing_key: None,
    };
    failure(fault, "the file is neither UTF-8 text, nor UTF-16 with a byte-order mark")
}

fn failure(fault: LevelFault, detail: &str) -> Failure {
    Failure { level_fault: Some(Box::new(fault)), ..Failure::new(ErrorCode::BadLevel, detail) }
}
