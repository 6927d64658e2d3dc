//! A Jungle game with whoever is playing it.

use menagerie_jungle::lessons::{Lesson, Standing};
use menagerie_jungle::{Game, Move, Ply, Side, Undone};
use serde::{Deserialize, Serialize};

use super::actions;
use super::goal::{DEFENDER, Goal};
use super::mistakes::Attempt;
use crate::protocol::{
    Action, Crown, ErrorCode, Failure, JungleEvent, JungleLevel, JungleSlot, Opponent, PuzzleTask,
};
use crate::store::{Line, Session};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JungleSession {
    pub(super) game: Game,
    pub(super) face_to_face: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<Opponent>,
    /// The rating at which the Parrot plays the whole of this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) parrot_rating: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) puzzle: Option<Goal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) mistake: Option<Attempt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lesson: Option<Lesson>,
    /// In a game for two, the side of the player whose game it is, if their seat is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) own_side: Option<Side>,
    /// Whether it has had no hint and no undo, in a game that is played for a crown or a rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) unaided: Option<bool>,
    /// Whether it is a puzzle that had never been tried when it was opened, and so is rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) first_try: bool,
    /// Whether it was pasted only to be reviewed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) read_only: bool,
}

impl JungleSession {
    pub(super) fn new(game: Game, opponent: Option<Opponent>) -> Self {
        Self {
            game,
            face_to_face: false,
            opponent,
            parrot_rating: None,
            puzzle: None,
            mistake: None,
            lesson: None,
            own_side: None,
            unaided: None,
            first_try: false,
            read_only: false,
        }
    }

    /// The game as it stood after this many plies, with its options and opponent, for practice.
    /// The later plies can be redone if it `keeps_the_rest`.
    pub fn rewound(&self, plies: u32, keeps_the_rest: bool) -> Result<Self, Failure> {
        if self.is_exercise() {
            return Err(Failure::not_allowed("a puzzle cannot be played on"));
        }
        let mut game = self.game.after(plies as usize).ok_or_else(|| {
            let detail = format!("the game has {} plies, not {plies}", self.moves_played());
            Failure::new(ErrorCode::OutOfRange, detail)
        })?;
        if keeps_the_rest {
            game = self.game.clone();
            while game.history().len() > plies as usize || game.declared().is_some() {
                game.undo();
            }
        }
        Ok(Self { game, unaided: None, read_only: false, ..*self })
    }

    /// Given a level, the computer takes the side that is not to move.
    pub fn against(self, level: Option<JungleLevel>) -> Self {
        let Some(level) = level else { return self };
        let side = self.game.position().turn().opponent();
        Self { opponent: Some(Opponent { level, side }), parrot_rating: None, ..self }
    }

    /// Given a side, the computer takes the other.
    pub fn played_as(self, side: Option<Side>) -> Self {
        let seated = self.opponent.zip(side);
        let seated = seated.map(|(computer, side)| Opponent { side: side.opponent(), ..computer });
        Self { opponent: seated.or(self.opponent), ..self }
    }

    /// Whether it is a puzzle or a lesson, in which each move is judged.
    pub(super) fn is_exercise(&self) -> bool {
        self.task().is_some() || self.lesson.is_some()
    }

    /// What it asks, if it is a puzzle of the book's or of the player's own.
    pub(super) fn task(&self) -> Option<PuzzleTask> {
        self.puzzle.map(Goal::task).or(self.mistake.map(|attempt| attempt.task))
    }

    /// Notes whether the last move has done a task that does not end the game.
    pub(super) fn set_task_done(&mut self, done: bool) {
        self.puzzle.iter_mut().for_each(|goal| goal.den_saved = done);
        self.mistake.iter_mut().for_each(|attempt| attempt.done = done);
    }

    pub(super) fn crown(&self) -> Option<Crown> {
        match (self.unaided.filter(|_| !self.is_with_parrot())?, self.game.outcome()) {
            (false, _) => Some(Crown::Forfeited),
            (true, None) => Some(Crown::AtStake),
            (true, Some(end)) => {
                end.winner.filter(|&side| !self.is_computers(side)).map(|_| Crown::Won)
            }
        }
    }

    pub(super) fn forfeit_crown(&mut self) {
        self.unaided = self.unaided.and(Some(false));
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.is_computers(self.game.position().turn()) && !self.is_over()
    }

