//! What holds on random shapes with random obstacles.

use menagerie_match3::journey::{
    Aim, Animal, Boss, Game, History, Level, Mechanic, Move, Obstacle, ObstacleTile, Player,
    Target, Team, Teammate, Terms, Tuning, Twist,
};
use menagerie_match3::{Event, Tile};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::IntoEnumIterator;

use crate::mirror::Mirror;
use crate::support::text_of;

const ODD_CELLS: &[&str] = &[
    "-", "-", "-", "-", "x", "xx", "xxx~", "M", "M~", ".v", ".v~", "Sv", ".~", ".~~", "1", "2v",
    ".!9", ".!20v", "S", "U", "E", "B", "e", "ee~", "eee^", "H", ".^", ".^^", ".v^",
];

const BURROWS: &[&str] = &["", "", "burrows: a>c", "burrows: c>b b>a", "burrows: b>a a>c"];
const STREAMS: &[&str] = &["", "", "streams: a1 c1", "streams: a1 a2 c2 c1 b1"];

/// Level texts from nearly bare to crowded. Some are refused, and half have coconuts.
fn text() -> impl Strategy<Value = String> {
    let rows = (3..=8_usize, 3..=8_usize, 1..=8_u32).prop_flat_map(|(width, height, crowding)| {
        vec(vec(prop_oneof![8 => Just("."), crowding => select(ODD_CELLS)], width), height)
    });
    let coconuts = prop_oneof![Just(Vec::new()), vec(any::<Index>(), 1..4)];
    let fuses = select(&["", "", "new fuses: 9 every 3"][..]);
    let features = (
        select(BURROWS),
        select(STREAMS),
        any::<bool>(),
        option::of(select(Boss::iter().collect::<Vec<_>>())),
    );
    (rows, coconuts, fuses, 4..=6, 1..200, features).prop_map(
        |(mut rows, coconuts, fuses, colours, tiles, (burrows, streams, lawn, boss))| {
            for column in &coconuts {
                *column.get_mut(&mut rows[0]) = "O";
            }
            let mut lines = [fuses, burrows, streams].join("\n");
            if !streams.is_empty() {
                rows.iter_mut().rev().take(2).for_each(|row| row[..3].fill("."));
            }
            if lawn {
                rows.iter_mut().rev().take(2).for_each(|row| row[1..3].fill(".^"));
                lines += "\nhidden: 1x2";
            }
            lines.extend(boss.map(|boss| format!("\nboss: {boss} every 2")));
            let board = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
            let extras = [
                ("O", "4 coconut"),
                ("M", "moss"),
                ("H", "9 honey"),
                ("e", "9 egg"),
                ("~", "ice"),
                ("x", "crate"),
                ("v", "vine"),
            ];
            let extras = extras.iter().filter(|(symbol, _)| board.contains(symbol));
            let goals = extras.map(|&(_, goal)| goal).take(3 - usize::from(lawn));
            let goals: String =
                goals.chain(lawn.then_some("animal")).map(|goal| format!(", {goal}")).collect();
            let head =
                format!("idea: Chance.\ncolours: {colours}\ntarget: 50%\nmoves: 20\n{lines}");
            format!("{head}\ngoals: {tiles} colour1{goals}\nboard:\n{board}\n")
        },
    )
}

fn level() -> impl Strategy<Value = Level> {
    text().prop_filter_map("the level is refused", |text| Level::parse(1, &text).ok())
}

/// Shapes, crates and vines, with time enough and no other goal or way to lose.
fn level_with_only_coconuts() -> impl Strategy<Value = Level> {
    let cell = prop_oneof![10 => Just("."), 3 => select(&["-", "-", "-", "x", "xxx", ".v"][..])];
    let rows = (4..=8_usize, 4..=8_usize)
        .prop_flat_map(move |(width, height)| vec(vec(cell.clone(), width), height));
    (rows, any::<Index>()).prop_filter_map("the level is refused", |(mut rows, column)| {
        *column.get_mut(&mut rows[0]) = "O";
        let board = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/");
        let text = text_of("goals: coconut\nmoves: 99", &board);
        Level::parse(1, &text.replace("colours: 6", "colours: 5")).ok()
    })
}

