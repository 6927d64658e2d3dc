//! A trail, and its map: what lies at each place, and what it gives.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::journey::boss::Boss;
use crate::journey::catalogue::{LEVELS_PER_REGION, level_count};
use crate::journey::expedition::ideas::{known_bosses, known_ideas};
use crate::journey::team::{Animal, TEAM_SIZE};
use crate::journey::terms::Twist;
use crate::journey::vocabulary::{Mechanic, Power};
use crate::random::Generator;

pub const STOPS: u8 = 6;
pub const RANKS: u8 = 10;

const LAST_STOP: u8 = STOPS - 1;
const WEEKLY_RANK: u8 = 2;
/// Sets the weeks' seeds apart from the small ones that tests and the lab use.
const FIRST_WEEKLY_SEED: u64 = 0x7261_696c_0000_0000;
const TWISTS_IN_A_TRAIL: usize = 3;

const GENTLE_PRIZE: Prize = Prize { coins: 1, picks: 1 };
const HARD_PRIZES: [Prize; 2] = [Prize { coins: 4, picks: 1 }, Prize { coins: 2, picks: 2 }];
/// For passing up the trade, which cannot be lost.
const RICH_PRIZE: Prize = Prize { coins: 4, picks: 2 };
const BOSS_COINS: u32 = 5;

/// All that decides a trail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    #[serde(with = "hex")]
    seed: [u8; 8],
    rank: u8,
    week: Option<u32>,
    known: Vec<Mechanic>,
    /// The player's zoo. A week's trail has none, since it is the same for everyone.
    zoo: Vec<Animal>,
}

/// One way at one stop. Both count from 0, and the boss's stop has only way 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TrailPlace"))]
pub struct Place {
    pub stop: u8,
    pub way: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Level(LevelStop),
    Trade,
}

/// What is known of a level before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelStop {
    /// What its first goal is about.
    pub mechanic: Mechanic,
    pub twist: Option<Twist>,
    /// Whether it is the harder way of its fork.
    pub is_hard: bool,
    pub boss: Option<Boss>,
    pub prize: Prize,
}

/// What winning a level gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prize {
    pub coins: u32,
    /// How many times the player then chooses one of three.
    pub picks: u8,
}

/// What a trail draws chance for. Each has a stream of its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Map,
    Starters,
    Level(Place),
    Board { place: Place, losses: u8 },
    Offers { stop: u8, picks_due: u8 },
    Trade,
}

impl Trail {
    /// A trail of the `known` mechanics, whose animals come from a player's `zoo`.
    pub fn fresh(seed: u64, rank: u8, known: &[Mechanic], zoo: &[Animal]) -> Self {
        let (known, zoo) = (known.to_vec(), zoo.to_vec());
        Self { seed: seed.to_be_bytes(), rank, week: None, known, zoo }
    }

    pub fn of_week(week: u32) -> Self {
        let (seed, known) = (FIRST_WEEKLY_SEED + u64::from(week), Vec::from_iter(Mechanic::iter()));
        Self { week: Some(week), ..Self::fresh(seed, WEEKLY_RANK, &known, &[]) }
    }

    pub fn seed(&self) -> u64 {
        u64::from_be_bytes(self.seed)
    }

    /// From 1 to [`RANKS`].
    pub fn rank(&self) -> u8 {
        self.rank.clamp(1, RANKS)
    }

    pub fn week(&self) -> Option<u32> {
        self.week
    }

    /// The region whose scenery it has, from 0.
    pub fn region(&self) -> u32 {
        (self.seed() % u64::from(level_count() / LEVELS_PER_REGION)) as u32
    }

    /// The animals that the player can set out with: the zoo's, or else three of the trail's own.
    pub fn starters(&self) -> Vec<Animal> {
        if !self.zoo.is_empty() {
            return self.zoo.clone();
        }
        self.animals_in_turn(Draw::Starters).into_iter().take(TEAM_SIZE).collect()
    }

    /// One animal for each power that the trail can offer, in an order that follows from `draw`.
    pub(super) fn animals_in_turn(&self, draw: Draw) -> Vec<Animal> {
        let mut chance = self.chance(draw);
        let one_with = |power| {
            let animals: Vec<_> = Animal::with_power(power).filter(|one| self.has(*one)).collect();
            (!animals.is_empty()).then(|| chance.pick(&animals))
        };
        let mut animals: Vec<_> = Power::iter().filter_map(one_with).collect();
        chance.shuffle(&mut animals);
        animals
    }

