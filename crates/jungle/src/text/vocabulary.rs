//! The words that mean something in a game's text.

use std::ops::Range;
use std::sync::LazyLock;

use crate::{Animal, HouseRule, Jumps, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `Jungle`, which is there only for the reader.
    Title,
    /// `Rules`, `Start` or `jumps`.
    Label,
    Jumps(Jumps),
    NoChasing,
    Rule(HouseRule),
    Side(Side),
    Animal(Animal),
    /// An animal written against a square, as in `Ea4`.
    Initial(Animal),
    First,
    Takes,
    /// A word such as the `to` of `a3 to a4`.
    Filler,
    Resigns,
    Draw,
    Agreed,
    /// The column counts from 0. The row is its digit, since some programs count from 0 and we from 1.
    Square {
        column: u8,
        row: u8,
    },
    /// A position in one of the usual notations, with the side to move if one follows it.
    Position,
    /// `[Name "value"]`.
    Header,
    /// What stands in round brackets.
    Aside(Vec<Token>),
    Unclosed(char),
    /// Something that is nearly a move.
    Slip,
    /// Any other word.
    Prose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub word: Word,
    /// The run of letters and digits that it is part of.
    pub at: Range<usize>,
}

impl Token {
    pub fn is_square(&self) -> bool {
        matches!(self.word, Word::Square { .. })
    }

    /// Enough of the text from this token to the `last` to find it by.
    pub fn quote_to(&self, last: &Self, text: &str) -> String {
        let on_one_line = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
        text[self.at.start..last.at.end].chars().take(24).map(on_one_line).collect()
    }

    pub fn quote(&self, text: &str) -> String {
        self.quote_to(self, text)
    }
}

/// The length of such words as `to` or `takes blue cat`, which may stand between a move's squares.
pub(super) fn joining_length(tokens: &[Token]) -> usize {
    use Word::*;
    let joins =
        |token: &&Token| matches!(token.word, Filler | Takes | Side(_) | Animal(_) | Initial(_));
    tokens.iter().take(3).take_while(joins).count()
}

/// In lower case, longest first, so that a word comes before any that begins it.
static VOCABULARY: LazyLock<Vec<(String, Word)>> = LazyLock::new(|| {
    let synonyms = [
        ("jungle", Word::Title),
        ("rules start jumps", Word::Label),
        ("sideways", Word::Jumps(Jumps::Sideways)),
        ("both", Word::Jumps(Jumps::Both)),
        ("nochasing", Word::NoChasing),
        ("red white 红 紅 红方 紅方", Word::Side(Side::Red)),
        ("blue black 蓝 藍 黑 蓝方 藍方 黑方", Word::Side(Side::Blue)),
        ("rat mouse 鼠 老鼠", Word::Animal(Animal::Rat)),
        ("cat 猫 貓", Word::Animal(Animal::Cat)),
        ("dog 狗", Word::Animal(Animal::Dog)),
        ("wolf 狼", Word::Animal(Animal::Wolf)),
        ("leopard panther 豹 豹子", Word::Animal(Animal::Leopard)),
        ("tiger 虎 老虎", Word::Animal(Animal::Tiger)),
        ("lion 狮 獅 狮子 獅子", Word::Animal(Animal::Lion)),
        ("elephant 象 大象", Word::Animal(Animal::Elephant)),
        ("first", Word::First),
        ("takes captures 吃", Word::Takes),
        ("x to from move moves 从 從 到 第 步 回合", Word::Filler),
        ("resigns 认输 認輸", Word::Resigns),
        ("draw", Word::Draw),
        ("agreed", Word::Agreed),
    ];
    let rules = HouseRule::ALL.iter().map(|&rule| (rule.name(), Word::Rule(rule)));
    let mut words = Vec::new();
    for (names, word) in synonyms.into_iter().chain(rules) {
        words.extend(names.split(' ').map(|name| (name.to_lowercase(), word.clone())));
    }
    words.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    words
});

/// The words of a run of letters and digits, which may be several with no space between. A move's
/// number gives none.
pub(super) fn words_of(run: &str, is_before_full_stop: bool) -> Vec<Word> {
    let unnumbered = run.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    known_words(unnumbered, is_before_full_stop)
        .unwrap_or_else(|| vec![if is_nearly_a_move(run) { Word::Slip } else { Word::Prose }])
}

fn known_words(run: &str, is_before_full_stop: bool) -> Option<Vec<Word>> {
    let lower = run.to_ascii_lowercase();
    let (mut words, mut rest) = (Vec::new(), lower.as_str());
    while !(rest.is_empty() || is_before_full_stop && rest.bytes().all(|b| b.is_ascii_digit())) {
        let as_typed = &run[run.len() - rest.len()..];
        let named = VOCABULARY.iter().find(|(name, _)| rest.starts_with(name));
        let (word, length) = (square(rest).map(|square| (square, 2)))
            .or_else(|| named.map(|(name, word)| (word.clone(), name.len())))
            .or_else(|| Some((Word::Initial(initial(as_typed)?), 1)))?;
        words.push(word);
        rest = &rest[length..];
    }
    Some(words)
}

fn square(text: &str) -> Option<Word> {
    match *text.as_bytes() {
        [column @ b'a'..=b'g', row @ b'0'..=b'9', ..] => {
            Some(Word::Square { column: column - b'a', row: row - b'0' })
        }
        _ => None,
    }
}

/// The animal of `Ea4` or `Exa4`. The square must be in lower case, or `PC1` would be a move.
fn initial(text: &str) -> Option<Animal> {
    let rest = text.get(1..)?;
    square(rest.strip_prefix('x').unwrap_or(rest))?;
    let letter = our_letter(text.chars().next()?);
    crate::notation::parse_piece(letter).ok().map(|piece| piece.animal)
}

/// Other programs write M for the mouse, and J for the jaguar.
pub(super) fn our_letter(letter: char) -> char {
    match letter {
        'm' => 'r',
        'M' => 'R',
        'j' => 'p',
        'J' => 'P',
        _ => letter,
    }
}

/// A word with `a` for each letter and `1` for each digit.
pub(super) fn shape(word: &str) -> String {
    word.chars().map(|symbol| if symbol.is_numeric() { '1' } else { 'a' }).collect()
}

fn is_nearly_a_move(run: &str) -> bool {
    let (run, shape) = (run.to_ascii_lowercase(), shape(run));
    let squares = || run.char_indices().filter(|&(at, _)| square(&run[at..]).is_some());
    let begins_with_a_move = squares().take(2).map(|(at, _)| at).eq([0, 2]);
    let is_one_key_off = || shape.len() <= 5 && strsim::osa_distance(&shape, "a1a1") == 1;
    shape == "a1a1" || begins_with_a_move || is_one_key_off() && squares().next().is_some()
}

/// Whether a word is a slip of the keys for one that would change the game.
pub(super) fn is_misspelt(word: &str, for_word: impl Fn(&Word) -> bool) -> bool {
    let word = word.to_lowercase();
    let is_near = |name: &str| strsim::osa_distance(&word, name) <= name.len().div_ceil(8);
    VOCABULARY.iter().any(|(name, meant)| for_word(meant) && name.is_ascii() && is_near(name))
}
