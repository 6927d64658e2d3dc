//! What a move does that can be seen on the board, with no search.

use serde::{Deserialize, Serialize};

use super::threats::{blocked_jumper, exposes, open_plies, safely_attacked_by};
use crate::board::{RIVER, den, home, squares, steps, traps};
use crate::{Animal, Game, Options, Piece, Ply, Position, Side, Square};

/// An enemy further off than this many steps is not what a move is about.
const NEAR: u8 = 3;

/// A plain fact about a move. It says nothing of whether the move is good.
///
/// `ours` is an animal of the side that moves, and `theirs` one of its opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleDeed"))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Deed {
    EntersDen,
    /// The game ends in a draw.
    Draws,
    Takes {
        theirs: Animal,
    },
    /// It steps onto an enemy trap, next to the den.
    ThreatensDen,
    /// `theirs` could have taken it, and now nothing can.
    Escapes {
        theirs: Animal,
    },
    /// It comes next to a trap of its own that an enemy is within two steps of.
    GuardsDen,
    /// The rat swims into the way of a jump that `theirs` had.
    BlocksJump {
        theirs: Animal,
    },
    /// It could take `theirs` next, and cannot be taken in reply.
    Attacks {
        theirs: Animal,
    },
    /// `ours` can be taken in reply, and it could then take the taker.
    Protects {
        ours: Animal,
    },
    Jumps,
    /// `theirs` can take it in reply.
    Dares {
        theirs: Animal,
    },
    EntersRiver,
    LeavesRiver,
    /// It had no jump, and would have one next.
    PreparesJump,
    /// It comes nearer to the enemy's den, on the enemy's side of the river.
    HeadsForDen,
    /// It comes nearer to `theirs`, which is then near, and which it is strong enough to take.
    Approaches {
        theirs: Animal,
    },
    /// It gets further from `theirs`, which was two steps off, and is strong enough to take it.
    Avoids {
        theirs: Animal,
    },
    /// `ours` stood just behind it, and could now step forward.
    MakesWay {
        ours: Animal,
    },
    Forward,
    Back,
    /// Along its row, toward the dens' column.
    Inward,
    Outward,
}

impl Deed {
    /// The most telling thing that a legal move does. A small one that has been `said` of another
    /// move gives way to the next.
    pub fn of(game: &Game, ply: Ply, said: &[Self]) -> Self {
        let facts = Facts::new(game, ply);
        let direction = facts.direction();
        facts.main_point().unwrap_or_else(|| {
            let lesser = facts.lesser_points();
            let unsaid = lesser.iter().chain([&direction]).find(|deed| !said.contains(deed));
            *unsaid.or(lesser.first()).unwrap_or(&direction)
        })
    }
}

struct Facts<'a> {
    game: &'a Game,
    ply: Ply,
    us: Side,
    them: Side,
    /// The position after the move, as if the opponent had then passed.
    again: Position,
    /// The captures that can be made in reply.
    replies: Vec<Ply>,
}

impl<'a> Facts<'a> {
    fn new(game: &'a Game, ply: Ply) -> Self {
        let (us, them) = (ply.piece.side, ply.piece.side.opponent());
        let again = game.position().after(ply.piece.animal, ply.into()).after_passing();
        let after = game.sequel(ply.into());
        let replies = after.iter().flat_map(open_plies).filter(|reply| reply.captured.is_some());
        Self { game, ply, us, them, again, replies: replies.collect() }
    }

    /// What is worth saying however many moves do it.
    fn main_point(&self) -> Option<Deed> {
        let Ply { to, captured, .. } = self.ply;
        (to.is_in(den(self.them)).then_some(Deed::EntersDen))
            .or_else(|| self.game.draw_made_by(self.ply.into()).map(|_| Deed::Draws))
            .or_else(|| captured.map(|piece| Deed::Takes { theirs: piece.animal }))
            .or_else(|| to.is_in(traps(self.them)).then_some(Deed::ThreatensDen))
            .or_else(|| self.escaped().map(|theirs| Deed::Escapes { theirs }))
    }

