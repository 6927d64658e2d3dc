//! The picks and the trade that a trail puts to a team.

use super::plan::{Draw, Trail};
use super::progress::Progress;
use super::step::{Offer, Trade};
use crate::journey::team::Animal;

const OFFERS: usize = 3;
const COINS_FOR_A_PICK: u32 = 2;

/// New animals and stronger powers take turns, so that there is one of each while there can be.
pub(super) fn offers(trail: &Trail, progress: &Progress) -> Vec<Offer> {
    let draw = Draw::Offers { stop: progress.stop(), picks_due: progress.picks_due };
    let fits = |offer: &Offer| offer.applied_to(progress.team).is_some();
    let gone_home = progress.trade.and_then(Trade::leaver);
    let animals = trail.animals_in_turn(draw).into_iter().filter(|&one| Some(one) != gone_home);
    let mut recruits = animals.map(Offer::Recruit).filter(fits);
    let mut stronger = teammates_in_turn(trail, progress, draw).map(Offer::Strengthen).filter(fits);
    let in_turn = (0..OFFERS).flat_map(|_| [recruits.next(), stronger.next()]).flatten();
    let mut offers: Vec<_> = in_turn.chain([Offer::Coins(COINS_FOR_A_PICK)]).take(OFFERS).collect();
    offers.sort_by_key(|offer| match *offer {
        Offer::Recruit(_) => (0, None),
        Offer::Strengthen(animal) => (1, progress.team.iter().position(|one| one.animal == animal)),
        Offer::Coins(_) => (2, None),
    });
    offers
}

/// One of the trades that this team can take. A picnic always can be.
pub(super) fn trade(trail: &Trail, progress: &Progress) -> Trade {
    let leavers = || teammates_in_turn(trail, progress, Draw::Trade);
    let joiner =
        trail.animals_in_turn(Draw::Trade).into_iter().find(|one| !progress.team.has(one.power()));
    let fits = |trade: &Trade| trade.applied_to(progress.team).is_some();
    let trades = [
        leavers().next().zip(joiner).map(|(leaves, joins)| Trade::Exchange { leaves, joins }),
        leavers().map(|leaves| Trade::Farewell { leaves }).find(fits),
        Some(Trade::Picnic),
    ];
    trail.chance(Draw::Trade).pick(&trades.into_iter().flatten().collect::<Vec<_>>())
}

fn teammates_in_turn(
    trail: &Trail,
    progress: &Progress,
    draw: Draw,
) -> impl Iterator<Item = Animal> {
    let mut animals: Vec<_> = progress.team.iter().map(|teammate| teammate.animal).collect();
    trail.chance(draw).shuffle(&mut animals);
    animals.into_iter()
}
