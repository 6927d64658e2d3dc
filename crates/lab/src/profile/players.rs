//! Finding the player that `--player` names.

use anyhow::{Result, bail};
use menagerie_app::App;
use menagerie_app::protocol::{Face, FamilyChange, Player, PlayerNumber, Reply, Request, Response};
use unicode_normalization::UnicodeNormalization;

/// What a player goes by: their name, if they have one, and their face.
pub type Label<'a> = (Option<&'a str>, Face);

pub fn of(app: &App) -> Result<Vec<Player>> {
    match app.handle(Request::Overview { today: None }).into_result()? {
        Response::Overview { overview } => Ok(overview.family.players),
        other => bail!("the overview was {other:?}"),
    }
}

pub fn switch_to(app: &App, player: PlayerNumber) -> Reply {
    app.handle(Request::ChangeFamily { change: FamilyChange::Switch { player } })
}

pub fn labels(players: &[Player]) -> Vec<Label<'_>> {
    players.iter().map(|player| (player.name.as_deref(), player.face)).collect()
}

/// The index of the one who has this name, or else this face, or else this place from 1.
pub fn find(labels: &[Label], who: &str) -> Result<Option<usize>> {
    let indexes = || 0..labels.len();
    let named = indexes().filter(|&at| labels[at].0.is_some_and(|name| is_alike(name, who)));
    match Vec::from_iter(named)[..] {
        [] => {}
        [one] => return Ok(Some(one)),
        _ => bail!("several players are called {who:?}; give a face or a place: {}", list(labels)),
    }
    let by_face = indexes().find(|&at| is_alike(&face_name(labels[at].1), who));
    Ok(by_face.or_else(|| indexes().find(|at| who.trim().parse() == Ok(at + 1))))
}

pub fn unknown(players: &[Player], who: &str) -> String {
    format!("there is no player {who:?}, only {}", list(&labels(players)))
}

/// Such as `1 "Mei" (fox), 2 (owl)`.
pub fn list(labels: &[Label]) -> String {
    let line = |(at, &(name, face)): (usize, &Label)| {
        let name = name.map(|name| format!(" {name:?}")).unwrap_or_default();
        format!("{}{name} ({})", at + 1, face_name(face))
    };
    labels.iter().enumerate().map(line).collect::<Vec<_>>().join(", ")
}

fn face_name(face: Face) -> String {
    format!("{face:?}").to_lowercase()
}

/// Keyboards differ in how they encode an accent, and people in their capitals and spaces.
fn is_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| text.nfkc().collect::<String>().to_lowercase());
    one.split_whitespace().eq(other.split_whitespace())
}
