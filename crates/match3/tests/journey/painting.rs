//! The Workshop's paintings: brushes, goals that follow, refusals, and the way through text.

use menagerie_match3::journey::workshop::{Brush, FuseSchedule, GoalChoice, Painting};
use menagerie_match3::journey::{self, Boss, Game, Level, LevelCause, Obstacle, Player, Target};
use menagerie_match3::{Cell, Colour, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ICE: Brush = Brush::Obstacle(Obstacle::Ice, 1);
const GRASS: Brush = Brush::Obstacle(Obstacle::Grass, 1);
const CRATE: Brush = Brush::Obstacle(Obstacle::Crate, 2);
const VINE: Brush = Brush::Obstacle(Obstacle::Vine, 1);
const HIVE: Brush = Brush::Obstacle(Obstacle::Hive, 1);
const COCONUT: Brush = Brush::Tile(Tile::Coconut);

fn colour(number: u8) -> Brush {
    Brush::Tile(Tile::Colour(Colour::new(number).unwrap()))
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn painted_with(mirror: bool, strokes: &[(Brush, &str)]) -> Painting {
    let mut painting = Painting::default();
    strokes.iter().for_each(|&(brush, names)| painting.paint(brush, &cells(names), mirror));
    painting
}

fn painted(strokes: &[(Brush, &str)]) -> Painting {
    painted_with(false, strokes)
}

fn words(painting: &Painting, names: &str) -> String {
    let words = cells(names).into_iter().map(|cell| painting.square(cell).to_string());
    words.collect::<Vec<_>>().join(" ")
}

fn entry(painting: &Painting, key: &str) -> String {
    let value = |line: &str| Some(line.strip_prefix(key)?.strip_prefix(": ")?.to_owned());
    painting.play().lines().find_map(value).unwrap_or_default()
}

#[test]
fn a_brush_replaces_only_what_cannot_share_its_cell() {
    let all = "a1 b1 c1 d1 e1";
    let painting = painted(&[
        (ICE, all),
        (VINE, all),
        (Brush::Fuse(9), all),
        (colour(6), "a1"),
        (Brush::Tile(Tile::Bee), "b1"),
        (CRATE, "c1"),
        (HIVE, "d1"),
        (GRASS, "e1"),
        (Brush::Hole, "f1 g1"),
        (ICE, "g1"),
    ]);
    assert_eq!(words(&painting, "a1 b1 c1 d1 e1 f1 g1"), "6!9v~ Ev~ xx~ H .!9v^ - .~");
    assert_eq!(painting.colours(), 6);
}

#[test]
fn a_stroke_that_begins_on_its_own_paint_wipes_only_that_paint() {
    let thick = Brush::Obstacle(Obstacle::Ice, 2);
    let painting = painted(&[(ICE, "a1 c1"), (thick, "b1"), (CRATE, "c1"), (ICE, "a1 b1 c1 d1")]);
    assert_eq!(words(&painting, "a1 b1 c1 d1"), ". . xx .");
    assert_eq!(words(&painted(&[(ICE, "a1"), (thick, "a1")]), "a1"), ".~~");
    assert_eq!(painted(&[(Brush::Hole, "a1 b1"), (Brush::Hole, "b1 a1")]), Painting::default());
}

#[test]
fn the_mirror_stands_in_the_middle_of_the_shape() {
    let mut painting = painted(&[(Brush::Hole, "h1 h2 h3 h4 h5 h6 h7 h8")]);
    painting.paint(ICE, &cells("a1 d1"), true);
    assert_eq!(words(&painting, "a1 d1 e1 g1 h1"), ".~ .~ . .~ -");
    let both = painted_with(true, &[(Brush::Stream, "a2 c2"), (Brush::Burrow, "a1 b8")]);
    assert_eq!([entry(&both, "streams"), entry(&both, "burrows")], ["h2 f2, a2 c2", "h>g a>b"]);
    let across = painted_with(true, &[(Brush::Stream, "a2 f2"), (Brush::Burrow, "a1 h8")]);
    assert_eq!([entry(&across, "streams"), entry(&across, "burrows")], ["a2 f2", "a>h"]);
}

#[test]
fn a_stream_is_dragged_or_tapped_out_and_gives_way_to_what_blocks_it() {
    let stream = |strokes: &[(Brush, &str)]| entry(&painted(strokes), "streams");
    let tapped = ["a2", "b2", "c2", "c3"].map(|cell| (Brush::Stream, cell));
    assert_eq!(stream(&tapped), "a2 c2 c3");
    assert_eq!(stream(&[(Brush::Stream, "a2 c4")]), "a2 c2 c4");
    assert_eq!(stream(&[(Brush::Stream, "a2 f2 d2")]), "a2 d2");
    assert_eq!(stream(&[(Brush::Stream, "a2 h2"), (Brush::Stream, "e2")]), "a2 d2");
    assert_eq!(stream(&[(Brush::Stream, "a2 h2"), (CRATE, "c2")]), "d2 h2");
    assert_eq!(words(&painted(&[(CRATE, "c2"), (Brush::Stream, "a2 h2")]), "c2"), ".");
}

#[test]
fn a_burrow_goes_with_the_same_stroke_the_eraser_or_its_column() {
    let column = "c1 c2 c3 c4 c5 c6 c7 c8";
    for undoing in [(Brush::Burrow, "a4 c4"), (Brush::Eraser, "c8"), (Brush::Hole, column)] {
        assert_eq!(entry(&painted(&[(Brush::Burrow, "a1 c8"), undoing]), "burrows"), "");
    }
}

#[test]
fn goals_follow_the_painting_until_they_are_set() {
    let goals = |strokes: &[(Brush, &str)]| entry(&painted(strokes), "goals");
    assert_eq!(goals(&[]), "40 colour1");
    assert_eq!(goals(&[(ICE, "c3"), (HIVE, "a1 h1"), (COCONUT, "d8")]), "coconut, ice, 10 honey");
    let lawn = painted(&[(GRASS, "c3 d3 e3 c4 d4 e4")]);
    assert_eq!([entry(&lawn, "goals"), entry(&lawn, "hidden")], ["animal", "2x2"]);

    let mut painting = painted(&[(ICE, "c3")]);
    painting.boss = Some((Boss::Seal, 4));
    assert_eq!(entry(&painting, "goals"), "40 colour1, ice");
    painting.goals = Some(vec![GoalChoice { target: Target::Bee, count: Some(2) }]);
    painting.paint(CRATE, &cells("a1"), false);
    assert_eq!(entry(&painting, "goals"), "2 bee");
}

#[test]
fn a_refusal_has_its_cause_and_all_its_cells_on_the_canvas() {
    let trimmed = (Brush::Hole, "a1 a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1");
    let ring = [(Brush::Burrow, "b2 c2"), (Brush::Burrow, "c2 d2"), (Brush::Burrow, "d2 b2")];
    let cases: [(&[(Brush, &str)], _, _); 6] = [
        (&[(colour(1), "c3 d3 e3")], LevelCause::ReadyMatch, "c3 d3 e3"),
        (&[(Brush::Empty, "d4")], LevelCause::UnshelteredGap, "d4"),
        (&[(COCONUT, "c2 f2")], LevelCause::CoconutOnExit, "c2 f2"),
        (&[(COCONUT, "c8"), (HIVE, "e5")], LevelCause::CoconutOnHive, "e5"),
        (&[(Brush::Stream, "c3 d3")], LevelCause::ShortStream, "c3 d3"),
        (&ring, LevelCause::BadBurrows, "b2 b8 c2 c8 d2 d8"),
    ];
    for (strokes, cause, marked) in cases {
        let error = painted(&[&[trimmed], strokes].concat()).level().unwrap_err();
        assert_eq!((error.cause(), error.cells().iter().collect()), (cause, cells(marked)));
    }
    let mut painting = Painting::default();
    painting.goals = Some(vec![GoalChoice { target: Target::Ice, count: None }]);
    let error = painting.level().unwrap_err();
    assert_eq!((error.cause(), error.target()), (LevelCause::GoalNotOnBoard, Some(Target::Ice)));
}

#[test]
fn every_built_in_level_plays_the_same_after_the_way_through_a_painting() {
    for level in (1..).map_while(journey::level) {
        let (mut painting, win) = Painting::read(level.text()).unwrap();
        painting.follow_where_alike();
        let (saved, _) = Painting::read(&painting.to_string()).unwrap();
        let text = saved.file(saved.stars, win.as_ref(), None);
        let built = Level::parse(level.number(), &text).unwrap();
        assert!(built.is_proven(), "{text}");
        assert_eq!((built.goals(), built.star_scores()), (level.goals(), level.star_scores()));
        for seed in 0..4 {
            let game = Player::Casual.play(level, seed);
            let again = Game::replay(&built, game.history()).unwrap();
            let end = |game: &Game| {
                (game.board().tiles().collect::<Vec<_>>(), game.score(), game.ending())
            };
            assert_eq!(end(&again), end(&game), "{text}");
        }
    }
}

fn any_painting() -> impl Strategy<Value = Painting> {
    let obstacles = [Obstacle::Moss, Obstacle::Egg].map(|obstacle| Brush::Obstacle(obstacle, 1));
    let specials = [Tile::Stripe, Tile::Bomb, Tile::Burst, Tile::Bee].map(Brush::Tile);
    let others = [Brush::Eraser, Brush::Hole, Brush::Empty, Brush::Stream, Brush::Burrow];
    let marks = [ICE, GRASS, CRATE, VINE, HIVE, COCONUT, Brush::Fuse(9), colour(1), colour(6)];
    let brush = prop::sample::select([&obstacles[..], &specials, &others, &marks].concat());
    let block = (0..8u8, 0..8u8, 1..5u8, 1..5u8).prop_map(|(left, bottom, width, height)| {
        let row = move |row| (left..left + width).filter_map(move |column| Cell::new(column, row));
        (bottom..bottom + height).flat_map(row).collect::<Vec<_>>()
    });
    let strokes = prop::collection::vec((brush, block, any::<bool>()), 0..10);
    let boss = prop::option::of(prop::sample::select(vec![Boss::Seal, Boss::Boar, Boss::Dragon]));
    (strokes, boss, any::<bool>(), 4..=6u8).prop_map(|(strokes, boss, has_fuses, colours)| {
        let mut painting = Painting::default();
        strokes.iter().for_each(|(brush, cells, mirror)| painting.paint(*brush, cells, *mirror));
        painting.boss = boss.map(|boss| (boss, 3));
        painting.new_fuses = has_fuses.then_some(FuseSchedule { count: 9, every: 4 });
        painting.set_colours(colours);
        painting
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_painting_reads_back_the_same_and_is_refused_only_for_its_board(painting in any_painting()) {
        use LevelCause::*;

        prop_assert_eq!(&Painting::read(&painting.to_string()).unwrap().0, &painting);
        match painting.level() {
            Ok(level) => prop_assert_eq!(level.goals(), painting.goal_totals()),
            Err(error) => {
                let is_of_the_board = matches!(
                    error.cause(),
                    ReadyMatch | ForcedMatch | NoOpening | UnshelteredGap | CoconutOnExit
                        | CoconutOnHive | CoconutStranded | NeverFilled | GrassOutOfReach
                        | HiveOutOfReach | EggStranded | ObstacleOutOfReach | BadBurrows
                        | ShortStream
                );
                prop_assert!(is_of_the_board, "{error}\n{painting}");
                prop_assert!(error.cause() == NoOpening || !error.cells().is_empty());
                prop_assert!(error.cells().iter().all(|cell| painting.area().contains(cell)));
            }
        }
    }
}
