//! The engine on standard input and output, and the lines that a referee sends it.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use menagerie_flip::engine::network::Network;
use menagerie_flip::engine::{Engine, Limits};
use menagerie_flip::{Position, Record, Side, Square, Turn};

use crate::arena::weights::Weights;
use crate::arena::{NEVER, go, say, serve};

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    weights: Weights,
}

impl Command {
    /// A bad line is reported and changes nothing, and the engine carries on.
    pub fn run(self) -> Result<()> {
        let mut engine =
            Engine::with_network(self.weights.load(Network::built_in, Network::from_bytes)?);
        let mut record = Record::default();
        serve(|words| obey(words, &mut engine, &mut record)).map(drop)
    }
}

fn obey(words: &[&str], engine: &mut Engine, record: &mut Record) -> Result<()> {
    match words {
        [] => {}
        ["uci"] => say(&format!("id name Menagerie {}\nuciok", env!("CARGO_PKG_VERSION"))),
        ["isready"] => say("readyok"),
        ["ucinewgame"] => {
            engine.forget();
            *record = Record::default();
        }
        ["position", "fen", rest @ ..] => *record = parse_record(&rest.join(" "))?,
        ["position", ..] => bail!("write `position fen BOARD TURN POOL QUIET PLY`"),
        ["go", rest @ ..] => {
            let limits = go::parse_limits(rest, record.position().to_move().unwrap_or(Side::Red))?;
            // No line is read during a search, so nothing could stop it.
            let is_bounded = limits.time.is_some() || limits.nodes.is_some();
            ensure!(is_bounded, "write `go movetime N` or `go nodes N`");
            say(&answer(engine, record, limits));
        }
        _ => bail!("`{}` is not a command", words.join(" ")),
    }
    Ok(())
}

fn answer(engine: &mut Engine, record: &Record, limits: Limits) -> String {
    let Some(found) = engine.search(record, limits, &NEVER) else {
        return "bestmove (none)".into();
    };
    let (best, score) = (write_turn(found.best), (1000.0 * found.expectation) as i32);
    let (depth, nodes) = (found.depth, found.nodes);
    format!("info depth {depth} nodes {nodes} score cp {score} pv {best}\nbestmove {best}")
}

fn parse_record(text: &str) -> Result<Record> {
    let (position, repeated) = text.split_once(" reps ").unwrap_or((text, ""));
    let repeated: Result<Vec<_>, _> = repeated.split_terminator(';').map(str::parse).collect();
    Ok(Record::resumed(position.parse()?, &repeated.context("after `reps`")?))
}

pub fn position_line(record: &Record) -> String {
    let repeated: Vec<_> = record.repeated().map(Position::to_string).collect();
    let keyword = if repeated.is_empty() { "" } else { " reps " };
    format!("position fen {}{keyword}{}", record.position(), repeated.join(";"))
}

/// Here alone rows are numbered from 0, and a flip names its square twice.
pub fn write_turn(turn: Turn) -> String {
    let name = |square: Square| {
        format!("{}{}", char::from(b'a' + square.index() % 4), 3 - square.index() / 4)
    };
    name(turn.from) + &name(turn.to)
}
