//! `menagerie-lab profile import`

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use menagerie_app::protocol::{
    Destination, Face, FamilyChange, Player, PlayerDetails, PlayerNumber, PlayerPreview, Reply,
    Request, Response,
};
use menagerie_app::{App, Folder, LockedFolder, MAX_BACKUP_BYTES, ReadOnlyFolder};

use super::players::{self, Label};

/// Returns a backup of the players that it went to.
pub fn run(file: &Path, data: &Path, who: Option<&str>) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", file.display()))?;
    let import_to = |app: &App| {
        import(app, &bytes, who).with_context(|| format!("cannot import {}", file.display()))
    };
    // A rehearsal, since an import that is refused must not create the folder or change it.
    import_to(&App::open(ReadOnlyFolder::new(data)))?;
    let app = super::open(LockedFolder::new(Folder::new(data))?, data)?;
    let (players, arrivals) = import_to(&app)?;
    for cause in arrivals.iter().flat_map(|arrival| &arrival.unreadable_games) {
        crate::report("warning", &format!("a game is invalid and was left out: {cause}"));
    }
    ensure!(app.flush(), "cannot save in {}", data.display());
    Ok(app.export_backup(players)?)
}

fn import(
    app: &App,
    backup: &[u8],
    who: Option<&str>,
) -> Result<(Vec<PlayerNumber>, Vec<PlayerPreview>)> {
    let before = players::of(app)?;
    let mut arrivals = arrivals_in(app.preview_backup(backup))?;
    let (destinations, new_name) = match who {
        Some(who) => place_one(&arrivals, &before, who)?,
        None => (place_all(&arrivals, &before)?, None),
    };
    for (index, &destination) in destinations.iter().enumerate() {
        if arrivals[index].destination != Some(destination) {
            arrivals = arrivals_in(app.handle(Request::Identify { index, destination }))?;
        }
    }
    app.handle(Request::Import { take: Vec::new() }).into_result()?;

    let mut reached = players::of(app)?;
    reached.retain(|&Player { number: player, .. }| {
        destinations.contains(&Destination::Player { player })
            || before.iter().all(|old| old.number != player)
    });
    if let (Some(name), &[Player { number: player, face, little_one, .. }]) = (new_name, &*reached)
    {
        let details = PlayerDetails { face, name: name.into(), little_one };
        app.handle(Request::ChangeFamily { change: FamilyChange::Edit { player, details } })
            .into_result()?;
    }
    arrivals.retain(|arrival| arrival.destination != Some(Destination::LeftOut));
    Ok((reached.iter().map(|player| player.number).collect(), arrivals))
}

/// With one player here and one in the backup, the command itself says that they are the same,
/// unless their names say otherwise.
fn place_all(arrivals: &[PlayerPreview], here: &[Player]) -> Result<Vec<Destination>> {
    if let ([arrival @ PlayerPreview { destination: None, .. }], [only]) = (arrivals, here)
        && (arrival.name.is_none() || only.name.is_none() || arrival.name == only.name)
    {
        return Ok(vec![Destination::Player { player: only.number }]);
    }
    arrivals.iter().map(|arrival| arrival.destination).collect::<Option<_>>().with_context(|| {
        let (theirs, ours) = (players::list(&labels(arrivals)), players::list(&players::labels(here)));
        format!("say with --player whose it is, or give a new name; it has {theirs}, and here are {ours}")
    })
}

/// Also returns the name for a player who is new here.
fn place_one<'a>(
    arrivals: &[PlayerPreview],
    here: &[Player],
    who: &'a str,
) -> Result<(Vec<Destination>, Option<&'a str>)> {
    ensure!(!who.trim().is_empty(), "--player is blank");
    let (index, destination, new_name) = if let [arrival] = arrivals {
        match players::find(&players::labels(here), who)? {
            Some(at) => (0, Destination::Player { player: here[at].number }, None),
            None if who.trim().parse::<u64>().is_ok() => bail!(players::unknown(here, who)),
            None => {
                // An empty folder's one player is nobody yet.
                let empty_place = arrival.destination.filter(|_| !arrival.is_known);
                let is_its_face = players::find(&[(None, face_of(arrival))], who)?.is_some();
                (0, empty_place.unwrap_or(Destination::New), (!is_its_face).then_some(who))
            }
        }
    } else {
        let theirs = labels(arrivals);
        let missing = || format!("it has no player {who:?}, only {}", players::list(&theirs));
        let index = players::find(&theirs, who)?.with_context(missing)?;
        (index, place_in_family(arrivals, index, here), None)
    };
    let place = |at| if at == index { destination } else { Destination::LeftOut };
    Ok(((0..arrivals.len()).map(place).collect(), new_name))
}

/// One player out of a family's backup goes to whoever is known to be them, or else is new.
fn place_in_family(arrivals: &[PlayerPreview], index: usize, here: &[Player]) -> Destination {
    let mut strangers = arrivals.iter().filter(|arrival| !arrival.is_known);
    let empty_place =
        strangers.next().and_then(|first| first.destination).filter(|_| here.len() == 1);
    let known = arrivals[index].destination.filter(|_| arrivals[index].is_known);
    known.or(empty_place).unwrap_or(Destination::New)
}

fn labels(arrivals: &[PlayerPreview]) -> Vec<Label<'_>> {
    arrivals.iter().map(|arrival| (arrival.name.as_deref(), face_of(arrival))).collect()
}

fn face_of(arrival: &PlayerPreview) -> Face {
    arrival.face.unwrap_or_default()
}

fn arrivals_in(reply: Reply) -> Result<Vec<PlayerPreview>> {
    match reply.into_result()? {
        Response::BackupPreview { preview } => Ok(preview.players),
        other => bail!("the preview was {other:?}"),
    }
}
