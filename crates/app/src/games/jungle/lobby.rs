//! The ladder of opponents, and the lessons.

use menagerie_jungle::lessons::Lesson;

use super::goal::DEFENDER;
use super::session::JungleSession;
use super::{Jungle, parrot, puzzles, ratings, view};
use crate::host::Now;
use crate::protocol::{
    Date, IfExists, JungleLessonEntry, JungleLobby, JungleOptions, JungleSlot, Response,
};
use crate::store::{Answer, GameStore};

pub fn show(store: &GameStore<Jungle>, today: Date) -> Response {
    let stats = &store.stats;
    let entry = |&id| JungleLessonEntry { id, done: stats.lessons.contains(&id) };
    let lobby = JungleLobby {
        ladder: stats.computer.ladder(),
        next: stats.computer.next_opponent(),
        parrot_rating: parrot::next_rating(stats),
        lessons: Lesson::ALL.iter().map(entry).collect(),
        daily_puzzle: puzzles::of_the_day(stats, today),
        ratings: ratings::current(stats),
        leaving_loses: ratings::games::leaving_loses(store),
    };
    Response::JungleLobby { lobby }
}

/// The rules of the last game with the computer, whatever friends have played by since.
pub(super) fn ladder_options(store: &GameStore<Jungle>) -> JungleOptions {
    let games = store.history.games().chain(store.slots.iter());
    let last = games.filter(|saved| saved.slot == JungleSlot::Computer).last();
    last.map(|saved| view::options_of(&saved.session)).unwrap_or_default()
}

/// A lesson is over in a move or three, so one that was left halfway starts afresh.
pub fn start_lesson(
    store: &mut GameStore<Jungle>,
    lesson: Lesson,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let is_the_same = |old: &JungleSession| old.lesson == Some(lesson);
    if if_exists == IfExists::Reopen && store.resumes(JungleSlot::Lesson, if_exists, is_the_same) {
        return store.open(JungleSlot::Lesson);
    }
    let session =
        JungleSession { lesson: Some(lesson), ..JungleSession::new(lesson.game(), Some(DEFENDER)) };
    store.start(JungleSlot::Lesson, session, if_exists, now)
}
