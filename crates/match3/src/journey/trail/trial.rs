//! Making a stop's level by trial, and measuring a team's chance in it.
//!
//! A level must not depend on the team that comes to it, so it is tuned for teams drawn at random,
//! of the size that is usual at its stop. A team that suits it then does better than its target.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use strum::IntoEnumIterator;

use super::design::{Designer, MOST_HEFT};
use super::plan::{Draw, LevelStop, Place, RANKS, Stop, Trail};
use crate::journey::game::Game;
use crate::journey::game::player::Player;
use crate::journey::game::tuning::WinLengths;
use crate::journey::level::{Level, Tuning};
use crate::journey::moves::History;
use crate::journey::power::ability::MOST_STRENGTH;
use crate::journey::team::{Animal, TEAM_SIZE, Team, Teammate};
use crate::journey::terms::Terms;
use crate::journey::vocabulary::Power;
use crate::random::Generator;

/// The win rates that a usual team is meant to have, at the first rank and at the last.
const GENTLE_TARGETS: (u32, u32) = (92, 62);
const HARD_TARGETS: (u32, u32) = (45, 27);
const BOSS_TARGETS: (u32, u32) = (70, 40);

/// Six games of so many moves, with their powers, take about a quarter of an hour.
const SENSIBLE_LENGTH: RangeInclusive<u32> = 13..=19;
/// A trial's games end here, since a level that needs more is turned down.
const MOST_MOVES: u32 = 30;
/// After so many drafts, any that is not over too soon will do, and after the second number any.
const FUSSY_DRAFTS: u32 = 10;
const PATIENT_DRAFTS: u32 = 40;
const SHORTEST_LENGTH: u32 = 12;
const PILOT_GAMES: u32 = 20;
const TUNING_GAMES: u32 = 120;
/// A win without powers is looked for in so many games, and then by a search of a few seeds.
const PROVING_GAMES: u32 = 40;
const PROVING_SEARCHES: u32 = 3;
const PROVING_BUDGET: u32 = 3_000;
/// The chance that is shown then has a standard error of at most 2.3 points.
const SHOWN_GAMES: u32 = 500;

impl Trail {
    /// The level at a place, with its twist, no team, and a recorded win. `None` if the place has
    /// no level, or `cancel` is raised.
    pub fn level(&self, place: Place, cancel: &AtomicBool) -> Option<Level> {
        let Stop::Level(stop) = self.stop(place)? else { return None };
        let mut chance = self.chance(Draw::Level(place));
        let (target, seeds) = (self.win_rate_for(stop), Generator::new(chance.seed()));
        let mut designer = Designer { stop, known: self.known(), target, chance };
        let mut trials = Trials { picks: place.stop, seeds, cancel };
        let terms = Terms { twist: stop.twist, ..Terms::default() };
        let mut heft = 1 + u32::from(place.stop);
        for drafts in 1.. {
            let draft = designer.draft(heft).with_terms(terms);
            let pilot = trials.lengths(&draft, PILOT_GAMES)?;
            let is_sensible = SENSIBLE_LENGTH.contains(&pilot.typical)
                || (drafts > FUSSY_DRAFTS && pilot.typical >= SHORTEST_LENGTH)
                || drafts > PATIENT_DRAFTS;
            if is_sensible && pilot.enough < MOST_MOVES {
                let moves = trials.lengths(&draft, TUNING_GAMES)?.enough;
                if moves < MOST_MOVES
                    && let Some(proven) = trials.prove(&draft, moves)
                {
                    return Some(proven);
                }
            } else if pilot.typical < *SENSIBLE_LENGTH.start() && pilot.enough < MOST_MOVES {
                heft = (heft + 1).min(MOST_HEFT);
            } else {
                heft = heft.saturating_sub(1);
            }
        }
        None
    }

    fn win_rate_for(&self, stop: LevelStop) -> u32 {
        let (first, last) = match stop {
            LevelStop { boss: Some(_), .. } => BOSS_TARGETS,
            LevelStop { is_hard: true, .. } => HARD_TARGETS,
            _ => GENTLE_TARGETS,
        };
        first - (first - last) * u32::from(self.rank() - 1) / u32::from(RANKS - 1)
    }
}

