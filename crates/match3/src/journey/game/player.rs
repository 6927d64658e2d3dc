//! Simulated players, by whom levels are tuned and checked.

use super::Game;
use crate::event::Unrecorded;
use crate::journey::level::Level;
use crate::journey::moves::Move;
use crate::journey::position::Position;
use crate::journey::position::evaluation::Evaluator;
use crate::random::Generator;

/// Someone to play a level. None sees the refill or an unseen animal, or minds how many moves
/// are left. All use a power as soon as it is ready, and aim it as the casual player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Judges each move by its first clear alone, overlooks some, and misjudges the rest a little.
    Casual,
    Random,
    Wiggle,
}

impl Player {
    /// Plays a level to its end. The same seed always gives the same game.
    pub fn play(self, level: &Level, seed: u64) -> Game {
        self.play_on(Game::new(level, seed), u32::MAX)
    }

    /// The same in a little one's game, which it leaves unfinished after `most_moves`.
    pub fn play_as_little_one(self, level: &Level, seed: u64, most_moves: u32) -> Game {
        let mut game = Game::new(level, seed);
        game.hand_to_little_one().expect("a new game has not ended");
        self.play_on(game, most_moves)
    }

    fn play_on(self, mut game: Game, most_moves: u32) -> Game {
        // The player has a stream of its own, and so learns nothing of any refill.
        let mut chance = Generator::new(!game.history().seed);
        while game.moves_played() < most_moves
            && let Some(chosen) = self.choose(&game, &mut chance)
        {
            game.play_into(chosen, &mut Unrecorded).expect("the move is a legal one");
        }
        game
    }

    fn choose(self, game: &Game, chance: &mut Generator) -> Option<Move> {
        if let Some(ideas) = game.power_ideas() {
            return casual_choice(&game.position, ideas, chance);
        }
        let mut moves = game.legal_moves();
        match self {
            Self::Casual => game
                .swap_being_taught()
                .map(Move::Swap)
                .or_else(|| casual_choice(&game.position, moves, chance)),
            Self::Wiggle => game.wiggle().map(Move::Swap).or_else(|| moves.next()),
            Self::Random => {
                let moves: Vec<_> = moves.collect();
                (!moves.is_empty()).then(|| moves[chance.below(moves.len() as u32) as usize])
            }
        }
    }
}

/// One move in this many goes unnoticed, and is played only if all the others do too.
const OVERLOOKS_ONE_IN: u32 = 3;
/// The most by which a move is overrated. A tile of a wanted colour is worth 10.
const MISJUDGEMENT: u32 = 30;

fn casual_choice(
    position: &Position,
    moves: impl Iterator<Item = Move>,
    chance: &mut Generator,
) -> Option<Move> {
    let evaluator = Evaluator::from(position);
    moves.max_by_key(|&candidate| {
        let noticed = chance.below(OVERLOOKS_ONE_IN) > 0;
        let value = if noticed { evaluator.evaluate(candidate) } else { 0 };
        (noticed, value + chance.below(MISJUDGEMENT) as i32)
    })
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
            let mut chance = Generator::new(seed);
            while game.ending().is_none() {
                let mut twin = game.clone();
                twin.generator = Generator::new(chance.seed());
                let chosen = player.choose(&twin, &mut chance.clone()).unwrap();
                assert_eq!(player.choose(&game, &mut chance), Some(chosen));
                refills_differed |= game.play(chosen) != twin.play(chosen);
            }
        }
        assert!(refills_differed);
    }
}