    /// A trail with no zoo lends any animal but a boss's captive, which only Journey frees.
    fn has(&self, animal: Animal) -> bool {
        match self.zoo.as_slice() {
            [] => Boss::iter().all(|boss| boss.captive() != animal.name()),
            zoo => zoo.contains(&animal),
        }
    }

    pub fn stop(&self, Place { stop, way }: Place) -> Option<Stop> {
        self.map().get(usize::from(stop))?.get(usize::from(way)).copied()
    }

    /// The ways of one stop, each with its place.
    pub fn ways(&self, stop: u8) -> impl Iterator<Item = (Place, Stop)> + use<> {
        let ways = self.map().into_iter().nth(stop.into()).unwrap_or_default();
        (0..).map(move |way| Place { stop, way }).zip(ways)
    }

    /// The ways at each stop, from the first to the boss.
    pub fn map(&self) -> Vec<Vec<Stop>> {
        self.map_and_boss().0
    }

    pub fn boss(&self) -> Boss {
        self.map_and_boss().1
    }

    fn map_and_boss(&self) -> (Vec<Vec<Stop>>, Boss) {
        let mut chance = self.chance(Draw::Map);
        let mut mechanics: Vec<_> =
            known_ideas(&self.known).iter().map(|idea| idea.mechanic).collect();
        chance.shuffle(&mut mechanics);
        let mut twists: Vec<_> = Twist::iter().collect();
        chance.shuffle(&mut twists);
        // The first fork is a plain one, and no fork has two twists.
        let mut twists: Vec<_> = twists.into_iter().take(TWISTS_IN_A_TRAIL).map(Some).collect();
        twists.resize(usize::from(LAST_STOP) - 1, None);
        chance.shuffle(&mut twists);
        twists.insert(0, None);
        let trade_at = 2 + chance.below(2) as u8;

        let mut in_turn = mechanics.iter().copied().cycle();
        let mut level = |twist, is_hard, prize| {
            let mechanic = in_turn.next().unwrap_or(Mechanic::Stripe);
            Stop::Level(LevelStop { mechanic, twist, is_hard, boss: None, prize })
        };
        let mut fork = |(stop, twist): (u8, Option<Twist>)| {
            let mut ways = if stop == trade_at {
                vec![Stop::Trade, level(twist, true, RICH_PRIZE)]
            } else {
                let is_on_the_hard_way = twist == Some(Twist::Nap) || chance.below(2) == 0;
                let [gentle, hard] = if is_on_the_hard_way { [None, twist] } else { [twist, None] };
                vec![
                    level(gentle, false, GENTLE_PRIZE),
                    level(hard, true, chance.pick(&HARD_PRIZES)),
                ]
            };
            chance.shuffle(&mut ways);
            ways
        };
        let mut map: Vec<_> = (0..).zip(twists).map(&mut fork).collect();
        let bosses = known_bosses(&self.known);
        let boss = if bosses.is_empty() { Boss::Boar } else { chance.pick(&bosses) };
        map.push(vec![Stop::Level(self.last_stop(boss, &mechanics))]);
        (map, boss)
    }

    fn last_stop(&self, boss: Boss, mechanics: &[Mechanic]) -> LevelStop {
        use Mechanic::{Bee, Burst, Crate, Egg, Hive, Ice, Stripe, Vine};

        // Its health must come in many small blows, and cannot be what it makes.
        let can_hurt = |mechanic: &Mechanic| {
            [Stripe, Bee, Burst, Ice, Crate, Egg, Vine, Hive].contains(mechanic)
                && *mechanic != boss.attack().mechanic()
        };
        let mechanic = mechanics.iter().copied().rfind(can_hurt).unwrap_or(Stripe);
        let prize = Prize { coins: BOSS_COINS + u32::from(self.rank()) - 1, picks: 0 };
        LevelStop { mechanic, twist: None, is_hard: false, boss: Some(boss), prize }
    }

    pub(super) fn known(&self) -> &[Mechanic] {
        &self.known
    }

    pub(super) fn chance(&self, draw: Draw) -> Generator {
        let name = match draw {
            Draw::Map => [0; 4],
            Draw::Starters => [1, 0, 0, 0],
            Draw::Level(Place { stop, way }) => [2, stop, way, 0],
            Draw::Board { place: Place { stop, way }, losses } => [3, stop, way, losses],
            Draw::Offers { stop, picks_due } => [4, stop, picks_due, 0],
            Draw::Trade => [5, 0, 0, 0],
        };
        Generator::new(Generator::new(self.seed()).seed() ^ u64::from(u32::from_be_bytes(name)))
    }
}
