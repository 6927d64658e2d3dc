//! Saves from the first release with Journey. Loading replays them, so they pin every rule and
//! every draw: if one fails, so would a player's game in progress.

use menagerie_match3::journey::Game;
use serde_json::Value;

#[test]
fn saved_games_still_load_and_are_written_the_same_way() {
    let saves: Vec<Value> = serde_json::from_str(include_str!("snapshots.json")).unwrap();
    assert!(!saves.is_empty());
    for saved in saves {
        let game: Game = serde_json::from_value(saved.clone()).unwrap();
        assert_eq!(serde_json::to_value(game).unwrap(), saved);
    }
}
