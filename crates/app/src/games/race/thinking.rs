//! Hints in a race, and the coach's review of both its games.

use menagerie_match3::coach::Review;
use menagerie_match3::{Game, Swap};
use serde::{Deserialize, Serialize};

use super::entry::Race;
use super::run::Run;
use crate::games::tiles::{Engine, coach};
use crate::games::{journey, match3};
use crate::host::Control;
use crate::protocol::{Advice, Failure, GameId, GameReview};
use crate::store::Question;

#[derive(Serialize, Deserialize)]
pub struct RaceTask {
    pub id: GameId,
    mine: Run,
    /// Only a review has it.
    theirs: Option<Run>,
}

impl RaceTask {
    pub fn new(question: Question, race: &Race) -> Result<Self, Failure> {
        let theirs = match question {
            Question::Hint { revision } => {
                race.ensure_playable(revision)?;
                race.mine.ensure_hint_available()?;
                None
            }
            // The review is the only way to the friend's moves.
            Question::Review if race.outcome().is_some() => race.theirs().cloned(),
            Question::Review => return Err(Failure::not_allowed("both games must be over")),
            Question::Reply { .. } => {
                return Err(Failure::not_allowed("the computer does not play this game"));
            }
        };
        Ok(Self { id: race.id(), mine: race.mine.clone(), theirs })
    }

    pub fn is_review(&self) -> bool {
        self.theirs.is_some()
    }

    pub fn hint(&self, control: &Control) -> Option<Advice> {
        match &self.mine {
            Run::Classic(saved) => coach::hint(&saved.session, control),
            Run::Level(saved) => coach::hint(&saved.session, control),
        }
    }

    pub fn review(self, control: &Control) -> Option<GameReview> {
        let (mine, theirs) = (self.mine, self.theirs?);
        let (first, total) = (mine.moves(), mine.moves() + theirs.moves());
        let review_after = |before: u32, run: Run| {
            let progress = &|done, _| (control.progress)(before + done, total);
            review(run, &Control { progress, ..*control }).map(Box::new)
        };
        Some(GameReview::Race {
            mine: review_after(0, mine)?,
            theirs: review_after(first, theirs)?,
        })
    }
}

fn review(run: Run, control: &Control) -> Option<GameReview> {
    Some(match run {
        Run::Classic(saved) => {
            let (game, stats) = (&saved.session.game, Default::default());
            let verdict = if game.is_played_out() { game.judge(control) } else { unjudged(game) };
            GameReview::Match3(coach::step_through(*saved, &stats, match3::view::of, verdict?)?)
        }
        Run::Level(saved) => {
            let (verdict, stats) = (saved.session.game.judge(control), Default::default());
            GameReview::Journey(coach::step_through(*saved, &stats, journey::view::of, verdict?)?)
        }
    })
}

/// The coach does not judge an attempt that was ended early, but its moves can still be shown.
fn unjudged(game: &Game) -> Option<Review<Swap>> {
    Some(Review::unjudged(&game.history()?.swaps))
}
