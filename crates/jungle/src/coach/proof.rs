//! Proves that a side can force something against every defence, or that it cannot.
//!
//! Unlike the puzzles' solver it knows the draw rules, and gives up when its nodes run out.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::board::{Bitboard, RIVER, den, lengthwise_jumps, sideways_jumps, steps};
use crate::{Animal, Game, Move, Options, Piece, Ply, Position, QUIET_PLY_LIMIT, Side, Square};

/// No proof is sought of more moves than this.
pub(super) const LONGEST_PROOF: u32 = 6;
/// A question is given up after this many positions, so the answer is the same on any device.
const NODES: u32 = 150_000;

/// What the attacker is to bring about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// A win of any kind.
    Win,
    /// A win that is sought only by heading for the den, which is far quicker to search.
    Den,
    /// This animal enters the den.
    DenWith(Animal),
    /// This enemy is taken. No reply then wins, or wins back all that the attacker has gained.
    Catch(Animal),
    /// This animal stands on one of these squares. No reply then wins, or takes it.
    Reach(Animal, Bitboard),
}

/// The search ran out of nodes, or was stopped.
struct GaveUp;

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// Plies since the last capture.
    quiet: usize,
}

/// The most moves that are known to be too few from a node, and the fewest known to be enough.
#[derive(Clone, Copy, Default)]
struct Known {
    too_few: u32,
    enough: Option<u32>,
}

