//! A team in a level: each power's deed, charging, the twists, and the coach.

use std::sync::atomic::AtomicBool;

use menagerie_match3::journey::{
    Animal, Ending, Game, Level, MOST_STRENGTH, Move, Player, Power, Team, TeamError, Teammate,
    Terms, Twist,
};
use menagerie_match3::{Event, PlayError, Tile};
use strum::IntoEnumIterator;

use crate::support::*;

/// Like `elephant1 monkey3`.
pub fn team(names: &str) -> Team {
    let teammate = |name: &str| {
        let (animal, strength) = name.split_at(name.len() - 1);
        Teammate { animal: Animal::named(animal).unwrap(), strength: strength.parse().unwrap() }
    };
    Team::new(names.split_whitespace().map(teammate)).unwrap()
}

fn with_terms(terms: Terms, lines: &str, edits: Edits) -> Game {
    Game::new(&level_of(lines, &quiet_with(edits)).with_terms(terms), 1)
}

fn charged(names: &str, lines: &str, edits: Edits) -> Game {
    with_terms(Terms { team: team(names), starts_charged: true, twist: None }, lines, edits)
}

fn events_of(names: &str, edits: Edits, played: &str) -> Vec<Event> {
    play(&mut charged(names, FAR_OFF, &[&[RUN], edits].concat()), played)
}

fn first_cleared(names: &str, edits: Edits, played: &str) -> String {
    set(all!(Clear, events_of(names, edits, played))[0].cells)
}

#[test]
fn spray_and_dive_clear_lines_and_several_lines_stay_on_the_board() {
    assert_eq!(first_cleared("elephant1", &[], "1@c4"), "a4 b4 c4 d4 e4 f4 g4 h4");
    assert_eq!(first_cleared("duck1", &[], "1@f4"), "f1 f2 f3 f4 f5 f6 f7 f8");
    assert!(first_cleared("elephant3", &[], "1@a8").starts_with("a6 a7 a8 b6"));
    assert!(first_cleared("duck3", &[], "1@h1").starts_with("f1 f2"));
}

#[test]
fn hop_clears_the_diagonals_and_sets_off_what_it_reaches() {
    assert_eq!(first_cleared("rabbit1", &[], "1@e5"), "c3 c7 d4 d6 e5 f4 f6 g3 g7");
    let clear = &all!(Clear, events_of("rabbit1", &[("U", "g7")], "1@e5"))[0];
    assert_eq!(blasts(clear), "0 Power e5, 1 Area g7");
}

#[test]
fn each_blow_of_a_stomp_takes_a_layer_and_they_are_one_step() {
    let clears = all!(Clear, events_of("rhino1", &[("xxx", "e5")], "1@e4"));
    assert_eq!([hits(&clears[0]), hits(&clears[1])], ["Crate e5 2", "Crate e5 1"]);
    assert_eq!([clears[0].chain, clears[1].chain], [1, 1]);
}

#[test]
fn graze_eats_the_nearest_tiles_of_one_colour() {
    assert_eq!(first_cleared("sheep1", &[], "1@a1"), "a1 b1 d1");
    let eaten = first_cleared("sheep1", &[], "1@a8");
    assert_eq!(eaten.split(' ').count(), 7);
    assert!(eaten.contains("a8") && !eaten.contains('h'));
}

#[test]
fn gnaw_bites_obstacles_and_passes_over_plain_tiles() {
    let clear = &all!(Clear, events_of("beaver1", &[("xx", "h8"), ("+~", "c5")], "1@e5"))[0];
    assert_eq!((hits(clear), set(clear.cells)), ("Ice c5 0, Crate h8 1".into(), "c5 e5".into()));
}

#[test]
fn juggle_swaps_far_tiles_whether_or_not_they_match() {
    assert_eq!(first_cleared("monkey1", &[("1", "h8")], "1@h8c1"), "a1 b1 c1 d1");
    let mut game = charged("monkey1", FAR_OFF, &[RUN, ("S", "h8")]);
    assert!(all!(Clear, play(&mut game, "1@h8d5")).is_empty());
    assert_eq!(cells_of(&game, Tile::Stripe), "d5");
}

#[test]
fn sidle_slides_a_row_round_its_ends_and_over_what_is_fixed() {
    let mut game = charged("crab1", FAR_OFF, &[RUN, ("S", "a8"), ("U", "h8"), ("x", "b8")]);
    play(&mut game, "1@a8c8");
    assert_eq!([Tile::Stripe, Tile::Burst].map(|tile| cells_of(&game, tile)), ["c8", "a8"]);
}

