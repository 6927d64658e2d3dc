//! The verbs that every game shares: start, open, act and discard.

use super::Games;
use super::daily::{self, Daily};
use super::flip::{self, Flip};
use super::journey::{self, Journey};
use super::jungle::by_link::LinkGame;
use super::jungle::study::Study;
use super::jungle::{self, Jungle};
use super::match3::{self, Match3};
use super::race::Race;
use super::tiles::{TileSession, coach};
use super::trail::{self, Trails};
use crate::host::Now;
use crate::protocol::{
    Action, Catalog, DailySlot, ErrorCode, Failure, GameRef, GameSpec, IfExists, JourneySlot,
    JungleLevel, JungleSlot, Match3Slot, Response, Side, Today, ZooAnimal,
};
use crate::store::{Answer, SavedGame, Stamp};

/// The game that a [`GameRef`] names.
pub(super) enum AnyGame<'a> {
    Match3(&'a SavedGame<Match3>),
    Daily(&'a SavedGame<Daily>),
    Journey(&'a SavedGame<Journey>),
    Trail(&'a SavedGame<Trails>),
    TrailLevel(&'a SavedGame<Trails>),
    Jungle(&'a SavedGame<Jungle>),
    JungleLink(&'a LinkGame),
    Flip(&'a SavedGame<Flip>),
    Race(&'a Race),
    Study(&'a Study),
}

impl Games {
    /// `zoo` gives the animals that these games have freed.
    pub fn start(
        &mut self,
        spec: GameSpec,
        if_exists: IfExists,
        today: Option<Today>,
        zoo: &dyn Fn(&Self) -> Vec<ZooAnimal>,
        now: &mut Now,
    ) -> Answer {
        let undated = || Failure::new(ErrorCode::BadRequest, "this game needs `today`");
        match spec {
            GameSpec::Mode { mode, seed } => {
                match3::start(&mut self.match3, mode, seed, if_exists, now)
            }
            GameSpec::Daily { date } => {
                daily::start(&mut self.daily, date, today.ok_or_else(undated)?, if_exists, now)
                    .inspect(|_| self.races.copy_attempts(&self.daily))
            }
            GameSpec::Level { number, seed } => {
                journey::levels::start(&mut self.journey, number, seed, if_exists, now)
            }
            GameSpec::Expedition { number, seed } => {
                journey::expeditions::start(&mut self.journey, number, seed, if_exists, now)
            }
            GameSpec::Trail { rank, seed } => {
                self.start_fresh_trail((rank, seed), &zoo(self), if_exists, now)
            }
            GameSpec::WeekTrail { week } => {
                self.start_week_trail(week, today.ok_or_else(undated)?, if_exists, now)
            }
            GameSpec::Built { id, seed } => self.start_built(id, seed, if_exists, now),
            GameSpec::Jungle { options, opponent, odds, position } => {
                let start = jungle::setup::start_of(options.mirrored, odds, position)?;
                let (slot, session) = jungle::setup::new_game(options, opponent, start);
                let started = self.jungle.start(slot, session, if_exists, now)?;
                self.jungle_setup.remember(options, opponent);
                Ok(started)
            }
            GameSpec::JungleInvitation { options, odds, position, side } => {
                let start = jungle::setup::start_of(options.mirrored, odds, position)?;
                let id = self.jungle_links.invite(options, start, side, now)?;
                self.jungle_links.open(id, &self.people)
            }
            GameSpec::JungleRematch { id } => {
                let id = self.jungle_links.rematch(id, now)?;
                self.jungle_links.open(id, &self.people)
            }
            GameSpec::Puzzle { number } => {
                jungle::puzzles::start(&mut self.jungle, number, if_exists, now)
            }
            GameSpec::Mistake { id } => {
                let day = today.ok_or_else(undated)?.date;
                self.mistakes.start(&mut self.jungle, (id, day), if_exists, now)
            }
            GameSpec::Lesson { lesson } => {
                jungle::lobby::start_lesson(&mut self.jungle, lesson, if_exists, now)
            }
            GameSpec::Text { text, level } => {
                let session = jungle::paste::read(&text, level)?;
                self.jungle.start(JungleSlot::Practice, session, if_exists, now)
            }
            GameSpec::Pasted { text } => {
                let session = jungle::paste::read_for_review(&text)?;
                self.jungle.start(JungleSlot::Pasted, session, if_exists, now)
            }
            GameSpec::Study { source } => self.start_study(source, now),
            GameSpec::Flip { setup, seed } => {
                flip::start(&mut self.flip, setup, seed, if_exists, now)
            }
            GameSpec::Race { id } => self.resume_race(id, today.ok_or_else(undated)?, now),
            GameSpec::Practice { game, moves, level, side } => {
                self.start_practice(game, moves, level, side, if_exists, now)
            }
        }
    }

    fn start_practice(
        &mut self,
        game: GameRef,
        moves: u32,
        level: Option<JungleLevel>,
        side: Option<Side>,
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        match self.find(game)? {
            AnyGame::Match3(saved) => {
                let session = TileSession::new(coach::rewind(saved, moves)?, 0);
                self.match3.start(Match3Slot::Practice, session, if_exists, now)
            }
            AnyGame::Daily(saved) => {
                let session = TileSession::new(coach::rewind(saved, moves)?.game, 0);
                self.match3.start(Match3Slot::Practice, session, if_exists, now)
            }
            AnyGame::Journey(saved) => {
                let session = TileSession::new(coach::rewind(saved, moves)?, 0);
                self.journey.start(JourneySlot::Practice, session, if_exists, now)
            }
            AnyGame::Trail(run) | AnyGame::TrailLevel(run) => {
                let session = TileSession::new(trail::rewind(run, moves)?, 0);
                self.journey.start(JourneySlot::Practice, session, if_exists, now)
            }
            AnyGame::Jungle(saved) => {
                // A practice game takes its own place, and the rest of it has no other copy.
                let keeps_the_rest = saved.slot == JungleSlot::Practice;
                let session =
                    saved.session.rewound(moves, keeps_the_rest)?.against(level).played_as(side);
                self.jungle.start(JungleSlot::Practice, session, if_exists, now)
            }
            AnyGame::JungleLink(game) => {
                game.ensure_over()?;
                let session =
                    game.as_saved().session.rewound(moves, false)?.against(level).played_as(side);
                self.jungle.start(JungleSlot::Practice, session, if_exists, now)
            }
            AnyGame::Study(study) => {
                let session =
                    study.as_saved().session.rewound(moves, false)?.against(level).played_as(side);
                self.jungle.start(JungleSlot::Practice, session, if_exists, now)
            }
            AnyGame::Flip(_) => Err(Failure::not_allowed("Flip Jungle cannot be practised")),
            AnyGame::Race(_) => Err(Failure::not_allowed("a race cannot be practised")),
        }
    }

    pub fn open(&self, game: GameRef) -> Answer {
        Ok(match self.find(game)? {
            AnyGame::Match3(saved) => self.match3.show(saved),
            AnyGame::Daily(saved) => self.daily.show(saved),
            AnyGame::Journey(saved) => self.with_origin(self.journey.show(saved)),
            AnyGame::Trail(run) => self.trails.show(run),
            AnyGame::TrailLevel(run) => trail::show_level(run)?,
            AnyGame::Jungle(saved) => self.jungle.show(saved),
            AnyGame::JungleLink(game) => self.jungle_links.open(game.id, &self.people)?,
            AnyGame::Flip(saved) => self.flip.show(saved),
            AnyGame::Race(race) => race.show()?,
            AnyGame::Study(study) => study.show(Vec::new()),
        })
    }

    pub fn act(&mut self, game: GameRef, revision: u32, action: &Action, now: &Now) -> Answer {
        match game {
            GameRef::Match3 { slot } => self.match3.act(slot, revision, action, now),
            GameRef::Daily { slot } => (self.daily.act(slot, revision, action, now))
                .inspect(|_| self.races.copy_attempts(&self.daily)),
            GameRef::Journey { slot } => {
                let moved =
                    journey::little_one::act(&mut self.journey, slot, revision, action, now)?;
                if slot == JourneySlot::Built {
                    self.record_built_game();
                }
                Ok(self.with_origin(moved))
            }
            GameRef::Trail { slot } | GameRef::TrailLevel { slot } => {
                trail::act(&mut self.trails, slot, revision, action, now)
            }
            GameRef::Jungle { slot } => (self.jungle.act(slot, revision, action, now))
                .inspect(|_| self.mistakes.follow(&self.jungle, slot, false)),
            GameRef::JungleLink { id } => self.jungle_links.act(id, revision, action, &self.people),
            GameRef::Flip { slot } => flip::act(&mut self.flip, slot, revision, action, now),
            GameRef::Race { id } => self.races.act(id, revision, action, now),
            GameRef::Study { id } => self.studies.act(id, revision, action, now),
            GameRef::Past { .. } => {
                Err(Failure::not_allowed("a game in the history cannot change"))
            }
        }
    }

    pub fn discard(&mut self, game: GameRef, now: &Now) -> Result<(), Failure> {
        match game {
            GameRef::Match3 { slot: slot @ Match3Slot::Practice } => self.match3.discard(slot, now),
            GameRef::Daily { slot: slot @ DailySlot::Again } => self.daily.discard(slot, now),
            GameRef::Journey { slot: slot @ JourneySlot::Practice } => {
                self.journey.discard(slot, now)
            }
            GameRef::Jungle { slot: slot @ JungleSlot::Practice } => self.jungle.discard(slot, now),
            GameRef::Trail { slot } => self.trails.discard(slot, now),
            GameRef::Study { id } => self.studies.discard(id, now),
            GameRef::Match3 { .. }
            | GameRef::Daily { .. }
            | GameRef::Journey { .. }
            | GameRef::TrailLevel { .. }
            | GameRef::Jungle { .. }
            | GameRef::JungleLink { .. }
            | GameRef::Flip { .. }
            | GameRef::Race { .. }
            | GameRef::Past { .. } => {
                Err(Failure::not_allowed("only a practice game, a study or a run can be discarded"))
            }
        }
    }

    pub fn catalog(&self, which: Catalog, now: &Now) -> Answer {
        Ok(match which {
            Catalog::JourneyMap => journey::levels::map(&self.journey),
            Catalog::Trails { today } => trail::lobby(self, today, now.little_one),
            Catalog::Workshop => self.shelf(),
            Catalog::Built { id } => self.open_built(id)?,
            Catalog::LevelFile { id } => self.workshop.export(id)?,
            Catalog::Calendar { today, month } => daily::calendar(&self.daily, today, month),
            Catalog::JungleLobby { today } => jungle::lobby::show(&self.jungle, today.date),
            Catalog::Mistakes { today } => self.list_mistakes(today.date),
            Catalog::Puzzles { today } => jungle::puzzles::list(&self.jungle, today.date),
            Catalog::Studies => self.studies.list(),
            Catalog::NextPuzzle { theme, after } => {
                jungle::puzzles::next(&self.jungle, theme, after)
            }
            Catalog::Ratings => jungle::ratings::show(&self.jungle.stats),
            Catalog::Friends { today } => Response::Friends { list: self.friend_list(today) },
            Catalog::JungleDraft { position, options } => {
                jungle::editor::judge(position.as_deref(), options)?
            }
            Catalog::Race { id, today } => self.show_race(id, today)?,
            Catalog::FamilyScores { .. } | Catalog::Table { .. } | Catalog::HeadToHead => {
                return Err(Failure::not_allowed("only the device knows the other players"));
            }
        })
    }

    pub fn skip_level(&mut self, level: u32, now: &Now) -> Answer {
        journey::levels::skip(&mut self.journey, level, now)
    }

    pub fn mark_flip_tips_seen(&mut self, all: bool) {
        self.flip.stats.set_taught(all);
    }

    pub fn stamp(&self, game: GameRef) -> Option<Stamp> {
        Some(match self.find(game).ok()? {
            AnyGame::Match3(saved) => saved.stamp(),
            AnyGame::Daily(saved) => saved.stamp(),
            AnyGame::Journey(saved) => saved.stamp(),
            AnyGame::Trail(run) | AnyGame::TrailLevel(run) => run.stamp(),
            AnyGame::Jungle(saved) => saved.stamp(),
            AnyGame::JungleLink(game) => game.as_saved().stamp(),
            AnyGame::Flip(saved) => saved.stamp(),
            AnyGame::Race(race) => race.mine.stamp(),
            AnyGame::Study(study) => study.as_saved().stamp(),
        })
    }

    pub(super) fn find(&self, game: GameRef) -> Result<AnyGame<'_>, Failure> {
        match game {
            GameRef::Match3 { slot } => self.match3.slots.get(slot).map(AnyGame::Match3),
            GameRef::Daily { slot } => self.daily.slots.get(slot).map(AnyGame::Daily),
            GameRef::Journey { slot } => self.journey.slots.get(slot).map(AnyGame::Journey),
            GameRef::Trail { slot } => self.trails.slots.get(slot).map(AnyGame::Trail),
            GameRef::TrailLevel { slot } => self.trails.slots.get(slot).map(AnyGame::TrailLevel),
            GameRef::Jungle { slot } => self.jungle.slots.get(slot).map(AnyGame::Jungle),
            GameRef::JungleLink { id } => self.jungle_links.get(id).map(AnyGame::JungleLink),
            GameRef::Flip { slot } => self.flip.slots.get(slot).map(AnyGame::Flip),
            GameRef::Race { id } => self.races.get(id).map(AnyGame::Race),
            GameRef::Study { id } => self.studies.get(id).map(AnyGame::Study),
            GameRef::Past { id } => (self.match3.history.find(id).map(AnyGame::Match3))
                .or_else(|| self.daily.history.find(id).map(AnyGame::Daily))
                .or_else(|| self.workshop.best_game(id).map(AnyGame::Journey))
                .or_else(|| self.journey.history.find(id).map(AnyGame::Journey))
                .or_else(|| self.jungle.history.find(id).map(AnyGame::Jungle))
                .or_else(|| self.flip.history.find(id).map(AnyGame::Flip))
                .ok_or_else(|| Failure::new(ErrorCode::NoGame, "no such game is kept")),
        }
    }
}
