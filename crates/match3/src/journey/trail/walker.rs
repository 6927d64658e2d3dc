//! A simulated player of whole trails. The casual player plays its levels.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use super::plan::{Draw, Place, Stop, Trail};
use super::progress::Phase;
use super::run::{Forecast, Run};
use super::trial::wins_in;
use crate::journey::game::Game;
use crate::journey::game::player::Player;
use crate::journey::level::Level;
use crate::journey::team::{Animal, Team};
use crate::journey::terms::Terms;
use crate::journey::vocabulary::Power;
use crate::random::Generator;

/// Enough to tell the better of two ways, which is all that a walker needs of its chances.
const GAMES_TO_COMPARE_WAYS: u32 = 40;

/// How a way is chosen at a fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forks {
    /// The way with the best chance. A trade cannot be lost.
    Careful,
    Random,
}

/// It keeps a trail's levels, so that walking it again is cheap.
pub struct Walker {
    /// A power that it keeps in the team and never uses, to show what that power is worth.
    pub unused_power: Option<Power>,
    trail: Trail,
    levels: BTreeMap<Place, Level>,
    wins: BTreeMap<Forecast, u32>,
}

impl Walker {
    pub fn new(trail: Trail) -> Self {
        Self { unused_power: None, trail, levels: BTreeMap::new(), wins: BTreeMap::new() }
    }

    /// Walks the trail to its end, and shows `watch` each game, with the run as it was in it. The
    /// picks are random, and the `seed` decides them and the boards.
    pub fn walk(
        &mut self,
        starter: Animal,
        forks: Forks,
        seed: u64,
        mut watch: impl FnMut(&Run, &Game),
    ) -> Run {
        let mut chance = Generator::new(seed ^ self.trail.chance(Draw::Map).seed());
        let mut run = Run::new(self.trail.clone());
        loop {
            let stepped = match run.phase() {
                Phase::SettingOut => run.set_out(starter),
                Phase::Fork => run.take(self.choose_way(&run, forks, &mut chance)),
                Phase::Playing(place) => {
                    let level = self.level(&run, place).expect("a way that is played has a level");
                    let game = Player::Casual.play(&level, chance.seed());
                    watch(&run, &game);
                    run.finish_level(game.is_won().then(|| game.score()))
                }
                Phase::Picking => run.pick(chance.pick(&run.offers())),
                Phase::Won | Phase::Lost | Phase::Ended => return run,
            };
            stepped.expect("the starter is one of the trail's, and each choice was on offer");
        }
    }

    /// The level at a place, with the run's team. `None` at a trade.
    fn level(&mut self, run: &Run, place: Place) -> Option<Level> {
        if !self.levels.contains_key(&place) {
            self.levels.insert(place, self.trail.level(place, &AtomicBool::new(false))?);
        }
        let used = run.team().iter().filter(|teammate| Some(teammate.power()) != self.unused_power);
        let terms = Terms { team: Team::new(used).ok()?, ..run.terms(place) };
        Some(self.levels[&place].clone().with_terms(terms))
    }

    fn choose_way(&mut self, run: &Run, forks: Forks, chance: &mut Generator) -> u8 {
        let ways = &self.trail.map()[usize::from(run.stop())];
        if forks == Forks::Random || ways.len() == 1 {
            return chance.below(ways.len() as u32) as u8;
        }
        let trade = ways.iter().position(|way| *way == Stop::Trade).map(|way| way as u8);
        let wins = |&way: &u8| self.wins(run, Place { stop: run.stop(), way });
        trade.or_else(|| (0..ways.len() as u8).max_by_key(wins)).unwrap_or(0)
    }

    fn wins(&mut self, run: &Run, place: Place) -> Option<u32> {
        let level = self.level(run, place)?;
        let forecast = Forecast { place, terms: level.terms() };
        let measure =
            || wins_in(&level, GAMES_TO_COMPARE_WAYS, 0, &AtomicBool::new(false)).unwrap_or(0);
        Some(*self.wins.entry(forecast).or_insert_with(measure))
    }
}