/// One of the later elements is the only goal, among holes, crates and burrows, with time enough.
fn level_with_one_need() -> impl Strategy<Value = Level> {
    let needs = [("e", "goals: egg"), ("H", "goals: 5 honey"), ("O", "goals: coconut")];
    let cell = prop_oneof![10 => Just("."), 2 => select(&["-", "-", "x", "H", ".v"][..])];
    let rows = (4..=8_usize, 4..=8_usize)
        .prop_flat_map(move |(width, height)| vec(vec(cell.clone(), width), height));
    let need = option::of(select(needs.to_vec()));
    (rows, need, any::<Index>(), select(BURROWS), select(STREAMS)).prop_filter_map(
        "the level is refused",
        |(mut rows, need, column, burrows, streams)| {
            match need {
                Some((word, _)) => *column.get_mut(&mut rows[0]) = word,
                None => rows[..2].iter_mut().for_each(|row| row[1..4].fill(".^")),
            }
            let goal = need.map_or("goals: animal\nhidden: 2x2", |(_, goal)| goal);
            let board = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/");
            let text = text_of(&format!("{goal}\nmoves: 99\n{burrows}\n{streams}"), &board);
            Level::parse(1, &text.replace("colours: 6", "colours: 5")).ok()
        },
    )
}

/// Any character, but often one that means something in a level.
fn symbol() -> impl Strategy<Value = char> {
    prop_oneof![any::<char>(), select(&b"\n :,!~v_-O09^eH>"[..]).prop_map(char::from)]
}

fn player() -> impl Strategy<Value = Player> {
    select(&[Player::Casual, Player::Random, Player::Wiggle][..])
}

/// The game before its first move and after each.
fn stages(level: &Level, player: Player, seed: u64) -> Vec<Game> {
    let mut game = Game::new(level, seed);
    let mut stages = vec![game.clone()];
    for &played in &player.play(level, seed).history().moves {
        game.play(played).unwrap();
        stages.push(game.clone());
    }
    stages
}

/// How many of an obstacle, or of coconuts, there are on the board.
fn count(game: &Game, target: Target) -> u32 {
    let tiles = |is: fn(Tile) -> bool| game.board().tiles().filter(|&(_, tile)| is(tile)).count();
    let count = match target {
        Target::Ice => game.layers(Obstacle::Ice).count(),
        Target::Vine => game.pinned().iter().count(),
        Target::Moss => tiles(|tile| tile == Tile::Obstacle(ObstacleTile::Moss)),
        Target::Crate => tiles(|tile| matches!(tile, Tile::Obstacle(ObstacleTile::Crate { .. }))),
        _ => tiles(|tile| tile == Tile::Coconut),
    };
    count as u32
}

