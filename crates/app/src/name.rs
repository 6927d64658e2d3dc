//! A player's name, or a level's title: one line of text in any script.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::protocol::{ErrorCode, Failure, MOST_NAME_CHARACTERS, MOST_TITLE_CHARACTERS};

/// Room for the longest emoji in every place. One character can have any number of accents.
const MOST_BYTES: usize = 1024;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// A name as it was typed or pasted. `None` if it is blank.
    pub fn tidy(typed: &str) -> Result<Option<Self>, Failure> {
        let name = tidy(typed, MOST_NAME_CHARACTERS).ok_or_else(|| {
            let detail = format!("a name has at most {MOST_NAME_CHARACTERS} characters");
            Failure::new(ErrorCode::NameTooLong, detail)
        })?;
        Ok((!name.is_empty()).then_some(Self(name)))
    }

    pub fn text(&self) -> String {
        self.0.clone()
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::tidy(&text).map_err(|fault| fault.to_string())?.ok_or("a name is blank".into())
    }
}

/// A title as it was typed or pasted. It may be empty.
pub fn tidy_title(typed: &str) -> Result<String, Failure> {
    tidy(typed, MOST_TITLE_CHARACTERS).ok_or_else(|| {
        let detail = format!("a title has at most {MOST_TITLE_CHARACTERS} characters");
        Failure::new(ErrorCode::TitleTooLong, detail)
    })
}

/// One line with single spaces, which is empty if none of it could be seen. `None` if it is too long.
fn tidy(typed: &str, most_characters: usize) -> Option<String> {
    let words = typed.split_whitespace().map(|word| word.replace(is_stray, ""));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let fits = line.len() <= MOST_BYTES && line.graphemes(true).count() <= most_characters;
    fits.then(|| if line.chars().all(is_unseen_alone) { String::new() } else { line })
}

/// What a paste may bring unseen. The marks of direction among them would turn round the sentence
/// that the name stands in.
fn is_stray(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and the like, which Persian, Indic scripts and emoji need within a word.
fn is_unseen_alone(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
}
