//! A week's trail as a challenge by link.

use menagerie_link::{APP_ADDRESS, Content, Link, TrailRun, Turn};
use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::race_player::on_link;
use crate::requests::*;
use crate::trail_player::*;

fn send(subject: Value) -> Value {
    json!({"type": "send", "subject": subject})
}

fn send_week() -> Value {
    send(json!({"kind": "weekTrail", "week": THIS_WEEK}))
}

fn check(link: &str) -> Value {
    json!({"type": "checkLink", "text": link})
}

fn forged(link: &str, change: impl FnOnce(&mut TrailRun)) -> String {
    let mut link = Link::find(link).unwrap();
    let Content::Trail(run) = &mut link.content else { panic!("it is no trail's link") };
    change(run);
    link.write(APP_ADDRESS).unwrap()
}

impl Player {
    /// Passes so many stops of this week's trail, gives the next level up, and ends the run.
    fn walk_the_week(&self, stops: u32) -> Value {
        let is_there = |run: &Value| run["stopsPassed"] == stops && phase(run) == "playing";
        let run = self.walk_until(self.view(start_week(TODAY)), is_there);
        self.end(&self.view(act(&run, "giveUp")))
    }

    fn link(&self, request: Value) -> String {
        text(&self.ok(request)["link"]).to_owned()
    }

    fn trail_news(&self, link: &str) -> Value {
        self.ok(on_link("readLink", link, TODAY))["preview"]["offer"]["news"].take()
    }

    fn take_up_trail(&self, link: &str) -> Value {
        self.think(&check(link));
        self.ok(on_link("acceptLink", link, TODAY))["accepted"]["id"].take()
    }

    /// Whose move it is, the stage and the verdict of each row, in alphabetical order.
    fn trail_rows(&self) -> Vec<String> {
        let rows = self.ok(friends_catalog(TODAY))["list"]["rows"].take();
        let say = |row: &Value| {
            let race = &row["detail"]["race"];
            let verdict = race["verdict"].as_str().unwrap_or("-");
            format!("{} {} {verdict}", text(&row["whoseMove"]), text(&race["stage"]))
        };
        let mut rows: Vec<_> = list(&rows).iter().map(say).collect();
        rows.sort();
        rows
    }
}

#[test]
fn a_newcomer_checks_a_run_walks_the_same_trail_and_answers() {
    let (fox, koala) = (walker(), Player::new());
    fox.refused(send_week(), "notAllowed");
    let ended = fox.walk_the_week(1);
    assert_eq!(ended["phase"]["result"]["canSend"], true);
    let link = fox.link(send_week());
    assert_eq!(fox.trail_rows(), ["theirs sent -"]);
    assert_eq!(fox.trail_news(&link), json!({"kind": "own"}));

    assert_eq!(koala.trail_news(&link), json!({"kind": "unchecked"}));
    koala.refused(on_link("acceptLink", &link, TODAY), "notAllowed");
    koala.refused(start_week(TODAY), "locked");
    let before = koala.profile();
    koala.think(&check(&link));
    assert_eq!(koala.trail_news(&link)["race"]["theirs"], ended["phase"]["result"]["best"]);
    assert_eq!(koala.profile(), before);

    let id = koala.take_up_trail(&link);
    let answer = || send(json!({"kind": "trailRace", "id": id}));
    assert_eq!(koala.trail_rows(), ["yours toPlay -"]);
    koala.refused(answer(), "notAllowed");
    koala.refused(start_week("2026-12-21"), "locked");
    koala.walk_the_week(0);
    assert_eq!(koala.trail_rows(), ["yours toAnswer loss"]);
    let first = koala.link(answer());
    assert_eq!(koala.trail_rows(), ["nobodys compared loss"]);
    fox.take_up_trail(&first);
    assert_eq!(fox.trail_rows(), ["nobodys compared win", "nobodys sent -"]);

    // A better run takes the place of the first, and the first does not come back.
    koala.walk_the_week(1);
    fox.take_up_trail(&koala.link(answer()));
    fox.take_up_trail(&first);
    assert_eq!(fox.trail_news(&first)["isKnown"], true);
    assert_eq!(fox.trail_rows(), ["nobodys compared draw", "nobodys sent -"]);
}

#[test]
fn a_run_that_was_not_played_is_refused_and_a_week_to_come_waits() {
    let (fox, koala) = (walker(), Player::new());
    fox.walk_the_week(0);
    let link = fox.link(send_week());
    let fault = |link: &str| {
        let job = koala.start_job(&check(link));
        let poll = || koala.send(json!({"type": "poll", "job": job["id"]}));
        let ended = std::iter::repeat_with(poll).find(|it| it["ok"]["job"]["state"] != "running");
        ended.unwrap()["error"]["code"].take()
    };
    assert_eq!(fault(&forged(&link, |run| run.turns[2] = Turn::Choose(0))), "linkIllegalMove");
    assert_eq!(fault(&forged(&link, |run| _ = run.turns.pop())), "linkAltered");
    koala.refused(on_link("readLink", &forged(&link, |run| run.week = 0), TODAY), "linkAltered");
    koala.refused(think(&check(&fox.dare(1))), "notAllowed");

    koala.think(&check(&link));
    let next_week = forged(&link, |run| run.week += 1);
    assert_eq!(koala.trail_news(&next_week)["kind"], "unchecked");
    koala.take_up_trail(&next_week);
    assert_eq!(koala.trail_rows(), ["later locked -"]);
    for (today, badge) in [("2027-01-04", 1), (TODAY, 0)] {
        assert_eq!(koala.ok(overview_on(today))["overview"]["waiting"]["friends"], badge);
    }
    koala.refused(start_week("2027-01-04"), "locked");
}

#[test]
fn races_merge_and_a_removed_one_comes_back_by_its_link_but_not_by_a_backup() {
    let (fox, koala) = (walker(), Player::new());
    fox.walk_the_week(0);
    let link = fox.link(send_week());
    let id = koala.take_up_trail(&link);
    let tablet = koala.second_device();
    tablet.walk_the_week(0);
    koala.import(tablet.profile());
    koala.link(send(json!({"kind": "trailRace", "id": id})));
    tablet.import(koala.profile());
    assert_eq!(tablet.trail_rows(), ["nobodys compared draw"]);

    koala.ok(json!({"type": "change", "change": {"kind": "removeShared", "shared": {"kind": "trail", "id": id}}}));
    assert_eq!(koala.import(tablet.profile())["changesAnything"], false);
    tablet.import(koala.profile());
    assert!(tablet.trail_rows().is_empty());
    tablet.take_up_trail(&link);
    koala.import(tablet.profile());
    assert_eq!(koala.trail_rows(), ["nobodys compared draw"]);
}
