//! A game of Flip Jungle as the UI draws it.

use menagerie_flip::{self as rules, Ply, QUIET_LIMIT, Record, Square, Tile, Turn};

use super::Flip;
use super::stats::FlipStats;
use super::tips::{self, Tip};
use crate::protocol::{Cell, FlipMove, FlipPly, FlipResult, FlipTip, FlipView, FromTo, Piece};
use crate::store::{SavedGame, Session};

/// The plies that are counted down before a draw for want of flips and captures.
const COUNTDOWN: u32 = 10;

pub fn of(saved: &SavedGame<Flip>, stats: &FlipStats) -> FlipView {
    let session = &saved.session;
    let (record, position) = (session.record(), session.record().position());
    let is_players_turn = !session.awaits_computer() && !session.is_over();
    let turns = position.turns().filter(|_| is_players_turn);
    let face_up = |at| match position.tile(at) {
        Tile::FaceUp(found) => Some((Cell::named(at), piece(found))),
        Tile::FaceDown | Tile::Empty => None,
    };
    let face_down = Square::all().filter(|&at| position.tile(at) == Tile::FaceDown);
    let plies_to_draw = QUIET_LIMIT.saturating_sub(position.quiet_plies());
    FlipView {
        state: saved.state(),
        slot: saved.slot,
        setup: session.setup,
        face_down: face_down.map(Cell::named).collect(),
        pieces: Square::all().filter_map(face_up).collect(),
        hidden: position.hidden().map(piece).collect(),
        attacked: record.attacked().into_iter().map(Cell::named).collect(),
        threats: record.threats().into_iter().map(cells).collect(),
        mover: record.seat_to_move(),
        turn: position.to_move(),
        awaits_computer: session.awaits_computer(),
        moves: turns.map(|turn| legal_move(record, turn)).collect(),
        history: record.plies().iter().map(ply).collect(),
        can_undo: session.can_undo(),
        undo_is_stopped: session.undo_is_stopped(),
        result: (record.outcome().zip(session.verdict())).map(|(end, verdict)| FlipResult {
            verdict,
            winner: end.winner,
            ending: end.ending,
        }),
        quiet_limit: QUIET_LIMIT,
        draw_in: (plies_to_draw <= COUNTDOWN && !session.is_over()).then_some(plies_to_draw),
        tip: tips::next(record, &stats.taught).filter(|_| is_players_turn).map(tip),
        advice: None,
    }
}

pub fn ply(&Ply { turn, seat, piece: mover, taken, traded, .. }: &Ply) -> FlipPly {
    let FromTo { from, to } = cells(turn);
    FlipPly { from, to, seat, piece: piece(mover), captured: taken.map(piece), traded }
}

pub fn cells(Turn { from, to }: Turn) -> FromTo {
    FromTo { from: Cell::named(from), to: Cell::named(to) }
}

fn tip(Tip { topic, example }: Tip) -> FlipTip {
    FlipTip { topic, example: example.map(cells) }
}

fn piece(rules::Piece { side, animal }: rules::Piece) -> Piece {
    Piece { side, animal, rank: animal.rank() }
}

fn legal_move(record: &Record, turn: Turn) -> FlipMove {
    let FromTo { from, to } = cells(turn);
    let after = record.after_move(turn);
    let played = after.as_ref().and_then(|after| after.plies().last());
    let outcome = after.as_ref().and_then(Record::outcome);
    FlipMove {
        from,
        to,
        capture: played.is_some_and(|ply| ply.taken.is_some()),
        trade: played.is_some_and(|ply| ply.traded),
        hunters: record.hunters_after(turn).into_iter().map(Cell::named).collect(),
        draws: outcome.filter(|end| end.winner.is_none()).map(|end| end.ending),
    }
}
