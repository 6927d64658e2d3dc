use serde::{Deserialize, Serialize};

use super::{
    Animal, Family, GameRef, GameSummary, JourneySummary, JungleOptions, Mechanic, Mode, Opponent,
    PieceFaces, Power, TrailsSummary, Zoo,
};

/// All that the home and settings screens show.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub family: Family,
    pub settings: Settings,
    pub lessons_done: Vec<Lesson>,
    /// Whether the player has been taught the swipe, in any game, or has plainly played with it.
    pub knows_swipe: bool,
    /// The mechanics whose lessons in Journey have been finished or skipped.
    pub level_lessons_done: Vec<Mechanic>,
    /// The powers that the hand has shown how to use.
    pub powers_learnt: Vec<Power>,
    pub place: Option<String>,
    pub modes: PerMode<ModeSummary>,
    pub journey: JourneySummary,
    pub trails: TrailsSummary,
    /// The last ones chosen for a game with a friend.
    pub jungle_options: JungleOptions,
    /// The last ones chosen for a game with the computer.
    pub ladder_options: JungleOptions,
    /// The last one chosen.
    pub jungle_opponent: Opponent,
    /// The next opponent on the ladder.
    pub jungle_next: Animal,
    pub puzzles: PuzzleSummary,
    /// Every game that would be missed if another took its slot.
    pub in_progress: Vec<GameSummary>,
    /// The games that an import found no slot for. Each goes by an `id` of its own.
    pub aside: Vec<GameSummary>,
    pub waiting: Waiting,
    pub zoo: Zoo,
    pub limits: Limits,
}

impl Overview {
    /// What [`Self::knows_swipe`] is, once the other fields are filled.
    pub(crate) fn shows_swiping(&self) -> bool {
        use GameRef::{Daily, Journey, Match3, TrailLevel};
        let PerMode { classic, arcade, endless } = &self.modes;
        let has_swiped = |summary: &GameSummary| {
            matches!(
                summary.game,
                Match3 { .. } | Daily { .. } | Journey { .. } | TrailLevel { .. }
            ) && summary.moves > 0
        };
        self.lessons_done.iter().any(|&lesson| lesson != Lesson::Jungle)
            || !self.level_lessons_done.is_empty()
            || self.journey.current > 1
            || [classic, arcade, endless].iter().any(|mode| mode.best > 0)
            || self.in_progress.iter().any(has_swiped)
    }
}

/// How many unfinished games lie behind each tab. Those that have a door on Home are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Waiting {
    /// The modes, trails, match-3's practice games, and every game that is set aside.
    pub games: usize,
    /// Jungle, its puzzles and Flip Jungle.
    pub jungle: usize,
    /// The rows on Friends that wait for the player.
    pub friends: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// A larger backup file is refused.
    pub backup_bytes: usize,
    /// So many moves by each side with no capture draw a game of Jungle.
    pub jungle_quiet_moves: usize,
    /// The most animals that a side can give as odds.
    pub jungle_odds: usize,
    pub studies: usize,
    /// In all the lines of one study.
    pub study_plies: usize,
    /// The most that a level of Journey can earn.
    pub stars_per_level: u8,
    pub players: usize,
    pub name_characters: usize,
    pub undo_removal_days: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleSummary {
    pub solved: u32,
    pub total: u32,
}

/// One value for each match-3 mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PerMode<T> {
    pub classic: T,
    pub arcade: T,
    pub endless: T,
}

impl<T> PerMode<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Mode) -> T) -> Self {
        Self {
            classic: value(Mode::Classic),
            arcade: value(Mode::Arcade),
            endless: value(Mode::Endless),
        }
    }
}

impl<T> std::ops::Index<Mode> for PerMode<T> {
    type Output = T;

    fn index(&self, mode: Mode) -> &T {
        match mode {
            Mode::Classic => &self.classic,
            Mode::Arcade => &self.arcade,
            Mode::Endless => &self.endless,
        }
    }
}

impl<T> std::ops::IndexMut<Mode> for PerMode<T> {
    fn index_mut(&mut self, mode: Mode) -> &mut T {
        match mode {
            Mode::Classic => &mut self.classic,
            Mode::Arcade => &mut self.arcade,
            Mode::Endless => &mut self.endless,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ModeSummary {
    pub best: u64,
    /// An unfinished game with at least one move.
    pub in_progress: Option<Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub score: u64,
    pub moves_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    #[serde(flatten)]
    pub device: DeviceSettings,
    #[serde(flatten)]
    pub player: PlayerSettings,
}

/// What all the players of a device share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeviceSettings {
    pub sound: bool,
    pub music: bool,
    pub haptics: bool,
}

impl Default for DeviceSettings {
    fn default() -> Self {
        Self { sound: true, music: true, haptics: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayerSettings {
    pub language: Language,
    pub speed: Speed,
    pub reduced_motion: ReducedMotion,
    pub hints: bool,
    pub high_contrast: bool,
    pub plain_tiles: bool,
    #[serde(default)]
    pub mark_attacked: bool,
    /// Null until the player chooses. The language and `little_one` then decide.
    #[serde(default)]
    pub piece_faces: Option<PieceFaces>,
    /// Whether a move in Jungle or Flip Jungle is previewed, and played only once it is confirmed.
    #[serde(default)]
    pub confirm_moves: bool,
    /// Whether Jungle's opponents keep their remarks to themselves.
    #[serde(default)]
    pub quiet_opponents: bool,
    /// A child who cannot read yet. Journey cannot be lost, and everything is taught in pictures.
    #[serde(default)]
    pub little_one: bool,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self {
            language: Language::System,
            speed: Speed::Normal,
            reduced_motion: ReducedMotion::System,
            hints: true,
            high_contrast: false,
            plain_tiles: false,
            mark_attacked: false,
            piece_faces: None,
            confirm_moves: false,
            quiet_opponents: false,
            little_one: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Language {
    System,
    En,
    /// Simplified Chinese.
    Zh,
    #[serde(rename = "zh-Hant")]
    ZhHant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ReducedMotion {
    System,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Classic,
    Arcade,
    Endless,
    Jungle,
}
