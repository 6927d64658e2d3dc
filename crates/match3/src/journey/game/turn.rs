//! One whole move: its steps and the streams, then what spreads and the boss, or the finale.

use strum::{EnumCount, VariantArray};

use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder, Slide};
use crate::journey::event::{Deliver, Finale, Spread};
use crate::journey::field::{coconut, flow, fuse};
use crate::journey::level::Level;
use crate::journey::moves::Move;
use crate::journey::obstacle::{Behaviour, Obstacle};
use crate::journey::position::Position;
use crate::journey::position::hiding::Hidden;
use crate::journey::vocabulary::Target;
use crate::random::Generator;
use crate::tile::Tile;

const MOST_FINALE_SPECIALS: u32 = 10;
const MOST_FINALE_STEPS: u32 = 3;

pub(super) struct Turn<'a, R> {
    pub level: &'a Level,
    pub position: &'a mut Position,
    pub hidden: &'a mut Hidden,
    pub generator: &'a mut Generator,
    pub recorder: &'a mut R,
    /// The moves allowed by a fuse that is to enter with the next new tiles.
    pub fuse_due: Option<u8>,
}

impl<R: Recorder> Turn<'_, R> {
    /// Plays a legal move and moves the streams, until no match is left. Returns the chain.
    /// A power moves no stream.
    pub fn cascade(&mut self, played: Move) -> u32 {
        self.position.begin(played, self.recorder);
        self.come_to_rest();
        let drift = self.level.drift();
        if !drift.is_empty() && played.teammate().is_none() && !self.position.goals.are_met() {
            let board = &mut self.position.field.board;
            self.recorder.record(|| {
                let laden = |slide: &Slide| board.occupied().contains(slide.from);
                Event::Drift(drift.iter().copied().filter(laden).collect())
            });
            board.carry(drift);
            self.come_to_rest();
        }
        self.position.chain
    }

    fn come_to_rest(&mut self) {
        self.settle();
        while self.position.clear_matches(self.recorder) {
            self.settle();
        }
    }

    /// Frees the animals that a clear has uncovered, then lets tiles fall and coconuts leave.
    fn settle(&mut self) {
        self.hidden.uncover(self.position, self.recorder);
        self.flow();
        while self.deliver() {
            self.flow();
        }
    }

    fn flow(&mut self) {
        let Position { field, goals, .. } = &mut *self.position;
        // One enters for each that has gone, while the goal needs more.
        let due = |target, on_board: Cells| match goals.left_of(target) {
            0 => 0,
            left => left.min(self.level.supply_of(target)).saturating_sub(on_board.count()),
        };
        let (mut coconuts_due, exits) = (due(Target::Coconut, field.coconuts()), field.exits());
        let mut obstacles_due = [0; Obstacle::COUNT];
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                let properties = obstacle.properties();
                if properties.behaviour == Behaviour::Respawns {
                    obstacles_due[obstacle as usize] =
                        due(properties.target, field.covered_by(obstacle));
                }
            },
        );
        let refill = |board: &mut Board, mut cells: Cells| {
            let mut enter = |tile, due: &mut u32, barred| {
                while *due > 0
                    && let Some(cell) = self.generator.cell(cells - barred)
                {
                    board.put(tile, cell.into());
                    cells -= cell.into();
                    *due -= 1;
                }
            };
            enter(Tile::Coconut, &mut coconuts_due, exits);
            Obstacle::each(
                #[inline(always)]
                |obstacle| {
                    let properties = obstacle.properties();
                    if properties.behaviour == Behaviour::Respawns
                        && let Some(tile) = obstacle.tile(properties.new_layers)
                    {
                        enter(
                            Tile::Obstacle(tile),
                            &mut obstacles_due[obstacle as usize],
                            Cells::NONE,
                        );
                    }
                },
            );
            if let Some(moves) = self.fuse_due
                && let Some(cell) = self.generator.cell(cells)
            {
                let colour = self.generator.colour(self.level.colours());
                board.put(fuse::tile(colour, moves), cell.into());
                cells -= cell.into();
                self.fuse_due = None;
            }
            for cell in cells.iter() {
                board.put(Tile::Colour(self.generator.colour(self.level.colours())), cell.into());
            }
        };
        flow::settle(field, refill, self.recorder);
    }

    fn deliver(&mut self) -> bool {
        let Position { rules, field, goals, score, .. } = &mut *self.position;
        let cells = coconut::arrived(field);
        if cells.is_empty() {
            return false;
        }
        let collected = goals.collect_only::<R>(Target::Coconut, cells);
        let points = rules.points_per_coconut * u64::from(cells.count());
        field.board.remove(cells);
        *score += points;
        self.recorder.record(|| Event::Deliver(Deliver { cells, points, collected }));
        true
    }

    /// The board's answer to a move that has not won. Tells whether a fuse has run out.
    pub fn answer(&mut self, marked: Cells, moves_played: u32) -> bool {
        self.spread();
        self.fight(marked, moves_played);
        fuse::burn(&mut self.position.field.board, self.recorder)
    }

    /// Unless the move cut some, what spreads takes one plain tile beside it that is off the streams.
    fn spread(&mut self) {
        let Position { field, goals, stopped_spreading: false, .. } = &mut *self.position else {
            return;
        };
        let spreads = |obstacle: &Obstacle| obstacle.properties().behaviour == Behaviour::Spreads;
        for obstacle in Obstacle::VARIANTS.iter().copied().filter(spreads) {
            let covered = field.covered_by(obstacle);
            let within_reach = (covered.and_beside() & field.plain()) - self.level.stream_cells();
            let Some(to) = self.generator.cell(within_reach) else { continue };
            let Some(from) = (Cells::from(to).and_beside() & covered).first() else { continue };
            field.add(obstacle, to.into());
            let goal = goals.raise(obstacle.properties().target, 1);
            self.recorder.record(|| Event::Spread(Spread { from, to, goal }));
        }
    }

    /// The boss strikes the cells that were `marked` before the move, or marks the next ones.
    fn fight(&mut self, marked: Cells, moves_played: u32) {
        let Some(fight) = self.level.fight() else { return };
        if !marked.is_empty() {
            fight.strike(marked, self.position, self.recorder);
        } else if fight.strikes_in(self.position, moves_played) == Some(1) {
            fight.aim(self.position, self.generator, self.recorder);
        }
    }

    /// The same for a little one, except that every strike misses.
    pub fn bluster(&mut self, marked: Cells, moves_played: u32) {
        self.position.threat = Cells::NONE;
        self.fight(marked, moves_played);
    }

    /// Turns spare moves into specials, and fires them with any that were left over.
    pub fn finale(&mut self, moves_spent: u32) {
        let field = &mut self.position.field;
        if moves_spent == 0 && field.armed().is_empty() {
            return;
        }
        let mut made = Cells::NONE;
        let specials = [Tile::Stripe, Tile::Burst].into_iter().cycle();
        for special in specials.take(moves_spent.min(MOST_FINALE_SPECIALS) as usize) {
            let Some(cell) = self.generator.cell(field.plain()) else { break };
            field.board.remove(cell.into());
            field.board.put(special, cell.into());
            made |= cell.into();
        }
        let points = self.position.rules.points_per_spare_move * u64::from(moves_spent);
        self.position.score += points;
        self.recorder.record(|| {
            Event::Finale(Finale { made: Placed::on(&field.board, made), moves_spent, points })
        });
        if !field.armed().is_empty() {
            self.fire_everything();
        }
    }

    /// The level is won, so a long cascade is cut short and may leave matches on the board.
    fn fire_everything(&mut self) {
        (self.position.chain, self.fuse_due) = (0, None);
        self.position.blast(self.position.blast_chain().everything(), self.recorder);
        self.settle();
        while self.position.chain < MOST_FINALE_STEPS && self.position.clear_matches(self.recorder)
        {
            self.settle();
        }
    }
}