    fn lesser_points(&self) -> Vec<Deed> {
        let (game, ply) = (self.game, self.ply);
        let (was_wet, is_wet) = (ply.from.is_in(RIVER), ply.to.is_in(RIVER));
        let attacked = safely_attacked_by(game, ply).into_iter().map(|piece| piece.animal);
        let taker = self.replies.iter().find(|reply| reply.to == ply.to);
        let points = [
            self.guards_den().then_some(Deed::GuardsDen),
            blocked_jumper(game, ply).map(|theirs| Deed::BlocksJump { theirs }),
            attacked.max().map(|theirs| Deed::Attacks { theirs }),
            self.protected().map(|ours| Deed::Protects { ours }),
            ply.jump.then_some(Deed::Jumps),
            taker.map(|reply| Deed::Dares { theirs: reply.piece.animal }),
            (is_wet && !was_wet).then_some(Deed::EntersRiver),
            (was_wet && !is_wet).then_some(Deed::LeavesRiver),
            self.prepares_jump().then_some(Deed::PreparesJump),
            (ply.advances() && ply.to.is_in(home(self.them))).then_some(Deed::HeadsForDen),
            self.approached().map(|theirs| Deed::Approaches { theirs }),
            self.avoided().map(|theirs| Deed::Avoids { theirs }),
            self.freed().map(|ours| Deed::MakesWay { ours }),
        ];
        points.into_iter().flatten().collect()
    }

    fn direction(&self) -> Deed {
        match (self.ply.from.row() == self.ply.to.row(), self.ply.advances()) {
            (false, true) => Deed::Forward,
            (false, false) => Deed::Back,
            (true, true) => Deed::Inward,
            (true, false) => Deed::Outward,
        }
    }

    fn escaped(&self) -> Option<Animal> {
        let threat = self.game.threats().into_iter().find(|threat| threat.to == self.ply.from)?;
        let hunter = self.game.position().piece_at(threat.from)?;
        (!exposes(self.game, self.ply, self.ply.piece)).then_some(hunter.animal)
    }

    fn guards_den(&self) -> bool {
        let mut guarded = squares(traps(self.us) & steps(self.ply.to.bit()));
        guarded.any(|trap| self.enemies().any(|(square, _)| square.steps_to(trap) <= 2))
    }

    fn protected(&self) -> Option<Animal> {
        let can_take_back = |reply: &&Ply| {
            let taken = self.again.after_passing().after(reply.piece.animal, (**reply).into());
            reply.to.is_in(taken.prey(self.game.options())[self.ply.piece.animal as usize])
        };
        Some(self.replies.iter().find(can_take_back)?.captured?.animal)
    }

    fn prepares_jump(&self) -> bool {
        let can_jump = |position: &Position, from: Square| {
            let reach = position.destinations(self.game.options())[self.ply.piece.animal as usize];
            reach & !steps(from.bit()) != 0
        };
        can_jump(&self.again, self.ply.to) && !can_jump(self.game.position(), self.ply.from)
    }

    fn approached(&self) -> Option<Animal> {
        let Ply { from, to, piece, .. } = self.ply;
        let prey = self.enemies().filter(|&(square, enemy)| {
            square.steps_to(to) < square.steps_to(from).min(NEAR + 1)
                && !square.is_in(RIVER)
                && beats(piece, enemy, self.game.options())
        });
        Some(prey.min_by_key(|(square, _)| square.steps_to(to))?.1.animal)
    }

    fn avoided(&self) -> Option<Animal> {
        let Ply { from, to, piece, .. } = self.ply;
        let is_left_behind = |&(square, enemy): &(Square, Piece)| {
            square.steps_to(from) == 2
                && square.steps_to(to) > 2
                && !from.is_in(RIVER)
                && beats(enemy, piece, self.game.options())
        };
        Some(self.enemies().find(is_left_behind)?.1.animal)
    }

    fn freed(&self) -> Option<Animal> {
        let (from, reach) = (self.ply.from, self.again.destinations(self.game.options()));
        let is_behind = |&(square, piece): &(Square, Piece)| {
            piece.side == self.us
                && piece != self.ply.piece
                && square.column() == from.column()
                && square.steps_to_den(self.them) == from.steps_to_den(self.them) + 1
                && from.is_in(reach[piece.animal as usize])
        };
        Some(self.again.pieces().find(is_behind)?.1.animal)
    }

    fn enemies(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.again.pieces().filter(|(_, piece)| piece.side == self.them)
    }
}

/// Whether one animal is the stronger of two, on plain land. The rat counts as above the elephant.
fn beats(hunter: Piece, prey: Piece, options: Options) -> bool {
    match (hunter.animal, prey.animal) {
        (Animal::Rat, Animal::Elephant) => true,
        (Animal::Elephant, Animal::Rat) => false,
        (hunter, prey) => options.rank(hunter) > options.rank(prey),
    }
}
