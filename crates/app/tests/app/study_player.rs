//! Opening studies, and playing in them.

use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::requests::*;

pub fn study_of(source: Value) -> Value {
    start(json!({"kind": "study", "source": source}))
}

pub fn empty_study() -> Value {
    study_of(json!({"kind": "empty", "options": friend_spec(None)["options"]}))
}

pub fn study_of_text(text: &str) -> Value {
    study_of(json!({"kind": "text", "text": text}))
}

/// Opens the study of a game that is in a slot, so nothing in it is the player's own.
pub fn look_at(player: &Player, moves: &str) -> Value {
    let pasted = player.view(start(json!({"kind": "pasted", "text": moves})));
    player.view(study_of_game(pasted["game"].clone(), None))
}

pub fn study_of_game(game: Value, plies: Option<u32>) -> Value {
    study_of(json!({"kind": "game", "game": game, "plies": plies}))
}

pub fn go_to(view: &Value, place: impl Into<Value>) -> Value {
    act(view, json!({"type": "goTo", "place": place.into()}))
}

pub fn edit_study(view: &Value, edit: &str) -> Value {
    act(view, json!({"type": "editStudy", "edit": {"type": edit}}))
}

pub fn name_study(view: &Value, name: &str) -> Value {
    act(view, json!({"type": "editStudy", "edit": {"type": "name", "name": name}}))
}

/// All of a study's lines, without their numbers.
pub fn moves_of(view: &Value) -> String {
    let last_line = text(&view["study"]["text"]).lines().last().unwrap();
    let words = last_line.split_inclusive(['(', ' ']);
    words.filter(|word| !word.ends_with(". ")).collect()
}

/// The moves to its current node.
pub fn line_of(view: &Value) -> String {
    let written = |ply: &Value| [text(&ply["from"]), text(&ply["to"])].concat();
    list(&view["history"]).iter().map(written).collect::<Vec<_>>().join(" ")
}

impl Player {
    /// Plays a line from a study's start.
    pub fn try_line(&self, study: &Value, moves: &str) -> Value {
        let at_start = self.view(go_to(&self.open_study(study), "start"));
        moves.split(' ').fold(at_start, |view, step| self.view(move_piece(&view, &cells(step))))
    }

    pub fn open_study(&self, study: &Value) -> Value {
        self.open(study["game"].clone())
    }

    pub fn studies(&self) -> Vec<Value> {
        list(&self.ok(json!({"type": "catalog", "which": {"kind": "studies"}}))["studies"]).into()
    }
}
