//! Every kind of reason, checked by playing out each turn and each tile that a flip can show.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Engine, Hint, Reason};
use crate::{Game, Piece, Ply, Position, QUIET_LIMIT, Record, Side, Turn};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Every way in which a turn may go.
fn results(position: &Position, turn: Turn) -> Vec<(Ply, Position)> {
    let after = |turned_up: Option<Piece>| {
        let mut record = Record::from(*position);
        (record.play(turn, || turned_up.unwrap()).unwrap(), *record.position())
    };
    if turn.is_flip() {
        position.hidden().map(Some).map(after).collect()
    } else {
        vec![after(None)]
    }
}

/// The captures and trades that `side` would have, were it to move.
fn captures(position: &Position, side: Side) -> Vec<Ply> {
    let position = Position { mover: side, quiet: 0, ..*position };
    let moves = position.turns().filter(|turn| !turn.is_flip());
    let plies = moves.map(|turn| results(&position, turn)[0].0);
    plies.filter(|ply| ply.taken.is_some()).collect()
}

fn bears_out(position: &Position, Hint { turn, reason }: Hint) -> bool {
    let results = results(position, turn);
    let (ply, after) = results[0];
    let (mover, us, them) = (ply.piece, ply.piece.side, ply.piece.side.opponent());
    let hunters = |position: &Position| -> Vec<_> {
        let hunts = |ply: &Ply| ply.taken == Some(mover) && !ply.traded;
        captures(position, them).into_iter().filter(hunts).map(|ply| ply.piece.animal).collect()
    };
    let is_quiet = !turn.is_flip() && ply.taken.is_none();
    let is_safe = || results.iter().all(|(_, next)| captures(next, next.mover).is_empty());
    match reason {
        Reason::Wins => {
            let mut solver = Solver { winner: position.mover, known: HashMap::new() };
            (0..2 * QUIET_LIMIT).any(|plies| solver.turn_wins(position, turn, plies))
        }
        Reason::Takes { animal, prey } => {
            (mover.animal, ply.taken.map(|taken| taken.animal), ply.traded)
                == (animal, Some(prey), false)
        }
        Reason::Trades { animal } => mover.animal == animal && ply.traded,
        Reason::Escapes { animal, hunter } => {
            let is_free = hunters(position).contains(&hunter) && hunters(&after).is_empty();
            is_quiet && mover.animal == animal && is_free
        }
        Reason::Threatens { animal, prey } => {
            let prey = Some(Piece { side: them, animal: prey });
            let takes = |next: &Ply| (next.piece, next.taken, next.traded) == (mover, prey, false);
            is_quiet && mover.animal == animal && captures(&after, us).iter().any(takes)
        }
        Reason::SafeFlip => turn.is_flip() && is_safe(),
        Reason::Flip => turn.is_flip() && !is_safe(),
        Reason::Unnamed => is_quiet,
    }
}

/// Tries everything. A quickest win repeats no position, so only the quiet limit can draw it.
struct Solver {
    winner: Side,
    known: HashMap<(Position, u32), bool>,
}

impl Solver {
    fn turn_wins(&mut self, position: &Position, turn: Turn, plies: u32) -> bool {
        results(position, turn).iter().all(|(_, next)| self.wins(next, plies))
    }

    fn wins(&mut self, position: &Position, plies: u32) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(self.winner);
        }
        let is_draw_near = position.quiet_plies() + plies >= QUIET_LIMIT;
        let quiet = if is_draw_near { position.quiet } else { 0 };
        let key = (Position { ply: 0, quiet, ..*position }, plies);
        if let Some(&wins) = self.known.get(&key).or((plies == 0).then_some(&false)) {
            return wins;
        }
        let is_winners = position.mover == self.winner;
        let mut turns = position.turns().map(|turn| self.turn_wins(position, turn, plies - 1));
        let wins = if is_winners { turns.any(|wins| wins) } else { turns.all(|wins| wins) };
        self.known.insert(key, wins);
        wins
    }
}

#[test]
fn every_kind_of_reason_short_of_a_win_is_met_and_true() {
    let mut met = HashSet::new();
    for seed in 0..20 {
        let (mut game, mut random) = (Game::new(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        while game.record().outcome().is_none() {
            let position = *game.record().position();
            for turn in position.turns() {
                let hint = Hint::new(&position, turn, false);
                assert!(bears_out(&position, hint), "{position}: {hint:?}");
                met.insert(discriminant(&hint.reason));
            }
            game.play(position.turns().choose(&mut random).unwrap()).unwrap();
        }
    }
    assert_eq!(met.len(), 7);
}

#[test]
fn a_hinted_win_is_forced_against_every_turn_and_every_tile() {
    let (mut engine, mut random) = (Engine::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (shown, hidden) in
        [("LTc", "-"), ("ERwd", "-"), ("LwX", "T1"), ("LTXX", "W1c1"), ("LTPwc", "-")]
    {
        let mut squares: Vec<_> = format!("{shown:1<16}").chars().collect();
        let mut wins = 0;
        for quiet in [0, 0, 20, 30, 34] {
            squares.shuffle(&mut random);
            let rows: Vec<_> = squares.chunks(4).map(String::from_iter).collect();
            let text = format!("{} r {hidden} {quiet} 60", rows.join("/"));
            let position: Position = text.parse().unwrap();
            let hint = engine.hint(&position.into(), &NEVER).unwrap();
            assert!(bears_out(&position, hint), "{position}: {hint:?}");
            wins += u32::from(hint.reason == Reason::Wins);
        }
        assert!(wins > 0, "{shown}");
    }
}
