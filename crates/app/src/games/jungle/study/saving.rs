//! The studies' part of a saved profile, and how two of them merge.

use serde_json::{Value, json};

use super::{Studies, Study};
use crate::name::tidy_title;
use crate::store::read;

const PATH: &str = "profile.studies";

impl Studies {
    pub fn note_shared(&mut self) {
        self.all.iter_mut().for_each(|study| study.is_shared = true);
    }

    pub fn write(&self, profile: &mut Value) {
        if !(self.all.is_empty() && self.tombstones.is_empty()) {
            profile["studies"] = json!({ "all": self.all, "tombstones": self.tombstones });
        }
    }

    /// Leaves out each study that cannot be read, and adds the cause to `lost`.
    pub fn read(profile: &Value, lost: &mut Vec<String>) -> Result<Self, String> {
        let Some(saved) = profile.get("studies") else { return Ok(Self::default()) };
        let all = saved["all"].as_array().ok_or(format!("{PATH}.all is not a list"))?;
        let tombstones = read(&saved["tombstones"], &format!("{PATH}.tombstones"))?;
        let mut studies = Self { all: Vec::new(), tombstones };
        for (index, json) in all.iter().enumerate() {
            match read_study(json, &format!("{PATH}.all[{index}]")) {
                Ok(study) => studies.take_in(study),
                Err(cause) => lost.push(cause),
            }
        }
        Ok(studies)
    }

    /// A state goes if either side has changed or deleted it. What is left of one study is joined.
    pub fn merge(&mut self, theirs: Self) {
        self.tombstones.merge(&theirs.tombstones);
        let ours = std::mem::take(&mut self.all);
        let arrivals = theirs.all.into_iter().filter(Study::is_kept);
        for mut study in ours.iter().cloned().chain(arrivals) {
            study.marks.retain(|&mark| !self.tombstones.has(mark));
            if !study.marks.is_empty() {
                self.take_in(study);
            }
        }
        // Each device keeps its own place in a study.
        for study in &mut self.all {
            if let Some(old) = ours.iter().find(|old| old.id == study.id) {
                study.tree.go_along(old.game().history());
                study.revision = old.revision.wrapping_add(1);
            }
        }
    }

    fn take_in(&mut self, mut study: Study) {
        study.id = self.id_for(study.id, |kept| kept.tree.starts_like(&study.tree));
        match self.all.iter_mut().find(|kept| kept.id == study.id) {
            Some(kept) => kept.join(study),
            None => self.all.push(study),
        }
    }
}

impl Study {
    /// The copy that changed later gives the main line, and the name if it has one.
    fn join(&mut self, mut other: Self) {
        if !self.is_kept() || self.is_within(&other) && !other.is_within(self) {
            *self = other;
        } else if !other.is_within(self) {
            if (other.changed_at, other.content()) > (self.changed_at, self.content()) {
                std::mem::swap(self, &mut other);
            }
            self.tree.add_lines_of(&other.tree);
            if self.name.is_empty() {
                self.name = other.name;
            }
            self.given = other.given.and(self.given);
            self.marks.extend(other.marks);
            self.marks.sort();
            self.marks.dedup();
            self.before_deletion = None;
        }
        self.is_shared = true;
    }

    /// Whether the other has been joined with every state that this one has.
    fn is_within(&self, other: &Self) -> bool {
        self.marks.iter().all(|mark| other.marks.contains(mark))
    }
}

fn read_study(json: &Value, path: &str) -> Result<Study, String> {
    let study: Study = read(json, path)?;
    let name = tidy_title(&study.name).map_err(|error| format!("{path}: {error}"))?;
    if study.marks.is_empty() {
        return Err(format!("{path}: it has no mark"));
    }
    Ok(Study { name, is_shared: true, ..study })
}
