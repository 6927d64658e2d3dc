//! Unfinished first attempts that have made way for another day. Each waits as its moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Daily, SLOT, attempt_in_slot, board, in_slot};
use crate::play::hints::Hints;
use crate::play::match3::Match3Session;
use crate::profile::{DailyBook, GameId, Games, Rivalry, Session, Slot, Today, read};
use crate::protocol::{Date, Targets};

#[derive(Clone, Default, Serialize)]
pub struct Shelf(BTreeMap<Date, Attempt>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    id: GameId,
    targets: Targets,
    hints: Hints,
    /// In text form, with spaces between them.
    swaps: String,
}

impl Attempt {
    /// `None` for anything but a first attempt in progress.
    fn of(Slot { id, session, .. }: &Slot<Match3Session>) -> Option<(Date, Self)> {
        let Daily { date, targets, .. } =
            session.daily.filter(|daily| daily.counts && session.is_in_progress())?;
        let swaps: Vec<_> = session.game.history()?.swaps.iter().map(ToString::to_string).collect();
        let hints = session.hints.clone();
        Some((date, Self { id: *id, targets, hints, swaps: swaps.join(" ") }))
    }

    fn replay(&self, date: Date, opened: Today) -> Option<Slot<Match3Session>> {
        let mut session = Match3Session::new(board(date));
        for swap in self.swaps.split_whitespace() {
            session.game.play(swap.parse().ok()?).ok()?;
        }
        session.hints = self.hints.clone();
        session.daily = Some(Daily { date, counts: true, targets: self.targets, opened });
        Some(Slot { id: self.id, revision: 0, session })
    }

    fn moves_played(&self) -> usize {
        self.swaps.split_whitespace().count()
    }
}

impl Shelf {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn holds(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    /// Does nothing unless the game is a first attempt in progress.
    pub(super) fn keep(&mut self, slot: &Slot<Match3Session>) {
        self.0.extend(Attempt::of(slot));
    }

    pub(super) fn take(&mut self, date: Date, today: Today) -> Option<Slot<Match3Session>> {
        self.0.remove(&date)?.replay(date, today)
    }

    pub(super) fn remove(&mut self, date: Date) {
        self.0.remove(&date);
    }

    /// Leaves out each attempt that fails validation, and adds the cause to `lost`.
    pub fn from_json(json: &Value, games: &Games, lost: &mut Vec<String>) -> Self {
        let mut shelf = Self::default();
        let Some(saved) = json.as_object() else {
            lost.push("profile.games.daily is not an object".to_owned());
            return shelf;
        };
        for (date, attempt) in saved {
            match read_attempt(date, attempt, games) {
                Ok((date, attempt)) => _ = shelf.0.insert(date, attempt),
                Err(cause) => lost.push(cause),
            }
        }
        shelf
    }

    /// Takes the daily games out of `theirs`. `book` is ours, from before the merge.
    pub fn merge(ours: &mut Games, theirs: &mut Games, rivalry: Rivalry, book: &DailyBook) {
        let their_slot = theirs.match3.remove(SLOT);
        let their_attempt = their_slot.as_ref().and_then(Attempt::of);
        let their_shelf = std::mem::take(&mut theirs.daily.0);
        for (date, attempt) in their_shelf.into_iter().chain(their_attempt.clone()) {
            admit(ours, date, attempt, rivalry, book);
        }

        // The game that was open there opens here too, if the slot is free.
        let Some(slot) = their_slot.filter(|slot| ours.match3.has_room_for(SLOT, slot)) else {
            return;
        };
        if let Some((date, attempt)) = their_attempt {
            if ours.daily.0.get(&date) != Some(&attempt) {
                return;
            }
            ours.daily.remove(date);
        }
        ours.match3.put(SLOT, slot);
    }

    /// An untouched board turns into practice if a merge has brought its day's first attempt.
    pub fn settle(games: &mut Games, book: &DailyBook) {
        if let Ok(Slot { session, .. }) = games.match3.get_mut(SLOT)
            && session.moves_played() == 0
            && let Some(daily) = &mut session.daily
        {
            daily.counts &= book.day(daily.date).is_none() && !games.daily.holds(daily.date);
        }
    }
}

/// Shelves an attempt from elsewhere, unless this side has its own for that day.
fn admit(games: &mut Games, date: Date, mut theirs: Attempt, rivalry: Rivalry, book: &DailyBook) {
    let is_in_slot = attempt_in_slot(games) == Some(date);
    let ours = match games.match3.get_mut(SLOT) {
        Ok(Slot { id, session, .. }) if is_in_slot => {
            Some((*id, session.moves_played() as usize, &mut session.hints))
        }
        _ => {
            games.daily.0.get_mut(&date).map(|ours| (ours.id, ours.moves_played(), &mut ours.hints))
        }
    };
    let is_admitted = match ours {
        Some((id, moves_played, hints)) => {
            if id == theirs.id {
                hints.raise_to(&theirs.hints);
                theirs.hints.raise_to(hints);
            }
            rivalry == Rivalry::KeepLonger && theirs.moves_played() > moves_played
        }
        None => book.day(date).is_none(),
    };
    if is_admitted {
        if is_in_slot {
            games.match3.remove(SLOT);
        }
        games.daily.0.insert(date, theirs);
    }
}

/// Gives the attempt as it would be written afresh, so that no padding is kept.
fn read_attempt(date: &str, json: &Value, games: &Games) -> Result<(Date, Attempt), String> {
    let path = format!("profile.games.daily.{date}");
    let refuse = |cause| format!("{path}: {cause}");
    let date = read(&date.into(), &path)?;
    if in_slot(games).is_some_and(|(_, daily)| daily.counts && daily.date == date) {
        return Err(refuse("the day has two first attempts"));
    }
    let slot = read::<Attempt>(json, &path)?.replay(date, Today { date, utc_offset: None });
    let slot = slot.ok_or_else(|| refuse("a swap cannot be played"))?;
    slot.session.check(SLOT).map_err(refuse)?;
    Attempt::of(&slot).ok_or_else(|| refuse("the game is not in progress"))
}
