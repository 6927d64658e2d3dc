//! The ten lessons.

use menagerie_jungle::lessons::{Lesson, Standing};
use menagerie_jungle::puzzles::Solver;
use menagerie_jungle::{Move, Side};

use crate::NEVER;

#[test]
fn each_lesson_is_one_to_three_legal_moves_and_accepts_no_others() {
    assert_eq!(Lesson::ALL.len(), 10);
    for &lesson in Lesson::ALL {
        let mut game = lesson.game();
        while let Standing::Next(wanted) = lesson.judge(&game) {
            for other in
                game.legal_moves().into_iter().map(Move::from).filter(|&each| each != wanted)
            {
                let mut astray = game.clone();
                astray.play(other).unwrap();
                assert_eq!(lesson.judge(&astray), Standing::Astray, "{lesson:?} {other}");
            }
            game.play(wanted).unwrap();
        }
        assert_eq!((lesson.judge(&game), game.position().turn()), (Standing::Done, Side::Blue));
        assert_eq!(game.history().len() as u32, 2 * lesson.turns() - 1);
        assert!((1..=3).contains(&lesson.turns()));
    }
}

#[test]
fn the_lessons_follow_each_other_in_order() {
    let chain = std::iter::successors(Some(Lesson::Den), |lesson| lesson.next());
    assert_eq!(Vec::from_iter(chain), Lesson::ALL);
}

#[test]
fn where_a_den_is_at_stake_no_other_move_would_do() {
    for (lesson, wins_in) in [
        (Lesson::Den, Some(3)),
        (Lesson::Raiding, Some(2)),
        (Lesson::Race, Some(3)),
        (Lesson::Traps, None),
        (Lesson::Guarding, None),
    ] {
        let game = lesson.game();
        let mut solver = Solver::new(game.options(), &NEVER);
        let right = match wins_in {
            Some(moves) => solver.winning_moves(game.position(), moves),
            None => solver.saving_moves(game.position(), 2),
        };
        let [only] = right.unwrap()[..] else { panic!("{lesson:?} has no single answer") };
        assert_eq!(lesson.judge(&game), Standing::Next(only));
    }
}
