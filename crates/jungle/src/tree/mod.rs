//! A game with its variations, as an analysis board keeps them.

mod text;

use std::iter::successors;

use crate::{Game, Move, Options, PlayError, Ply, Position};

/// One position of a [`Tree`]. It holds until a branch is removed, or the tree is loaded again.
pub type NodeId = usize;

/// The start, which no move leads to.
pub const ROOT: NodeId = 0;

/// Every line that has been tried from one start, and the node that is being looked at.
///
/// Each line is a legal game. Draws and the no-chasing rule go by the line, so two lines that
/// reach one position have a node each.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    current: NodeId,
    /// The line that leads to `current`.
    game: Game,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// The node before, and the ply from there. `None` at the root.
    pub arrival: Option<(NodeId, Ply)>,
    /// The first carries the line on, and the others are its variations.
    pub children: Vec<NodeId>,
}

/// The way from one node to another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub taken_back: Vec<Ply>,
    pub played: Vec<Ply>,
}

impl Tree {
    pub fn new(start: Position, options: Options) -> Self {
        let nodes = vec![Node { arrival: None, children: Vec::new() }];
        Self { nodes, current: ROOT, game: Game::from_position(start, options) }
    }

    /// A game's moves as the main line, at their end. A resignation or an agreed draw is left out.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self::new(*game.start(), game.options());
        game.history().iter().for_each(|&ply| tree.replay(ply));
        tree
    }

    /// By their ids.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The plies of all the lines.
    pub fn count_plies(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The game from the start to the current node.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].arrival.map(|(parent, _)| parent)
    }

    /// The node, and those that carry its line on to the end.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.nodes[node].children.first().copied())
    }

    /// Whether both have the same start and rules, so that one's lines are legal in the other.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.game.start() == other.game.start() && self.game.options() == other.game.options()
    }

    /// Plays a move from the current node. A new one becomes its last variation.
    pub fn play(&mut self, attempt: Move) -> Result<Ply, PlayError> {
        let ply = self.game.play(attempt)?;
        self.current = self.child_by(self.current, ply).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node { arrival: Some((self.current, ply)), children: Vec::new() });
            self.nodes[self.current].children.push(child);
            child
        });
        Ok(ply)
    }

    /// Goes back to the last node that both lines have, and forward from there.
    pub fn go_to(&mut self, node: NodeId) -> Route {
        let (mut route, mut target) = (Route::default(), node);
        // A node is always newer than its parent, so the newer of the two is not their fork.
        while self.current != target {
            let newer = self.current.max(target);
            let (parent, ply) = self.nodes[newer].arrival.expect("the root is the oldest node");
            if newer == target {
                route.played.push(ply);
                target = parent;
            } else {
                route.taken_back.push(ply);
                self.game.undo();
                self.current = parent;
            }
        }
        route.played.reverse();
        route.played.iter().for_each(|&ply| self.replay(ply));
        route
    }

    /// Goes along these plies from the start, as far as the tree has them.
    pub fn go_along(&mut self, plies: &[Ply]) {
        let follow = |node: &mut NodeId, &ply| {
            *node = self.child_by(*node, ply)?;
            Some(*node)
        };
        self.go_to(plies.iter().scan(ROOT, follow).last().unwrap_or(ROOT));
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.nodes[parent].children.sort_by_key(|&child| child != node);
            node = parent;
        }
    }

    /// Removes a node and all that follows it, or for the root every move. If the current node is
    /// among them, it falls back to the last of its line that is left.
    pub fn remove(&mut self, node: NodeId) -> Route {
        let line = self.game.history().to_vec();
        match self.parent(node) {
            Some(parent) => self.nodes[parent].children.retain(|&child| child != node),
            None => self.nodes[ROOT].children.clear(),
        }
        let pruned = std::mem::replace(self, Self::new(*self.game.start(), self.game.options()));
        self.add_lines_of(&pruned);
        self.go_along(&line);
        let taken_back = line[self.game.history().len()..].iter().rev().copied().collect();
        Route { taken_back, played: Vec::new() }
    }

    /// Adds the lines that only the other has, after its own. The other must
    /// [start like](Self::starts_like) this one.
    pub fn add_lines_of(&mut self, other: &Self) {
        let (current, mut pairs) = (self.current, vec![(ROOT, ROOT)]);
        while let Some((ours, theirs)) = pairs.pop() {
            for &child in &other.nodes[theirs].children {
                self.go_to(ours);
                self.replay(other.ply_to(child));
                pairs.push((self.current, child));
            }
        }
        self.go_to(current);
    }

    fn child_by(&self, node: NodeId, ply: Ply) -> Option<NodeId> {
        self.nodes[node].children.iter().copied().find(|&child| self.ply_to(child) == ply)
    }

    fn ply_to(&self, child: NodeId) -> Ply {
        self.nodes[child].arrival.expect("only the root has no ply").1
    }

    fn replay(&mut self, ply: Ply) {
        self.play(ply.into()).expect("the ply was legal in this very line");
    }
}
