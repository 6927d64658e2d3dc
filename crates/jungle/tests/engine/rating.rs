//! A player's rating.

use menagerie_jungle::rating::{HIGHEST, LOWEST, Rating, Score};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// After so many games against an equal, won and lost by turns.
fn after_even_games(games: usize) -> Rating {
    let scores = [Score::Win, Score::Loss].into_iter().cycle().take(games);
    scores.fold(Rating::NEW, |rating, score| rating.after(rating.value(), score))
}

#[test]
fn a_beginner_who_only_loses_sees_no_fall() {
    let mut rating = Rating::NEW;
    for _ in 0..20 {
        rating = rating.after(500, Score::Loss);
        assert_eq!(rating.value(), LOWEST);
    }
    assert!(rating.after(500, Score::Win).value() > LOWEST);
}

#[test]
fn a_rating_settles_after_a_dozen_close_games_but_not_after_easy_wins() {
    assert!(after_even_games(8).is_provisional());
    assert!(!after_even_games(12).is_provisional());
    let easy = (0..100).fold(Rating::NEW, |rating, _| rating.after(100, Score::Win));
    assert!(easy.is_provisional());
}

#[test]
fn a_rest_makes_a_rating_less_sure_and_counts_for_a_year_at_most() {
    let rating = after_even_games(40);
    let rested = rating.after_resting(52);
    assert_eq!(rested.value(), rating.value());
    assert!(rested.deviation() > rating.deviation());
    assert_eq!(rating.after_resting(u64::MAX), rested);
}

#[test]
fn a_rating_finds_the_strength_of_a_player_who_meets_opponents_near_it() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for strength in [700, 1300, 1900] {
        let (mut rating, mut sum) = (Rating::NEW, 0);
        for game in 0..600 {
            let opponent = rating.value() + 100;
            let chance =
                1.0 / (1.0 + 10_f64.powf(f64::from(i32::from(opponent) - strength) / 400.0));
            let score = if random.random_bool(chance) { Score::Win } else { Score::Loss };
            rating = rating.after(opponent, score);
            sum += if game < 100 { 0 } else { i32::from(rating.value()) };
        }
        assert!((sum / 500 - strength).abs() < 50, "{} for {strength}", sum / 500);
    }
}

#[test]
fn endless_upsets_leave_a_rating_within_its_bounds() {
    let upsets = [(u16::MAX, Score::Win), (0, Score::Loss)].into_iter().cycle().take(5000);
    upsets.fold(Rating::NEW, |rating, (opponent, score)| {
        let new = rating.after(opponent, score);
        assert!((LOWEST..=HIGHEST).contains(&new.value()) && new.deviation() <= 350, "{new:?}");
        new
    });
}
