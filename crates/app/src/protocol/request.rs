use serde::Deserialize;

use super::{
    Action, BuiltId, Date, Destination, DraftEdit, DraftSource, FamilyChange, GameId, GameRef,
    GameSpec, GroundsChange, Habitat, IfExists, Lesson, Mechanic, Month, NoticeCode, PlayerNumber,
    Power, PuzzleTheme, Seats, Sendable, Settings, Shared, TableGame, Task, Today, ZooAnimal,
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
    /// Puts a game that is set aside back in its slot, and sets aside any that goes on there.
    BringBack {
        id: GameId,
    },
    DiscardAside {
        id: GameId,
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
    /// Chooses a freed animal as the player's marker and companion, or with null the lion.
    SetCompanion {
        animal: Option<ZooAnimal>,
    },
    /// Builds or rearranges something in the zoo.
    ChangeGrounds {
        habitat: Habitat,
        change: GroundsChange,
    },
    /// Opens the next level, once this one has been lost five times, and drops any game on it.
    SkipLevel {
        level: u32,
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
    /// Takes a row off the Friends tab. Its result stays in the score.
    RemoveShared {
        shared: Shared,
    },
    /// Puts a draft on the Workshop's shelf, and shows it.
    NewDraft {
        source: DraftSource,
    },
    OpenBuilt {
        id: BuiltId,
    },
    /// Changes a draft, saves it, and shows it.
    EditDraft {
        id: BuiltId,
        edit: DraftEdit,
    },
    /// Takes a draft or a received level off the shelf, with any game of it, and shows the shelf.
    DeleteBuilt {
        id: BuiltId,
    },
    /// Gives a built level's file.
    ExportLevel {
        id: BuiltId,
    },
    ChangeFamily {
        change: FamilyChange,
    },
    /// Every player's score on one daily board, best first.
    FamilyScores {
        date: Date,
    },
    /// Says who sits down to the games for two that this player starts from now on.
    SetSeats {
        game: TableGame,
        seats: Seats,
    },
    /// Who is playing a game for two, and their score against each other.
    Table {
        game: GameId,
    },
    /// This player's results in games for two.
    HeadToHead,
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

/// A list of things to play, with the player's progress through it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Catalog {
    JourneyMap,
    Trails {
        today: Today,
    },
    Workshop,
    /// A month of daily boards: today's, unless `month` has a day to open.
    Calendar {
        today: Today,
        #[cfg_attr(test, ts(optional))]
        month: Option<Month>,
    },
    /// The ladder, the lessons and the puzzle of the day.
    JungleLobby {
        today: Today,
    },
    /// The puzzles from the player's own games, and the kinds of mistake in those.
    Mistakes {
        today: Today,
    },
    Puzzles {
        today: Today,
    },
    /// Those with something of the player's own in them.
    Studies,
    /// The puzzle to play next, which suits the player's rating.
    NextPuzzle {
        #[cfg_attr(test, ts(optional))]
        theme: Option<PuzzleTheme>,
        /// The puzzle that the player is leaving.
        #[cfg_attr(test, ts(optional))]
        after: Option<u32>,
    },
    /// Both of the player's ratings, after each result.
    Ratings,
    Friends {
        today: Today,
    },
    /// A position of Jungle that is being set up, or else the usual start, with its flaws.
    JungleDraft {
        #[cfg_attr(test, ts(optional))]
        position: Option<String>,
        options: super::JungleOptions,
    },
    /// One race, with the score after each move of both games.
    Race {
        id: GameId,
        today: Today,
    },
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
