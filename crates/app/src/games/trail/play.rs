//! Starting a run, and acting in it for whoever is playing.

use menagerie_match3::journey::trail::{RANKS, Trail};
use menagerie_match3::journey::{self as rules, Animal};

use super::Trails;
use super::lobby::{OPENS_AFTER_LEVEL, is_open};
use super::session::TrailSession;
use super::week::Week;
use crate::games::Games;
use crate::host::Now;
use crate::protocol::{
    Action, Date, ErrorCode, Failure, GameRef, IfExists, Seed, Today, TrailSlot, ZooAnimal,
};
use crate::store::{Answer, GameStore, Session};

impl Games {
    /// `zoo` has the animals that the player has freed.
    pub(in crate::games) fn start_fresh_trail(
        &mut self,
        (rank, seed): (u8, Option<Seed>),
        zoo: &[ZooAnimal],
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        let known = rules::mechanics_up_to(self.journey.stats.furthest_passed());
        let zoo: Vec<_> = zoo.iter().filter_map(|ZooAnimal(name)| Animal::named(name)).collect();
        let trail_from = |seed| Trail::fresh(seed, rank, &known, &zoo);
        // A run that has not set out gives way to one with the animals that were freed since.
        let is_the_same = |old: &TrailSession| {
            let trail = old.run.trail();
            let is_up_to_date = old.moves_played() > 0 || *trail == trail_from(trail.seed());
            seed.is_none() && trail.rank() == rank && is_up_to_date
        };
        if self.trails.resumes(TrailSlot::Fresh, if_exists, is_the_same) {
            return resume(&mut self.trails, TrailSlot::Fresh, now);
        }
        if !(1..=RANKS).contains(&rank) {
            let detail = format!("the ranks are 1 to {RANKS}, not {rank}");
            return Err(Failure::new(ErrorCode::OutOfRange, detail));
        }
        self.ensure_trails_are_open()?;
        if rank > self.trails.stats.next_rank(now.little_one) {
            return Err(Failure::new(ErrorCode::Locked, format!("rank {rank} is locked")));
        }
        begin(&mut self.trails, trail_from(now.seed(seed)), None, if_exists, now)
    }

    pub(in crate::games) fn start_week_trail(
        &mut self,
        day: Date,
        today: Today,
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        let week = Week::try_from(day).map_err(|why| Failure::new(ErrorCode::OutOfRange, why))?;
        if self.trails.resumes(TrailSlot::Week, if_exists, |old| old.week() == Some(week)) {
            return resume(&mut self.trails, TrailSlot::Week, now);
        }
        if !self.trail_races.has_challenge_on(week) {
            self.ensure_trails_are_open()?;
        }
        if !self.trails.stats.has_come(week, today) {
            let detail = format!("the week of {} has not come", week.monday());
            return Err(Failure::new(ErrorCode::Locked, detail));
        }
        begin(&mut self.trails, week.trail(), Some(week), if_exists, now)
    }

    /// To be called before a game is opened. It tells whether that changed a run.
    pub fn take_over_run(&mut self, game: GameRef, now: &Now) -> Result<bool, Failure> {
        match game {
            GameRef::Trail { slot } | GameRef::TrailLevel { slot } => {
                take_over(&mut self.trails, slot, now)
            }
            _ => Ok(false),
        }
    }

    fn ensure_trails_are_open(&self) -> Result<(), Failure> {
        let detail = || format!("trails open after level {OPENS_AFTER_LEVEL}");
        is_open(self).then_some(()).ok_or_else(|| Failure::new(ErrorCode::Locked, detail()))
    }
}

/// No move of a little one's is made in a run that it could lose.
pub fn act(
    store: &mut GameStore<Trails>,
    slot: TrailSlot,
    revision: u32,
    action: &Action,
    now: &Now,
) -> Answer {
    let saved = store.slots.get(slot)?;
    saved.ensure_revision(revision)?;
    let paid_before = store.stats.paid_before(saved.id, &saved.session);
    store.change(slot, now, |session| {
        // A refused action must change nothing.
        let mut next = session.clone();
        hand_to_the_player(&mut next, now)?;
        next.before.coins = paid_before;
        let script = next.act(action)?;
        *session = next;
        Ok(script)
    })
}

fn begin(
    store: &mut GameStore<Trails>,
    trail: Trail,
    week: Option<Week>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let slot = if week.is_some() { TrailSlot::Week } else { TrailSlot::Fresh };
    // A run that gives way is ended, so that the records have how far it came.
    if store.make_room(slot, if_exists)?.is_some() {
        store.change(slot, now, |old| old.act(&Action::End))?;
    }
    let mut session = TrailSession::new(trail, store.stats.before_a_run(week));
    hand_to_the_player(&mut session, now)?;
    store.start(slot, session, if_exists, now)
}

fn resume(store: &mut GameStore<Trails>, slot: TrailSlot, now: &Now) -> Answer {
    let session = &mut store.slots.get_mut(slot)?.session;
    if session.moves_played() == 0 {
        hand_to_the_player(session, now)?;
    }
    take_over(store, slot, now)?;
    store.open(slot)
}

/// Hands a run that is under way to the little one who opens it, and tells whether it did.
fn take_over(store: &mut GameStore<Trails>, slot: TrailSlot, now: &Now) -> Result<bool, Failure> {
    let session = &store.slots.get(slot)?.session;
    let is_due = now.little_one && !session.is_little_ones && session.is_in_progress();
    if is_due {
        store.change(slot, now, |session| session.hand_to_little_one().map(|()| Vec::new()))?;
    }
    Ok(is_due)
}

/// A little one takes a run over for good, unless it has yet to set out.
fn hand_to_the_player(session: &mut TrailSession, now: &Now) -> Result<(), Failure> {
    session.is_little_ones &= session.moves_played() > 0;
    if now.little_one { session.hand_to_little_one() } else { Ok(()) }
}
