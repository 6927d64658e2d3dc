//! A link that has been harmed is refused with the right cause.

use fastrand::Rng;
use menagerie_link::{APP_ADDRESS, Fault, Link, MOST_CHARACTERS};

use crate::fuzz::{body_of, sealed};
use crate::games::*;

const FIRST_LETTER: usize = APP_ADDRESS.len() + "#link1".len();

fn links() -> impl Iterator<Item = String> {
    (0..12).map(|seed| written(&any_link(&mut Rng::with_seed(seed))))
}

#[test]
fn a_link_that_is_cut_anywhere_is_told_so() {
    for link in links() {
        for length in FIRST_LETTER..link.len() {
            for after in ["", "…", "... Read more", " 1 more thing to tell you"] {
                let cut = format!("{}{after}", &link[..length]);
                assert_eq!(Link::find(&cut), Err(Fault::Cut), "{cut}");
            }
        }
    }
}

#[test]
fn a_change_to_any_character_is_noticed() {
    for link in links() {
        for place in FIRST_LETTER - 1..link.len() {
            for wrong in ["2", "7", "0"].into_iter().filter(|&it| it != &link[place..=place]) {
                let mut altered = link.clone();
                altered.replace_range(place..=place, wrong);
                assert_eq!(Link::find(&altered), Err(Fault::Altered), "{altered}");
            }
        }
    }
}

#[test]
fn a_later_version_is_newer_and_not_damaged() {
    let body = body_of(&links().next().unwrap());
    assert!(Link::find(&sealed(2, &body)).is_ok());
    assert_eq!(Link::find(&sealed(3, &body)), Err(Fault::Newer));
    assert_eq!(Link::find(&sealed(9, b"anything at all")), Err(Fault::Newer));
}

#[test]
fn a_link_past_the_limit_is_too_long() {
    assert_eq!(Link::find(&sealed(1, &[0; 2_000])), Err(Fault::TooLong));
    let endless = format!("#link1{}", "a".repeat(MOST_CHARACTERS + 1));
    assert_eq!(Link::find(&endless), Err(Fault::TooLong));
}
