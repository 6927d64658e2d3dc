//! A run as the UI draws it.

use menagerie_match3::journey::trail::{
    Forecast, LOSSES_THAT_END_A_RUN, Offer, Phase, Place, Run, STOPS, Step, Stop, Trade,
};
use menagerie_match3::journey::{Animal, Game, TEAM_SIZE, Team, Teammate};

use super::session::TrailSession;
use super::stats::TrailStats;
use super::week::Week;
use super::{Trails, levels};
use crate::games::tiles::team::card;
use crate::games::{journey, workshop};
use crate::protocol::{
    Chance, Prize, RunProgress, TeammateCard, TradeKind, TradeView, TrailEnding, TrailGift,
    TrailName, TrailOffer, TrailPhase, TrailPlace, TrailResult, TrailStop, TrailView, TrailWay,
    WayLevel,
};
use crate::store::SavedGame;

pub fn of(saved: &SavedGame<Trails>, stats: &TrailStats) -> TrailView {
    let session @ TrailSession { run, .. } = &saved.session;
    TrailView {
        state: saved.state(),
        slot: saved.slot,
        trail: name(session),
        region: run.trail().region(),
        little_one: session.is_little_ones,
        stops: (0..STOPS).map(|stop| on_the_map(session, stop)).collect(),
        stops_passed: session.score().stops_passed,
        team: cards(run.team()),
        team_size: TEAM_SIZE,
        losses: run.losses().into(),
        most_losses: LOSSES_THAT_END_A_RUN.into(),
        score: run.score(),
        coins: run.coins().into(),
        coins_paid_before: stats.paid_before(saved.id, session).into(),
        has_picnicked: run.has_picnicked(),
        phase: phase(saved, stats),
        can_review: levels::can_review(saved),
        needs_preparing: session.needs_preparing(),
    }
}

pub fn progress(SavedGame { slot, session, .. }: &SavedGame<Trails>) -> RunProgress {
    RunProgress {
        slot: *slot,
        trail: name(session),
        region: session.run.trail().region(),
        stops_passed: session.score().stops_passed,
        stops: STOPS.into(),
        team: cards(session.run.team()),
    }
}

pub fn name(session: &TrailSession) -> TrailName {
    TrailName { rank: session.run.trail().rank(), week: session.week().map(Week::monday) }
}

/// A picnic halves only the prizes that come after it.
pub fn prize(run: &Run, place: Place) -> Option<Prize> {
    let unspoilt = Run::new(run.trail().clone());
    let is_before_the_trade = trade_stop(run).is_some_and(|stop| place.stop <= stop);
    let prize = if is_before_the_trade { &unspoilt } else { run }.prize(place)?;
    Some(Prize { coins: prize.coins.into(), picks: prize.picks.into() })
}

fn trade_stop(run: &Run) -> Option<u8> {
    run.trail().map().iter().position(|ways| ways.contains(&Stop::Trade)).map(|stop| stop as u8)
}

fn phase(saved: &SavedGame<Trails>, stats: &TrailStats) -> TrailPhase {
    let session @ TrailSession { run, .. } = &saved.session;
    let finished = |ending| TrailPhase::Finished { result: result(saved, stats, ending) };
    match run.phase() {
        Phase::SettingOut => {
            let card = |animal| card(Teammate::from(animal));
            let starters = run.trail().starters();
            // A week's trail has its own animals, whatever the zoo holds.
            let is_caged = |animal: &Animal| session.week().is_none() && !starters.contains(animal);
            let caged = Animal::all().filter(is_caged).map(card).collect();
            TrailPhase::SetOut { animals: starters.into_iter().map(card).collect(), caged }
        }
        Phase::Fork => TrailPhase::Fork {
            ways: run
                .trail()
                .ways(run.stop())
                .map(|(place, stop)| way(session, place, stop))
                .collect(),
            is_after_loss: run.steps().last() == Some(&Step::Lose),
        },
        Phase::Playing(_) => {
            let level = levels::view(saved).expect("a run that is playing has its level");
            TrailPhase::Playing { level: Box::new(level) }
        }
        Phase::Picking => TrailPhase::Pick {
            offers: run.offers().into_iter().filter_map(|it| offer(session, it)).collect(),
            picks_left: run.picks_due().into(),
        },
        Phase::Won => finished(TrailEnding::Won),
        Phase::Lost => finished(TrailEnding::Lost),
        Phase::Ended => finished(TrailEnding::Ended),
    }
}

fn on_the_map(session: &TrailSession, stop: u8) -> TrailStop {
    let run = &session.run;
    let being_played = match run.phase() {
        Phase::Playing(place) if place.stop == stop => Some(place.way),
        _ => None,
    };
    TrailStop {
        ways: run.trail().ways(stop).map(|(place, stop)| marker(session, place, stop)).collect(),
        taken: run.path().get(usize::from(stop)).copied().or(being_played).map(usize::from),
    }
}

