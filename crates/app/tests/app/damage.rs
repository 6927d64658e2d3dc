//! Save files that are damaged, invalid or from the future.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::disk::{A, B, Disk, Fault};
use crate::player::{MODES, Player, number};
use crate::requests::*;

/// Two good saves, of which B is the newer, and the profile in each.
struct Saves {
    disk: Disk,
    older: String,
    newer: String,
}

impl Saves {
    fn after(play: impl Fn(&Player)) -> Self {
        let source = Player::new();
        play(&source);
        let disk = Disk::default();
        let player = Player::on(&disk);
        player.import(source.profile());
        assert!(player.app.flush());
        let older = player.profile();
        player.choose("language", "zh");
        Self { older, newer: player.profile(), disk }
    }

    fn small() -> Self {
        Self::after(|player| _ = player.play("endless", 1))
    }

    fn full() -> Self {
        Self::after(|player| player.play_main_games(1))
    }

    /// Opens a copy in which one file has been replaced.
    fn open_with(&self, name: &str, bytes: &[u8]) -> Player {
        let disk = self.disk.copy();
        disk.put(name, bytes);
        Player::on(&disk)
    }

    fn in_the_other(&self, name: &str) -> &str {
        if name == A { &self.newer } else { &self.older }
    }
}

#[test]
fn a_file_cut_at_any_length_gives_way_to_the_other() {
    let saves = Saves::small();
    for (name, bytes) in saves.disk.files() {
        for length in 0..bytes.len() {
            let player = saves.open_with(&name, &bytes[..length]);
            assert_eq!(player.profile(), saves.in_the_other(&name), "{name} cut at {length}");
        }
    }
}

#[test]
fn a_zero_filled_file_gives_way_to_the_other() {
    let saves = Saves::full();
    for name in [A, B] {
        let mut bytes = saves.disk.files()[name].clone();
        for start in (0..bytes.len()).step_by(256).rev() {
            bytes[start..].fill(0);
            let player = saves.open_with(name, &bytes);
            assert_eq!(player.profile(), saves.in_the_other(name));
            assert!(player.notices().is_empty());
        }
    }
}

#[test]
fn a_file_with_flipped_bits_gives_way_to_the_other() {
    let saves = Saves::full();
    let flips = prop::collection::vec(any::<Index>(), 1..4);
    proptest!(crate::fixed_cases(400), |(name in prop::sample::select(&[A, B][..]), flips in flips)| {
        let mut bytes = saves.disk.files()[name].clone();
        for flip in flips {
            let bit = flip.index(bytes.len() * 8);
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        prop_assume!(bytes != saves.disk.files()[name]);
        prop_assert_eq!(saves.open_with(name, &bytes).profile(), saves.in_the_other(name));
    });
}

#[test]
fn a_damaged_device_id_is_noticed() {
    let saves = Saves::small();
    let mut file = saves.disk.json(B);
    file["device"] = (file["device"].as_u64().unwrap() ^ 1).into();
    assert_eq!(saves.open_with(B, file.to_string().as_bytes()).profile(), saves.older);
}

#[test]
fn a_flipped_bit_in_the_version_does_not_pass_for_a_newer_release() {
    let saves = Saves::small();
    for version in [1, 2, 7, 11] {
        let mut file = saves.disk.json(B);
        file["version"] = version.into();
        let player = saves.open_with(B, file.to_string().as_bytes());
        assert_eq!(player.profile(), saves.older);
        assert!(player.notices().is_empty());
    }
}

#[test]
fn damaged_files_stay_as_they_are_until_a_save_sets_them_aside() {
    for (names, notices) in [(&[B][..], &[][..]), (&[A, B], &["savesDamaged"])] {
        let disk = Saves::small().disk;
        names.iter().for_each(|name| disk.put(name, format!("once {name}")));
        let files = disk.files();
        assert_eq!(Player::on(&disk).notices(), notices);
        assert_eq!(disk.files(), files);

        let view = Player::on(&disk).play("classic", 3);
        for name in names {
            assert_eq!(disk.files()[&format!("{name}.aside")], files[*name]);
        }
        let player = Player::on(&disk);
        assert_eq!((player.resume("classic"), player.notices()), (view, vec![]));
    }
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_not_overwritten() {
    let disk = Saves::small().disk;
    disk.put(B, "damaged");
    disk.set_fault(Some(Fault::ReadOnly));
    let player = Player::on(&disk);
    player.play("classic", 1);
    assert!(!player.app.flush());
    disk.set_fault(None);
    assert!(player.app.flush());
    assert_eq!(disk.files()["save-b.json.aside"], b"damaged");
}

#[test]
fn a_newer_save_is_left_untouched_and_play_goes_on() {
    let changes: [fn(&Disk); 4] = [
        |disk| disk.reseal(B, |file| file["version"] = 4.into()),
        |disk| disk.reseal(A, |file| file["version"] = 7.into()),
        |disk| disk.put(B, r#"{"version": 99, "unknown": []}"#),
        |disk| {
            disk.put(A, "damaged");
            disk.put(B, r#"{"version": 4}"#);
        },
    ];
    for change in changes {
        let disk = Saves::small().disk;
        change(&disk);
        let files = disk.files();
        let player = Player::on(&disk);
        assert_eq!(player.play("classic", 3)["movesPlayed"], 3);
        assert!(!player.app.flush());
        assert_eq!(player.notices(), ["newerSave"]);
        drop(player);
        assert_eq!(disk.files(), files);
    }
}

#[test]
fn an_invalid_game_costs_only_that_game() {
    let saves = Saves::full();
    let intact = Player::on(&saves.disk);
    let endless = saves.disk.json(B)["profile"]["games"]["match3"]["endless"].take();
    for (path, value) in [
        ("/arcade/game/board", json!("111")),
        ("/arcade/bestBefore", json!(u64::MAX)),
        ("/arcade", Value::Null),
        ("/arcade", endless),
    ] {
        let disk = saves.disk.copy();
        disk.reseal(B, |file| {
            *file["profile"]["games"]["match3"].pointer_mut(path).unwrap() = value
        });
        let player = Player::on(&disk);
        assert_eq!(player.notices(), ["gameLost"]);
        let mut expected = intact.overview();
        expected["modes"]["arcade"]["inProgress"] = Value::Null;
        expected["waiting"]["games"] = (number(&expected["waiting"]["games"]) - 1).into();
        expected["inProgress"]
            .as_array_mut()
            .unwrap()
            .retain(|game| game["game"]["slot"] != "arcade");
        assert_eq!((player.overview(), player.records()), (expected, intact.records()));
        assert_eq!(player.open(game("jungle", "friend")), intact.open(game("jungle", "friend")));
    }
}

#[test]
fn a_score_stops_at_the_largest_exact_number() {
    const LARGEST: u64 = (1 << 53) - 1;
    let disk = Saves::full().disk;
    disk.reseal(B, |file| {
        for mode in &MODES[1..] {
            file["profile"]["games"]["match3"][mode]["game"]["score"] = (LARGEST - 1).into();
        }
    });
    for mode in &MODES[1..] {
        assert_eq!(number(&Player::on(&disk).play(mode, 2)["score"]), LARGEST);
        assert_eq!(Player::on(&disk).overview()["modes"][mode]["best"], LARGEST);
    }
}
