//! The game teaches itself: each rule is told once, when the board first shows it.

use std::collections::BTreeSet;

use menagerie_flip::{Animal, Record, Tile, Turn};

use crate::protocol::FlipTopic::{self, *};

pub const TOPICS: [FlipTopic; 7] = [FirstFlip, Colours, RatTakesElephant, Trade, Take, Goal, Step];

pub struct Tip {
    pub topic: FlipTopic,
    pub example: Option<Turn>,
}

/// The tip for the player to move, if the board shows anything that has not been taught.
pub fn next(record: &Record, taught: &BTreeSet<FlipTopic>) -> Option<Tip> {
    let position = record.position();
    // A child plays whatever the hand shows, so it should not lead her animal to its hunter.
    let is_risky = |turn| !record.hunters_after(turn).is_empty();
    let shows = |topic, turn: Turn| match (position.tile(turn.from), position.tile(turn.to)) {
        (Tile::FaceUp(hunter), Tile::FaceUp(prey)) => match (hunter.animal, prey.animal) {
            (Animal::Rat, Animal::Elephant) => topic == RatTakesElephant,
            (hunter, prey) => topic == if hunter == prey { Trade } else { Take },
        },
        (Tile::FaceUp(_), _) => topic == Step && !is_risky(turn),
        _ => topic == FirstFlip && record.plies().is_empty(),
    };
    TOPICS.into_iter().filter(|topic| !taught.contains(topic)).find_map(|topic| {
        let examples = position.turns().filter(|&turn| shows(topic, turn));
        let example = examples.min_by_key(|&turn| is_risky(turn));
        let needs_no_example = matches!(topic, Colours | Goal) && !record.plies().is_empty();
        (example.is_some() || needs_no_example).then_some(Tip { topic, example })
    })
}

#[cfg(test)]
mod tests {
    use menagerie_flip::Position;

    use super::*;

    fn example(topic: FlipTopic, position: &str) -> Option<String> {
        let record = Record::from(format!("{position} 0 20").parse::<Position>().unwrap());
        let taught = TOPICS.into_iter().filter(|&other| other != topic).collect();
        Some(next(&record, &taught)?.example?.to_string())
    }

    #[test]
    fn an_example_keeps_out_of_a_hunters_reach() {
        assert_eq!(example(Step, "W1l1/4/4/4 r -").unwrap(), "a4a3");
        assert_eq!(example(Step, "W3/4/l3/4 r -").unwrap(), "a4b4");
        assert_eq!(example(Step, "W3/1l2/4/4 r -"), None);
        assert_eq!(example(Take, "Wcl1/d3/4/4 r -").unwrap(), "a4a3");
        assert_eq!(example(Take, "Wc2/d3/l3/4 r -").unwrap(), "a4b4");
    }
}
