//! The words on the analysis board's lines, checked against the plain model of the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use menagerie_jungle::coach::Deed;
use menagerie_jungle::{Animal, Game, Move, Options, Piece, Ply, Side};

use crate::model::{Board, all_rules, den, is_water, place};
use crate::support::{game, play};
use crate::{earlier, mv, random_game};

type Place = (i32, i32);

fn apart(one: Place, other: Place) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

fn with_turn(board: &Board, turn: Side) -> Board {
    Board { turn, ..board.clone() }
}

fn is_true(deed: Deed, game: &Game, ply: Ply) -> bool {
    let (rules, us, them) = (game.options(), ply.piece.side, ply.piece.side.opponent());
    let (from, to) = (place(ply.from), place(ply.to));
    let before = Board::of(game.position());
    let after = before.after(ply.into());
    let (threatened, again) = (with_turn(&before, them), with_turn(&after, us));
    let at =
        |side, animal| before.pieces.iter().find(|it| it.1 == Piece { side, animal }).unwrap().0;
    let reach = |board: &Board, from: Place| -> Vec<Place> {
        let own = board.moves(rules).into_iter().filter(|each| place(each.from) == from);
        own.map(|each| place(each.to)).collect()
    };
    let jumps = |board, from| reach(board, from).iter().filter(|&&to| apart(from, to) > 1).count();
    let is_safe = after.moves(rules).iter().all(|reply| reply.to != ply.to);
    let forward = (to.1 - from.1) * if us == Side::Red { 1 } else { -1 };
    match deed {
        Deed::EntersDen => to == den(them),
        Deed::Draws => {
            let mut next = game.clone();
            next.play(ply.into()).is_ok() && next.outcome().is_some_and(|end| end.winner.is_none())
        }
        Deed::Takes { theirs } => at(them, theirs) == to,
        Deed::ThreatensDen => reach(&again, to).contains(&den(them)),
        Deed::Escapes { theirs } => reach(&threatened, at(them, theirs)).contains(&from) && is_safe,
        Deed::GuardsDen => {
            let traps = (0..63).map(|at| (at % 7, at / 7)).filter(|&at| apart(at, den(us)) == 1);
            traps.filter(|&trap| apart(trap, to) == 1).any(|trap| {
                after.pieces.iter().any(|&(at, piece)| piece.side == them && apart(at, trap) <= 2)
            })
        }
        Deed::BlocksJump { theirs } => {
            let jumper = at(them, theirs);
            let is_lost = |&landing: &Place| !reach(&after, jumper).contains(&landing);
            let is_over_it =
                |landing| apart(jumper, to) + apart(to, landing) == apart(jumper, landing);
            is_water(to) && reach(&threatened, jumper).into_iter().filter(is_lost).any(is_over_it)
        }
        Deed::Attacks { theirs } => reach(&again, to).contains(&at(them, theirs)) && is_safe,
        Deed::Protects { ours } => after.moves(rules).into_iter().any(|reply| {
            place(reply.to) == at(us, ours)
                && reach(&after.after(reply), to).contains(&at(us, ours))
        }),
        Deed::Jumps => apart(from, to) > 1,
        Deed::Dares { theirs } => reach(&after, at(them, theirs)).contains(&to),
        Deed::EntersRiver => is_water(to) && !is_water(from),
        Deed::LeavesRiver => is_water(from) && !is_water(to),
        Deed::PreparesJump => jumps(&before, from) == 0 && jumps(&again, to) > 0,
        Deed::HeadsForDen => apart(to, den(them)) < apart(from, den(them)),
        Deed::Approaches { theirs } => {
            let prey = at(them, theirs);
            apart(to, prey) < apart(from, prey) && takes(ply.piece.animal, theirs, rules)
        }
        Deed::Avoids { theirs } => {
            let hunter = at(them, theirs);
            apart(to, hunter) > apart(from, hunter) && takes(theirs, ply.piece.animal, rules)
        }
        Deed::MakesWay { ours } => {
            reach(&again, at(us, ours)).contains(&from) && at(us, ours) != from
        }
        Deed::Forward => forward > 0,
        Deed::Back => forward < 0,
        Deed::Inward => (to.0 - 3).abs() < (from.0 - 3).abs(),
        Deed::Outward => (to.0 - 3).abs() > (from.0 - 3).abs(),
    }
}

/// Whether one animal can take another that it meets on plain land.
fn takes(hunter: Animal, prey: Animal, rules: Options) -> bool {
    let piece = |side, animal| Piece { side, animal };
    let pieces = vec![((0, 3), piece(Side::Red, hunter)), ((0, 4), piece(Side::Blue, prey))];
    Board { pieces, turn: Side::Red }.moves(rules).contains(&mv("a4a5"))
}

fn ply_of(game: &Game, attempt: Move) -> Ply {
    game.clone().play(attempt).unwrap()
}

/// All that can be said of a move, in the order of preference.
fn deeds(game: &Game, ply: Ply) -> Vec<Deed> {
    let mut said = Vec::new();
    loop {
        let next = Deed::of(game, ply, &said);
        if said.contains(&next) {
            return said;
        }
        said.push(next);
    }
}

#[test]
fn every_kind_of_deed_is_met_and_is_true_under_all_the_rules() {
    let mut repeating = game("Ca2 ea9");
    play(&mut repeating, "a2a1 a9a8 a1b1 a8a9 b1a1 a9a8 a1b1 a8a9");
    let played = all_rules().zip(0..).flat_map(|(rules, seed)| {
        let positions = earlier(random_game(seed)).step_by(5).take(20);
        positions.map(move |then| Game::from_position(*then.position(), rules))
    });
    let mut kinds = HashSet::new();
    for game in played.chain([repeating, game("Ra5 Cg1 ld5"), game("Rb4 Cg1 ld5")]) {
        for ply in game.legal_moves().into_iter().map(|legal| ply_of(&game, legal.into())) {
            for deed in deeds(&game, ply) {
                assert!(is_true(deed, &game, ply), "{deed:?} of {ply:?} in {game}");
                kinds.insert(discriminant(&deed));
            }
        }
    }
    assert_eq!(kinds.len(), 22);
}

#[test]
fn a_small_thing_is_said_once_and_a_capture_every_time() {
    let swim = ply_of(&game("Rb3 Cb2 ea9"), mv("b3b4"));
    let told = [Deed::EntersRiver, Deed::MakesWay { ours: Animal::Cat }, Deed::Forward];
    assert_eq!(deeds(&game("Rb3 Cb2 ea9"), swim), told);

    let (fight, takes) = (game("La4 Ta6 wa5 eg9"), Deed::Takes { theirs: Animal::Wolf });
    assert_eq!(Deed::of(&fight, ply_of(&fight, mv("a4a5")), &[takes]), takes);
}
