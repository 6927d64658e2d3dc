//! A tree as people read it and as it is saved. As in chess, a variation stands in brackets after
//! the move whose place it takes: `a3a4 (b2b3 a7a6) g7g6`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{NodeId, ROOT, Tree};
use crate::{Game, Move, Options, Position};

#[derive(Clone, Copy)]
enum Token {
    /// The move to a node, which comes after this many plies.
    Move(NodeId, usize),
    Open,
    Close,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    start: String,
    options: Options,
    moves: String,
    /// The current node: 0 for the start, and otherwise its move's place in `moves`.
    at: usize,
}

impl Tree {
    /// Every line, with no start, rules or numbers.
    pub fn moves(&self) -> String {
        self.write(|_, _| None)
    }

    /// `number` gives what stands before a move, from its plies and whether it begins a line.
    fn write(&self, number: impl Fn(usize, bool) -> Option<String>) -> String {
        let (mut text, mut is_resumed) = (String::new(), true);
        for token in self.tokens() {
            if !(text.is_empty() || text.ends_with('(') || matches!(token, Token::Close)) {
                text.push(' ');
            }
            match token {
                Token::Move(node, plies) => {
                    text.extend(number(plies, is_resumed));
                    text += &Move::from(self.ply_to(node)).to_string();
                }
                Token::Open => text.push('('),
                Token::Close => text.push(')'),
            }
            is_resumed = !matches!(token, Token::Move(..));
        }
        text
    }

    /// In the order of writing. A line may be too long to recurse along.
    fn tokens(&self) -> Vec<Token> {
        enum Step {
            Write(Token),
            CarryOn(NodeId, usize),
        }
        let (mut tokens, mut steps) = (Vec::new(), vec![Step::CarryOn(ROOT, 0)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Write(token) => tokens.push(token),
                Step::CarryOn(node, plies) => {
                    let [main, variations @ ..] = &self.nodes[node].children[..] else { continue };
                    tokens.push(Token::Move(*main, plies));
                    steps.push(Step::CarryOn(*main, plies + 1));
                    for &variation in variations.iter().rev() {
                        steps.extend([
                            Step::Write(Token::Close),
                            Step::CarryOn(variation, plies + 1),
                            Step::Write(Token::Move(variation, plies)),
                            Step::Write(Token::Open),
                        ]);
                    }
                }
            }
        }
        tokens
    }

    /// The root, and then the node of each move as they are written.
    fn written_order(&self) -> impl Iterator<Item = NodeId> {
        let moves = self.tokens().into_iter().filter_map(|token| match token {
            Token::Move(node, _) => Some(node),
            Token::Open | Token::Close => None,
        });
        [ROOT].into_iter().chain(moves)
    }
}

/// A game's own text, with the variations among its moves.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Game::from_position(*self.game.start(), self.game.options()).fmt(f)?;
        let moves = self.write(|plies, is_resumed| match (plies / 2 + 1, plies % 2) {
            (number, 0) => Some(format!("{number}. ")),
            (number, _) => is_resumed.then(|| format!("{number}... ")),
        });
        if moves.is_empty() { Ok(()) } else { write!(f, "\n{moves}") }
    }
}

impl Snapshot {
    fn replay(&self) -> Result<Tree, String> {
        let start =
            self.start.parse::<Position>().map_err(|error| format!("the start: {error}"))?;
        let mut tree = Tree::new(start, self.options);
        let mut interrupted = Vec::new();
        for word in self.moves.replace('(', " ( ").replace(')', " ) ").split_whitespace() {
            match word {
                "(" => {
                    interrupted.push(tree.current);
                    tree.go_to(tree.parent(tree.current).ok_or("a variation follows no move")?);
                }
                ")" => _ = tree.go_to(interrupted.pop().ok_or("a bracket closes no variation")?),
                _ => {
                    let attempt = word.parse().map_err(|error| format!("{word:?}: {error}"))?;
                    tree.play(attempt).map_err(|error| format!("{word}: {error}"))?;
                }
            }
        }
        if !interrupted.is_empty() {
            return Err("a variation is never closed".into());
        }
        let current = tree.written_order().nth(self.at).ok_or("`at` is past the last move")?;
        tree.go_to(current);
        Ok(tree)
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let snapshot = Snapshot {
            start: self.game.start().to_string(),
            options: self.game.options(),
            moves: self.moves(),
            at: self.written_order().take_while(|&node| node != self.current).count(),
        };
        snapshot.serialize(serializer)
    }
}

/// It replays every line, and fails if any breaks the rules.
impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
