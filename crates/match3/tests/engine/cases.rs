use menagerie_match3::{Colour, Mode, PlayError, StepError, Stepped, step};

const CASES: &str = include_str!("../../../../tests/cases/match3-moves.tsv");

fn run(input: &str) -> Result<Stepped, StepError> {
    let [mode, board, swap, refill] = input.split(' ').collect::<Vec<_>>()[..] else {
        panic!("not four fields: {input}");
    };
    let refill: Vec<Colour> =
        refill.trim_matches('-').chars().map(|c| c.try_into().unwrap()).collect();
    let mode: Mode = mode.parse().unwrap();
    step(mode, &board.parse().unwrap(), swap.parse().unwrap(), &refill)
}

fn cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    CASES.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once('\t').unwrap())
}

#[test]
fn every_recorded_move_is_reproduced() {
    assert!(cases().count() >= 186);
    for (input, expected) in cases() {
        let found = match run(input) {
            Ok(after) => format!("{} {} {}", after.board, after.tiles, after.chain),
            Err(StepError::Refused(PlayError::IllegalSwap | PlayError::NotAdjacent)) => {
                "illegal".into()
            }
            Err(error) => error.to_string(),
        };
        assert_eq!(found, expected, "{input}");
    }
}

#[test]
fn a_refill_may_be_too_long_but_not_too_short() {
    for (input, _) in cases().filter(|&(_, expected)| expected != "illegal") {
        assert_eq!(run(&format!("{input}111")), run(input));
        assert_eq!(run(&input[..input.len() - 1]), Err(StepError::RefillTooShort));
    }
}

#[test]
fn a_case_that_does_not_suit_its_mode_is_refused() {
    for (input, message) in [
        ("classic 12321/31232/23123/12321/31232 a1b1 -", "classic is played on 8×8, not 5×5"),
        (
            "endless 42321/31232/23123/12321/31232 a1b1 -",
            "the tile on a5 does not exist in endless",
        ),
        (
            "endless 1S321/31232/23123/12321/31232 a1b1 -",
            "the tile on b5 does not exist in endless",
        ),
        ("endless 11121/31232/23123/12321/31232 a1b1 -", "the board already has a run, at a5"),
        ("endless 12321/31232/23123/12321/31232 e1f1 -", "a cell is off the board"),
        (
            "endless 12321/31232/23123/12321/31232 a1b1 4",
            "colour 4 of the refill does not exist in this mode",
        ),
    ] {
        assert_eq!(run(input).unwrap_err().to_string(), message);
    }
}
