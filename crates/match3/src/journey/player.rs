//! Simulated players, by whom levels are tuned and checked.

use super::field::Field;
use super::game::Game;
use super::goal::Target;
use super::level::Level;
use super::moves::Move;
use super::position::Position;
use crate::cells::Cells;
use crate::event::Unrecorded;
use crate::random::Generator;
use crate::tile::Tile;

/// Someone to play a level. Neither sees the refill, nor minds how many moves are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Judges each move by its first clear alone, overlooks some, and misjudges the rest a little.
    Casual,
    /// Plays any legal move, all equally likely.
    Random,
}

impl Player {
    /// Plays a level to its end. The same seed always gives the same game.
    pub fn play(self, level: &Level, seed: u64) -> Game {
        let mut game = Game::new(level, seed);
        // The player has a stream of its own, and so learns nothing of any refill.
        let mut whim = Generator::new(!seed);
        while let Some(chosen) = self.choose(&game, &mut whim) {
            game.play_into(chosen, &mut Unrecorded).expect("the move is a legal one");
        }
        game
    }

    fn choose(self, game: &Game, whim: &mut Generator) -> Option<Move> {
        let moves = game.legal_moves();
        match self {
            Self::Casual => game
                .swap_being_taught()
                .map(Move::Swap)
                .or_else(|| likeliest(&game.position, moves, whim)),
            Self::Random => {
                let moves: Vec<_> = moves.collect();
                (!moves.is_empty()).then(|| moves[whim.below(moves.len() as u32) as usize])
            }
        }
    }
}

/// One move in this many goes unnoticed, and is played only if all the others do too.
const OVERLOOKS_ONE_IN: u32 = 3;
/// The most by which a move is overrated. A tile of a wanted colour is worth 10.
const MISJUDGEMENT: u32 = 30;

fn likeliest(
    position: &Position,
    moves: impl Iterator<Item = Move>,
    whim: &mut Generator,
) -> Option<Move> {
    moves.max_by_key(|&candidate| {
        let noticed = whim.below(OVERLOOKS_ONE_IN) > 0;
        let appeal = if noticed { appeal(position, candidate) } else { 0 };
        (noticed, appeal + whim.below(MISJUDGEMENT) as i32)
    })
}

/// How much better things look after the first clear of a move.
pub(super) fn appeal(before: &Position, candidate: Move) -> i32 {
    let mut after = before.clone();
    after.begin(candidate, &mut Unrecorded);
    improvement(before, &after)
}

/// How much better one position looks than an earlier one.
pub(super) fn improvement(before: &Position, after: &Position) -> i32 {
    if after.goals.are_met() {
        return WIN;
    }
    let goals = before.goals.unmet().map(|target| progress(target, before, after)).sum::<i32>();
    let (old, new) = (&before.field, &after.field);
    let room = OBSTACLE * (layers(old, old.fixed()) - layers(new, new.fixed()));
    let moss = if after.cut_moss { MOSS_HELD_BACK } else { 0 };
    let tiles = count(new.empty() - old.empty());
    // Firing a special costs nothing. At any price, the player hoards those that would clear less.
    let made = (stock(new) - stock(old)).max(0);
    goals + room + moss + tiles + made + danger(old) - danger(new)
}

const WIN: i32 = 10_000;
const WANTED_TILE: i32 = 10;
const WANTED_LAYER: i32 = 25;
const WANTED_SPECIAL: i32 = 120;
const COCONUT_ROW: i32 = 30;
const OBSTACLE: i32 = 10;
const MOSS_HELD_BACK: i32 = 15;
const LAST_MOMENT_OF_A_FUSE: i32 = 400;

fn progress(target: Target, before: &Position, after: &Position) -> i32 {
    let (old, new) = (&before.field, &after.field);
    let collected = before.goals.left_of(target) as i32 - after.goals.left_of(target) as i32;
    let worn = |cells: fn(&Field) -> i32| WANTED_LAYER * (cells(old) - cells(new));
    match target {
        Target::Colour(_) => WANTED_TILE * collected,
        Target::Ice => {
            worn(|field| count(field.ice) + count(field.thick_ice)) + nearness(old.ice, new)
        }
        Target::Crate => worn(|field| layers(field, field.board.crates())),
        Target::Vine | Target::Moss | Target::Fuse => {
            WANTED_LAYER * collected + nearness(old.holding(target), new)
        }
        Target::Coconut => {
            // One that leaves may bring another in at the top, which is no setback.
            let entered = count(new.coconuts()) + collected - count(old.coconuts());
            let rows = entered * i32::from(new.board.height()) + collected;
            COCONUT_ROW * (rows + in_coconuts_way(old) - in_coconuts_way(new))
        }
        Target::Stripe | Target::Bomb | Target::Burst | Target::Bee => {
            // Making one is most of the work, and firing it the rest.
            let held = count(new.holding(target)) - count(old.holding(target));
            WANTED_SPECIAL * collected + WANTED_SPECIAL / 2 * held
        }
    }
}

/// With nothing better to do, people stir the tiles around what they are after.
fn nearness(wanted: Cells, after: &Field) -> i32 {
    3 * count(wanted.and_around() & after.empty())
}

fn in_coconuts_way(field: &Field) -> i32 {
    let in_the_way = field.board.occupied() - field.coconuts();
    let below = |coconut| layers(field, Cells::from(coconut).and_below(Cells::ALL) & in_the_way);
    field.coconuts().iter().map(below).sum()
}

/// How many hits it takes to clear `cells`.
fn layers(field: &Field, cells: Cells) -> i32 {
    let crates = cells & field.board.crates();
    count(cells - crates)
        + crates.iter().map(|cell| i32::from(field.board.number(cell))).sum::<i32>()
}

/// What the specials on the board are worth, so that making one appeals.
fn stock(field: &Field) -> i32 {
    let worth = [(Tile::Stripe, 30), (Tile::Burst, 40), (Tile::Bee, 20), (Tile::Bomb, 60)];
    worth.into_iter().map(|(special, worth)| worth * count(field.board.holding(special))).sum()
}

fn danger(field: &Field) -> i32 {
    let of_fuse = |cell| LAST_MOMENT_OF_A_FUSE / i32::from(field.board.number(cell).max(1));
    field.board.fuses().iter().map(of_fuse).sum()
}

fn count(cells: Cells) -> i32 {
    cells.count() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_player_sees_the_refill() {
        let head = "idea: A bit of all.\ncolours: 5\ntarget: 50%\ngoals: ice, 40 colour1";
        let text = format!("{head}\nboard:\n{}.~ x .~ E M .~", ". . . . . .\n".repeat(4));
        let level = Level::parse(1, &text).unwrap();
        let mut refills_differed = false;
        for (player, seed) in
            (0..40).flat_map(|seed| [(Player::Casual, seed), (Player::Random, seed)])
        {
            let mut game = Game::new(&level, seed);
            let mut whim = Generator::new(seed);
            while game.ending().is_none() {
                let mut twin = game.clone();
                twin.generator = Generator::new(whim.seed());
                let chosen = player.choose(&twin, &mut whim.clone()).unwrap();
                assert_eq!(player.choose(&game, &mut whim), Some(chosen));
                refills_differed |= game.play(chosen) != twin.play(chosen);
            }
        }
        assert!(refills_differed);
    }
}
