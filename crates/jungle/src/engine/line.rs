//! The line of play that a search is looking at, from the game's last capture to the newest node.

use super::network::{Network, PieceKinds, Sums};
use super::score::{MAX_PLY, Score};
use crate::board::SQUARES;
use crate::repetition::is_chase;
use crate::{Animal, Game, Move, Options, Piece, Ply, Position, Side, Square};

/// A move in two bytes. A side has one of each animal, so the animal says where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Action {
    pub animal: Animal,
    pub to: Square,
}

impl Action {
    pub const COUNT: usize = Animal::ALL.len() * SQUARES;

    pub fn index(self) -> usize {
        self.animal as usize * SQUARES + self.to.index()
    }
}

impl From<Ply> for Action {
    fn from(ply: Ply) -> Self {
        Self { animal: ply.piece.animal, to: ply.to }
    }
}

/// What is known of one position in the line.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub hash: u64,
    /// Plies since the last capture.
    pub quiet: usize,
    /// Plies since the last capture or pass: how far back the position could have occurred.
    reversible: usize,
    /// The move that led here, unless it was a pass or came before the search.
    pub last: Option<Action>,
    left: Square,
    captured: Option<Piece>,
}

pub(super) struct Line<'a> {
    network: &'a Network,
    options: Options,
    kinds: PieceKinds,
    nodes: Vec<Node>,
    /// The index in `nodes` of the position to be played from.
    root: usize,
    /// By ply from the root.
    sums: Vec<Sums>,
}

impl<'a> Line<'a> {
    /// Searches that would score a position differently must give different values of `salt`.
    pub fn new(game: &Game, network: &'a Network, salt: u64) -> Self {
        let (options, kinds) = (game.options(), PieceKinds::new(game.options()));
        let past = game.since_last_capture().iter().enumerate().map(|(quiet, position)| Node {
            position: *position,
            hash: hash(position) ^ scramble(!salt),
            quiet,
            reversible: quiet,
            last: None,
            left: Square::at(0, 0),
            captured: None,
        });
        let mut nodes: Vec<_> = past.collect();
        let root = nodes.len() - 1;
        nodes.resize(root + MAX_PLY + 1, nodes[root]);
        let sums = vec![network.sums(game.position(), kinds); MAX_PLY + 1];
        Self { network, options, kinds, nodes, root, sums }
    }

    pub fn at(&self, ply: usize) -> &Node {
        &self.nodes[self.root + ply]
    }

    /// Makes the node after `ply` the result of a legal move.
    pub fn play(&mut self, ply: usize, action: Action) {
        let Node { position, mut hash, quiet, reversible, .. } = *self.at(ply);
        let (side, Action { animal, to }) = (position.turn(), action);
        let from = Square::first_of(position.side(side) & position.animals(animal));
        let captured = position.piece_at(to);
        hash ^= TURN_KEY ^ key(Piece { side, animal }, from) ^ key(Piece { side, animal }, to);
        hash ^= captured.map_or(0, |piece| key(piece, to));
        let count = |plies| if captured.is_some() { 0 } else { plies + 1 };
        self.nodes[self.root + ply + 1] = Node {
            position: position.after(animal, Move { from, to }),
            hash,
            quiet: count(quiet),
            reversible: count(reversible),
            last: Some(action),
            left: from,
            captured,
        };
    }

    /// Makes the node after `ply` the same pieces with the other side to move.
    pub fn pass(&mut self, ply: usize) {
        let node = *self.at(ply);
        let (position, hash) = (node.position.after_passing(), node.hash ^ TURN_KEY);
        self.nodes[self.root + ply + 1] =
            Node { position, hash, reversible: 0, last: None, ..node };
    }

    /// The network's score for a node after the root. Its parent must have been evaluated.
    pub fn evaluate(&mut self, ply: usize) -> Score {
        let node = &self.nodes[self.root + ply];
        let mover = node.position.turn();
        let [before, after] = &mut self.sums[ply - 1..=ply] else { unreachable!() };
        if let Some(Action { animal, to }) = node.last {
            let piece = Piece { side: mover.opponent(), animal };
            self.network.shift((before, after), piece, (node.left, to), self.kinds);
            if let Some(captured) = node.captured {
                self.network.remove(after, captured, to, self.kinds);
            }
        } else {
            *after = *before;
        }
        self.network.score(after, mover)
    }

    /// The plies since the node's position last occurred, if that makes it as good as drawn: it is
    /// the third occurrence, or the second within the search, where best play would repeat again.
    pub fn cycle(&self, ply: usize) -> Option<usize> {
        let (now, node) = (self.root + ply, self.at(ply));
        let mut earlier = (2..=node.reversible / 2)
            .map(|moves| 2 * moves)
            .filter(|plies| self.nodes[now - plies].hash == node.hash);
        earlier.next().filter(|&plies| plies <= ply || earlier.next().is_some())
    }

    /// The side, if any, whose chase the `plies` that led to a node are.
    pub fn chaser(&self, ply: usize, plies: usize) -> Option<Side> {
        let now = self.root + ply;
        let cycle: Vec<_> =
            self.nodes[now - plies..=now].iter().map(|node| node.position).collect();
        Side::BOTH.into_iter().find(|&side| is_chase(&cycle, side, self.options))
    }
}

const TURN_KEY: u64 = scramble(0);

fn hash(position: &Position) -> u64 {
    let turn = if position.turn() == Side::Red { 0 } else { TURN_KEY };
    position.pieces().fold(turn, |hash, (square, piece)| hash ^ key(piece, square))
}

/// The Zobrist key of a piece on a square.
fn key(piece: Piece, square: Square) -> u64 {
    scramble(1 + ((piece.side as u64) << 9 | (piece.animal as u64) << 6 | square.index() as u64))
}

/// SplitMix64's output for a counter.
const fn scramble(counter: u64) -> u64 {
    let mut bits = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Jumps;

    #[test]
    fn scores_and_hashes_kept_up_move_by_move_equal_those_made_afresh() {
        let network = Network::built_in();
        for jumps in [Jumps::Sideways, Jumps::Lion, Jumps::Both] {
            let mut game = Game::new(Options::from(jumps));
            let mut line = Line::new(&game, &network, 0);
            for ply in 0..MAX_PLY {
                // Captures first, and otherwise mostly forward, so that the sides meet.
                let forward = if ply % 2 == 0 { 1 } else { -1 };
                let value = |each: &Ply| {
                    let noise = scramble((ply + 200 * Action::from(*each).index()) as u64) % 40;
                    (each.captured.is_some(), forward * each.to.index() as i64 + noise as i64)
                };
                let best = game.allowed_plies().max_by_key(value);
                let Some(played) = best.and_then(|best| game.play(best.into()).ok()) else { break };
                line.play(ply, played.into());
                assert_eq!(line.evaluate(ply + 1), network.evaluate(game.position(), jumps));
                assert_eq!(line.at(ply + 1).hash, Line::new(&game, &network, 0).at(0).hash);
            }
            assert!(game.captured().count() > 0);
        }
    }
}
