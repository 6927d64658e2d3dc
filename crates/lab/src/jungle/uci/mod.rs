//! The engine behind the UCI protocol of chess programs, on standard input and output.

mod search_thread;

use anyhow::{Context, Result, bail};
use clap::Args;
use menagerie_jungle::engine::Engine;
use menagerie_jungle::engine::network::Network;
use menagerie_jungle::{Game, HouseRule, Options, Position};

use self::search_thread::SearchThread;
use crate::arena::weights::Weights;
use crate::arena::{go, say, serve};

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    weights: Weights,
}

impl Command {
    /// A bad line is reported and changes nothing, and the engine carries on.
    pub fn run(self) -> Result<()> {
        let mut session = Session {
            search_thread: SearchThread::new(Engine::with_network(
                self.weights.load(Network::built_in, Network::from_bytes)?,
            )),
            game: Game::new(Options::default()),
        };
        if serve(|words| session.obey(words))? {
            session.search_thread.stop();
        }
        session.search_thread.finish();
        Ok(())
    }
}

struct Session {
    search_thread: SearchThread,
    game: Game,
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        let options = self.game.options();
        match *words {
            [] => {}
            ["uci"] => introduce(),
            ["isready"] => say("readyok"),
            ["stop"] => self.search_thread.stop(),
            ["ucinewgame"] => {
                self.search_thread.forget();
                self.game = Game::new(options);
            }
            ["setoption", "name", name, "value", value] => {
                let options = with_option(options, name, value)?;
                let moves = self.game.history().iter().map(|&ply| ply.into());
                let mut game = Game::from_position(*self.game.start(), options);
                for played in moves {
                    game.play(played).with_context(|| format!("that would forbid {played}"))?;
                }
                self.game = game;
            }
            ["setoption", ..] => bail!("write `setoption name NAME value VALUE`"),
            ["position", ref rest @ ..] => self.game = parse_game(rest, options)?,
            ["go", ref rest @ ..] => {
                let limits = go::parse_limits(rest, self.game.position().turn())?;
                self.search_thread.search(self.game.clone(), limits);
            }
            _ => bail!("`{}` is not a command", words.join(" ")),
        }
        Ok(())
    }
}

fn introduce() {
    let mut text = format!("id name Menagerie {}\n", env!("CARGO_PKG_VERSION"));
    text += "option name Jumps type combo default sideways var sideways var lion var both\n";
    for name in switches() {
        text += &format!("option name {name} type check default false\n");
    }
    say(&(text + "uciok"));
}

/// The options that are on or off.
fn switches() -> impl Iterator<Item = &'static str> {
    ["NoChasing"].into_iter().chain(HouseRule::ALL.iter().map(|rule| rule.name()))
}

fn with_option(options: Options, name: &str, value: &str) -> Result<Options> {
    let value = value.to_ascii_lowercase();
    let is_on = || value.parse().with_context(|| format!("bad {name}"));
    match (name.to_ascii_lowercase().as_str(), name.parse()) {
        ("jumps", _) => Ok(Options { jumps: value.parse()?, ..options }),
        ("nochasing", _) => Ok(Options { no_chasing: is_on()?, ..options }),
        (_, Ok(rule)) => Ok(options.with_house_rule(rule, is_on()?)),
        _ => {
            bail!("the options are Jumps, {}, not `{name}`", Vec::from_iter(switches()).join(", "))
        }
    }
}

fn parse_game(words: &[&str], options: Options) -> Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => Position::start(),
        Some(["fen", position @ ..]) => position.join(" ").parse()?,
        _ => bail!("write `position startpos` or `position fen POSITION`, then any `moves`"),
    };
    let mut game = Game::from_position(start, options);
    for word in parts.flatten() {
        let mut play = || anyhow::Ok(game.play(word.parse()?)?);
        play().with_context(|| format!("cannot play `{word}`"))?;
    }
    Ok(game)
}
