use serde::Deserialize;

use super::{
    Action, Catalog, Change, Destination, FamilyChange, GameId, GameRef, GameSpec, IfExists,
    Lesson, Mechanic, NoticeCode, PlayerNumber, Power, Sendable, Settings, Task, Today, ZooAnimal,
};

/// What the player wants.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase",
    deny_unknown_fields
)]
pub enum Request {
    Start {
        spec: GameSpec,
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<IfExists>", optional))]
        if_exists: IfExists,
        /// A daily board needs it.
        #[cfg_attr(test, ts(optional))]
        today: Option<Today>,
    },
    /// Shows a game as it stands, finished or not.
    Open {
        game: GameRef,
    },
    /// `revision` is that of the view that the player saw.
    Act {
        game: GameRef,
        revision: u32,
        action: Action,
    },
    /// Throws away a practice game, a study, or a run on a trail, which keeps its coins.
    Discard {
        game: GameRef,
    },
    /// Starts a job in place of any other, and answers at once.
    Think {
        task: Task,
    },
    /// An unknown or superseded job is `cancelled`. Later polls repeat a result.
    Poll {
        job: u32,
    },
    Cancel {
        job: u32,
    },
    /// The device keeps `today` for the overviews that follow, which answer other requests too.
    Overview {
        #[cfg_attr(test, ts(optional))]
        today: Option<Today>,
    },
    Records,
    Catalog {
        which: Catalog,
    },
    SetSettings {
        settings: Settings,
    },
    MarkSeen {
        seen: Seen,
    },
    Change {
        change: Change,
    },
    /// Finds a friend's link in any text, and says what it is. It changes nothing.
    ReadLink {
        text: String,
        today: Today,
    },
    /// Takes in what `readLink` showed. It never replaces a game.
    AcceptLink {
        text: String,
        today: Today,
    },
    /// Gives a link, and notes it as sent, since it may now be seen. Asking again gives the same.
    Send {
        subject: Sendable,
        /// The site's, with no fragment. Without it, only the app can open the link.
        address: Option<String>,
    },
    ChangeFamily {
        change: FamilyChange,
    },
    /// Notes the UI's route, in memory only, so that a web view that was killed returns to it.
    Visit {
        place: String,
    },
    /// A backup of these players, or else of the one who is playing.
    Export {
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<Vec<PlayerNumber>>", optional))]
        players: Vec<PlayerNumber>,
    },
    /// Checks a backup, and holds it for `import`. A refusal drops any held before.
    Preview {
        text: String,
    },
    /// Says who one player of the previewed backup is, and answers with a new preview.
    Identify {
        index: usize,
        destination: Destination,
    },
    /// Every player of the backup must have a destination.
    ///
    /// Where two games want one slot, this device's has it, unless `take` names the backup's.
    /// The other is set aside.
    Import {
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<Vec<GameId>>", optional))]
        take: Vec<GameId>,
    },
    /// Answers once the newest state is on disk, or has failed to get there.
    Flush,
    /// Tells at once whether a save is still due, under way or to be tried again.
    SaveStatus,
}

/// Something that the player has been shown, and need not be shown again.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Seen {
    Lesson {
        lesson: Lesson,
    },
    /// The lesson of the Journey level that teaches it.
    Mechanic {
        mechanic: Mechanic,
    },
    /// The hand that shows how to use it.
    Power {
        power: Power,
    },
    /// Each must have been freed.
    Animals {
        animals: Vec<ZooAnimal>,
    },
    /// All of Flip Jungle's tips, or else none of them, so that they start afresh.
    FlipTips {
        all: bool,
    },
    Notice {
        code: NoticeCode,
    },
}
