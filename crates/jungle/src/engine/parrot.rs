//! The Parrot, an opponent that plays at any rating.
//!
//! The low levels are weak because they overrate moves at random. The Parrot is weak because it
//! does not see things, as a person is: it always has a purpose, and takes what is left hanging.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use rand::RngExt;

use super::Engine;
use super::levels::{FIRST_TO_CHASE, dice_for, opening_noise};
use super::limits::{Limits, is_set};
use super::ratings::rating_of;
use super::root::{Choice, SearchRequest};
use super::score::{Score, WIN};
use super::strength::Strength;
use crate::{Animal, Game, Move, Piece, Ply};

/// A gift is overrated by this much more than any other move, since people do not put one off.
const GIFT_BONUS: Score = 60;
/// A look at one move gets at least this many nodes, which is enough to see the replies to it.
const FEWEST_NODES: u64 = 100;

impl Engine {
    /// The Parrot's move at this rating. `None` if the game is over or `stop` was set.
    ///
    /// It depends on the game, the rating and the seed, as a [level's](Self::reply) does. Its lapses
    /// are as likely when it is ahead as when it is behind.
    pub fn parrot_reply(
        &mut self,
        game: &Game,
        rating: u16,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        if rating >= rating_of(Animal::Elephant) {
            return self.reply(game, Animal::Elephant, seed, stop);
        }
        let strength = Strength::at(rating);
        let mut dice = dice_for(game, seed);
        let [is_hasty, is_rash, is_forgetful] = [strength.hasty, strength.rash, strength.forgetful]
            .map(|share| dice.random_ratio(share, 100));
        let noise = strength.noise.max(opening_noise(game));
        let mut request = SearchRequest::to_win(game)?;
        for Choice { ply, noise: added, .. } in &mut request.choices {
            let is_gift = ply.captured.is_some() && game.hunters_after((*ply).into()).is_empty();
            let for_a_gift = noise + GIFT_BONUS.min(noise);
            *added = if is_gift { for_a_gift } else { dice.random_range(0..=noise) };
        }
        if rating < rating_of(FIRST_TO_CHASE) {
            request.forgo_chasing();
        }
        let chosen = if is_hasty || request.choices.len() == 1 || request.can_enter_den() {
            request.in_haste(is_rash)
        } else if is_forgetful && request.allows_an_odd_capture() {
            self.think_forgetfully(&request, strength.nodes, stop)
        } else {
            self.forget();
            self.think(request, strength.nodes, stop)
        };
        chosen.filter(|_| !is_set(stop))
    }

    /// The best move, if the enemy could not answer it with an [odd capture](is_odd_capture).
    fn think_forgetfully(
        &mut self,
        request: &SearchRequest,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.forget();
        let limits = Limits::nodes(FEWEST_NODES.max(nodes / request.choices.len() as u64));
        let mut value = |ply: Ply| {
            let sequel = request.game.sequel(ply.into())?;
            let Some(mut replies) = SearchRequest::impartial(&sequel) else {
                return Some(sequel.outcome()?.winner.map_or(-request.contempt, |_| WIN));
            };
            replies.is_exact = false;
            if !replies.choices.iter().all(|reply| is_odd_capture(reply.ply)) {
                replies.choices.retain(|reply| !is_odd_capture(reply.ply));
            }
            Some(-self.search_root(replies, limits, stop, |_| {})?.score)
        };
        let choices = request.choices.iter();
        let best = choices.max_by_key(|choice| value(choice.ply).map(|value| value + choice.noise));
        best.map(|choice| choice.ply.into())
    }
}

/// Whether it is one of the two captures that people forget: over the river, or of the elephant by
/// the rat.
fn is_odd_capture(ply: Ply) -> bool {
    let is_upset =
        |taken: Piece| (ply.piece.animal, taken.animal) == (Animal::Rat, Animal::Elephant);
    ply.captured.is_some_and(|taken| ply.jump || is_upset(taken))
}

fn enters_den(ply: Ply) -> bool {
    ply.to.steps_to_den(ply.piece.side.opponent()) == 0
}

impl SearchRequest<'_> {
    fn can_enter_den(&self) -> bool {
        self.choices.iter().any(|choice| enters_den(choice.ply))
    }

    fn allows_an_odd_capture(&self) -> bool {
        let mut sequels =
            self.choices.iter().filter_map(|choice| self.game.sequel(choice.ply.into()));
        sequels.any(|sequel| sequel.allowed_plies().any(is_odd_capture))
    }

    /// The move of someone who does not ask what the enemy will do. It enters the den, or takes an
    /// intruder, or takes the best animal that it can, guarded or not. Otherwise it goes forward.
    fn in_haste(&self, is_rash: bool) -> Option<Move> {
        let appeal = |&&Choice { ply, noise, .. }: &&Choice| {
            let takes_intruder = ply.captured.is_some() && ply.to.steps_to_den(ply.piece.side) == 1;
            let prize = ply.captured.map(|taken| self.options.worth(taken.animal));
            let fight = self.steps_to_a_fight(ply).filter(|_| is_rash).map(Reverse);
            let goes_on = !self.takes_back(ply);
            (enters_den(ply), takes_intruder, prize, goes_on, fight, ply.advances(), noise)
        };
        self.choices.iter().max_by_key(appeal).map(|choice| choice.ply.into())
    }

    /// Whether it returns the animal that moved last to where that came from.
    fn takes_back(&self, ply: Ply) -> bool {
        let last = self.game.history().iter().nth_back(1);
        last.is_some_and(|last| (last.to, last.from) == (ply.from, ply.to))
    }

    /// If a move nears an enemy that could take the animal, how far apart it leaves them.
    fn steps_to_a_fight(&self, ply: Ply) -> Option<u8> {
        let Piece { side, animal } = ply.piece;
        let can_take_it = |enemy: Animal| match (enemy, animal) {
            (Animal::Rat, Animal::Elephant) => true,
            (Animal::Elephant, Animal::Rat) => self.options.elephant_takes_rat,
            _ => self.options.rank(enemy) >= self.options.rank(animal),
        };
        let pieces = self.game.position().pieces();
        let enemies = pieces.filter(|(_, piece)| piece.side != side && can_take_it(piece.animal));
        let neared = enemies.filter(|&(at, _)| ply.to.steps_to(at) < ply.from.steps_to(at));
        neared.map(|(at, _)| ply.to.steps_to(at)).min()
    }
}