/// How many games in a hundred the casual player wins, with the level's team and twist. It is
/// never 0 or 100, since no level is impossible or certain. `None` if `cancel` is raised.
pub fn chance(level: &Level, cancel: &AtomicBool) -> Option<u32> {
    // Every team meets the same boards, so that less of the difference between two is luck.
    let seed = level.recorded_win().map_or(0, |win| !win.seed);
    let wins = wins_in(level, SHOWN_GAMES, seed, cancel)?;
    Some(((100 * wins + SHOWN_GAMES / 2) / SHOWN_GAMES).clamp(1, 99))
}

/// How many of so many games, whose boards follow from `seed`, the casual player wins.
pub fn wins_in(level: &Level, games: u32, seed: u64, cancel: &AtomicBool) -> Option<u32> {
    let mut seeds = Generator::new(seed);
    (0..games).map(|_| Some(u32::from(play(level, &mut seeds, cancel)?.is_won()))).sum()
}

fn play(level: &Level, seeds: &mut Generator, cancel: &AtomicBool) -> Option<Game> {
    (!cancel.load(Ordering::Relaxed)).then(|| Player::Casual.play(level, seeds.seed()))
}

/// How many moves usual teams need, up to [`MOST_MOVES`].
struct Lengths {
    /// To win as often as the draft's target asks.
    enough: u32,
    /// How long the median game then lasts.
    typical: u32,
}

struct Trials<'a> {
    /// How many picks a usual team has had by this stop.
    picks: u8,
    seeds: Generator,
    cancel: &'a AtomicBool,
}

impl Trials<'_> {
    fn lengths(&mut self, draft: &Level, games: u32) -> Option<Lengths> {
        let long = draft.retuned(&Tuning::with_moves(MOST_MOVES)).ok()?;
        let mut lengths = Vec::new();
        for _ in 0..games {
            let terms = Terms { team: self.usual_team(), ..long.terms() };
            let game = play(&long.clone().with_terms(terms), &mut self.seeds, self.cancel)?;
            lengths.extend(game.is_won().then(|| game.moves_taken()));
        }
        let lengths = WinLengths::new(lengths);
        let moves_to_win = |percent: u32| {
            let is_enough = |&moves: &u32| 100 * lengths.within(moves) as u32 >= percent * games;
            (1..MOST_MOVES).find(is_enough).unwrap_or(MOST_MOVES)
        };
        let target = draft.target_percent();
        Some(Lengths { enough: moves_to_win(target), typical: moves_to_win(target.min(50)) })
    }

    /// It fills the team first, and then spreads the other picks over it.
    fn usual_team(&mut self) -> Team {
        let mut powers: Vec<_> = Power::iter().collect();
        self.seeds.shuffle(&mut powers);
        let animals = powers.into_iter().map(Animal::first_with);
        let teammate = |(place, animal): (u8, Animal)| {
            let strength =
                (self.picks.checked_sub(place)? / TEAM_SIZE as u8 + 1).min(MOST_STRENGTH);
            Some(Teammate { animal, strength })
        };
        Team::new((0..TEAM_SIZE as u8).zip(animals).filter_map(teammate)).unwrap_or_default()
    }

    /// The draft with so many moves and a win without powers, if one is found.
    fn prove(&mut self, draft: &Level, moves: u32) -> Option<Level> {
        let level = draft.retuned(&Tuning::with_moves(moves)).ok()?;
        let win = self.find_win(&level)?;
        level.retuned(&Tuning { win: Some(win), ..Tuning::with_moves(moves) }).ok()
    }

    fn find_win(&mut self, level: &Level) -> Option<History> {
        let Self { seeds, cancel, .. } = self;
        let played =
            (0..PROVING_GAMES).map_while(|_| play(level, seeds, cancel)).find(Game::is_won);
        let search = |_| Game::new(level, seeds.seed()).beam_search(PROVING_BUDGET, cancel);
        let win = played.or_else(|| (0..PROVING_SEARCHES).find_map(search))?;
        Some(win.history().clone())
    }
}
