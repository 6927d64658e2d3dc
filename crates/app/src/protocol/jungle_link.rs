use serde::Serialize;

use super::{Friend, JungleDiagram, JungleOptions, JunglePly, JungleResult, Odds, Side};

/// What a game by link has that no other Jungle game does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleLinkState {
    /// The player's.
    pub side: Side,
    /// Null in an invitation, and where only the player's own link has told of the game.
    pub friend: Option<Friend>,
    /// Whether nobody has answered it yet.
    pub is_invitation: bool,
    pub is_rematch: bool,
    /// Whether it began from a position that was set up, and so counts for nothing.
    pub is_set_up: bool,
    pub stage: JungleLinkStage,
    /// With whatever is unsent.
    pub news: JungleNews,
    pub has_unsent_move: bool,
    pub can_offer_draw: bool,
    pub can_resign: bool,
    /// Null unless the game's last link went from here.
    pub sent_at: Option<u64>,
}

/// Whom a game by link waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum JungleLinkStage {
    YourMove,
    /// The player has done something that the friend has yet to be sent. It may end the game.
    Unsent,
    TheirMove,
    Over,
}

/// How far a game has come, for a sentence about it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleNews {
    pub plies: u32,
    pub last: Option<JunglePly>,
    pub result: Option<JungleResult>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Side>,
}

/// What a link to a Jungle game is, and what accepting it would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleOffer {
    pub arrival: JungleArrival,
    /// The player's.
    pub side: Side,
    /// Whose game it is known here to be, whoever the link says that it is from.
    pub friend: Option<Friend>,
    pub options: JungleOptions,
    pub odds: Option<Odds>,
    /// The board as the link has it, if the game began from a position that was set up.
    pub set_up: Option<JungleDiagram>,
    /// As the link has it.
    pub news: JungleNews,
    /// How many of the player's own moves are in the link, and not here.
    pub moves_elsewhere: u32,
    /// Whether something that was done here, and not sent, would give way to the link.
    pub drops_unsent: bool,
    /// Whether it is new here and names another player, who may be this one in another browser.
    pub is_for_another: bool,
    /// Whether accepting it would bring back a game that the player removed.
    pub was_removed: bool,
    /// False if the link is refused, and no game here stands behind it.
    pub can_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum JungleArrival {
    Invitation,
    Rematch,
    /// The first answer to the player's invitation.
    Answer,
    /// Someone else has answered it before. Each has a game of their own.
    AnotherAnswer,
    /// The friend has moved, offered a draw or ended the game.
    News,
    /// The player's own link, which is further on than this device.
    OwnAhead,
    // Accepting any of the rest changes nothing, and leads to the game as it stands.
    Same,
    Old,
    Own,
    /// The game had ended here before the link came, as when a move crosses a resignation.
    AlreadyOver,
    /// It has another move than the one that was played.
    Rewritten,
    /// It has other rules, odds or sides.
    OtherTerms,
    ResignsForYou,
    /// It agrees a draw that the player neither offered nor accepted here.
    UnofferedDraw,
    /// It is from before the end of a game that has been removed.
    EndedAndRemoved,
}
