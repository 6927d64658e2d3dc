//! The rules, one test for each, and the whole of them against a plain model.

mod danger;
mod endings;
mod model;
mod saves;
mod turns;

use menagerie_flip::{Ply, Record, Refusal};

fn record(position: &str) -> Record {
    Record::from(position.parse::<menagerie_flip::Position>().unwrap())
}

/// Plays turns, of which a flip shows the first hidden animal, and returns the last.
fn play(record: &mut Record, turns: &str) -> Result<Ply, Refusal> {
    let mut last = None;
    for turn in turns.split(' ') {
        let first = record.position().hidden().next();
        last = Some(record.play(turn.parse().unwrap(), || first.unwrap())?);
    }
    Ok(last.unwrap())
}
