//! Where each document is saved. Android's backup rules name these too.

use crate::protocol::PlayerNumber;

pub const ROSTER_STEM: &str = "device";
pub const PLAYERS_FOLDER: &str = "players";

/// The first player has the files of formats 1 and 2.
const FIRST_STEM: &str = "save";

pub fn stem_of(player: PlayerNumber) -> String {
    match player {
        PlayerNumber::FIRST => FIRST_STEM.into(),
        PlayerNumber(number) => format!("{PLAYERS_FOLDER}/{number}"),
    }
}

/// Whose save this is, or was before it was set aside as damaged.
pub fn owner_of(name: &str) -> Option<PlayerNumber> {
    let (stem, rest) = name.split_once('-')?;
    let number = stem.strip_prefix(PLAYERS_FOLDER).and_then(|it| it.get(1..)?.parse::<u16>().ok());
    let player = number.map_or(PlayerNumber::FIRST, |number| PlayerNumber(number.into()));
    let is_save = rest.starts_with("a.json") || rest.starts_with("b.json");
    (is_save && stem == stem_of(player)).then_some(player)
}
