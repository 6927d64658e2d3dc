//! Runs that are carried between devices, and the coins that they pay.

use serde_json::{Value, json};

use crate::player::{Player, number, outcomes};
use crate::requests::*;
use crate::trail_player::*;

fn coins(player: &Player) -> u64 {
    number(&player.trail_record()["coins"])
}

fn level(player: &Player) -> Value {
    player.open(game("trailLevel", "fresh"))
}

#[test]
fn a_run_goes_on_elsewhere_and_comes_back_and_its_end_ends_every_copy() {
    let (a, fork) = at_first_fork();
    a.go_on(fork);
    a.play_on(level(&a), 1);
    let (b, early) = (a.second_device(), a.profile());
    assert_eq!(level(&b)["tiles"], level(&a)["tiles"]);

    let pick = b.go_on(b.run("fresh"));
    assert_eq!(outcomes(&a.import(b.profile())), ["furtherAlong"]);
    assert_eq!((&a.run("fresh")["phase"], coins(&a)), (&pick["phase"], number(&pick["coins"])));

    b.end(&pick);
    assert_eq!(outcomes(&a.import(b.profile())), ["endedThere"]);
    assert_eq!(a.import(early)["changesAnything"], false);
    assert_eq!(a.overview()["trails"]["runs"], json!([]));
    assert_eq!(a.trail_record(), b.trail_record());
}

#[test]
fn copies_that_part_are_both_kept_with_the_hints_of_either() {
    let (a, fork) = at_first_fork();
    a.go_on(fork);
    let b = a.second_device();
    a.think(&hint(&a.play_on(level(&a), 1)));
    b.play_apart(level(&b), 2);
    b.import(a.profile());
    assert_eq!([&level(&b)["movesPlayed"], &level(&b)["hintsLeft"]], [2, 2]);
    assert_eq!(b.import(a.profile())["changesAnything"], false);
    b.ok(json!({"type": "change", "change": {"kind": "bringBack", "id": b.aside("id")[0]}}));
    assert_eq!(level(&b)["tiles"], level(&a)["tiles"]);
}

#[test]
fn three_devices_agree_on_the_coins_in_any_order_and_one_run_pays_once() {
    let (a, fork) = at_first_fork();
    let shared = a.walk_to(fork, "pick");
    let (b, c) = (a.second_device(), a.second_device());
    let further = a.walk_until(shared.clone(), |run| run["stopsPassed"] == 2);
    b.view(choose(&b.run("fresh"), "pick", "offer", 1));
    let other = c.walk_to(c.view(replace(seeded(fresh_spec(1), 2))), "pick");
    c.ok(discard(other["game"].clone()));
    assert_eq!(coins(&c), number(&shared["coins"]) + number(&other["coins"]));

    let backups = [&a, &b, &c].map(Player::profile);
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let merged = Player::new();
        for index in order.into_iter().chain(order) {
            merged.import(&backups[index]);
        }
        assert_eq!(coins(&merged), number(&further["coins"]) + number(&other["coins"]));
        assert_eq!(merged.aside("run").len(), 1);
    }
}

#[test]
fn a_run_that_two_devices_end_alike_is_played_once_and_one_thrown_away_stays_away() {
    let (a, fork) = at_first_fork();
    a.go_on(fork);
    let (b, c) = (a.second_device(), a.second_device());
    for player in [&a, &b] {
        player.end(&player.run("fresh"));
    }
    a.import(b.profile());
    assert_eq!(a.trail_record()["played"], 1);

    let before = c.profile();
    c.ok(discard(game("trail", "fresh")));
    assert_eq!(outcomes(&c.import(before)), ["endedHere"]);
}