fn cases(cases: u32) -> Config {
    Config {
        cases,
        max_local_rejects: u32::MAX,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

#[test]
fn the_random_levels_mix_every_pair_of_elements() {
    let mut runner = TestRunner::new(cases(1));
    let mixtures: Vec<Vec<_>> = (0..400)
        .map(|_| level().new_tree(&mut runner).unwrap().current().mechanics().collect())
        .collect();
    let elements = || Mechanic::iter().skip_while(|&mechanic| mechanic != Mechanic::Ice);
    for (one, other) in elements().flat_map(|one| elements().map(move |other| (one, other))) {
        let has_both = |mixture: &Vec<_>| mixture.contains(&one) && mixture.contains(&other);
        assert!(mixtures.iter().any(has_both), "{one} never meets {other}");
    }
}

fn terms() -> impl Strategy<Value = Terms> {
    let mut animals: Vec<_> = Animal::all().collect();
    animals.dedup_by_key(|animal| animal.power());
    let twists = [None, Some(Twist::Eager), Some(Twist::Encore), Some(Twist::FreeFire)];
    (subsequence(animals, 1..=3), 1..=3_u8, select(twists.to_vec())).prop_map(
        |(animals, strength, twist)| {
            let team = Team::new(animals.into_iter().map(|animal| Teammate { animal, strength }));
            Terms { team: team.unwrap(), twist, starts_charged: true }
        },
    )
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_events_lead_to_the_game(level in level(), player in player(), seed: u64) {
        let mut game = Game::new(&level, seed);
        let mut mirror = Mirror::of(&game);
        for &played in &player.play(&level, seed).history().moves {
            game.play(played).unwrap().iter().for_each(|event| mirror.apply(event));
            mirror.finish_move();
            prop_assert_eq!(&mirror, &Mirror::of(&game));
        }
    }

    #[test]
    fn any_team_can_be_aimed_wherever_it_says_and_its_events_lead_to_the_game(
        level in level(), terms in terms(), seed: u64, aim: Index, end: Index,
    ) {
        let level = level.with_terms(terms);
        let mut game = Game::new(&level, seed);
        for &played in &Player::Casual.play(&level, seed).history().moves {
            let any_aim = played.teammate().map(|teammate| {
                let (at, reach) = *aim.get(&game.aims(teammate));
                let ends: Vec<_> = reach.iter().collect();
                let to = game.takes_two_cells(teammate).then(|| *end.get(&ends));
                Move::Power { teammate, aim: Aim { at, to } }
            });
            let before = game.clone();
            for played in any_aim.into_iter().chain([played]) {
                game = before.clone();
                let mut mirror = Mirror::of(&game);
                game.play(played).unwrap().iter().for_each(|event| mirror.apply(event));
                mirror.finish_move();
                prop_assert_eq!(&mirror, &Mirror::of(&game));
                prop_assert!(game.is_won() || mirror.matched().is_empty());
            }
        }
        prop_assert!(game.ending().is_some());
    }

    #[test]
    fn a_little_one_always_has_a_move_and_her_goals_never_grow(level in level(), seed: u64) {
        let played = Player::Random.play_as_little_one(&level, seed, 80);
        let mut game = played.after(0).unwrap();
        let mut mirror = Mirror::of(&game);
        for &played in &played.history().moves {
            let before = game.percent_done();
            game.play(played).unwrap().iter().for_each(|event| mirror.apply(event));
            mirror.finish_move();
            prop_assert_eq!(&mirror, &Mirror::of(&game));
            prop_assert!(game.percent_done() >= before);
            prop_assert_eq!(game.move_to_show().is_none(), game.is_won());
        }
    }

    #[test]
    fn every_move_ends_at_rest_with_a_move_to_make_or_an_ending(
        level in level(), player in player(), seed: u64,
    ) {
        for game in stages(&level, player, seed) {
            let mirror = Mirror::of(&game);
            mirror.assert_at_rest();
            prop_assert!(game.is_won() || mirror.matched().is_empty());
            let has_move = game.wiggle().is_some() || !game.fires().is_empty();
            prop_assert_eq!(has_move, game.ending().is_none());
            prop_assert_eq!(game.percent_done() == 100, game.is_won());
            prop_assert_eq!(game.percent_of_the_way() == 100, game.is_won());
        }
    }

    #[test]
    fn every_coconut_is_on_the_board_delivered_or_next_to_enter(
        level in level(), player in player(), seed: u64,
    ) {
        let mut game = Game::new(&level, seed);
        let (at_once, exits) = (count(&game, Target::Coconut), game.exits());
        let goal = game.goals().iter().find(|goal| goal.target == Target::Coconut);
        let (mut left, mut on_board) = (goal.map_or(0, |goal| goal.total), at_once);
        for &played in &player.play(&level, seed).history().moves {
            for event in game.play(played).unwrap() {
                if let Event::Deliver(deliver) = &event {
                    left -= deliver.cells.count();
                    on_board -= deliver.cells.count();
                }
                let Event::Flow(flow) = event else { continue };
                for tick in flow.ticks {
                    let room = tick.spawns.iter().filter(|new| !exits.contains(new.cell));
                    let due = (left.min(at_once) - on_board).min(room.count() as u32);
                    let entered = tick.spawns.iter().filter(|new| new.tile == Tile::Coconut);
                    prop_assert_eq!(entered.count() as u32, due);
                    on_board += due;
                }
            }
            prop_assert_eq!(count(&game, Target::Coconut), on_board);
            prop_assert!(exits.iter().all(|exit| game.board().tile(exit) != Some(Tile::Coconut)));
        }
    }

    #[test]
    fn no_coconut_is_stranded(level in level_with_only_coconuts(), seed: u64) {
        let mut games = (0..10).map(|attempt| Player::Casual.play(&level, seed ^ attempt));
        prop_assert!(games.any(|game| game.is_won()), "{}", level.text());
    }

    #[test]
    fn nothing_that_a_goal_needs_is_stranded(level in level_with_one_need(), seed: u64) {
        let mut games = (0..10).map(|attempt| Player::Casual.play(&level, seed ^ attempt));
        prop_assert!(games.any(|game| game.is_won()), "{}", level.text());
    }

    #[test]
    fn an_obstacles_goal_is_what_is_left_of_it(level in level(), player in player(), seed: u64) {
        for game in stages(&level, player, seed) {
            let obstacles = [Target::Ice, Target::Crate, Target::Vine, Target::Moss];
            for goal in game.goals().iter().filter(|goal| obstacles.contains(&goal.target)) {
                prop_assert_eq!(count(&game, goal.target), goal.left);
            }
        }
    }

    #[test]
    fn a_game_replays_and_survives_saving_at_any_move(
        level in level(), player in player(), seed: u64, stage: Index,
    ) {
        let stages = stages(&level, player, seed);
        prop_assert_eq!(stages.last().unwrap(), &player.play(&level, seed));
        let game = stage.get(&stages);
        prop_assert_eq!(&Game::replay(&level, game.history()).unwrap(), game);
        let saved = serde_json::to_string(game).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Game>(&saved).unwrap(), game);
    }

    #[test]
    fn the_legal_swaps_are_those_found_by_trying_all(level in level(), seed: u64, stage: Index) {
        let stages = stages(&level, Player::Random, seed);
        let game = stage.get(&stages[..stages.len() - 1]);
        let swaps = game.legal_swaps().map(|swap| (swap.from, swap.to)).collect();
        prop_assert_eq!(Mirror::of(game).legal_swaps(), swaps);
    }

    /// Tuning relies on this to read every move count from one batch.
    #[test]
    fn the_move_limit_does_not_change_how_a_game_goes(level in level(), seed: u64) {
        let short = Player::Casual.play(&level, seed);
        let long = Player::Casual.play(&level.retuned(&Tuning::with_moves(40)).unwrap(), seed);
        prop_assert!(long.history().moves.starts_with(&short.history().moves));
        prop_assert_eq!(short.is_won(), long.is_won() && long.moves_played() <= level.moves());
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_garbled_level_is_playable_or_refused_in_one_line(
        text in text(),
        edits in vec((any::<Index>(), symbol()), 1..4),
    ) {
        let mut symbols: Vec<_> = text.chars().collect();
        for (place, symbol) in edits {
            *place.get_mut(&mut symbols) = symbol;
        }
        match Level::parse(1, &String::from_iter(symbols)) {
            Ok(level) => prop_assert!(Player::Casual.play(&level, 1).ending().is_some()),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }

    #[test]
    fn moves_and_histories_read_back_or_are_refused(
        text in "[0-9]{0,21}( ([a-i][0-9]([a-h][1-8]|é)?|[+])){0,3}",
    ) {
        if let Ok(history) = text.parse::<History>() {
            prop_assert_eq!(history.to_string().parse(), Ok(history));
        }
        for word in text.split(' ') {
            prop_assert!(word.parse::<Move>().ok().is_none_or(|played| played.to_string() == word));
        }
    }
}
