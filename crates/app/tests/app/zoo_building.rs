//! Building, moving and changing things in the zoo.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number};

pub const PURPOSES: [&str; 5] = ["drink", "shelter", "eat", "climb", "play"];

pub fn spot(across: u64, depth: u64) -> Value {
    json!({"across": across, "depth": depth})
}

pub fn change_grounds(habitat: &str, change: Value) -> Value {
    json!({"type": "change", "change": {"kind": "editGrounds", "habitat": habitat, "edit": change}})
}

/// `verb` is `build` or `rearrange`.
pub fn thing(verb: &str, habitat: &str, purpose: &str, choice: u64, spot: Value) -> Value {
    change_grounds(
        habitat,
        json!({"type": verb, "purpose": purpose, "choice": choice, "spot": spot}),
    )
}

pub fn build(habitat: &str, purpose: &str) -> Value {
    thing("build", habitat, purpose, 0, spot(50, 50))
}

pub fn add_ornament(habitat: &str) -> Value {
    change_grounds(habitat, json!({"type": "addOrnament", "kind": "flower", "spot": spot(20, 20)}))
}

impl Player {
    pub fn meadow(&self) -> Value {
        self.zoo()["grounds"][0].take()
    }

    pub fn coins(&self) -> u64 {
        number(&self.zoo()["coins"])
    }

    /// Has three coins for each of the first levels.
    pub fn with_stars_on(self, levels: u32) -> Self {
        self.earn((1..=levels).map(|level| (level, 3)));
        self
    }

    pub fn build_all_five(&self, habitat: &str) {
        PURPOSES.iter().for_each(|purpose| _ = self.ok(build(habitat, purpose)));
    }
}

#[test]
fn four_wins_of_one_star_pay_for_the_first_thing_and_it_is_there_after_a_restart() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    assert_eq!(list(&player.zoo()["grounds"]).len(), 13);
    player.refused(build("meadow", "drink"), "locked");
    player.earn((1..=3).map(|level| (level, 1)));
    assert_eq!(player.meadow()["offer"], json!({"purpose": "drink", "price": 4, "toEarn": 1}));
    player.refused(build("meadow", "drink"), "locked");
    assert_eq!(player.zoo()["affordable"], Value::Null);

    player.earn([(4, 1)]);
    assert_eq!(player.zoo()["affordable"], "meadow");
    player.ok(thing("build", "meadow", "drink", 2, spot(30, 60)));
    drop(player);
    let player = Player::on(&disk);
    let built = json!([{"purpose": "drink", "choice": 2, "spot": spot(30, 60)}]);
    assert_eq!((player.meadow()["built"].take(), player.coins()), (built, 0));
}

#[test]
fn only_what_is_on_offer_can_be_built_and_only_on_the_plot() {
    let player = Player::new().with_stars_on(15);
    player.refused(build("lake", "drink"), "locked");
    player.refused(build("meadow", "play"), "notAllowed");
    player.refused(add_ornament("meadow"), "notAllowed");
    player.refused(thing("rearrange", "meadow", "drink", 0, spot(50, 50)), "notAllowed");
    player.refused(thing("build", "meadow", "drink", 3, spot(50, 50)), "badRequest");
    player.refused(thing("build", "meadow", "drink", 0, spot(50, 76)), "outOfRange");
    player.refused(build("moon", "drink"), "badRequest");
    player.ok(build("meadow", "drink"));
    player.refused(build("meadow", "drink"), "notAllowed");
    player.refused(thing("rearrange", "meadow", "drink", 1, spot(0, 50)), "outOfRange");
}

#[test]
fn moving_and_changing_are_free() {
    let player = Player::new().with_stars_on(2);
    player.ok(build("meadow", "drink"));
    player.ok(thing("rearrange", "meadow", "drink", 1, spot(92, 8)));
    let built = json!([{"purpose": "drink", "choice": 1, "spot": spot(92, 8)}]);
    assert_eq!((player.meadow()["built"].take(), player.coins()), (built, 2));
}

#[test]
fn ornaments_follow_the_five_things_and_a_full_habitat_can_still_swap_them() {
    let player = Player::new().with_stars_on(60);
    player.build_all_five("meadow");
    assert_eq!((player.coins(), player.zoo()["affordable"].take()), (140, json!("lake")));
    (0..20).for_each(|_| _ = player.ok(add_ornament("meadow")));
    assert_eq!((player.coins(), player.meadow()["offer"].take()), (40, Value::Null));
    player.refused(add_ornament("meadow"), "notAllowed");

    let swapped =
        json!({"id": player.meadow()["ornaments"][0]["id"], "kind": "flag", "spot": spot(9, 9)});
    let change = crate::requests::with(swapped.clone(), "type", "rearrangeOrnament");
    player.ok(change_grounds("meadow", change));
    assert_eq!((player.meadow()["ornaments"][0].take(), player.coins()), (swapped, 40));
}

#[test]
fn a_thing_keeps_the_price_that_another_release_asked() {
    let player = Player::new().with_stars_on(2);
    player.ok(build("meadow", "drink"));
    let mut backup: Value = player.profile().parse().unwrap();
    backup["profile"]["zoo"]["grounds"]["meadow"]["things"]["drink"]["paid"] = 1.into();
    let other = Player::new();
    other.import(backup.to_string());
    assert_eq!(other.coins(), 5);
}