    pub(super) fn can_undo(&self) -> bool {
        let is_players = |ply: &Ply| !self.is_computers(ply.piece.side);
        self.game.declared().is_some() || self.game.history().iter().any(is_players)
    }

    /// Takes back a resignation, or else the plies since the player's last turn, newest first.
    pub(super) fn undo(&mut self) -> Vec<Ply> {
        self.forfeit_crown();
        self.set_task_done(false);
        let mut plies = Vec::new();
        while let Some(Undone::Ply(ply)) = self.game.undo() {
            plies.push(ply);
            if !self.is_computers(ply.piece.side) {
                break;
            }
        }
        plies
    }

    /// Plays the next ply again, with the computer's answer if it had given one.
    pub(super) fn redo(&mut self) -> Vec<Ply> {
        let mut plies = Vec::from_iter(self.game.redo());
        if self.awaits_computer() {
            plies.extend(self.game.redo());
        }
        plies
    }

    pub(super) fn forget_redo(&mut self) {
        if let Some(game) = self.game.after(self.game.history().len()) {
            self.game = game;
        }
    }

    pub(super) fn check(&self, slot: JungleSlot) -> Result<(), &'static str> {
        match (slot, self.opponent, self.puzzle, self.lesson) {
            _ if self.unaided.is_some() && slot != JungleSlot::Computer => {
                Err("only a game with the computer is played for a crown")
            }
            _ if self.parrot_rating.is_some() != self.is_with_parrot() => {
                Err("a game with the Parrot, and no other, has the Parrot's rating")
            }
            _ if self.read_only != (slot == JungleSlot::Pasted) => {
                Err("a game that is pasted for review has a slot of its own")
            }
            (JungleSlot::Mistake, Some(defender), None, None) => {
                self.mistake.ok_or("the puzzle is missing")?.check(&self.game, defender)
            }
            _ if self.mistake.is_some() => Err("a mistake's puzzle has a slot of its own"),
            (JungleSlot::Friend | JungleSlot::Pasted, None, None, None)
            | (JungleSlot::Computer, Some(_), None, None)
            | (JungleSlot::Practice, _, None, None)
            | (JungleSlot::Lesson, Some(DEFENDER), None, Some(_)) => Ok(()),
            (JungleSlot::Puzzle, Some(DEFENDER), Some(goal), None) => goal.check(&self.game),
            _ => Err("the game belongs in another slot"),
        }
    }

    pub(super) fn is_computers(&self, side: Side) -> bool {
        self.opponent.is_some_and(|opponent| side == opponent.side)
    }
}

impl Session for JungleSession {
    type Event = JungleEvent;

    const HAS_UNDO: bool = true;

    fn act(&mut self, action: &Action) -> Result<Vec<JungleEvent>, Failure> {
        if self.read_only {
            return Err(Failure::not_allowed("a game that is pasted for review cannot change"));
        }
        actions::act(self, action)
    }

    fn moves_played(&self) -> u32 {
        self.game.history().len() as u32
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
            || self.puzzle.is_some_and(|goal| goal.den_saved)
            || self.mistake.is_some_and(|attempt| attempt.done)
            || self.lesson.is_some_and(|lesson| lesson.judge(&self.game) == Standing::Done)
    }

    fn line(&self) -> Line {
        let to_redo = self.game.redoable().filter(|_| !self.is_over());
        let plies = self.game.history().iter().chain(to_redo);
        let mut line = vec![self.game.start().to_string()];
        line.extend(plies.map(|&ply| Move::from(ply).to_string()));
        line.extend(self.game.resigned().map(|side| format!("{side} resigns")));
        line.extend(self.game.is_draw_agreed().then(|| "draw agreed".into()));
        line
    }

    /// Moves that were taken back can still be redone.
    fn is_in_progress(&self) -> bool {
        let is_played = self.lesson.is_none() && self.mistake.is_none() && !self.read_only;
        is_played && (self.game.can_undo() || self.game.can_redo()) && !self.is_over()
    }

    fn help(&self) -> u8 {
        (self.unaided == Some(false)).into()
    }

    fn raise_help_to(&mut self, help: u8) {
        if help > 0 {
            self.forfeit_crown();
        }
    }
}
