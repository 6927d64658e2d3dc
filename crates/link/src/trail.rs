//! A run on a week's trail. Only its choices and moves travel, and the receiver makes the levels.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use menagerie_match3::journey::trail::{Phase, Run, STOPS, Trail};
use menagerie_match3::journey::{Aim, Game, Move};

use crate::bits::{Reader, Writer};
use crate::{Fault, tile_moves};

const WEEK_BITS: u32 = 14;
const TURN_BITS: u32 = 2;
const INDEX_BITS: u32 = 2;

/// Making levels is slow, so reading a link does not check this. [`TrailRun::replay`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrailRun {
    pub week: u32,
    pub turns: Vec<Turn>,
    /// In an answer, the id of the friend whom it answers.
    pub answers: Option<u32>,
}

/// One thing that is done in a run, written `1`, `a4b4`, `x` or `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The index of an animal to set out with, of a way or of an offer.
    Choose(u8),
    Play(Move),
    GiveUp,
    End,
}

impl TrailRun {
    /// The finished run that the turns come to, or `None` if `cancel` is raised. `progress` hears
    /// how many stops have been passed, and of how many.
    pub fn replay(
        &self,
        cancel: &AtomicBool,
        progress: &dyn Fn(u32, u32),
    ) -> Option<Result<Run, Fault>> {
        let (mut run, mut game) = (Run::new(Trail::of_week(self.week)), None);
        for (&turn, number) in self.turns.iter().zip(1..) {
            if take_turn(&mut run, &mut game, turn).is_none() {
                return Some(Err(Fault::IllegalMove(number)));
            }
            match run.phase() {
                Phase::Playing(place) if game.is_none() => {
                    progress(place.stop.into(), STOPS.into());
                    let level = run.trail().level(place, cancel)?.with_terms(run.terms(place));
                    game = Some(Game::new(&level, run.seed(place)));
                }
                Phase::Playing(_) => {}
                _ => game = None,
            }
        }
        Some(if run.is_over() { Ok(run) } else { Err(Fault::Altered) })
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.bits(WEEK_BITS, self.week.into());
        out.optional(self.answers, Writer::id);
        out.count(self.turns.len());
        self.turns.iter().for_each(|turn| turn.write(out));
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, Fault> {
        let (week, answers) = (input.bits(WEEK_BITS)? as u32, input.optional(Reader::id)?);
        let turns = (1..=input.count()?).map(|number| Turn::read(input, number));
        Ok(Self { week, answers, turns: turns.collect::<Result<_, _>>()? })
    }
}

/// `None` if the turn cannot be taken.
fn take_turn(run: &mut Run, game: &mut Option<Game>, turn: Turn) -> Option<()> {
    let step = match (turn, run.phase()) {
        (Turn::Choose(index), Phase::SettingOut) => {
            run.set_out(*run.trail().starters().get(usize::from(index))?)
        }
        (Turn::Choose(index), Phase::Picking) => run.pick(*run.offers().get(usize::from(index))?),
        (Turn::Choose(way), _) => run.take(way),
        (Turn::Play(played), _) => {
            let game = game.as_mut()?;
            game.play(played).ok()?;
            let winning_score = game.is_won().then(|| game.score());
            game.ending().map_or(Ok(()), |_| run.finish_level(winning_score))
        }
        (Turn::GiveUp, _) => run.finish_level(None),
        (Turn::End, _) => run.end(),
    };
    step.ok()
}

impl Turn {
    /// Nearly all are swaps and taps, so one bit tells those from the rest.
    fn write(self, out: &mut Writer) {
        out.flag(matches!(self, Self::Play(Move::Swap(_) | Move::Fire(_))));
        match self {
            Self::Choose(index) => _ = out.bits(TURN_BITS, 0).bits(INDEX_BITS, index.into()),
            Self::Play(Move::Power { teammate, aim }) => {
                out.bits(TURN_BITS, 1).bits(INDEX_BITS, teammate.into());
                tile_moves::write_cell(out, aim.at);
                out.optional(aim.to, tile_moves::write_cell);
            }
            Self::GiveUp => _ = out.bits(TURN_BITS, 2),
            Self::End => _ = out.bits(TURN_BITS, 3),
            Self::Play(played) => tile_moves::write_one(played, out),
        }
    }

    fn read(input: &mut Reader, number: u32) -> Result<Self, Fault> {
        if input.flag()? {
            return tile_moves::read_one(input, number).map(Self::Play);
        }
        Ok(match input.bits(TURN_BITS)? {
            0 => Self::Choose(input.bits(INDEX_BITS)? as u8),
            1 => {
                let (teammate, at) = (input.bits(INDEX_BITS)? as u8, tile_moves::read_cell(input)?);
                let aim = Aim { at, to: input.optional(tile_moves::read_cell)? };
                Self::Play(Move::Power { teammate, aim })
            }
            2 => Self::GiveUp,
            _ => Self::End,
        })
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose(index) => index.fmt(f),
            Self::Play(played) => played.fmt(f),
            Self::GiveUp => f.write_str("x"),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Turn {
    type Err = Fault;

    fn from_str(word: &str) -> Result<Self, Fault> {
        match word {
            "x" => Ok(Self::GiveUp),
            "end" => Ok(Self::End),
            _ => (word.parse().map(Self::Choose))
                .or_else(|_| word.parse().map(Self::Play))
                .map_err(|_| Fault::Altered),
        }
    }
}
