//! One run: its steps, the level that is being played, and what has been prepared for it.

use std::ops::Not;

use menagerie_link::Turn;
use menagerie_match3::journey::trail::{Phase, Place, Run, RunError, Step, Stop, Trail};
use menagerie_match3::journey::{Animal, Game};
use serde::{Deserialize, Serialize};

use super::preparing::Prepared;
use super::week::Week;
use crate::games::journey::JourneySession;
use crate::games::tiles::board::failure;
use crate::protocol::{Action, ErrorCode, Failure, Match3Event, RunScore, ZooAnimal};
use crate::store::{Line, Session};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TrailSession {
    pub run: Run,
    /// A word for each [`Turn`].
    pub turns: String,
    /// The level that is being played, or else the last, if that was played to its end.
    pub level: Option<JourneySession>,
    /// The hints that were used before `level`.
    earlier_hints: u8,
    /// Once a run is a little one's, it stays hers to its end.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_little_ones: bool,
    pub before: RecordsBefore,
    #[serde(default)]
    pub prepared: Prepared,
}

/// What the records had before this run changed them, so that its result can tell what is new.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordsBefore {
    /// What this trail had paid.
    pub coins: u32,
    pub best: Option<RunScore>,
    pub highest_rank: u8,
}

impl TrailSession {
    pub fn new(trail: Trail, before: RecordsBefore) -> Self {
        Self {
            run: Run::new(trail),
            turns: String::new(),
            level: None,
            earlier_hints: 0,
            is_little_ones: false,
            before,
            prepared: Prepared::default(),
        }
    }

    pub fn week(&self) -> Option<Week> {
        self.run.trail().week().and_then(Week::numbered)
    }

    pub fn score(&self) -> RunScore {
        score_of(&self.run)
    }

    pub fn has_played_a_level(&self) -> bool {
        self.run.steps().iter().any(|step| matches!(step, Step::Take(_)))
    }

    /// Where `level` is, or was.
    pub fn place_of_level(&self) -> Option<Place> {
        let (mut stop, mut last) = (0, None);
        for step in self.run.steps() {
            match *step {
                Step::Take(way) => last = Some(Place { stop, way }),
                Step::Win { .. } | Step::Trade { .. } => stop += 1,
                Step::SetOut(_) | Step::Lose | Step::Pick(_) | Step::End => {}
            }
        }
        last
    }

    pub fn hand_to_little_one(&mut self) -> Result<(), Failure> {
        self.is_little_ones = true;
        let unfinished = self.level.as_mut().filter(|level| !level.is_over());
        unfinished.map_or(Ok(()), |level| level.game.hand_to_little_one().map_err(failure))
    }

    pub fn validate(&self) -> Result<(), &'static str> {
        let unfinished = self.level.as_ref().filter(|level| !level.is_over());
        let fits = match (self.run.phase(), unfinished) {
            (Phase::Playing(place), Some(JourneySession { game, .. })) => {
                game.level().terms() == self.run.terms(place)
                    && game.is_little_ones() == self.is_little_ones
                    && !game.is_extended()
            }
            (Phase::Playing(_), None) | (_, Some(_)) => false,
            (_, None) => true,
        };
        if !fits {
            return Err("the level is not the one that the run has come to");
        }
        self.level.as_ref().map_or(Ok(()), JourneySession::check_hints)
    }

    fn set_out(&mut self, ZooAnimal(name): &ZooAnimal) -> Result<usize, RunError> {
        let starters = self.run.trail().starters();
        let index = starters.iter().position(|&animal| Some(animal) == Animal::named(name));
        let index = index.ok_or(RunError::NotOffered)?;
        self.run.set_out(starters[index]).map(|()| index)
    }

    fn take_way(&mut self, way: usize) -> Result<(), Failure> {
        let way = u8::try_from(way).map_err(|_| RunError::NotOffered)?;
        let (mut run, place) = (self.run.clone(), Place { stop: self.run.stop(), way });
        let stop = run.trail().stop(place).ok_or(RunError::NotOffered)?;
        run.take(way)?;
        if let Stop::Level(_) = stop {
            let unmade = || Failure::new(ErrorCode::NoGame, "that way's level has yet to be made");
            let level = self.prepared.level(place).ok_or_else(unmade)?.clone();
            let mut game = Game::new(&level.with_terms(run.terms(place)), run.seed(place));
            if self.is_little_ones {
                game.hand_to_little_one().map_err(failure)?;
            }
            self.put_level_away();
            self.level = Some(JourneySession::new(game, 0));
        }
        self.run = run;
        Ok(())
    }

    fn pick(&mut self, offer: usize) -> Result<(), RunError> {
        if self.run.phase() != Phase::Picking {
            return Err(RunError::OutOfTurn);
        }
        self.run.pick(*self.run.offers().get(offer).ok_or(RunError::NotOffered)?)
    }

    fn play(&mut self, action: &Action) -> Result<(Turn, Vec<Match3Event>), Failure> {
        let level = self.level.as_mut().ok_or(RunError::OutOfTurn)?;
        let script = level.act(action)?;
        let game = &level.game;
        if level.is_over() {
            self.run.finish_level(game.is_won().then(|| game.score()))?;
        }
        let played = game.history().moves.last().expect("a move has just been made");
        Ok((Turn::Play(*played), script))
    }

    fn put_level_away(&mut self) {
        self.earlier_hints = self.help();
        self.level = None;
    }
}

