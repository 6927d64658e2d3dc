//! The links of each released version are still taken in. `crates/link` checks what they say.

use serde_json::json;

use crate::fixtures::fixture;
use crate::player::Player;
use crate::race_player::on_link;
use crate::requests::friends_catalog;

const TODAY: &str = "2027-01-02";

/// A trail's link holds only choices and moves, so it opens only while its week's levels stay.
#[test]
fn a_run_on_a_trail_replays_to_the_score_that_it_was_sent_with() {
    let lines = String::from_utf8(fixture("links/v1.tsv")).unwrap();
    let line = lines.lines().find(|line| line.contains("trail of week")).unwrap();
    let (link, _) = line.split_once('\t').unwrap();
    let player = Player::new();
    player.think(&json!({"type": "checkLink", "text": link}));
    player.ok(on_link("acceptLink", link, TODAY));
    let race = player.ok(friends_catalog(TODAY))["list"]["rows"][0]["detail"]["race"].take();
    assert_eq!(race["theirs"], json!({"stopsPassed": 2, "score": 7790, "isWon": false}));
}
