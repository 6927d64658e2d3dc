//! The move generator against known counts.

use menagerie_jungle::{Jumps, Options, Position, perft};

#[test]
fn every_count_in_the_case_file_matches() {
    let cases = include_str!("../../../../tests/cases/jungle-perft.tsv");
    let cases: Vec<_> = cases.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let fields: Vec<_> = case.split('\t').collect();
        let [jumps, text, counts @ ..] = &fields[..] else { panic!("bad case {case}") };
        let (jumps, position) =
            (jumps.parse::<Jumps>().unwrap(), text.parse::<Position>().unwrap());
        assert_eq!(position.to_string(), *text);
        let found =
            [1, 2, 3, 4, 5].map(|depth| perft(&position, jumps.into(), depth).unwrap().to_string());
        assert_eq!(found, counts, "{case}");
    }
}

#[test]
fn the_start_matches_at_depths_6_and_7() {
    assert_eq!(perft(&Position::start(), Options::default(), 6), Ok(100_453_636));
    assert_eq!(perft(&Position::start(), Options::default(), 7), Ok(1_908_199_299));
}

#[test]
fn depths_run_from_0_to_12() {
    let lost = "7/7/d6/C6/w6/7/7/7/7 w".parse().unwrap();
    assert_eq!(perft(&lost, Options::default(), 0), Ok(1));
    assert_eq!(perft(&lost, Options::default(), 12), Ok(0));
    assert!(perft(&lost, Options::default(), 13).is_err());
}
