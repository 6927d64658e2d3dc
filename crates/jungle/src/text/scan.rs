//! Splits a text into tokens, and drops its comments, addresses and the names of a chat's speakers.

use super::vocabulary::{Token, Word, shape, words_of};

/// A variation that lies deeper is dropped, which keeps the stack small.
const DEEPEST_ASIDE: usize = 100;
const LONGEST_HEADER: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brackets {
    /// They hold comments and variations.
    SetAside,
    /// They are punctuation like any other.
    Ignored,
}

/// Turns what a Chinese keyboard or a word processor types into ASCII, and drops what is invisible.
pub(super) fn fold(text: &str) -> String {
    let fold = |symbol| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - ('！' as u32 - '!' as u32)),
        '“' | '”' => Some('"'),
        '\r' => Some('\n'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        _ => Some(symbol),
    };
    text.chars().filter_map(fold).collect()
}

pub(super) fn tokens(text: &str, brackets: Brackets) -> Vec<Token> {
    let mut scanner = Scanner::new(text, brackets);
    while let Some(symbol) = text[scanner.at..].chars().next() {
        scanner.at += scanner.read(symbol);
    }
    scanner.finish()
}

struct Scanner<'a> {
    text: &'a str,
    brackets: Brackets,
    at: usize,
    tokens: Vec<Token>,
    last_brace: Option<usize>,
    /// The index in `tokens` of each round bracket that is open.
    open: Vec<usize>,
    /// Where this line begins in `tokens`, for as long as it could be a speaker's name and time.
    speaker: Option<usize>,
    has_time: bool,
    /// The last move number, and where the next token would be if it followed the number directly.
    number: (u32, Option<usize>),
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, brackets: Brackets) -> Self {
        Self {
            text,
            brackets,
            at: 0,
            tokens: Vec::new(),
            last_brace: text.rfind('}'),
            open: Vec::new(),
            speaker: Some(0),
            has_time: false,
            number: (0, None),
        }
    }

    /// Takes in whatever begins with this symbol, and gives its length.
    fn read(&mut self, symbol: char) -> usize {
        let rest = &self.text[self.at..];
        let sets_aside = self.brackets == Brackets::SetAside;
        match symbol {
            _ if is_in_word(symbol) => return self.read_run(rest),
            '[' => return self.read_header(rest).unwrap_or(1),
            '{' if sets_aside && self.last_brace > Some(self.at) => {
                return rest.find('}').map_or(1, |end| end + 1);
            }
            '{' if sets_aside => self.push(Word::Unclosed('{'), 1),
            '(' if sets_aside => {
                self.open.push(self.tokens.len());
                self.push(Word::Unclosed('('), 1);
            }
            ')' => self.close_aside(),
            ':' => {
                self.has_time |= rest[1..].starts_with(|next: char| next.is_ascii_digit());
                self.drop_speaker();
            }
            '\n' => self.end_line(),
            _ => {}
        }
        symbol.len_utf8()
    }

    fn read_run(&mut self, rest: &str) -> usize {
        // Chinese is written up against the moves, with no space.
        let is_chinese = |symbol: char| symbol >= '\u{2e80}';
        let script = rest.starts_with(is_chinese);
        let run = prefix(rest, |symbol| is_in_word(symbol) && is_chinese(symbol) == script);
        let after = &rest[run.len()..];
        if after.starts_with("://") {
            return prefix(rest, |symbol| symbol.is_ascii_graphic()).len();
        }
        if let Some(length) = position_length(rest).filter(|_| after.starts_with('/')) {
            self.push(Word::Position, length);
            return length;
        }
        let is_before_full_stop = after.starts_with('.');
        if let Ok(number) = run.parse::<u32>() {
            let is_next = is_before_full_stop && number.checked_sub(1) == Some(self.number.0);
            let last = if is_next { number } else { self.number.0 };
            self.number = (last, (is_next && number > 1).then_some(self.tokens.len()));
        }
        for word in words_of(run, is_before_full_stop) {
            // What follows a move's number was meant for a move.
            let is_slip = word == Word::Prose && self.number.1 == Some(self.tokens.len());
            self.push(if is_slip { Word::Slip } else { word }, run.len());
        }
        run.len()
    }

    /// Of all headers, only a position says anything that the moves do not.
    fn read_header(&mut self, rest: &str) -> Option<usize> {
        let end = rest
            .bytes()
            .take(LONGEST_HEADER)
            .enumerate()
            .position(|(at, byte)| byte == b']' && rest[..at].trim_end().ends_with('"'))?;
        let (name, _) = rest[1..end].split_once('"')?;
        let is_a_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        if !is_a_name(&name.trim().replace('_', "")) {
            return None;
        }
        self.push(Word::Header, end + 1);
        if name.trim().eq_ignore_ascii_case("fen") {
            let at = self.at + name.len() + 2..self.at + rest[..end].rfind('"')?;
            self.tokens.extend((!at.is_empty()).then_some(Token { word: Word::Position, at }));
        }
        Some(end + 1)
    }

    fn close_aside(&mut self) {
        let Some(open) = self.open.pop() else { return };
        let inside = self.tokens.split_off(open + 1);
        self.tokens[open].word =
            Word::Aside(if self.open.len() < DEEPEST_ASIDE { inside } else { Vec::new() });
    }

    fn push(&mut self, word: Word, length: usize) {
        if !matches!(word, Word::Prose | Word::Filler | Word::Side(_) | Word::Animal(_)) {
            self.speaker = None;
        }
        self.tokens.push(Token { word, at: self.at..self.at + length });
    }

    fn drop_speaker(&mut self) {
        self.tokens.truncate(self.speaker.unwrap_or(usize::MAX));
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.has_time) {
            self.drop_speaker();
        }
        self.speaker = Some(self.tokens.len());
    }

    fn finish(mut self) -> Vec<Token> {
        self.end_line();
        self.tokens
    }
}

/// A numeral such as ② is only punctuation.
fn is_in_word(symbol: char) -> bool {
    symbol.is_alphabetic() || symbol.is_ascii_digit()
}

fn prefix(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text.split(|symbol| !belongs(symbol)).next().unwrap_or_default()
}

/// A position is told by its many slashes, unless they stand between moves or squares.
fn position_length(text: &str) -> Option<usize> {
    let bounded = text.get(..LONGEST_HEADER).unwrap_or(text);
    let rows = prefix(bounded, |symbol| symbol.is_ascii_alphanumeric() || symbol == '/');
    let is_a_move = |row: &str| matches!(shape(row).as_str(), "" | "a1" | "a1a1");
    let odd_rows = rows.split('/').filter(|row| !is_a_move(row)).count();
    if odd_rows < 5 {
        return None;
    }
    let after = &text[rows.len()..];
    let next = after.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '_');
    let has_turn = prefix(next, |symbol| symbol.is_ascii_alphanumeric()).len() == 1;
    Some(if has_turn { text.len() - next.len() + 1 } else { rows.len() })
}
