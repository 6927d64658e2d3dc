//! Games by link in saves, in backups and on several devices.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::jungle_link_player::*;
use crate::player::{Player, list, text};
use crate::requests::*;

fn saved(player: &Player) -> Value {
    let mut backup: Value = serde_json::from_str(&player.profile()).unwrap();
    backup["profile"]["jungleByLink"].take()
}

#[test]
fn an_unsent_move_outlasts_a_restart_and_a_damaged_game_is_named_and_left_out() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let view = player.deed(&player.view(start(invitation_spec("red"))), "a3a4");
    drop(player);
    let player = Player::on(&disk);
    assert_eq!(player.only_jungle(), view);

    let mut backup: Value = serde_json::from_str(&player.profile()).unwrap();
    backup["profile"]["jungleByLink"]["games"][0]["unsent"]["game"]["moves"] = "a3a4 a7a6".into();
    let preview = Player::new().import(backup.to_string());
    assert!(text(&preview["unreadableGames"][0]).contains("jungleByLink.games[0]"), "{preview}");
}

#[test]
fn a_backup_carries_a_game_on_and_an_old_one_undoes_nothing() {
    let (red, phone, links) = played_by_link("a3a4 a7a6 g3g4");
    let view = phone.deed(&phone.take_jungle(&links[2]), "g7g6");
    let (tablet, with_the_move) = (phone.second_device(), phone.profile());
    assert_eq!(tablet.only_jungle(), view);

    phone.deed(&view, "undo");
    phone.import(&with_the_move);
    assert_eq!(phone.only_jungle()["link"]["stage"], "yourMove");

    tablet.take_jungle(&red.answer_jungle(&tablet.send_jungle(&view), "resign"));
    phone.import(tablet.profile());
    phone.remove_jungle(&phone.only_jungle());
    for backup in [with_the_move, tablet.profile()] {
        phone.import(backup);
        assert_eq!((phone.jungle_views().len(), phone.jungle_score()), (0, json!([[1, 0, 0]])));
    }
}

#[test]
fn where_two_devices_sent_different_moves_the_friend_may_answer_either() {
    for answered in 0..2 {
        let (red, phone, links) = played_by_link("a3a4 a7a6 g3g4");
        let tablet = phone.second_device();
        let sent =
            [phone.answer_jungle(&links[2], "g7g6"), tablet.answer_jungle(&links[2], "a9a8")];
        phone.import(tablet.profile());
        let view = phone.take_jungle(&red.answer_jungle(&sent[answered], "g1g2"));
        assert_eq!(moves_of(&view), moves_of(&red.only_jungle()));
    }
}

/// Does something that may be refused.
fn try_a_deed(player: &Player, choice: usize, links: &mut Vec<String>) {
    let views = player.jungle_views();
    let Some(view) = views.get(choice / 16 % views.len().max(1)).filter(|_| choice % 16 > 3) else {
        let link = &links[links.len() - 1 - choice / 16 % links.len().min(3)];
        player.send(with_link("acceptLink", link));
        return;
    };
    let moves = list(&view["moves"]);
    match choice % 16 {
        4..=7 if !moves.is_empty() => {
            _ = player.send(move_piece(view, &moves[choice % moves.len()]))
        }
        8 => _ = player.send(act(view, "offerDraw")),
        9 => _ = player.send(act(view, "acceptDraw")),
        10 => _ = player.send(act(view, "undo")),
        11 => _ = player.send(resign(view, text(&view["link"]["side"]))),
        12 => _ = player.send(rematch_of(view)),
        13 => player.remove_jungle(view),
        _ => links.push(player.send_jungle(view)),
    }
}

proptest! {
    #![proptest_config(crate::fixed_cases(24))]

    #[test]
    fn three_devices_merge_alike_in_any_order_and_twice(
        deeds in prop::collection::vec((0..4usize, 0..4096usize), 60),
    ) {
        let (red, blue, mut links) = played_by_link("a3a4 a7a6 g3g4");
        let players = [blue.second_device(), blue.second_device(), blue, red];
        for (who, choice) in deeds {
            try_a_deed(&players[who], choice, &mut links);
        }
        let backups = players.each_ref().map(Player::profile);
        let merged = [[0, 1, 2, 0], [2, 1, 0, 1], [1, 2, 2, 0]].map(|order| {
            let player = Player::new();
            order.into_iter().for_each(|index| _ = player.import(&backups[index]));
            saved(&player)
        });
        prop_assert!(merged[0].is_object());
        prop_assert_eq!(&merged[0], &merged[1]);
        prop_assert_eq!(&merged[0], &merged[2]);
    }
}