fn marker(session: &TrailSession, place: Place, stop: Stop) -> TrailPlace {
    let run = &session.run;
    match (stop, prize(run, place)) {
        (Stop::Level(level), Some(prize)) => match level.boss {
            Some(boss) => TrailPlace::Boss { boss, prize },
            None => TrailPlace::Level {
                mechanic: Some(level.mechanic),
                twist: level.twist,
                is_harder: level.is_hard && !suits_the_team(session, place),
                prize,
            },
        },
        _ => {
            let taken = run.trade_made();
            let is_at_hand = run.phase() == Phase::Fork && run.stop() == place.stop;
            TrailPlace::Trade { trade: taken.or(is_at_hand.then(|| run.trade())).map(trade_kind) }
        }
    }
}

/// Whether the team's chance here is no worse than on the fork's other way, which makes "harder" untrue.
fn suits_the_team(session: &TrailSession, place: Place) -> bool {
    let [here, other] =
        [place.way, 1 - place.way].map(|way| chance(session, &session.run, Place { way, ..place }));
    here.zip(other).is_some_and(|(here, other)| here >= other)
}

fn way(session: &TrailSession, place: Place, stop: Stop) -> TrailWay {
    let run = &session.run;
    let level = session.prepared.level(place).and_then(|level| {
        let goals =
            Game::new(level, run.seed(place)).goals().iter().map(journey::view::goal).collect();
        Some(Box::new(WayLevel {
            goals,
            mechanics: level.mechanics().collect(),
            moves: (!session.is_little_ones).then(|| level.moves()),
            board: workshop::board_of(level)?,
        }))
    });
    let chance = chance(session, run, place);
    TrailWay {
        place: marker(session, place, stop),
        level,
        chance,
        chance_in_tries: chance.map(Chance::of_percent),
        trade: (stop == Stop::Trade).then(|| trade(run)).flatten(),
    }
}

/// `run` is the session's own, or what it would be after a pick.
fn chance(session: &TrailSession, run: &Run, place: Place) -> Option<u32> {
    let chance = session.prepared.chance(Forecast { place, terms: run.terms(place) });
    chance.filter(|_| run.phase() == Phase::Fork && !session.is_little_ones)
}

fn trade(run: &Run) -> Option<TradeView> {
    let (trade, team) = (run.trade(), run.team());
    let after = trade.applied_to(team)?;
    let (leaves, joins) = match trade {
        Trade::Exchange { leaves, joins } => (card_in(team, leaves), card_in(after, joins)),
        Trade::Farewell { leaves } => (card_in(team, leaves), None),
        Trade::Picnic => (None, None),
    };
    Some(TradeView { kind: trade_kind(trade), leaves, joins, team_after: cards(after) })
}

fn trade_kind(trade: Trade) -> TradeKind {
    match trade {
        Trade::Exchange { .. } => TradeKind::Exchange,
        Trade::Farewell { .. } => TradeKind::Farewell,
        Trade::Picnic => TradeKind::Picnic,
    }
}

fn offer(session: &TrailSession, offer: Offer) -> Option<TrailOffer> {
    let mut after = session.run.clone();
    after.pick(offer).ok()?;
    let gift = match offer {
        Offer::Recruit(animal) => TrailGift::Animal { joins: card_in(after.team(), animal)? },
        Offer::Strengthen(animal) => TrailGift::Stronger {
            before: card_in(session.run.team(), animal)?,
            after: card_in(after.team(), animal)?,
        },
        Offer::Coins(coins) => TrailGift::Coins { coins: coins.into() },
    };
    let chances = after.trail().ways(after.stop()).map(|(place, _)| chance(session, &after, place));
    Some(TrailOffer { gift, chances: chances.collect() })
}

fn result(saved: &SavedGame<Trails>, stats: &TrailStats, ending: TrailEnding) -> TrailResult {
    let session @ TrailSession { run, before, is_little_ones, .. } = &saved.session;
    let (score, rank) = (session.score(), run.trail().rank());
    let next_rank = stats.next_rank(*is_little_ones);
    let best = session.week().and_then(|week| stats.best(week)).filter(|_| !is_little_ones);
    let is_first_win = score.is_won && session.week().is_none() && rank > before.highest_rank;
    TrailResult {
        ending,
        coins_gained: run.coins().saturating_sub(stats.paid_before(saved.id, session)).into(),
        opened_rank: (is_first_win && next_rank == rank + 1).then_some(next_rank),
        next_rank,
        best,
        new_best: best == Some(score) && before.best.is_some_and(|old| score > old),
        can_send: best.is_some(),
    }
}

fn cards(team: Team) -> Vec<TeammateCard> {
    team.iter().map(card).collect()
}

fn card_in(team: Team, animal: Animal) -> Option<TeammateCard> {
    team.iter().find(|teammate| teammate.animal == animal).map(card)
}
