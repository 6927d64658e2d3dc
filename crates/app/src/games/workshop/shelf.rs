//! Putting levels on the shelf and taking them off, and a level's file.

use menagerie_match3::journey::workshop::Painting;
use menagerie_match3::journey::{self as rules, History};

use super::built::Built;
use super::{Workshop, fault};
use crate::games::Games;
use crate::host::Now;
use crate::name::tidy_title;
use crate::protocol::{
    BuiltId, DraftSource, ErrorCode, Failure, MOST_DRAFTS, MOST_RECEIVED_LEVELS, Prover, Response,
};
use crate::store::{Answer, Digest};

impl Games {
    pub fn new_draft(&mut self, source: DraftSource, now: &mut Now) -> Result<BuiltId, Failure> {
        let draft = match source {
            DraftSource::Blank => {
                let blank = Built::new(Painting::default());
                let is_unused = |old: &&Built| {
                    old.sender.is_none() && old.painting() == blank.painting() && old.game.is_none()
                };
                match self.workshop.levels.iter().find(is_unused) {
                    Some(unused) => return Ok(unused.id),
                    None => blank,
                }
            }
            DraftSource::Level { number } => {
                let missing = || Failure::new(ErrorCode::OutOfRange, "no level has that number");
                let level = rules::level(number).ok_or_else(missing)?;
                if !self.journey.stats.level(number).is_won() {
                    return Err(Failure::new(
                        ErrorCode::Locked,
                        format!("level {number} is not won"),
                    ));
                }
                Built::read(level.text())?.remix()
            }
            DraftSource::Copy { id } => self.workshop.get(id)?.remix(),
            DraftSource::File { text } => Built::read(&text)?,
        };
        self.workshop.add(draft, now)
    }

    /// The drafts, and the levels from friends.
    pub fn built_levels(&self) -> usize {
        self.workshop.levels.len()
    }

    /// A game of it goes too.
    pub fn delete_built(&mut self, id: BuiltId, now: &Now) -> Result<(), Failure> {
        let index = self.workshop.index_of(id)?;
        self.discard_game_of(id, now);
        let old = self.workshop.levels.remove(index);
        if old.is_shared {
            self.workshop.tombstones.add(old.marks, now.time());
        }
        Ok(())
    }
}

impl Workshop {
    pub(super) fn add(&mut self, mut new: Built, now: &mut Now) -> Result<BuiltId, Failure> {
        let (most, kind) = match new.sender {
            Some(_) => (MOST_RECEIVED_LEVELS, "received levels"),
            None => (MOST_DRAFTS, "drafts"),
        };
        let same_kind =
            self.levels.iter().filter(|old| old.sender.is_some() == new.sender.is_some());
        if same_kind.count() >= most {
            let detail = format!("the Workshop keeps at most {most} {kind}");
            return Err(Failure::new(ErrorCode::ShelfFull, detail));
        }
        let seed = now.seed(None);
        (new.id, new.changed_at) = (self.free_id(seed as u32), now.time());
        new.marks.insert(Digest::of(seed));
        let id = new.id;
        self.levels.push(new);
        Ok(id)
    }

    /// The file's target is the measured win rate, which the lab's `check` then holds it to.
    pub fn export(&self, id: BuiltId) -> Answer {
        let built = self.get(id)?;
        built.level()?;
        let (painting, findings) = (built.painting(), &built.findings);
        let percent = findings.tally.map(|tally| tally.percent());
        let text = painting.file(built.stars(), findings.proof().map(|proof| &proof.win), percent);
        let words =
            painting.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = ["menagerie", "level"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        Ok(Response::LevelFile { name: name + ".txt", text })
    }
}

impl Built {
    /// A level's text, which may be anybody's. Its win counts only if it replays.
    pub(super) fn read(text: &str) -> Result<Self, Failure> {
        let (mut painting, win) =
            Painting::read(text).map_err(|error| fault::refused_file(&error))?;
        // Only a title can have other letters than ASCII's, so only it shows another encoding.
        if painting.title.contains(char::REPLACEMENT_CHARACTER) {
            return Err(fault::not_text());
        }
        painting.title = tidy_title(&painting.title)?;
        painting.follow_where_alike();
        Ok(Self::with_win(painting, Prover::Recorded, win.as_ref()))
    }

    pub(super) fn with_win(painting: Painting, by: Prover, win: Option<&History>) -> Self {
        let mut built = Self::new(painting);
        win.into_iter().for_each(|win| built.prove(by, win));
        built
    }

    /// A draft of the same level. Its stars stay only until its play is changed.
    fn remix(&self) -> Self {
        let mut painting = self.painting().clone();
        painting.stars = None;
        let mut draft = Self::new(painting);
        draft.findings = self.findings.clone();
        (draft.findings.best, draft.findings.is_played) = (None, false);
        draft.findings.kept_stars = self.stars();
        draft
    }
}