#[test]
fn dazzle_makes_a_match_of_its_neighbours() {
    let made = &all!(Power, events_of("peacock3", &[], "1@e5"))[0].made;
    assert!(names(made.iter().map(|made| made.cell)).contains("d5 e4 e6 f5"));
    assert_eq!(placed(&all!(Clear, events_of("peacock3", &[], "1@e5"))[0].made), "Burst e5");
}

#[test]
fn a_stronger_dig_finds_a_better_special_and_roar_doubles_it() {
    for (name, special) in [("dog1", Tile::Stripe), ("dog2", Tile::Burst), ("dog3", Tile::Bomb)] {
        let mut game = charged(name, FAR_OFF, &[RUN]);
        play(&mut game, "1@e5");
        assert_eq!(cells_of(&game, special), "e5");
    }
    let mut game = charged("dog1 tiger1", FAR_OFF, &[RUN]);
    assert!(game.aims(1).is_empty());
    play(&mut game, "1@e5");
    assert_eq!(blasts(&all!(Clear, play(&mut game, "2@e5"))[0]), "0 Cross e5");
}

#[test]
fn a_swarm_flies_to_what_the_goals_need() {
    let mut game = charged("bee1", "goals: crate", &[RUN, ("x", "a8 h8 h3")]);
    play(&mut game, "1@e5");
    assert!(game.is_won());
}

#[test]
fn doze_gives_moves_and_lengthens_fuses() {
    let mut game = charged("sloth3", &format!("{FAR_OFF}\nmoves: 5"), &[RUN, ("+!9", "h1")]);
    let events = play(&mut game, "1@a8");
    assert_eq!((game.moves_left(), all!(SpareMoves, events)), (8, vec![3]));
    assert_eq!(all!(Burn, events)[0].fuses, [(cell("h1"), 12)]);
}

#[test]
fn a_power_costs_no_move_and_the_board_does_not_answer_it() {
    let lines = format!("{FAR_OFF}\nmoves: 5\nboss: boar every 2\nstreams: a6 h6");
    let mut game = charged("dog1", &lines, &[RUN, ("+!9", "h1"), ("M", "h3")]);
    assert!(matches!(play(&mut game, "1@e8")[..], [Event::Power(_)]));
    assert_eq!((game.moves_left(), game.strikes_in(), game.charge(0)), (5, Some(2), 0));
}

#[test]
fn a_power_is_refused_unless_it_is_ready_and_well_aimed() {
    let mut game = charged("dog1 monkey1", FAR_OFF, &[RUN, ("x", "h8")]);
    let before = game.clone();
    for played in ["1@h8", "1@a5b5", "2@a5", "2@a5a5", "2@a5h8", "3@a5", "200@a5"] {
        assert_eq!(game.play(played.parse().unwrap()), Err(PlayError::CannotUsePower), "{played}");
    }
    assert_eq!(game, before);
    play(&mut game, "1@a5");
    assert_eq!(game.play("1@b5".parse().unwrap()), Err(PlayError::CannotUsePower));
    assert!("0@a5".parse::<Move>().is_err());
}

#[test]
fn tiles_of_its_colour_charge_a_power_from_half_way_as_the_twist_allows() {
    let cost = team("rabbit1").get(0).unwrap().cost();
    let charges = [None, Some(Twist::Eager), Some(Twist::Nap)].map(|twist| {
        let terms = Terms { team: team("rabbit1"), twist, starts_charged: false };
        let events = play(&mut with_terms(terms, FAR_OFF, &[RUN]), "c1d1");
        all!(Charge, events).first().map(|charge| charge.charge)
    });
    assert_eq!(charges, [Some(cost / 2 + 3), Some(cost.min(cost / 2 + 6)), None]);
}

#[test]
fn a_power_charges_the_teammates_that_have_not_acted_since_the_last_move() {
    let mut game = charged("sheep1 rabbit1", FAR_OFF, &[RUN, ("S", "h7")]);
    play(&mut game, "2@e8");
    let mut at_once = game.clone();
    play(&mut at_once, "1@a1");
    assert_eq!([at_once.charge(0), at_once.charge(1)], [0, 0]);

    game.play(Move::Fire(game.fires().iter().next().unwrap())).unwrap();
    let before = game.charge(1);
    play(&mut game, "1@a1");
    assert!(game.charge(1) > before && game.charge(0) == 0);
}