/// One question about a game's position. `moves` always counts the attacker's, the last included.
pub(super) struct Prover<'a> {
    game: &'a Game,
    options: Options,
    attacker: Side,
    aim: Aim,
    stop: &'a AtomicBool,
    nodes_left: u32,
    /// The positions whose next occurrence is a draw. A quickest way visits no position twice, so
    /// no others can be.
    repeated: Vec<Position>,
    has_met_repetition: bool,
    /// By moves left and by animal, the squares from which the aim is not too far off.
    in_range: [[Bitboard; 8]; LONGEST_PROOF as usize + 1],
    memory: HashMap<(u128, usize), Known>,
    /// The defence that last held, by the attacker's moves left. It often holds again.
    defences: [Option<Move>; LONGEST_PROOF as usize + 1],
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a Game, attacker: Side, aim: Aim, stop: &'a AtomicBool) -> Self {
        let range = |moves, animal| aim.range(attacker, animal, moves, game.options());
        Self {
            game,
            options: game.options(),
            attacker,
            aim,
            stop,
            nodes_left: 0,
            repeated: game.repeated(),
            has_met_repetition: false,
            in_range: std::array::from_fn(|moves| Animal::ALL.map(|animal| range(moves, animal))),
            memory: HashMap::new(),
            defences: Default::default(),
        }
    }

    /// In how many moves, up to `within`, the aim is proved to be forced. `first` is the next
    /// move of the game, whichever side's that is. Without it, every move is open.
    pub fn proves(&mut self, first: Option<Ply>, within: u32) -> Option<u32> {
        self.nodes_left = NODES;
        for moves in 1..=within.min(LONGEST_PROOF) {
            if self.is_forced(Node::of(self.game), first, moves).ok()? {
                return Some(moves);
            }
        }
        None
    }

    /// Whether it is proved that, after `first`, the aim cannot be forced in so many moves.
    pub fn refutes(&mut self, first: Ply, moves: u32) -> bool {
        self.nodes_left = NODES;
        let holds = matches!(self.is_forced(Node::of(self.game), Some(first), moves), Ok(false));
        // The no-chasing rule may forbid a repetition that the defence counted on.
        holds && !(self.options.no_chasing && self.has_met_repetition)
    }

    /// Play from `first` to an aim that is proved, against a defence that holds out longest.
    pub fn line(&mut self, first: Ply, mut moves: u32) -> Option<Vec<Ply>> {
        self.nodes_left = 4 * NODES;
        let (mut future, mut line) = (self.game.clone(), Vec::new());
        let mut choices = vec![first];
        loop {
            let node = Node::of(&future);
            let attacks = node.position.turn() == self.attacker;
            let mut is_forced = |ply, moves| self.is_forced(node, Some(ply), moves).ok();
            let mut plies = choices.iter().copied();
            let ply = if attacks {
                let mut tries = (1..=moves).flat_map(|n| plies.clone().map(move |ply| (ply, n)));
                let (ply, fewest) = tries.find(|&(ply, n)| is_forced(ply, n) == Some(true))?;
                moves = fewest - 1;
                ply
            } else {
                let lasting = plies.find(|&ply| is_forced(ply, moves - 1) == Some(false));
                lasting.or(choices.first().copied())?
            };
            line.push(future.play(ply.into()).ok()?);
            if moves == 0 {
                return Some(line);
            }
            choices = future.allowed_plies().collect();
            choices.sort_by_key(|&ply| self.order(future.position(), ply.into()));
        }
    }

    fn is_forced(&mut self, node: Node, first: Option<Ply>, moves: u32) -> Result<bool, GaveUp> {
        match (node.position.turn() == self.attacker, first) {
            _ if moves == 0 => Ok(false),
            (true, None) => self.has_attack(node, moves),
            (true, Some(ply)) => self.attack_works(node, (ply.piece.animal, ply.into()), moves),
            (false, None) => self.has_no_defence(node, moves),
            (false, Some(ply)) => self.defence_fails(node, (ply.piece.animal, ply.into()), moves),
        }
    }

    fn has_attack(&mut self, node: Node, moves: u32) -> Result<bool, GaveUp> {
        let is_draw_near = node.quiet + 2 * LONGEST_PROOF as usize >= QUIET_PLY_LIMIT;
        let key = (node.position.key(), if is_draw_near { node.quiet } else { 0 });
        let mut known = self.memory.get(&key).copied().unwrap_or_default();
        if moves <= known.too_few || known.enough.is_some_and(|enough| moves >= enough) {
            return Ok(moves > known.too_few);
        }
        for attack in self.attacks(&node.position, moves) {
            if self.attack_works(node, attack, moves)? {
                known.enough = Some(moves);
                break;
            }
        }
        let works = known.enough == Some(moves);
        if moves > 1 {
            self.memory.insert(key, if works { known } else { Known { too_few: moves, ..known } });
        }
        Ok(works)
    }

    fn attack_works(
        &mut self,
        node: Node,
        (animal, attack): (Animal, Move),
        moves: u32,
    ) -> Result<bool, GaveUp> {
        let next = self.visit(node, animal, attack)?;
        let (position, defender) = (&next.position, self.attacker.opponent());
        let is_won = position.count_moves(self.options) == 0;
        if !is_won && self.is_drawn(next) {
            return Ok(false);
        }
        match self.aim {
            Aim::Win | Aim::Den if is_won => Ok(true),
            Aim::DenWith(runner) if position.den_is_entered(defender) => Ok(animal == runner),
            Aim::Catch(animal) if position.find(Piece { side: defender, animal }).is_none() => {
                let before = self.lead(self.game.position());
                let is_ahead = |position: &Position| self.lead(position) > before;
                Ok(is_won || self.survives_every_reply(position, is_ahead))
            }
            Aim::Reach(animal, goal) => {
                let is_there = |position: &Position| {
                    position.side(self.attacker) & position.animals(animal) & goal != 0
                };
                let has_arrived =
                    is_there(position) && self.survives_every_reply(position, is_there);
                Ok(has_arrived || !is_won && moves > 1 && self.has_no_defence(next, moves - 1)?)
            }
            _ => Ok(!is_won && moves > 1 && self.has_no_defence(next, moves - 1)?),
        }
    }

    fn has_no_defence(&mut self, node: Node, moves: u32) -> Result<bool, GaveUp> {
        let (position, held) = (&node.position, self.defences[moves as usize]);
        let mut defences = Vec::with_capacity(32);
        position.for_each_move(self.options, |animal, defence| defences.push((animal, defence)));
        defences.sort_by_cached_key(|&(_, each)| (Some(each) != held, self.order(position, each)));
        for defence in defences {
            if !self.defence_fails(node, defence, moves)? {
                self.defences[moves as usize] = Some(defence.1);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn defence_fails(
        &mut self,
        node: Node,
        (animal, defence): (Animal, Move),
        moves: u32,
    ) -> Result<bool, GaveUp> {
        let next = self.visit(node, animal, defence)?;
        Ok(!self.is_drawn(next) && self.has_attack(next, moves)?)
    }

    fn visit(&mut self, node: Node, animal: Animal, played: Move) -> Result<Node, GaveUp> {
        if self.nodes_left == 0 || self.stop.load(Ordering::Relaxed) {
            return Err(GaveUp);
        }
        self.nodes_left -= 1;
        let takes = played.to.is_in(node.position.side(node.position.turn().opponent()));
        let quiet = if takes { 0 } else { node.quiet + 1 };
        Ok(Node { position: node.position.after(animal, played), quiet })
    }

    fn is_drawn(&mut self, node: Node) -> bool {
        let repeats = self.repeated.contains(&node.position);
        self.has_met_repetition |= repeats;
        repeats || node.quiet >= QUIET_PLY_LIMIT
    }

    /// The attacker's moves that leave the aim within range, the likeliest first.
    fn attacks(&self, position: &Position, moves: u32) -> Vec<(Animal, Move)> {
        let in_range = &self.in_range[moves as usize - 1];
        let ours = position.side(self.attacker);
        let is_near =
            |&animal: &Animal| ours & position.animals(animal) & in_range[animal as usize];
        let near = Animal::ALL.iter().map(is_near).fold(0, |all, set| all | set);
        let targets = match self.aim {
            Aim::Catch(victim) if moves == 1 => position.animals(victim),
            _ => Bitboard::MAX,
        };
        let mut attacks = Vec::new();
        position.for_each_move(self.options, |animal, attack| {
            let keeps_up =
                near & !attack.from.bit() != 0 || attack.to.is_in(in_range[animal as usize]);
            if keeps_up && attack.to.is_in(targets) {
                attacks.push((animal, attack));
            }
        });
        attacks.sort_by_cached_key(|&(_, attack)| self.order(position, attack));
        attacks
    }

    /// Captures come first, and then the moves nearest to what is fought over.
    fn order(&self, position: &Position, each: Move) -> (bool, u8) {
        let (defender, enemy) = (self.attacker.opponent(), position.turn().opponent());
        let focus = match self.aim {
            Aim::Catch(animal) => position.find(Piece { side: defender, animal }),
            _ => None,
        };
        let focus = focus.unwrap_or(Square::first_of(den(defender)));
        (!each.to.is_in(position.side(enemy) | den(enemy)), each.to.steps_to(focus))
    }

    /// Whether the attacker has not lost after any reply, and `holds` is still true.
    fn survives_every_reply(&self, position: &Position, holds: impl Fn(&Position) -> bool) -> bool {
        let mut survives = true;
        position.for_each_move(self.options, |animal, reply| {
            let next = position.after(animal, reply);
            survives = survives && holds(&next) && next.count_moves(self.options) > 0;
        });
        survives
    }

    /// The worth of the attacker's animals, less that of the defender's.
    fn lead(&self, position: &Position) -> i32 {
        let has = |side, animal| i32::from(position.side(side) & position.animals(animal) != 0);
        let lead = |animal| has(self.attacker, animal) - has(self.attacker.opponent(), animal);
        Animal::ALL.into_iter().map(|animal| self.options.worth(animal) * lead(animal)).sum()
    }
}

impl Aim {
    /// The squares from which an animal could meet the aim in so many moves, on an empty board.
    fn range(self, attacker: Side, animal: Animal, moves: usize, options: Options) -> Bitboard {
        let goal = match self {
            Self::Win | Self::Catch(_) => return Bitboard::MAX,
            Self::DenWith(runner) | Self::Reach(runner, _) if runner != animal => return 0,
            Self::Den | Self::DenWith(_) => den(attacker.opponent()),
            Self::Reach(_, goal) => goal,
        };
        (0..moves).fold(goal, |near, _| {
            let mut further = near | steps(near);
            if animal.can_jump() {
                further |= sideways_jumps(near, RIVER);
            }
            if options.jumps.allows_lengthwise(animal) {
                further |= lengthwise_jumps(near, RIVER);
            }
            if animal.can_swim() { further } else { further & !RIVER }
        })
    }
}

impl Node {
    fn of(game: &Game) -> Self {
        Self { position: *game.position(), quiet: game.since_last_capture().len() - 1 }
    }
}
