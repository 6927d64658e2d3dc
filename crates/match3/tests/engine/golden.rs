//! Recorded games. Saved games rest on these, so a failure here is a fault in the engine or a
//! change in `rand`: never record them again to make it pass.

use menagerie_match3::{Event, Game, Mode};
use serde_json::Value;

use crate::support::*;

#[test]
fn recorded_games_replay() {
    for (mode, seed, moves, board, score) in [
        (
            Mode::Classic,
            0,
            0,
            "22131552/12113412/31232145/12255231/41322112/12334114/43244354/32455253",
            0,
        ),
        (
            Mode::Classic,
            0,
            30,
            "31253532/45115452/21441515/45323511/31255142/12433534/21451334/42115453",
            1690,
        ),
        (
            Mode::Classic,
            u64::MAX,
            30,
            "52551452/35224355/42515342/11524412/55321154/12511342/22554355/43142244",
            2230,
        ),
        (
            Mode::Arcade,
            1,
            0,
            "55152464/11631311/43642513/24264544/44621653/33544211/54213322/31236356",
            0,
        ),
        (
            Mode::Arcade,
            1,
            2000,
            "56644115/44213255/65164142/21223324/11542433/54242416/36215352/26533166",
            13779375,
        ),
        (Mode::Endless, 2, 500, "32331/11223/33133/23311/12123", 56210),
    ] {
        let game = played(mode, seed, moves);
        assert_eq!((game.board().to_string().as_str(), game.score()), (board, score));
    }
}

#[test]
fn a_recorded_reshuffle_replays() {
    let mut game = played(Mode::Arcade, 32, 84);
    assert!(play_one(&mut game).iter().any(|event| matches!(event, Event::Reshuffle(_))));
    assert_eq!(
        game.board().to_string(),
        "33122462/24642664/34436615/25623535/51625433/45345514/13543622/22451166"
    );
}

#[test]
fn recorded_snapshots_load_and_are_written_the_same() {
    let snapshots: [Value; 3] = serde_json::from_str(include_str!("snapshots.json")).unwrap();
    let games = [(Mode::Classic, 3), (Mode::Arcade, 60), (Mode::Endless, 3)];
    for (snapshot, (mode, moves)) in snapshots.into_iter().zip(games) {
        let game = played(mode, 7, moves);
        assert_eq!(serde_json::to_value(&game).unwrap(), snapshot);
        assert_eq!(serde_json::from_value::<Game>(snapshot).unwrap(), game);
    }
}
