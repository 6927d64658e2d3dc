//! Paints, measures and plays levels in the Workshop.

use serde_json::{Value, json};

use crate::jungle_link_player::with_link;
use crate::player::{Player, list, text};
use crate::requests::*;

impl Player {
    pub fn shelf(&self) -> Value {
        self.ok(json!({"type": "catalog", "which": {"kind": "workshop"}}))["shelf"].take()
    }

    /// The titles on one part of the shelf, in their alphabet's order.
    pub fn titles(&self, part: &str) -> Vec<String> {
        let shelf = self.shelf();
        let mut titles: Vec<_> =
            list(&shelf[part]).iter().map(|level| text(&level["title"]).to_owned()).collect();
        titles.sort();
        titles
    }

    #[track_caller]
    pub fn draft_from(&self, source: Value) -> Value {
        self.ok(new_draft(source))["level"].take()
    }

    /// A draft that almost any play wins.
    pub fn easy_draft(&self, title: &str) -> Value {
        let level = self.edit(&self.draft_from(blank()), titled(title));
        let goal = json!({"target": {"kind": "colour", "colour": 1}, "count": 9});
        self.edit(&level, json!({"type": "goals", "goals": [goal]}))
    }

    pub fn reopen(&self, level: &Value) -> Value {
        self.ok(look_up("built", level))["level"].take()
    }

    #[track_caller]
    pub fn edit(&self, level: &Value, change: Value) -> Value {
        self.ok(edit(level, change))["level"].take()
    }

    pub fn measure(&self, level: &Value) -> Value {
        self.think(&measure(level))["level"].take()
    }

    pub fn measure_fully(&self, level: &Value) -> Value {
        let mut level = self.reopen(level);
        while level["needsMeasuring"] == true {
            level = self.measure(&level);
        }
        level
    }

    /// Plays the swap that wiggles until the game ends.
    pub fn play_out(&self, mut view: Value) -> Value {
        while view["result"].is_null() {
            view = self.view(swap(&view, &view["wiggle"]));
        }
        view
    }

    pub fn play_built(&self, level: &Value, seed: u64) -> Value {
        self.play_out(self.view(replace(seeded(built_spec(level), seed))))
    }

    pub fn link_to(&self, level: &Value) -> String {
        text(&self.ok(send_level(level))["link"]).to_owned()
    }

    pub fn receive(&self, link: &str) -> Value {
        self.reopen(&self.ok(with_link("acceptLink", link))["accepted"])
    }
}

pub fn blank() -> Value {
    json!({"kind": "blank"})
}

pub fn file(text: &str) -> Value {
    json!({"kind": "file", "text": text})
}

pub fn copy_of(level: &Value) -> Value {
    json!({"kind": "copy", "id": level["id"]})
}

pub fn new_draft(source: Value) -> Value {
    json!({"type": "change", "change": {"kind": "newDraft", "source": source}})
}

/// A request or a task that names only a level.
pub fn measure(level: &Value) -> Value {
    json!({"type": "measure", "id": level["id"]})
}

pub fn look_up(kind: &str, level: &Value) -> Value {
    json!({"type": "catalog", "which": {"kind": kind, "id": level["id"]}})
}

pub fn delete(level: &Value) -> Value {
    json!({"type": "change", "change": {"kind": "deleteBuilt", "id": level["id"]}})
}

pub fn edit(level: &Value, change: Value) -> Value {
    json!({"type": "change", "change": {"kind": "editDraft", "id": level["id"], "edit": change}})
}

pub fn step(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn titled(title: &str) -> Value {
    json!({"type": "title", "title": title})
}

pub fn stroke(brush: Value, cells: &str) -> Value {
    let cells: Vec<_> = cells.split(' ').collect();
    json!({"type": "stroke", "brush": brush, "cells": cells, "continues": false})
}

pub fn ice(cells: &str) -> Value {
    stroke(json!({"kind": "ice", "layers": 1}), cells)
}

pub fn built_spec(level: &Value) -> Value {
    json!({"kind": "built", "id": level["id"]})
}

pub fn send_level(level: &Value) -> Value {
    json!({"type": "send", "subject": {"kind": "level", "id": level["id"]}, "address": null})
}
