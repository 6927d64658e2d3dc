//! The app as the UI and the disk see it: JSON in, JSON out, files behind.

mod backup_limits;
mod backup_merge;
mod backup_refusals;
mod coach;
mod computer;
mod core;
mod counts;
mod daily;
mod daily_saves;
mod damage;
mod disk;
mod expeditions;
mod facts;
mod family;
mod family_backups;
mod family_duels;
mod family_facts;
mod family_player;
mod fixtures;
mod flip;
mod history;
mod job_player;
mod journey;
mod journey_extra_moves;
mod journey_player;
mod journey_saves;
mod journey_scripts;
mod jungle;
mod jungle_link;
mod jungle_link_arrivals;
mod jungle_link_player;
mod jungle_link_saves;
mod jungle_odds;
mod jungle_set_up;
mod jungle_teaching;
mod lines;
mod links;
mod little_one;
mod match3;
mod mistakes;
mod old_backups;
mod parrot;
mod parsers;
mod player;
mod puzzles;
mod race;
mod race_daily;
mod race_merge;
mod race_player;
mod random_play;
mod ratings;
mod ratings_puzzles;
mod released_links;
mod released_saves;
mod requests;
mod saving;
mod scripts;
mod study;
mod study_merge;
mod study_player;
mod threats;
mod three_devices;
mod trail;
mod trail_merge;
mod trail_player;
mod trail_race;
mod two_devices;
mod two_devices_undo;
mod verbs;
mod waiting;
mod workshop;
mod workshop_player;
mod workshop_sharing;
mod zoo;
mod zoo_building;
mod zoo_coins;
mod zoo_merging;

/// The same cases on every run, and no files left behind.
fn fixed_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
