use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Accepted, BackupPreview, BuiltLevel, Calendar, FamilyScore, FlipEvent, FlipRefusal, FlipView,
    FriendList, GameSummary, HeadToHead, Job, JourneyMap, JourneyView, JungleEvent, JungleLines,
    JungleLobby, JungleTextFault, JungleView, LevelFault, LinkPreview, Match3Event, Match3View,
    MistakeList, Overview, PuzzleList, RaceView, Ratings, Records, Refusal, ReviewJson, Seats,
    Shelf, StudyRow, TrailLobby, TrailView, Written,
};

/// The answer to any request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    /// Every notice that stands, until it is dismissed or cured.
    pub notices: Vec<Notice>,
    #[serde(flatten)]
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Ok(Box<Response>),
    /// The request changed nothing.
    Error(Failure),
}

impl Reply {
    pub fn into_result(self) -> Result<Response, Failure> {
        match self.outcome {
            Outcome::Ok(response) => Ok(*response),
            Outcome::Error(failure) => Err(failure),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Response {
    Done,
    // A game: what has happened, and where that has left it.
    Match3 {
        script: Vec<Match3Event>,
        view: Match3View,
    },
    Journey {
        script: Vec<Match3Event>,
        view: JourneyView,
    },
    Trail {
        view: Box<TrailView>,
    },
    Jungle {
        script: Vec<JungleEvent>,
        view: JungleView,
    },
    Flip {
        script: Vec<FlipEvent>,
        view: FlipView,
    },
    Job {
        job: Job,
    },
    Review {
        #[cfg_attr(test, ts(as = "super::GameReview"))]
        review: ReviewJson,
    },
    Lines {
        #[cfg_attr(test, ts(as = "JungleLines"))]
        lines: Written<JungleLines>,
        /// Whether this round is the first help in a game against the computer that still goes on.
        counts_as_help: bool,
    },
    Overview {
        overview: Overview,
    },
    Records {
        records: Records,
    },
    JourneyMap {
        map: JourneyMap,
    },
    Trails {
        lobby: TrailLobby,
    },
    Workshop {
        shelf: Shelf,
    },
    Built {
        level: Box<BuiltLevel>,
    },
    LevelFile {
        name: String,
        text: String,
    },
    Calendar {
        calendar: Calendar,
    },
    JungleDraft {
        draft: super::JungleDraft,
    },
    JungleLobby {
        lobby: JungleLobby,
    },
    Mistakes {
        list: MistakeList,
    },
    Puzzles {
        list: PuzzleList,
    },
    Studies {
        studies: Vec<StudyRow>,
    },
    NextPuzzle {
        /// Null once every other puzzle of the theme is solved.
        number: Option<u32>,
    },
    Ratings {
        ratings: Ratings,
    },
    Friends {
        list: FriendList,
    },
    Race {
        race: Box<RaceView>,
    },
    LinkPreview {
        preview: LinkPreview,
    },
    Accepted {
        accepted: Accepted,
    },
    Link {
        link: String,
    },
    FamilyScores {
        scores: Vec<FamilyScore>,
    },
    // The score is the first seat's against the second, if both are players here.
    Table {
        seats: Seats,
        score: Option<HeadToHead>,
    },
    HeadToHead {
        results: Vec<HeadToHead>,
    },
    Backup {
        text: String,
    },
    BackupPreview {
        preview: BackupPreview,
    },
    // Until it has settled, a write may yet raise a notice or cure one.
    SaveStatus {
        is_settled: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub code: ErrorCode,
    /// In English, for logs and the lab. The UI translates `code`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub refusal: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text_fault: Option<Box<JungleTextFault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub flip_refusal: Option<FlipRefusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub in_the_way: Option<Box<GameSummary>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub level_fault: Option<Box<LevelFault>>,
}

impl Failure {
    /// A detail may quote the input, which can be megabytes long.
    const MAX_DETAIL_CHARS: usize = 500;

    pub(crate) fn new(code: ErrorCode, detail: impl fmt::Display) -> Self {
        let detail = detail.to_string().chars().take(Self::MAX_DETAIL_CHARS).collect();
        Self {
            code,
            detail: Some(detail),
            refusal: None,
            text_fault: None,
            flip_refusal: None,
            in_the_way: None,
            level_fault: None,
        }
    }

    pub(crate) fn not_allowed(detail: impl fmt::Display) -> Self {
        Self::new(ErrorCode::NotAllowed, detail)
    }

    pub(crate) fn no_such_action() -> Self {
        Self::not_allowed("this game has no such action")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.detail {
            Some(detail) => f.write_str(detail),
            None => write!(f, "{:?}", self.code),
        }
    }
}

impl std::error::Error for Failure {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    /// The request is not JSON, or has an unknown, missing or malformed field.
    BadRequest,
    /// A cell is not on the board, or no level, puzzle or move has that number.
    OutOfRange,
    NotAdjacent,
    /// The swap makes no match, or the cell has no special to fire.
    IllegalSwap,
    /// The revision is not the current one.
    Stale,
    GameOver,
    /// The slot is empty, or no game in the history has that id.
    NoGame,
    /// A new game would replace one that is in progress.
    InTheWay,
    /// The request, action or task does not suit the game or the turn.
    NotAllowed,
    /// The level or the day is not open yet, the animal is not freed, or the coins are too few.
    Locked,
    /// The move breaks a rule, which `refusal` or `flip_refusal` names.
    RefusedMove,
    /// A Jungle position is malformed or impossible, or its odds cannot be given.
    BadPosition,
    /// A pasted game cannot be read or played, and `text_fault` says where.
    BadGameText,
    NoHintsLeft,
    /// A fault in the app stopped a job. Asking again is unlikely to help.
    JobFailed,
    /// So many games are unfinished that a backup could hold no more.
    TooManyGames,
    /// Friends has as many games of Jungle as it keeps.
    TooManyLinkGames,
    TooManyPlayers,
    TooManyRaces,
    TooManyStudies,
    /// A study has as many moves as it can hold.
    StudyFull,
    NameTooLong,
    TitleTooLong,
    /// The Workshop has as many drafts, or received levels, as it keeps.
    ShelfFull,
    /// A level's file cannot be read, or a draft cannot be played, and `level_fault` says why.
    BadLevel,
    /// The saves that it needs cannot be read, or are from a newer release.
    SavesOutOfReach,
    NoLink,
    LinkTextTooLong,
    LinkTooLong,
    LinkCut,
    LinkAltered,
    LinkNewer,
    LinkIllegalMove,
    /// Its level fails the checks of a level's file, or comes without a win.
    LinkBadLevel,
    BackupTooLarge,
    BackupEmpty,
    BackupNotText,
    BackupNotJson,
    BackupNotOurs,
    BackupNewer,
    BackupInvalid,
    /// Raised by the shell, which opens the file that the player picked.
    FileUnreadable,
    /// Raised by the shell.
    FileUnwritable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    pub code: NoticeCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum NoticeCode {
    /// No save could be loaded, so the profile is new. The damaged files are kept.
    SavesDamaged,
    /// A later release wrote the save, so this one saves nothing.
    NewerSave,
    /// A game in progress failed validation. The rest of the profile loaded.
    GameLost,
    /// The disk is full, read-only or unreadable. Saving resumes by itself.
    CannotSave,
}