impl Session for TrailSession {
    type Event = Match3Event;

    const HAS_UNDO: bool = false;

    fn act(&mut self, action: &Action) -> Result<Vec<Match3Event>, Failure> {
        if self.is_over() {
            return Err(Failure::new(ErrorCode::GameOver, "the run is over"));
        }
        let choice = |index: usize| (Turn::Choose(index as u8), Vec::new());
        let (turn, script) = match *action {
            Action::SetOut { ref animal } => choice(self.set_out(animal)?),
            Action::TakeWay { way } => self.take_way(way).map(|()| choice(way))?,
            Action::Pick { offer } => self.pick(offer).map(|()| choice(offer))?,
            Action::Swap { .. } | Action::Fire { .. } | Action::Power { .. } => {
                self.play(action)?
            }
            Action::GiveUp if self.is_little_ones => {
                return Err(Failure::not_allowed("a little one's level cannot be lost"));
            }
            Action::GiveUp => self.run.finish_level(None).map(|()| (Turn::GiveUp, Vec::new()))?,
            Action::End => self.run.end().map(|()| (Turn::End, Vec::new()))?,
            _ => return Err(Failure::no_such_action()),
        };
        let is_playing = matches!(self.run.phase(), Phase::Playing(_));
        if !is_playing && self.level.as_ref().is_some_and(|level| !level.is_over()) {
            self.put_level_away();
        }
        self.turns = format!("{} {turn}", self.turns).trim_start().to_owned();
        self.prepared.drop_what_is_behind(&self.run);
        Ok(script)
    }

    fn moves_played(&self) -> u32 {
        self.turns.split_whitespace().count() as u32
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn line(&self) -> Line {
        let start = format!("{}:{}", self.run.trail().seed(), self.run.trail().rank());
        [start].into_iter().chain(self.turns.split_whitespace().map(str::to_owned)).collect()
    }

    /// The hints of all its levels.
    fn help(&self) -> u8 {
        self.earlier_hints.saturating_add(self.level.as_ref().map_or(0, Session::help))
    }

    /// What another copy has had beyond this one is charged to the level in play, as far as it goes.
    fn raise_help_to(&mut self, help: u8) {
        if let Some(level) = self.level.as_mut().filter(|level| !level.is_over()) {
            level.raise_help_to(help.saturating_sub(self.earlier_hints));
        }
        self.earlier_hints += help.saturating_sub(self.help());
    }
}

pub fn score_of(run: &Run) -> RunScore {
    RunScore {
        stops_passed: run.stop().into(),
        score: run.score().try_into().unwrap_or(u32::MAX),
        is_won: run.phase() == Phase::Won,
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        let code = match error {
            RunError::OutOfTurn => ErrorCode::NotAllowed,
            RunError::NotOffered => ErrorCode::OutOfRange,
        };
        Self::new(code, error)
    }
}
