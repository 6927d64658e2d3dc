//! A game as a screen would keep it: cell by cell, changed only by events, each of them checked.

use std::collections::{BTreeMap, BTreeSet};

use menagerie_match3::journey::{
    Attack, Collected, Game, Hit, Obstacle, ObstacleTile, Patch, Strike,
};
use menagerie_match3::{Cell, Cells, Clear, Colour, Event, Fall, Placed, Slide, Swap, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Mirror {
    area: Cells,
    exits: Cells,
    tiles: BTreeMap<Cell, Tile>,
    ice: BTreeMap<Cell, u8>,
    vines: BTreeSet<Cell>,
    grass: BTreeMap<Cell, u8>,
    glimpsed: Vec<Patch>,
    burrows: Vec<Slide>,
    streams: Vec<Vec<Cell>>,
    threat: Cells,
    left: Vec<u32>,
    score: u64,
    charges: [u8; 3],
    is_in_a_power: bool,
}

fn offset(cell: Cell, right: i8, up: i8) -> Option<Cell> {
    Cell::new(cell.column().checked_add_signed(right)?, cell.row().checked_add_signed(up)?)
}

fn colour(tile: Tile) -> Option<Colour> {
    match tile {
        Tile::Colour(colour) | Tile::Fuse { colour, .. } => Some(colour),
        _ => None,
    }
}

fn is_special(tile: Tile) -> bool {
    [Tile::Stripe, Tile::Bomb, Tile::Burst, Tile::Bee].contains(&tile)
}

impl Mirror {
    pub fn of(game: &Game) -> Self {
        Self {
            area: game.board().area(),
            exits: game.exits(),
            tiles: game.board().tiles().collect(),
            ice: game.layers(Obstacle::Ice).collect(),
            vines: game.pinned().iter().collect(),
            grass: game.layers(Obstacle::Grass).collect(),
            glimpsed: game.glimpsed().to_vec(),
            burrows: game.level().burrows().collect(),
            streams: game.level().streams().to_vec(),
            threat: game.threat(),
            left: game.goals().iter().map(|goal| goal.left).collect(),
            score: game.score(),
            charges: [0, 1, 2].map(|teammate| game.charge(teammate)),
            is_in_a_power: false,
        }
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Swap(swap) => self.exchange(*swap),
            Event::Clear(clear) => self.clear(clear),
            Event::Flow(flow) => {
                flow.ticks.iter().for_each(|tick| self.tick(tick));
                self.assert_at_rest();
            }
            Event::Reshuffle(reshuffle) => {
                self.slide(&reshuffle.slides);
                let after: BTreeMap<_, _> = reshuffle.board.tiles().collect();
                assert!(self.tiles.keys().eq(after.keys()));
                for (cell, &old) in &self.tiles {
                    let may_change = reshuffle.slides.is_empty() && self.is_loose(*cell);
                    assert!(old == after[cell] || may_change && colour(old).is_some());
                }
                self.tiles = after;
            }
            Event::Transform(transform) => {
                assert_eq!(self.tiles[&transform.origin], Tile::Bomb);
                self.turn_into(&transform.made);
                self.collect(&transform.collected);
            }
            Event::Deliver(deliver) => {
                for cell in deliver.cells.iter() {
                    assert!(self.exits.contains(cell));
                    assert_eq!(self.tiles.remove(&cell), Some(Tile::Coconut));
                }
                assert_eq!(deliver.collected.len() as u32, deliver.cells.count());
                self.collect(&deliver.collected);
                self.score += deliver.points;
            }
            Event::Spread(spread) => {
                assert!(
                    self.tiles[&spread.from] == Tile::Obstacle(ObstacleTile::Moss)
                        && self.is_loose(spread.to)
                );
                assert!(matches!(
                    self.tiles.insert(spread.to, Tile::Obstacle(ObstacleTile::Moss)),
                    Some(Tile::Colour(_))
                ));
                spread.goal.into_iter().for_each(|goal| self.left[goal] += 1);
            }
            Event::Burn(burn) => {
                for &(cell, now) in &burn.fuses {
                    let Some(Tile::Fuse { count, .. }) = self.tiles.get_mut(&cell) else {
                        panic!("no fuse on {cell}")
                    };
                    let old = std::mem::replace(count, now);
                    assert!(if self.is_in_a_power { now > old } else { now + 1 == old });
                }
            }
            Event::Finale(finale) => {
                self.turn_into(&finale.made);
                self.score += finale.points;
            }
            Event::Uncover(uncover) => {
                let bare = |animal: &Patch| {
                    animal.cells().iter().filter(|cell| !self.grass.contains_key(cell)).count()
                        as u32
                };
                assert!(uncover.glimpsed.iter().all(|animal| bare(animal) > 0));
                self.glimpsed.extend(&uncover.glimpsed);
                let is_free = |animal: &mut Patch| bare(animal) == animal.cells().count();
                assert_eq!(
                    self.glimpsed.extract_if(.., is_free).collect::<Vec<_>>(),
                    uncover.freed
                );
                self.collect(&uncover.collected);
                self.score += uncover.points;
            }
            Event::Drift(slides) => {
                let steps = self
                    .streams
                    .iter()
                    .flat_map(|cells| cells.iter().zip(cells.iter().cycle().skip(1)));
                let laden = steps.filter(|(from, _)| self.tiles.contains_key(from));
                assert!(laden.eq(slides.iter().map(|slide| (&slide.from, &slide.to))));
                self.slide(slides);
            }
            Event::Aim(cells) => assert!(std::mem::replace(&mut self.threat, *cells).is_empty()),
            Event::Strike(strike) => self.strike(strike),
            Event::Gift(gift) => _ = self.tiles.insert(gift.cell, gift.tile),
            Event::Power(used) => {
                self.slide(&used.slides);
                self.tiles.extend(used.made.iter().map(|made| (made.cell, made.tile)));
                (self.charges[usize::from(used.teammate)], self.is_in_a_power) = (0, true);
            }
            Event::Charge(charge) => {
                let old = &mut self.charges[usize::from(charge.teammate)];
                assert!(std::mem::replace(old, charge.charge) < charge.charge);
            }
            Event::SpareMoves(_) => {}
            other => panic!("{other:?} is not of Journey"),
        }
    }

    /// A win ends the fight with no strike.
    pub fn finish_move(&mut self) {
        self.is_in_a_power = false;
        if self.left.iter().all(|&left| left == 0) {
            self.threat = Cells::default();
        }
    }

    fn strike(&mut self, strike: &Strike) {
        assert_eq!(strike.cells | strike.foiled, std::mem::take(&mut self.threat));
        for cell in strike.cells.iter() {
            assert!(self.is_loose(cell) && matches!(self.tiles[&cell], Tile::Colour(_)));
            match strike.attack {
                Attack::Ice => assert_eq!(self.ice.insert(cell, 1), None),
                Attack::Vine => assert!(self.vines.insert(cell)),
                _ => assert!(self.tiles.remove(&cell).is_some()),
            }
        }
        self.add(&strike.made);
        strike.goal.into_iter().for_each(|goal| self.left[goal] += strike.cells.count());
    }

    fn exchange(&mut self, Swap { from, to }: Swap) {
        assert!(self.is_loose(from) && self.is_loose(to));
        let (first, second) = (self.tiles[&from], self.tiles[&to]);
        self.tiles.extend([(from, second), (to, first)]);
    }

    fn clear(&mut self, clear: &Clear) {
        let matched: BTreeSet<_> = clear.runs.iter().flatten().copied().collect();
        assert!(matched == self.matched() || matched.is_empty() && !clear.blasts.is_empty());
        assert!(clear.blasts.is_sorted_by_key(|blast| blast.wave));
        let blasted = clear.blasts.iter().flat_map(|blast| blast.cells.iter());
        let struck: BTreeSet<_> = blasted.chain(matched).collect();
        if self.is_in_a_power {
            struck.iter().for_each(|&cell| self.threat -= cell.into());
        }
        let clearable = |cell: &Cell| {
            self.is_loose(*cell)
                && !matches!(
                    self.tiles[cell],
                    Tile::Coconut | Tile::Obstacle(ObstacleTile::Egg { .. })
                )
        };
        let mut gone: BTreeSet<_> = struck.into_iter().filter(clearable).collect();
        gone.extend(clear.hits.iter().filter(|hit| self.wear_down(hit)).map(|hit| hit.cell));
        assert_eq!(gone, clear.cells.iter().collect());
        self.tiles.retain(|cell, _| !gone.contains(cell));
        self.add(&clear.made);
        self.collect(&clear.collected);
        self.score += clear.points;
    }

    /// Tells whether the hit empties its cell.
    fn wear_down(&mut self, &Hit { cell, obstacle, left, .. }: &Hit) -> bool {
        match obstacle {
            Obstacle::Ice => {
                assert_eq!(self.ice.insert(cell, left), Some(left + 1));
                self.ice.retain(|_, layers| *layers > 0);
            }
            Obstacle::Crate => {
                let before =
                    self.tiles.insert(cell, Tile::Obstacle(ObstacleTile::Crate { layers: left }));
                assert_eq!(before, Some(Tile::Obstacle(ObstacleTile::Crate { layers: left + 1 })));
            }
            Obstacle::Grass => {
                assert_eq!(self.grass.insert(cell, left), Some(left + 1));
                self.grass.retain(|_, layers| *layers > 0);
            }
            Obstacle::Egg => {
                let before =
                    self.tiles.insert(cell, Tile::Obstacle(ObstacleTile::Egg { layers: left }));
                assert_eq!(before, Some(Tile::Obstacle(ObstacleTile::Egg { layers: left + 1 })));
            }
            Obstacle::Hive => {
                assert_eq!((self.tiles[&cell], left), (Tile::Obstacle(ObstacleTile::Hive), 1))
            }
            Obstacle::Vine => assert!(self.vines.remove(&cell)),
            _ => assert_eq!(self.tiles[&cell], Tile::Obstacle(ObstacleTile::Moss)),
        }
        left == 0 && matches!(obstacle, Obstacle::Crate | Obstacle::Moss | Obstacle::Egg)
    }

    fn tick(&mut self, tick: &Fall) {
        assert!(!(tick.slides.is_empty() && tick.spawns.is_empty()));
        let moving: BTreeSet<_> = tick.slides.iter().map(|slide| slide.from).collect();
        for &Slide { from, to, .. } in &tick.slides {
            let ways = [
                self.next(from, -1),
                self.burrow_from(from),
                offset(from, -1, -1),
                offset(from, 1, -1),
            ];
            assert!(ways.contains(&Some(to)), "{from} to {to}");
            let above = self.next(from, 1).filter(|&cell| self.is_loose(cell));
            assert!(above.is_none_or(|cell| moving.contains(&cell)), "a gap opens above {from}");
        }
        self.slide(&tick.slides);
        assert!(tick.spawns.iter().all(|new| self.feeder(new.cell).is_none()));
        self.add(&tick.spawns);
    }

    fn slide(&mut self, slides: &[Slide]) {
        assert!(
            slides.iter().all(|slide| self.is_loose(slide.from) && self.area.contains(slide.to))
        );
        let lifted: Vec<_> = slides.iter().map(|slide| self.tiles.remove(&slide.from)).collect();
        for (slide, tile) in slides.iter().zip(lifted) {
            assert_eq!(self.tiles.insert(slide.to, tile.unwrap()), None);
        }
    }

    fn add(&mut self, tiles: &[Placed]) {
        for new in tiles {
            assert!(self.area.contains(new.cell));
            assert_eq!(self.tiles.insert(new.cell, new.tile), None);
        }
    }

    fn turn_into(&mut self, specials: &[Placed]) {
        for new in specials {
            assert!(self.is_loose(new.cell) && is_special(new.tile));
            assert!(self.tiles.insert(new.cell, new.tile).and_then(colour).is_some());
        }
    }

    fn collect(&mut self, collected: &[Collected]) {
        for one in collected {
            self.left[one.goal] = self.left[one.goal].checked_sub(1).expect("the goal is unmet");
        }
    }

    /// The next cell up or down the column, passing over holes.
    fn next(&self, cell: Cell, up: i8) -> Option<Cell> {
        (1..8)
            .filter_map(|steps| offset(cell, 0, up * steps))
            .find(|&next| self.area.contains(next))
    }

    fn burrow_from(&self, cell: Cell) -> Option<Cell> {
        self.burrows.iter().find(|burrow| burrow.from == cell).map(|burrow| burrow.to)
    }

    /// The cell whose tile falls straight into this one, or through a burrow.
    fn feeder(&self, cell: Cell) -> Option<Cell> {
        let entrance = self.burrows.iter().find(|burrow| burrow.to == cell);
        self.next(cell, 1).or(entrance.map(|burrow| burrow.from))
    }

    fn is_loose(&self, cell: Cell) -> bool {
        let is_solid = |tile: &Tile| {
            matches!(
                tile,
                Tile::Obstacle(ObstacleTile::Crate { .. })
                    | Tile::Obstacle(ObstacleTile::Moss)
                    | Tile::Obstacle(ObstacleTile::Hive)
            )
        };
        self.tiles.get(&cell).is_some_and(|tile| !is_solid(tile)) && !self.vines.contains(&cell)
    }

    /// No empty cell is the top of its column, or has a tile that could drop into it.
    pub fn assert_at_rest(&self) {
        let is_leaving = |cell| self.exits.contains(cell) && self.tiles[&cell] == Tile::Coconut;
        for gap in self.area.iter().filter(|cell| !self.tiles.contains_key(cell)) {
            let above = self.feeder(gap).unwrap_or_else(|| panic!("{gap} is open to new tiles"));
            let sources = [Some(above), offset(gap, -1, 1), offset(gap, 1, 1)];
            // Burrows forbid some slides, and `elements.rs` tests which.
            let ways = if self.burrows.is_empty() { 3 } else { 1 };
            let mut sources = sources.into_iter().take(ways).flatten();
            assert!(
                !sources.any(|cell| self.is_loose(cell) && !is_leaving(cell)),
                "{gap} is empty"
            );
        }
    }

    /// Every cell in a line of three or a square.
    pub fn matched(&self) -> BTreeSet<Cell> {
        self.tiles.keys().flat_map(|&corner| self.matches_from(corner)).collect()
    }

    fn matches_from(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        const SHAPES: [&[(i8, i8)]; 3] = [
            &[(0, 0), (1, 0), (2, 0)],
            &[(0, 0), (0, 1), (0, 2)],
            &[(0, 0), (1, 0), (0, 1), (1, 1)],
        ];
        let colour_on = |cell: Option<Cell>| colour(*self.tiles.get(&cell?)?);
        let wanted = colour_on(Some(corner));
        let cells =
            move |shape: &'static [_]| shape.iter().map(move |&(x, y)| offset(corner, x, y));
        let is_match =
            move |shape| wanted.is_some() && cells(shape).all(|cell| colour_on(cell) == wanted);
        SHAPES.into_iter().filter(move |&shape| is_match(shape)).flat_map(cells).flatten()
    }

    /// Found by trying every swap.
    pub fn legal_swaps(&self) -> BTreeSet<(Cell, Cell)> {
        let pairs = self.area.iter().flat_map(|from| {
            [offset(from, 1, 0), offset(from, 0, 1)].into_iter().flatten().map(move |to| (from, to))
        });
        let is_legal = |&(from, to): &(Cell, Cell)| {
            let mut tried = self.clone();
            tried.exchange(Swap { from, to });
            is_special(self.tiles[&from])
                || is_special(self.tiles[&to])
                || !tried.matched().is_empty()
        };
        pairs
            .filter(|&(from, to)| self.is_loose(from) && self.is_loose(to))
            .filter(is_legal)
            .collect()
    }
}
