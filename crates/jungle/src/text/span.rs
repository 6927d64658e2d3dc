//! Finds where a game begins and ends among the words around it.
//!
//! Whatever might be a part of the game is taken in, so that a slip is named and never skipped.

use super::vocabulary::{Token, Word, is_misspelt, joining_length, shape};
use crate::Animal;

/// `None` if nothing in the text is, or is nearly, a part of a game.
pub(super) fn of_game<'a>(text: &str, tokens: &'a [Token]) -> Option<&'a [Token]> {
    let parts = (0..tokens.len()).filter_map(|at| Some((at, part_length(text, &tokens[at..])?)));
    let (first, _) = parts.clone().next()?;
    let end = parts.map(|(at, length)| at + length).max()?;
    let start = first - lead_length(&tokens[..first]);
    Some(&tokens[start..end + slip_length(text, &tokens[end..])])
}

/// The length of what these tokens begin with, if nobody would write that but in a game.
fn part_length(text: &str, tokens: &[Token]) -> Option<usize> {
    let word = |index: usize| tokens.get(index).map(|token| &token.word);
    match (word(0)?, word(1), word(2)) {
        (Word::Square { .. }, ..) => {
            let between = joining_length(&tokens[1..]);
            tokens.get(between + 1)?.is_square().then_some(between + 2)
        }
        (Word::Initial(_), Some(Word::Filler), _)
        | (Word::Side(_), Some(Word::Animal(_)), Some(Word::Square { .. })) => Some(3),
        (Word::Initial(_), ..)
        | (Word::Label, Some(Word::Jumps(_) | Word::Animal(Animal::Lion)), _)
        | (Word::Side(_), Some(Word::First | Word::Resigns), _)
        | (Word::Draw, Some(Word::Agreed), _) => Some(2),
        (Word::Animal(_), Some(Word::Square { .. }), _) => {
            (tokens[0].at.end == tokens[1].at.start).then_some(2)
        }
        (Word::Position | Word::Rule(_) | Word::NoChasing | Word::Slip, ..) => Some(1),
        // `Rules:` or `Start:` on a line of its own begins a heading, whatever follows it.
        (Word::Label, Some(_), _) => {
            let (before, after) = (&text[..tokens[0].at.start], &text[tokens[0].at.end..]);
            let begins_line = before.is_empty() || before.ends_with('\n');
            (begins_line && after.starts_with(':')).then_some(1)
        }
        _ => None,
    }
}

/// The words before the first sure part belong to the game only if none of them is prose.
fn lead_length(before: &[Token]) -> usize {
    let is_heading = |token: &&Token| {
        use Word::*;
        matches!(token.word, Title | Label | Jumps(_) | Side(_) | Animal(_) | Filler)
    };
    let lead = before.iter().rev().take_while(is_heading).count();
    let is_after_prose = before[..before.len() - lead]
        .last()
        .is_some_and(|token| !matches!(token.word, Word::Header | Word::Aside(_)));
    if is_after_prose { 0 } else { lead }
}

/// How many of the words after the last sure part are its variations, or a botched last part.
fn slip_length(text: &str, after: &[Token]) -> usize {
    let asides = after.iter().take_while(|token| matches!(token.word, Word::Aside(_))).count();
    let is_slip_for = |token: &Token, meant: fn(&Word) -> bool| {
        token.word == Word::Prose && is_misspelt(&token.quote(text), meant)
    };
    let is_ending = |word: &Word| matches!(word, Word::Resigns | Word::First | Word::Agreed);
    let is_rule = |word: &Word| matches!(word, Word::Rule(_) | Word::NoChasing);
    let slip = match &after[asides..] {
        [next, ..] if next.is_square() || is_slip_for(next, is_rule) => 1,
        [next, ..] if next.at.len() == 2 && shape(&next.quote(text)) == "a1" => 1,
        [Token { word: Word::Animal(_), .. }] => 1,
        [Token { word: Word::Side(_) | Word::Draw, .. }, next, ..] => {
            2 * usize::from(is_slip_for(next, is_ending))
        }
        [Token { word: Word::Resigns, .. }, ..] => 1,
        [_, Token { word: Word::Resigns, .. }, ..] => 2,
        _ => 0,
    };
    asides + slip
}
