//! Which trails are open, as Home and the lobby show them.

use menagerie_match3::journey::LEVELS_PER_REGION;
use menagerie_match3::journey::trail::RANKS;

use super::week::Week;
use super::{Trails, view};
use crate::games::{Games, journey};
use crate::protocol::{
    Response, Today, TrailLobby, TrailRank, TrailSlot, TrailsSummary, WeekTrail,
};
use crate::store::GameStore;

pub(super) const OPENS_AFTER_LEVEL: u32 = LEVELS_PER_REGION;

pub(super) fn is_open(games: &Games) -> bool {
    games.journey.stats.furthest_passed() >= OPENS_AFTER_LEVEL
}

pub fn summary(games: &Games) -> TrailsSummary {
    TrailsSummary {
        is_open: is_open(games),
        runs: games.trails.slots.in_progress().map(view::progress).collect(),
        played_until: games.trails.stats.latest_week().map(Week::sunday),
    }
}

pub fn lobby(games: &Games, today: Today, is_little_one: bool) -> Response {
    let (store, this_week) = (&games.trails, Week::nearest(today.date));
    let next_rank = store.stats.next_rank(is_little_one);
    let rank = |rank| TrailRank {
        rank,
        is_open: is_open(games) && rank <= next_rank,
        is_won: rank <= store.stats.highest_rank(),
    };
    let lobby = TrailLobby {
        summary: summary(games),
        this_week: week_trail(store, this_week),
        past_weeks: this_week.earlier_weeks().map(|week| week_trail(store, week)).collect(),
        ranks: (1..=RANKS).map(rank).collect(),
        next_rank,
        expedition: journey::expeditions::to_resume(&games.journey),
    };
    Response::Trails { lobby }
}

fn week_trail(store: &GameStore<Trails>, week: Week) -> WeekTrail {
    let trail = week.trail();
    WeekTrail {
        week: week.monday(),
        rank: trail.rank(),
        region: trail.region(),
        boss: trail.boss(),
        best: store.stats.best(week),
        balloon: store.stats.has_balloon(week),
        in_progress: is_in_progress(store, week),
    }
}

pub(super) fn is_in_progress(store: &GameStore<Trails>, week: Week) -> bool {
    let run = store.slots.in_progress_at(TrailSlot::Week);
    run.is_some_and(|saved| saved.session.week() == Some(week))
}
