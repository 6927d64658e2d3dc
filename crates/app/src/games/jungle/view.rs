//! A Jungle game as the UI draws it.

use std::collections::BTreeMap;

use menagerie_jungle::coach::Explanation;
use menagerie_jungle::lessons::{Lesson, Standing};
use menagerie_jungle::remarks::Remark;
use menagerie_jungle::{self as rules, Game, Move, Options, Position, Square};

use super::session::JungleSession;
use super::stats::JungleStats;
use super::{Jungle, ratings};
use crate::protocol::{
    Cell, Crown, FromTo, JungleLessonState, JungleMove, JungleOptions, JunglePly, JungleReason,
    JungleView, Piece, Terrain,
};
use crate::store::{SavedGame, Session};

/// The plies that are counted down before a draw for want of captures.
const COUNTDOWN: usize = 10;

pub fn of(saved: &SavedGame<Jungle>, stats: &JungleStats) -> JungleView {
    let session @ JungleSession { game, opponent, puzzle, lesson, .. } = &saved.session;
    let (position, options) = (game.position(), game.options());
    let (awaits_computer, is_over) = (session.awaits_computer(), session.is_over());
    let moves = if awaits_computer || is_over { Vec::new() } else { game.legal_moves() };
    let speaker = opponent.filter(|_| !session.is_exercise());
    JungleView {
        state: saved.state(),
        slot: saved.slot,
        options: options_of(session),
        odds: session.odds(),
        opponent: *opponent,
        puzzle: puzzle.map(|goal| goal.view(game)),
        mistake: session.mistake.map(|attempt| attempt.view(game)),
        lesson: lesson.map(|lesson| lesson_state(lesson, game, stats)),
        link: None,
        study: None,
        position: position.to_string(),
        terrain: all_terrain(),
        pieces: pieces(position, options),
        trapped: trapped(position),
        attacked: position.attacked(options).into_iter().map(Cell::named).collect(),
        threats: game.threats().into_iter().map(cells).collect(),
        turn: position.turn(),
        awaits_computer,
        moves: moves.into_iter().map(|legal| legal_move(legal, game)).collect(),
        history: game.history().iter().map(|&each| ply(each, options)).collect(),
        captured: game.captured().map(|each| piece(each, options)).collect(),
        can_undo: session.can_undo(),
        can_redo: game.can_redo(),
        result: game.outcome(),
        draw_in: (game.plies_to_draw() <= COUNTDOWN && !is_over)
            .then(|| game.plies_to_draw().div_ceil(2) as u32),
        crown: crown(session, stats),
        stake: ratings::stake(saved, stats),
        remark: speaker.and_then(|computer| Remark::by(computer.side, game)),
        text: Some(game.to_string()),
        advice: None,
        flaw: None,
    }
}

pub fn options_of(session: &JungleSession) -> JungleOptions {
    JungleOptions { face_to_face: session.face_to_face, ..options(&session.game) }
}

pub fn options(game: &Game) -> JungleOptions {
    let options = game.options();
    JungleOptions {
        mirrored: game.start().is_mirrored_start(),
        jumps: options.jumps,
        no_chasing: options.no_chasing,
        face_to_face: false,
        elephant_takes_rat: options.elephant_takes_rat,
        rats_cross_bank: options.rats_cross_bank,
        dog_beats_wolf: options.dog_beats_wolf,
    }
}

pub fn reason(game: &Game, told: Explanation) -> JungleReason {
    JungleReason {
        why: told.why,
        cells: told.squares.into_iter().map(Cell::named).collect(),
        line: told.line.into_iter().map(|each| ply(each, game.options())).collect(),
    }
}

pub fn ply(ply: rules::Ply, options: Options) -> JunglePly {
    JunglePly {
        from: Cell::named(ply.from),
        to: Cell::named(ply.to),
        piece: piece(ply.piece, options),
        captured: ply.captured.map(|captured| piece(captured, options)),
        jump: ply.jump,
    }
}

pub fn cells(Move { from, to }: Move) -> FromTo {
    FromTo { from: Cell::named(from), to: Cell::named(to) }
}

pub fn pieces(position: &Position, options: Options) -> BTreeMap<Cell, Piece> {
    position.pieces().map(|(at, found)| (Cell::named(at), piece(found, options))).collect()
}

pub fn trapped(position: &Position) -> Vec<Cell> {
    Square::all().filter(|&at| position.is_trapped(at)).map(Cell::named).collect()
}

pub fn piece(rules::Piece { side, animal }: rules::Piece, options: Options) -> Piece {
    Piece { side, animal, rank: options.rank(animal) }
}

pub fn all_terrain() -> BTreeMap<Cell, Terrain> {
    Square::all().filter_map(|at| Some((Cell::named(at), terrain(at)?))).collect()
}

fn terrain(square: Square) -> Option<Terrain> {
    Some(match square.terrain()? {
        rules::Terrain::River => Terrain::River,
        rules::Terrain::Trap(side) => Terrain::Trap { side },
        rules::Terrain::Den(side) => Terrain::Den { side },
    })
}

fn legal_move(legal: rules::LegalMove, game: &Game) -> JungleMove {
    JungleMove {
        from: Cell::named(legal.from),
        to: Cell::named(legal.to),
        capture: legal.capture,
        hunters: game.hunters_after(legal.into()).into_iter().map(Cell::named).collect(),
        draws: game.draw_made_by(legal.into()),
        allows_draw: game.draw_allowed_by(legal.into()),
    }
}

/// A crown that the player already has can be neither played for nor forfeited.
fn crown(session: &JungleSession, stats: &JungleStats) -> Option<Crown> {
    let level = session.opponent?.level.on_ladder()?;
    let is_held = stats.computer.ladder().iter().any(|rung| rung.level == level && rung.crowned);
    session.crown().filter(|&crown| crown == Crown::Won || !is_held)
}

fn lesson_state(lesson: Lesson, game: &Game, stats: &JungleStats) -> JungleLessonState {
    JungleLessonState {
        id: lesson,
        turn: game.history().len() as u32 / 2,
        turns: lesson.turns(),
        done: lesson.judge(game) == Standing::Done,
        next: lesson.next(),
        all_done: Lesson::ALL.iter().all(|each| stats.lessons.contains(each)),
    }
}
