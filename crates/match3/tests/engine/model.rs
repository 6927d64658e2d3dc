//! A slow and obvious board, to check the bitboards against.

use std::collections::{BTreeMap, BTreeSet};

use menagerie_match3::{Board, Cell, Clear, Event, Placed, Slide, Swap, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Model(pub BTreeMap<Cell, Tile>);

fn offset(cell: Cell, right: i8, up: i8) -> Option<Cell> {
    Cell::new(cell.column().checked_add_signed(right)?, cell.row().checked_add_signed(up)?)
}

impl Model {
    pub fn of(board: &Board) -> Self {
        Self(board.tiles().collect())
    }

    /// Every run, from its left or top end.
    pub fn runs(&self) -> BTreeSet<Vec<Cell>> {
        let mut runs = BTreeSet::new();
        for (&head, tile) in self.0.iter().filter(|(_, tile)| matches!(tile, Tile::Colour(_))) {
            for (right, up) in [(1, 0), (0, -1)] {
                let alike = |steps: i8| {
                    offset(head, right * steps, up * steps).filter(|c| self.0.get(c) == Some(tile))
                };
                if alike(-1).is_none() && alike(1).is_some() && alike(2).is_some() {
                    runs.insert((0..).map_while(alike).collect());
                }
            }
        }
        runs
    }

    /// Found by trying every pair.
    pub fn legal_swaps(&self) -> BTreeSet<(Cell, Cell)> {
        let neighbours = |&from| [(1, 0), (0, 1)].map(|(x, y)| Some((from, offset(from, x, y)?)));
        let pairs = self.0.keys().flat_map(neighbours).flatten();
        let is_legal = |&(from, to): &(Cell, Cell)| {
            let mut after = self.clone();
            after.exchange(Swap { from, to });
            self.is_special(from) || self.is_special(to) || !after.runs().is_empty()
        };
        pairs.filter(|(_, to)| self.0.contains_key(to)).filter(is_legal).collect()
    }

    /// Follows an event as a screen would, and panics if it makes no sense on this board.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Swap(swap) => self.exchange(*swap),
            Event::Clear(clear) => self.clear(clear),
            Event::Fall(fall) => {
                let down = |s: &Slide| s.from.column() == s.to.column() && s.from > s.to;
                assert!(fall.slides.iter().all(down));
                assert!(fall.spawns.is_sorted_by_key(|new| (new.cell.column(), new.cell.row())));
                assert!(fall.spawns.iter().all(|new| matches!(new.tile, Tile::Colour(_))));
                self.slide(&fall.slides);
                self.place(&fall.spawns);
            }
            Event::Reshuffle(reshuffle) => {
                assert!(self.legal_swaps().is_empty());
                self.slide(&reshuffle.slides);
                assert_eq!(*self, Self::of(&reshuffle.board));
            }
            Event::LevelUp(_) => {}
            _ => panic!("the model does not know {event:?}"),
        }
    }

    fn is_special(&self, cell: Cell) -> bool {
        !matches!(self.0[&cell], Tile::Colour(_))
    }

    fn exchange(&mut self, Swap { from, to }: Swap) {
        let (first, second) = (self.0[&from], self.0[&to]);
        self.0.extend([(from, second), (to, first)]);
    }

    fn clear(&mut self, clear: &Clear) {
        assert_eq!(clear.runs.iter().cloned().collect::<BTreeSet<_>>(), self.runs());
        let mut reached: BTreeSet<Cell> = clear.runs.iter().flatten().copied().collect();
        for blast in &clear.blasts {
            assert!(self.is_special(blast.origin));
            assert!(reached.is_empty() || reached.contains(&blast.origin));
            reached.extend(blast.cells.iter());
        }
        assert_eq!(reached, clear.cells.iter().collect());
        for cell in reached {
            assert!(self.0.remove(&cell).is_some());
        }
        self.place(&clear.made);
    }

    fn slide(&mut self, slides: &[Slide]) {
        let lifted: Vec<_> =
            slides.iter().map(|s| (s.to, self.0.remove(&s.from).unwrap())).collect();
        for (cell, tile) in lifted {
            assert_eq!(self.0.insert(cell, tile), None);
        }
    }

    fn place(&mut self, tiles: &[Placed]) {
        for new in tiles {
            assert_eq!(self.0.insert(new.cell, new.tile), None);
        }
    }
}
