//! The Workshop's part of a saved profile, and how two of them merge.

use std::collections::BTreeSet;

use menagerie_match3::journey::workshop::{Painting, Tally, are_star_scores};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Workshop;
use super::built::Built;
use crate::games::journey::Journey;
use crate::host::{LATEST_TIME, PlayerId};
use crate::name::tidy_title;
use crate::protocol::{BuiltId, GameId, Prover};
use crate::store::{Digest, GameType, SavedGame, at_most, read};

const PATH: &str = "profile.workshop";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    id: BuiltId,
    marks: BTreeSet<Digest>,
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    sender: Option<PlayerId>,
    game: Option<GameId>,
    /// The painting's own text.
    text: String,
    rounds: u32,
    tally: Option<Tally>,
    proof: Option<(Prover, String)>,
    kept_stars: Option<[u64; 2]>,
    is_played: bool,
    /// It is read by itself, so that a game that does not replay costs no level.
    #[serde(default)]
    best: Value,
}

impl Workshop {
    pub fn note_shared(&mut self) {
        self.levels.iter_mut().for_each(|built| built.is_shared = true);
    }

    pub fn write(&self, profile: &mut Value) {
        if !(self.levels.is_empty() && self.tombstones.is_empty()) {
            let levels: Vec<_> = self.levels.iter().map(Saved::from).collect();
            profile["workshop"] = json!({ "levels": levels, "tombstones": self.tombstones });
        }
    }

    /// Leaves out each level that cannot be read, and adds the cause to `lost`.
    pub fn read(profile: &Value, lost: &mut Vec<String>) -> Result<Self, String> {
        let Some(saved) = profile.get("workshop") else { return Ok(Self::default()) };
        let levels = saved["levels"].as_array().ok_or(format!("{PATH}.levels is not a list"))?;
        let tombstones = read(&saved["tombstones"], &format!("{PATH}.tombstones"))?;
        let mut workshop = Self { levels: Vec::new(), tombstones };
        for (index, level) in levels.iter().enumerate() {
            let path = format!("{PATH}.levels[{index}]");
            match read::<Saved>(level, &path).and_then(|saved| saved.restore(&path, lost)) {
                Ok(built) => workshop.put(built),
                Err(cause) => lost.push(cause),
            }
        }
        Ok(workshop)
    }

    /// A state goes if either side has changed or deleted it. Every other is kept, once.
    pub fn merge(&mut self, theirs: Self) {
        self.tombstones.merge(&theirs.tombstones);
        let mut gone = Vec::new();
        for mut built in std::mem::take(&mut self.levels).into_iter().chain(theirs.levels) {
            built.marks.retain(|&mark| !self.tombstones.has(mark));
            if built.marks.is_empty() {
                gone.push(built);
                continue;
            }
            match self.levels.iter_mut().find(|kept| kept.is_copy_of(&built)) {
                Some(kept) => kept.absorb(built),
                None => self.put(built),
            }
        }
        // A later copy that differs only in its title or its stars keeps the earlier one's wins.
        for old in gone {
            let is_heir = |kept: &&mut Built| kept.id == old.id && kept.play() == old.play();
            self.levels
                .iter_mut()
                .filter(is_heir)
                .for_each(|heir| heir.findings.merge(&old.findings));
        }
        self.levels.sort_by_key(|built| built.changed_at);
    }

    /// Of two copies that have parted, the second to come needs an id of its own.
    fn put(&mut self, mut built: Built) {
        if self.get(built.id).is_ok() {
            built.id = self.free_id(built.marks.first().map_or(0, |mark| mark.0));
        }
        self.levels.push(built);
    }
}

impl Built {
    fn is_copy_of(&self, other: &Self) -> bool {
        let is_received_twice = self.sender.is_some() && other.sender.is_some();
        self.is_alike(other) && (is_received_twice || !self.marks.is_disjoint(&other.marks))
    }

    /// A level that was received twice is as it first came.
    fn absorb(&mut self, other: Self) {
        let arrival = |built: &Self| (built.changed_at, built.sender, built.painting().stars);
        if arrival(&other) < arrival(self) {
            (self.changed_at, self.sender) = (other.changed_at, other.sender);
            self.repaint(other.painting().clone());
        }
        self.findings.merge(&other.findings);
        self.marks.extend(other.marks);
        (self.is_shared, self.game) = (true, self.game.or(other.game));
    }
}

impl From<&Built> for Saved {
    fn from(built @ Built { findings, .. }: &Built) -> Self {
        Self {
            id: built.id,
            marks: built.marks.clone(),
            at: built.changed_at,
            sender: built.sender,
            game: built.game,
            text: built.painting().to_string(),
            rounds: findings.rounds,
            tally: findings.tally,
            proof: findings.proof().map(|proof| (proof.by, proof.win.to_string())),
            kept_stars: findings.kept_stars,
            is_played: findings.is_played,
            best: json!(findings.best),
        }
    }
}

impl Saved {
    /// A proof that does not replay is dropped, and a tally that cannot be true is measured again.
    fn restore(self, path: &str, lost: &mut Vec<String>) -> Result<Built, String> {
        let fault = |cause: &dyn std::fmt::Display| format!("{path}: {cause}");
        let (mut painting, _) =
            Painting::read(&self.text).map_err(|error| fault(&error.problem()))?;
        painting.title = tidy_title(&painting.title).map_err(|error| fault(&error))?;
        if self.marks.is_empty() {
            return Err(fault(&"it has no mark"));
        }
        let mut built = Built::new(painting);
        (built.id, built.marks, built.is_shared) = (self.id, self.marks, true);
        (built.changed_at, built.sender, built.game) = (self.at, self.sender, self.game);
        if let Some((by, Ok(win))) = self.proof.map(|(by, win)| (by, win.parse())) {
            built.prove(by, &win);
        }
        if let Some(tally) = self.tally.filter(Tally::is_possible) {
            (built.findings.rounds, built.findings.tally) = (self.rounds, Some(tally));
        }
        built.findings.kept_stars = self.kept_stars.filter(|&stars| are_star_scores(stars));
        built.findings.is_played = self.is_played;
        match read_best(&self.best, &built, &format!("{path}.best")) {
            Ok(best) => built.findings.best = best,
            Err(cause) => lost.push(cause),
        }
        Ok(built)
    }
}

fn read_best(
    json: &Value,
    built: &Built,
    path: &str,
) -> Result<Option<SavedGame<Journey>>, String> {
    let Some(best) = read::<Option<SavedGame<Journey>>>(json, path)? else { return Ok(None) };
    Journey::validate(&best).map_err(|cause| format!("{path}: {cause}"))?;
    let game = &best.session.game;
    let is_of_this_level = Painting::read(game.level().text())
        .is_ok_and(|(painting, _)| painting.play() == built.play());
    if !(game.is_won() && is_of_this_level) {
        return Err(format!("{path}: the game is not a win of this level"));
    }
    Ok(Some(best))
}
