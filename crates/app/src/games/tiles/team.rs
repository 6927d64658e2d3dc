//! A trail's team as the protocol gives it.

use menagerie_match3::journey::{Game, Teammate};

use super::board::{advice, cells};
use crate::protocol::{Cell, PowerAim, TeammateCard, TeammateView, ZooAnimal};

pub fn card(teammate: Teammate) -> TeammateCard {
    TeammateCard {
        animal: ZooAnimal(teammate.animal.name().to_owned()),
        power: teammate.power(),
        strength: teammate.strength,
        colour: teammate.colour().number(),
        cost: teammate.cost(),
        size: teammate.size(),
    }
}

pub fn in_play(game: &Game) -> Vec<TeammateView> {
    let aim = |(at, reach)| PowerAim { at: Cell::named(at), reach: cells(reach) };
    let view = |(index, teammate)| TeammateView {
        card: card(teammate),
        charge: game.charge(index),
        takes_two_cells: game.takes_two_cells(index),
        aims: game.aims(index).into_iter().map(aim).collect(),
        suggested: game.best_aims(index).first().copied().map(advice),
    };
    (0..).zip(game.team().iter()).map(view).collect()
}
