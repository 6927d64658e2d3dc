//! The engine behind the UCI protocol of chess programs, on standard input and output.

use std::io::{self, BufRead, Write};
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;
use menagerie_jungle::engine::{Analysis, Engine, Limits};
use menagerie_jungle::{Game, Jumps, Options, Position};

use super::Weights;

const INTRODUCTION: &str = concat!(
    "id name Menagerie ",
    env!("CARGO_PKG_VERSION"),
    "\noption name Jumps type combo default sideways var sideways var lion var both",
    "\noption name NoChasing type check default false",
    "\nuciok"
);

/// A fifth of `movetime`, up to this, is left for the answer to arrive.
const MOST_SLACK: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    weights: Weights,
}

impl Command {
    /// A bad line is reported and changes nothing, and the engine carries on.
    pub fn run(self) -> Result<()> {
        let mut session = Session {
            engine: Some(Engine::with_network(self.weights.load()?)),
            thinking: None,
            game: Game::new(Options::default()),
        };
        for line in io::stdin().lock().split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let words: Vec<_> = line.split_whitespace().collect();
            if words == ["quit"] {
                session.stop();
                break;
            }
            if let Err(error) = session.obey(&words) {
                crate::report("error", &format!("{error:#}"));
            }
        }
        session.idle_engine();
        Ok(())
    }
}

struct Session {
    /// Away on the other thread while `thinking`.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
    game: Game,
}

struct Thinking {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        let options = self.game.options();
        match *words {
            [] => {}
            ["uci"] => say(INTRODUCTION),
            ["isready"] => say("readyok"),
            ["stop"] => self.stop(),
            ["ucinewgame"] => {
                self.idle_engine().forget();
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
            ["go", ref rest @ ..] => self.go(parse_limits(rest)?),
            _ => bail!("`{}` is not a command", words.join(" ")),
        }
        Ok(())
    }

    fn go(&mut self, limits: Limits) {
        self.idle_engine();
        let mut engine = self.engine.take().expect("the engine is idle");
        let (game, stop) = (self.game.clone(), Arc::new(AtomicBool::new(false)));
        let (flag, began) = (Arc::clone(&stop), Instant::now());
        let thread = thread::spawn(move || {
            let report = |found: &Analysis| say(&info(found, began.elapsed()));
            let found = engine.search_aloud(&game, limits, &flag, report);
            found.inspect(report);
            say(&found.map_or("bestmove (none)".into(), |found| format!("bestmove {}", found.best)));
            engine
        });
        self.thinking = Some(Thinking { thread, stop, is_endless: limits == Limits::default() });
    }

    fn stop(&self) {
        if let Some(thinking) = &self.thinking {
            thinking.stop.store(true, Ordering::Relaxed);
        }
    }

    /// Lets a search with a limit finish, so that a script can be piped in, and stops any other.
    fn idle_engine(&mut self) -> &mut Engine {
        if let Some(Thinking { thread, stop, is_endless }) = self.thinking.take() {
            stop.fetch_or(is_endless, Ordering::Relaxed);
            self.engine = Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        self.engine.as_mut().expect("the engine is back")
    }
}

/// If nobody is listening any more, the end of the input will follow.
fn say(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

fn info(found: &Analysis, time: Duration) -> String {
    let Analysis { best, depth, nodes, score, .. } = *found;
    let score = found.win_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    format!("info depth {depth} score {score} nodes {nodes} time {} pv {best}", time.as_millis())
}

fn with_option(options: Options, name: &str, value: &str) -> Result<Options> {
    let value = value.to_ascii_lowercase();
    match name.to_ascii_lowercase().as_str() {
        "jumps" => Ok(options.with_jumps(value.parse::<Jumps>()?)),
        "nochasing" => Ok(options.with_no_chasing(value.parse().context("bad NoChasing")?)),
        _ => bail!("the options are Jumps and NoChasing, not `{name}`"),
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

fn parse_limits(words: &[&str]) -> Result<Limits> {
    let mut limits = Limits::default();
    for pair in words.chunks(2) {
        let bad_number = || format!("`{}` needs a whole number", pair[0]);
        match *pair {
            ["infinite"] => {}
            ["depth", plies] => limits.depth = Some(plies.parse().with_context(bad_number)?),
            ["nodes", nodes] => limits.nodes = Some(nodes.parse().with_context(bad_number)?),
            ["movetime", millis] => {
                let time = Duration::from_millis(millis.parse().with_context(bad_number)?);
                limits.time = Some(time - MOST_SLACK.min(time / 5));
            }
            _ => bail!("`go` takes `movetime N`, `nodes N`, `depth N` or `infinite`"),
        }
    }
    Ok(limits)
}
