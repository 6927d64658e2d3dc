//! Passes challenges and answers between players.

use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::requests::*;

pub const TODAY: &str = "2026-03-01";

impl Player {
    /// Finishes Classic with the first legal swap each time, and gives its challenge.
    pub fn dare(&self, seed: u64) -> String {
        self.dare_with(&self.finish(self.start("classic", seed), first_swap)["game"])
    }

    pub fn dare_with(&self, game: &Value) -> String {
        text(&self.ok(send_challenge(game))["link"]).to_owned()
    }

    pub fn answer_race(&self, id: &Value) -> String {
        text(&self.ok(send_race(id))["link"]).to_owned()
    }

    /// What a link offers. Reading it must change nothing.
    pub fn challenge_in(&self, link: &str) -> Value {
        let before = self.profile();
        let offer = self.ok(on_link("readLink", link, TODAY))["preview"]["offer"].take();
        assert_eq!(self.profile(), before);
        offer
    }

    /// Accepts a link, and gives the id of its race.
    pub fn take_up(&self, link: &str) -> Value {
        self.ok(on_link("acceptLink", link, TODAY))["accepted"]["id"].take()
    }

    pub fn race(&self, id: &Value) -> Value {
        let mut request = catalog("race", TODAY);
        request["which"]["id"] = id.clone();
        self.ok(request)["race"].take()
    }

    pub fn resume_race(&self, id: &Value) -> Value {
        self.view(start_race(id, TODAY))
    }

    /// Plays the swaps that `choose` picks, until the game is over.
    pub fn finish(&self, mut view: Value, choose: fn(&Value) -> &Value) -> Value {
        while view["isOver"] == false {
            view = self.view(swap(&view, choose(&view)));
        }
        view
    }

    /// Accepts a challenge, races it to its end, and gives the answer.
    pub fn race_and_answer(&self, link: &str, choose: fn(&Value) -> &Value) -> String {
        let id = self.take_up(link);
        self.finish(self.resume_race(&id), choose);
        self.answer_race(&id)
    }

    /// The stage of each race on the Friends tab, in alphabetical order.
    pub fn race_stages(&self) -> Vec<String> {
        let friends = self.friends_tab();
        let stage = |row: &Value| text(&row["detail"]["race"]["stage"]).to_owned();
        let mut stages: Vec<_> = list(&friends["rows"]).iter().map(stage).collect();
        stages.sort();
        stages
    }

    /// The results against each friend.
    pub fn race_scores(&self) -> Vec<Value> {
        list(&self.friends_tab()["scores"]).iter().map(|score| score["races"].clone()).collect()
    }

    fn friends_tab(&self) -> Value {
        self.ok(friends_catalog(TODAY))["list"].take()
    }
}

pub fn first_swap(view: &Value) -> &Value {
    &view["swaps"][0]
}

pub fn last_swap(view: &Value) -> &Value {
    list(&view["swaps"]).last().unwrap()
}

pub fn on_link(verb: &str, link: &str, today: &str) -> Value {
    json!({"type": verb, "text": link, "today": {"date": today}})
}

pub fn send_challenge(game: &Value) -> Value {
    json!({"type": "send", "subject": {"kind": "challenge", "game": game}})
}

pub fn send_race(id: &Value) -> Value {
    json!({"type": "send", "subject": race_ref(id)})
}

pub fn remove_race(id: &Value) -> Value {
    json!({"type": "change", "change": {"kind": "removeShared", "shared": {"kind": "challenge", "id": id}}})
}

pub fn race_ref(id: &Value) -> Value {
    json!({"kind": "race", "id": id})
}

pub fn start_race(id: &Value, today: &str) -> Value {
    with(start(race_ref(id)), "today", json!({"date": today}))
}
