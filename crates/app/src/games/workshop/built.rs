//! One level on the shelf: a draft, or one that was received.

use std::collections::BTreeSet;

use menagerie_match3::journey::workshop::Painting;
use menagerie_match3::journey::{History, Level, LevelError};

use super::fault;
use super::findings::Findings;
use crate::host::PlayerId;
use crate::protocol::{Brush, BuiltId, Failure, GameId, Prover};
use crate::store::Digest;

/// So many earlier states keep what was found of them, for an undo to come back to.
const MOST_EARLIER_FINDINGS: usize = 30;

#[derive(Clone)]
pub struct Built {
    /// It only names the level in requests. A merge goes by the marks.
    pub id: BuiltId,
    /// Each names this state on every device. A level that was received on two devices has two.
    pub marks: BTreeSet<Digest>,
    /// Whether this very state may exist elsewhere, as it has been in a backup or a file at rest.
    pub is_shared: bool,
    pub changed_at: u64,
    pub sender: Option<PlayerId>,
    /// The last game that was started from it.
    pub game: Option<GameId>,
    painting: Painting,
    /// The painting's lines that decide play, and the level that it makes.
    play: String,
    level: Result<Level, LevelError>,
    pub findings: Findings,
    earlier_findings: Vec<(String, Findings)>,
    pub steps: Steps,
}

/// What the editor remembers until the app is closed.
#[derive(Clone, Default)]
pub struct Steps {
    pub undo: Vec<Painting>,
    pub redo: Vec<Painting>,
    pub mirror: bool,
    pub stroke: Option<Stroke>,
}

/// The latest stroke, whose finger may still be down.
#[derive(Clone)]
pub struct Stroke {
    pub brush: Brush,
    pub cells: Vec<menagerie_match3::Cell>,
    pub before: Painting,
}

impl Built {
    /// A draft that has no mark and no place on the shelf yet.
    pub fn new(painting: Painting) -> Self {
        Self {
            id: BuiltId(0),
            marks: BTreeSet::new(),
            is_shared: false,
            changed_at: 0,
            sender: None,
            game: None,
            play: painting.play(),
            level: painting.level(),
            painting,
            findings: Findings::default(),
            earlier_findings: Vec::new(),
            steps: Steps::default(),
        }
    }

    pub fn painting(&self) -> &Painting {
        &self.painting
    }

    pub fn play(&self) -> &str {
        &self.play
    }

    pub fn fault(&self) -> Option<&LevelError> {
        self.level.as_ref().err()
    }

    pub fn level(&self) -> Result<&Level, Failure> {
        self.level.as_ref().map_err(fault::refused_level)
    }

    /// What has been found lapses, unless the new painting plays the same.
    pub fn repaint(&mut self, painting: Painting) {
        let play = painting.play();
        if play != self.play {
            let earlier = &mut self.earlier_findings;
            let known = earlier.iter().position(|(old, _)| *old == play);
            let known = known.map(|index| earlier.remove(index).1).unwrap_or_default();
            let lapsed = std::mem::replace(&mut self.findings, known);
            if lapsed.proof().is_some() || lapsed.rounds > 0 {
                earlier.push((std::mem::take(&mut self.play), lapsed));
                earlier.drain(..earlier.len().saturating_sub(MOST_EARLIER_FINDINGS));
            }
        }
        (self.play, self.level, self.painting) = (play, painting.level(), painting);
    }

    /// Takes a game as its proof, if that replays to a win and it has no better.
    pub fn prove(&mut self, by: Prover, win: &History) {
        if let Some(game) = self.level.as_ref().ok().and_then(|level| level.proof(win)) {
            self.findings.prove(by, &game);
        }
    }

    pub fn stars(&self) -> Option<[u64; 2]> {
        self.painting.stars.or(self.findings.kept_stars).or_else(|| self.findings.suggested_stars())
    }

    /// The level with its stars, and with its proof if it has one and that is `wanted`.
    pub fn finished_level(&self, is_proof_wanted: bool) -> Result<Level, Failure> {
        self.level()?;
        let win = self.findings.proof().filter(|_| is_proof_wanted).map(|proof| &proof.win);
        let level =
            Level::parse(self.level()?.number(), &self.painting.file(self.stars(), win, None));
        level.map_err(|error| fault::refused_level(&error))
    }

    /// Whether a player would take the two for one level. Their stars may differ.
    pub fn is_alike(&self, other: &Self) -> bool {
        self.play == other.play && self.painting.title == other.painting.title
    }
}
