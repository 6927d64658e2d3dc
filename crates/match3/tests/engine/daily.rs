//! The daily board.

use std::collections::HashSet;

use menagerie_match3::{Game, Mode, daily};

/// Players compare results across devices and versions, so these must never change.
#[test]
fn a_day_always_has_the_same_board_and_targets() {
    let described = [0, 20_812, 20_813, 50_000].map(|day| {
        let game = Game::new(Mode::Classic, daily::seed(day));
        let daily::Targets { bronze, silver, gold, .. } = daily::targets(day);
        format!("{} {bronze} {silver} {gold}", game.board())
    });
    assert_eq!(
        described,
        [
            "33212115/41332145/44214533/32543234/52215243/21125154/24244534/13311355 1850 2350 2950",
            "55425544/14511253/32232543/42524514/14342334/13411312/31311232/22434231 1900 2350 2950",
            "15314325/45414324/21231533/54114251/32421241/42241512/33235514/33115123 1900 2350 3100",
            "14221221/23243511/54413252/55155344/44252445/51435535/41155232/53243553 1800 2300 2850"
        ]
    );
}

#[test]
fn each_day_has_a_seed_of_its_own() {
    assert_eq!((-20_000..80_000).map(daily::seed).collect::<HashSet<_>>().len(), 100_000);
}

#[test]
fn targets_rise_on_any_day() {
    for day in [i32::MIN, -1, i32::MAX] {
        let daily::Targets { bronze, silver, gold, .. } = daily::targets(day);
        assert!(0 < bronze && bronze < silver && silver < gold);
    }
}
