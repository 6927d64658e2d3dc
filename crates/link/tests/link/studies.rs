//! A position to analyse, which is the one kind of link that version 2 adds.

use fastrand::Rng;
use menagerie_jungle::{Game, Options, Side};
use menagerie_link::{Content, Fault, Link, StudyLine};

use crate::fuzz::{body_of, sealed};
use crate::games::*;

fn study_of(game: Game) -> Link {
    from_mei(Content::Study(StudyLine { game, foot: Side::Blue }))
}

#[test]
fn only_a_study_is_written_in_version_2() {
    for link in (0..20).map(|seed| any_link(&mut Rng::with_seed(seed))) {
        let marker = if matches!(link.content, Content::Study(_)) { "#link2" } else { "#link1" };
        assert!(written(&link).contains(marker), "{link:?}");
    }
}

#[test]
fn a_study_under_version_1_is_altered() {
    let link = written(&study_of("a3a4 a7a6".parse().unwrap()));
    assert_eq!(Link::find(&sealed(1, &body_of(&link))), Err(Fault::Altered));
}

#[test]
fn a_position_with_every_animal_takes_at_most_140_characters() {
    let scattered = "1l3t1/1d3c1/1r1p1w1/3e3/7/3E3/1W1P1R1/1C3D1/1T3L1 b".parse().unwrap();
    let link = study_of(Game::from_position(scattered, Options::default()));
    assert_eq!(Link::find(&written(&link)).as_ref(), Ok(&link));
    assert!(written(&link).len() <= 140, "{}", written(&link).len());
}
