//! Plays Jungle by link, and forges links as a cheat could.

use menagerie_link::{APP_ADDRESS, Content, JungleGame, Link};
use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::race_player::TODAY;
use crate::requests::*;

/// Red enters the den with the last of them.
pub const RED_WINS: &str = "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7 a4a3 g7f7 a3b3 c3d3 b3c3 d3d4 c3d3 \
    d4d5 d3d4 d5d6 d4d5 d6d7 d5d6 d7d8 d6d7 d8d9";

pub fn invitation_spec(side: &str) -> Value {
    json!({"kind": "jungleInvitation", "options": friend_spec(None)["options"], "side": side})
}

pub fn rematch_of(view: &Value) -> Value {
    start(json!({"kind": "jungleRematch", "id": view["id"]}))
}

pub fn with_link(kind: &str, link: &str) -> Value {
    json!({"type": kind, "text": link, "today": {"date": "2027-01-04"}})
}

pub fn forge(link: &str, change: impl FnOnce(&mut JungleGame)) -> String {
    let mut link = Link::find(link).unwrap();
    let Content::Jungle(game) = &mut link.content else { panic!("{link:?}") };
    change(game);
    link.write(APP_ADDRESS).unwrap()
}

/// A view's moves, written like "a3a4 a7a6".
pub fn moves_of(view: &Value) -> String {
    let word = |ply: &Value| format!("{}{}", text(&ply["from"]), text(&ply["to"]));
    list(&view["history"]).iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Red and Blue after these moves, with the link of each. The last link is not yet opened.
pub fn played_by_link(moves: &str) -> (Player, Player, Vec<String>) {
    let (players, mut links) = ([Player::new(), Player::new()], Vec::<String>::new());
    for (step, player) in moves.split_whitespace().zip(players.iter().cycle()) {
        let view = match links.last() {
            Some(link) => player.take_jungle(link),
            None => player.view(start(invitation_spec("red"))),
        };
        links.push(player.send_jungle(&player.deed(&view, step)));
    }
    let [red, blue] = players;
    (red, blue, links)
}

impl Player {
    /// A move like "a3a4", or the name of an action.
    #[track_caller]
    pub fn deed(&self, view: &Value, deed: &str) -> Value {
        self.view(match deed {
            "resign" => resign(view, text(&view["link"]["side"])),
            "undo" | "offerDraw" | "acceptDraw" => act(view, deed),
            step => move_piece(view, &cells(step)),
        })
    }

    #[track_caller]
    pub fn send_jungle(&self, view: &Value) -> String {
        let subject = json!({"kind": "jungle", "id": view["id"]});
        text(&self.ok(json!({"type": "send", "subject": subject}))["link"]).to_owned()
    }

    /// What a link is. Reading it must change nothing.
    #[track_caller]
    pub fn jungle_offer(&self, link: &str) -> Value {
        let before = self.profile();
        let offer = self.ok(with_link("readLink", link))["preview"]["offer"]["offer"].take();
        assert_eq!(self.profile(), before);
        offer
    }

    /// Accepts a link, and gives the view of its game.
    #[track_caller]
    pub fn take_jungle(&self, link: &str) -> Value {
        let id = self.ok(with_link("acceptLink", link))["accepted"]["id"].take();
        self.open(json!({"kind": "jungleLink", "id": id}))
    }

    /// Accepts a link, does these things, and gives the link that goes back.
    #[track_caller]
    pub fn answer_jungle(&self, link: &str, deeds: &str) -> String {
        let view = deeds.split(' ').fold(self.take_jungle(link), |view, one| self.deed(&view, one));
        self.send_jungle(&view)
    }

    /// Expects a link to be known for what it is, and accepting it to change no game.
    #[track_caller]
    pub fn is_unmoved_by(&self, link: &str, arrival: &str) {
        let before = self.jungle_list();
        assert_eq!(self.jungle_offer(link)["arrival"], arrival);
        self.take_jungle(link);
        assert_eq!(self.jungle_list(), before);
    }

    pub fn jungle_list(&self) -> Value {
        self.ok(friends_catalog(TODAY))["list"].take()
    }

    pub fn jungle_views(&self) -> Vec<Value> {
        let open =
            |row: &Value| self.open(json!({"kind": "jungleLink", "id": row["shared"]["id"]}));
        list(&self.jungle_list()["rows"]).iter().map(open).collect()
    }

    #[track_caller]
    pub fn only_jungle(&self) -> Value {
        let [view] = self.jungle_views().try_into().unwrap();
        view
    }

    /// The wins, draws and losses against each friend.
    pub fn jungle_score(&self) -> Value {
        let line =
            |score: &Value| json!(["wins", "draws", "losses"].map(|key| &score["jungle"][key]));
        list(&self.jungle_list()["scores"]).iter().map(line).collect()
    }

    pub fn remove_jungle(&self, view: &Value) {
        self.ok(json!({"type": "change", "change": {"kind": "removeShared", "shared": {"kind": "jungle", "id": view["id"]}}}));
    }
}
