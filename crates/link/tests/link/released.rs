//! Links that a release has written say the same in every later one.

use menagerie_link::{Board, Challenge, Content, JungleGame, Link, Run, TrailRun};
use menagerie_match3::journey::{Game, Level};

/// Each line is a link, a tab, and its facts.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/links/v1.tsv");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/links/v2.tsv");

fn facts(Link { sender, content }: &Link) -> String {
    let name = sender.name.as_deref().unwrap_or("nobody");
    let content = match content {
        Content::Jungle(game) => jungle(game),
        Content::Challenge(challenge) => race(challenge),
        Content::Trail(run) => trail(run),
        Content::Study(line) => format!("study from {} {}", line.foot, line.game),
        Content::Level(built) => {
            let win = Game::replay(built, built.recorded_win().unwrap()).unwrap();
            format!("{} won by {} for {}", level(built), win.history(), win.score())
        }
    };
    format!("{} {} {name}: {content}", sender.id, sender.face).replace('\n', " / ")
}

fn jungle(link: &JungleGame) -> String {
    let JungleGame { id, game, sender_side, recipient, offers_draw, invitation, rematch_of } = link;
    format!("{id} {sender_side} {recipient:?} {invitation:?} {rematch_of:?} {offers_draw} {game}")
}

fn race(Challenge { id, board, run, answers }: &Challenge) -> String {
    let played = |run @ Run { moves, extended_at, hints }: &Run| {
        format!("{moves:?} {extended_at:?} {hints} for {}", board.score(run).unwrap())
    };
    let kind = match board {
        Board::Classic { .. } => "Classic".to_owned(),
        Board::Daily { day } => format!("day {day}"),
        Board::Level { level: played_on, .. } => level(played_on),
    };
    let answers = answers.as_ref().map(|(friend, run)| format!(" to {friend} {}", played(run)));
    format!("{id} {kind} {} {}{}", board.seed(), played(run), answers.unwrap_or_default())
}

fn trail(TrailRun { week, turns, answers }: &TrailRun) -> String {
    let turns: Vec<_> = turns.iter().map(ToString::to_string).collect();
    format!("trail of week {week} to {answers:?} {}", turns.join(" "))
}

fn level(level: &Level) -> String {
    let (number, title, stars) = (level.number(), level.title(), level.star_scores());
    let (moves, rows) = (level.moves(), level.rows().concat().join(" "));
    format!("level {number} {title:?} {moves} {stars:?} {:?} {rows}", level.entry("goals"))
}

#[test]
fn links_of_every_version_open_whole() {
    assert_eq!([VERSION_1, VERSION_2].map(|links| links.lines().count()), [26, 3]);
    let lines = VERSION_1.lines().chain(VERSION_2.lines());
    for (link, expected) in lines.map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(facts(&Link::find(link).unwrap()), expected);
    }
}