#[test]
fn a_ready_power_can_follow_the_last_move_and_no_extra_moves_come() {
    let mut game = charged("dog1", &format!("{FAR_OFF}\nmoves: 1"), &[RUN]);
    play(&mut game, "c1d1");
    assert_eq!((game.ending(), game.moves_left(), game.legal_swaps().count()), (None, 0, 0));
    game.play(game.advice(&AtomicBool::new(false)).unwrap()).unwrap();
    assert_eq!((game.ending(), game.can_extend()), (Some(Ending::OutOfMoves), false));
}

#[test]
fn twists_give_moves_back() {
    let twisted = |twist| Terms { twist: Some(twist), ..Terms::default() };
    let lines = format!("{FAR_OFF}\nmoves: 1");
    let mut game = with_terms(twisted(Twist::FreeFire), &lines, &[RUN, ("E", "h8")]);
    play(&mut game, "h8");
    assert_eq!((game.moves_left(), game.ending()), (1, None));

    let level = open_level().with_terms(twisted(Twist::Encore));
    let (mut game, mut encores) = (Game::new(&level, 1), 0);
    for &played in &Player::Casual.play(&level, 1).history().moves {
        let (before, events) = (game.moves_left(), game.play(played).unwrap());
        let is_long = all!(Clear, events).len() >= 3;
        assert_eq!(game.moves_left(), before - u32::from(!is_long));
        encores += u32::from(is_long);
    }
    assert!(encores > 0);
}

fn open_level() -> Level {
    level_of(&format!("{FAR_OFF}\nmoves: 20"), &[". . . . . . . ."; 8].join("/"))
}

#[test]
fn the_coach_advises_a_power_that_wins_and_reviews_any_aim() {
    let cancel = AtomicBool::new(false);
    let mut game = charged("elephant1", "goals: crate\nmoves: 1", &[RUN, ("x", "a6 h6")]);
    assert_eq!(game.advice(&cancel).unwrap().to_string(), "1@a6");
    play(&mut game, "1@e3");
    while let Ok(advice) = game.advice(&cancel) {
        game.play(advice).unwrap();
    }
    let first = game.review(&cancel, |_, _| {}).unwrap().moves.remove(0);
    assert_eq!([first.played, first.best].map(|played| played.to_string()), ["1@e3", "1@a6"]);
    assert!(first.loss > 0 && first.reason.is_some());
}

#[test]
fn a_game_with_a_team_is_saved_whole() {
    let terms =
        Terms { team: team("monkey2 sloth1"), twist: Some(Twist::Eager), ..Terms::default() };
    let game = Player::Casual.play(&open_level().with_terms(terms), 3);
    assert!(game.history().to_string().contains("1@") && game.history().to_string().contains("2@"));
    assert_eq!(serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(), game);
}

#[test]
fn no_team_is_too_large_too_strong_or_has_a_power_twice() {
    let of = |names: &[&str], strength| {
        Team::new(
            names.iter().map(|name| Teammate { animal: Animal::named(name).unwrap(), strength }),
        )
    };
    assert_eq!(of(&["dog", "cow", "bee", "owl"], 1), Err(TeamError::TooMany));
    assert_eq!(of(&["dog", "pig"], 1), Err(TeamError::SamePower));
    assert_eq!([of(&["dog"], 0), of(&["dog"], 4)], [const { Err(TeamError::Strength) }; 2]);
}

#[test]
fn each_step_of_strength_is_larger_or_cheaper() {
    for power in Power::iter() {
        let mut weaker = Teammate::from(Animal::first_with(power));
        while let Some(stronger) = weaker.stronger() {
            let is_cheaper = stronger.size() == weaker.size() && stronger.cost() < weaker.cost();
            assert!(stronger.size() > weaker.size() || is_cheaper, "{power:?}");
            weaker = stronger;
        }
        assert!(weaker.strength == MOST_STRENGTH && weaker.colour().number() <= 4);
    }
}

/// Saved games and links are replayed, so a change here is a new version of the rules.
#[test]
fn every_power_at_every_strength_plays_as_it_always_has() {
    let level = level_of(FAR_OFF, &[". .~ . x . . .v ."; 8].join("/"));
    let scores = Power::iter().map(|power| {
        let animal = Animal::first_with(power);
        let score = |strength| {
            let team = Team::new([Teammate { animal, strength }]).unwrap();
            Player::Casual
                .play(&level.clone().with_terms(Terms { team, ..Terms::default() }), 1)
                .score()
        };
        (1..=MOST_STRENGTH).map(score).sum::<u64>()
    });
    assert_eq!(
        scores.collect::<Vec<_>>(),
        [9610, 11270, 10070, 10140, 11920, 8720, 9530, 10730, 10060, 12080, 11390, 8770, 9760]
    );
}
