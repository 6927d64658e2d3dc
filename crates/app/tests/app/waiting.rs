//! The counts on the tabs' badges.

use serde_json::json;

use crate::player::Player;

#[test]
fn each_tab_counts_its_unfinished_games_and_a_level_is_left_to_home() {
    let player = Player::new();
    player.start("classic", 1);
    assert_eq!(player.overview()["waiting"], json!({"games": 0, "jungle": 0, "friends": 0}));

    player.play_main_games(1);
    assert!(player.overview()["journey"]["inProgress"].is_object());
    assert_eq!(player.overview()["waiting"], json!({"games": 3, "jungle": 1, "friends": 0}));

    player.end(&player.resume("endless"));
    assert_eq!(player.overview()["waiting"], json!({"games": 2, "jungle": 1, "friends": 0}));
}

#[test]
fn a_game_that_is_set_aside_waits_on_the_games_tab() {
    let (here, there) = (Player::new(), Player::new());
    for (player, moves) in [(&here, "a3a4"), (&there, "g3g4")] {
        player.start_jungle(None);
        player.play_jungle(moves);
    }
    here.import(there.profile());
    assert_eq!(here.overview()["waiting"], json!({"games": 1, "jungle": 1, "friends": 0}));
}
