//! A log as it is saved: lines with a short word for each result, such as `312:9c0f31aa+775`.
//!
//! A word has the seconds since the one before it in its line, or since 1970; the id in hex; a sign
//! for the result; and the rating that it was against.

use menagerie_jungle::rating::{HIGHEST, Score};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::log::{RatedResult, RatingLog};

/// A backup may not hold one very long string.
const WORDS_A_LINE: usize = 100;

/// Each sign with its score, and whether the game was thrown away.
const SIGNS: [(char, Score, bool); 4] = [
    ('+', Score::Win, false),
    ('=', Score::Draw, false),
    ('-', Score::Loss, false),
    ('!', Score::Loss, true),
];

impl Serialize for RatingLog {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.results().chunks(WORDS_A_LINE).map(write_line))
    }
}

impl<'de> Deserialize<'de> for RatingLog {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut results = Vec::new();
        for line in Vec::<String>::deserialize(input)? {
            let mut last_at = 0;
            for word in line.split_whitespace() {
                let refusal = || D::Error::custom(format!("{word:?} is not a rated result"));
                let result = read_word(word, last_at).ok_or_else(refusal)?;
                last_at = result.at;
                results.push(result);
            }
        }
        let mut log = Self::default();
        log.join(&results);
        Ok(log)
    }
}

fn write_line(results: &[RatedResult]) -> String {
    let mut last_at = 0;
    let word = |&RatedResult { id, at, against, score, is_abandoned }: &RatedResult| {
        let found = SIGNS.into_iter().find(|sign| (sign.1, sign.2) == (score, is_abandoned));
        let (sign, ..) = found.expect("a game that is thrown away is lost");
        format!("{}:{id:x}{sign}{against}", at - std::mem::replace(&mut last_at, at))
    };
    results.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn read_word(word: &str, last_at: u64) -> Option<RatedResult> {
    let (gap, rest) = word.split_once(':')?;
    let (sign, score, is_abandoned) = SIGNS.into_iter().find(|sign| rest.contains(sign.0))?;
    let (id, against) = rest.split_once(sign)?;
    Some(RatedResult {
        id: u32::from_str_radix(id, 16).ok()?,
        at: last_at.checked_add(gap.parse().ok()?)?,
        against: against.parse().ok().filter(|&against| against <= HIGHEST)?,
        score,
        is_abandoned,
    })
}
