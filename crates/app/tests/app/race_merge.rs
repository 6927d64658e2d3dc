//! Races in backups.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::player::Player;
use crate::race_player::*;
use crate::requests::*;

fn races_of(player: &Player) -> Value {
    let file: Value = serde_json::from_str(&player.profile()).unwrap();
    json!([file["profile"]["races"], file["profile"]["removedRaces"], player.race_scores()])
}

#[test]
fn the_further_copy_goes_on_with_every_hint_that_either_has_had() {
    let here = Player::new();
    let id = here.take_up(&Player::new().dare(1));
    let there = here.second_device();
    here.think(&hint(&here.resume_race(&id)));
    let further = there.play_on(there.resume_race(&id), 5);
    here.import(there.profile());
    let view = here.resume_race(&id);
    assert_eq!(json!([view["tiles"], view["hintsUsed"]]), json!([further["tiles"], 1]));
}

#[test]
fn a_removed_race_stays_removed_and_its_result_counts_once() {
    let here = Player::new();
    let id = here.take_up(&Player::new().dare(1));
    let there = here.second_device();
    here.ok(remove_race(&id));
    there.finish(there.resume_race(&id), first_swap);
    for _ in 0..2 {
        here.import(there.profile());
        assert!(here.race_stages().is_empty());
        assert_eq!(here.race_scores(), [json!({"wins": 0, "draws": 1, "losses": 0})]);
    }
}

#[test]
fn a_daily_attempt_from_another_device_becomes_the_race() {
    let (fox, here, there) = (Player::new(), Player::new(), Player::new());
    let id = here.take_up(&fox.dare_with(&fox.play_day(TODAY, TODAY, 30)["game"]));
    there.play_day(TODAY, TODAY, 30);
    here.import(there.profile());
    assert_eq!(here.race(&id)["verdict"], "draw");
}

#[test]
fn a_ghost_on_another_board_costs_a_backup_only_that_race() {
    let (fox, koala) = (Player::new(), Player::new());
    (1..=2).for_each(|seed| _ = koala.take_up(&fox.dare(seed)));
    let mut file: Value = serde_json::from_str(&koala.profile()).unwrap();
    let races = &mut file["profile"]["races"];
    races[0]["rival"] = races[1]["rival"].clone();
    let other = Player::new();
    let lost = other.import(file.to_string())["unreadableGames"].take();
    assert_eq!(lost, json!(["profile.races[0]: the games are on different boards"]));
    assert_eq!(other.race_stages(), ["toRace"]);
}

proptest! {
    #![proptest_config(crate::fixed_cases(8))]

    #[test]
    fn three_copies_merge_alike_in_any_order(
        plays in [(0..45u32, any::<bool>(), 0..3u8), (0..45u32, any::<bool>(), 0..3u8), (0..45u32, any::<bool>(), 0..3u8)],
    ) {
        let first = Player::new();
        let id = first.take_up(&Player::new().dare(1));
        let backups = plays.map(|(moves, is_apart, then)| {
            let (device, moves) = (first.second_device(), moves.min(30));
            let view = device.resume_race(&id);
            if is_apart { device.play_apart(view, moves) } else { device.play_on(view, moves) };
            match then {
                0 => _ = device.ok(remove_race(&id)),
                1 if moves == 30 => _ = device.answer_race(&id),
                _ => {}
            }
            device.profile()
        });
        let merged = [[0, 1, 2, 0], [2, 1, 0, 1], [1, 2, 0, 2]].map(|order| {
            let device = Player::new();
            order.into_iter().for_each(|index| _ = device.import(&backups[index]));
            races_of(&device)
        });
        prop_assert!(merged.iter().all(|races| *races == merged[0]));
    }
}
