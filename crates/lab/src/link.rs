//! Links, written from a game's text and read from any message.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Subcommand;
use menagerie_jungle::Game;
use menagerie_link::{
    APP_ADDRESS, Board, Challenge, Content, JungleGame, Link, MOST_TEXT_BYTES, Run, Sender,
    StudyLine, TrailRun,
};

use crate::input::read_message;

#[derive(Subcommand)]
pub enum Command {
    /// Turn a Jungle game's text on standard input into a link, from whoever acted last
    Write {
        /// The site that the link leads to
        #[arg(long, default_value = APP_ADDRESS, value_parser = address)]
        address: String,
        /// Links with the same number are of one game [default: a new game]
        #[arg(long)]
        game: Option<u32>,
    },
    /// Find a link in any text on standard input, and print its game with the moves
    Read,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let input = read_message(MOST_TEXT_BYTES)?;
        let output = match self {
            Self::Write { address, game } => link_to(input.parse()?, game).write(&address)?,
            Self::Read => describe(&Link::find(&input)?.content)?,
        };
        Ok(writeln!(io::stdout(), "{}", output.trim_end())?)
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    let is_whole = text.contains("://") && !text.contains(|c: char| c == '#' || c.is_whitespace());
    is_whole.then(|| text.to_owned()).ok_or("give a whole address, with no space and no #")
}

fn link_to(game: Game, id: Option<u32>) -> Link {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let id = id.unwrap_or_else(|| CRC.checksum(game.to_string().as_bytes()));
    let side = game.resigned().unwrap_or(game.position().turn().opponent());
    let sender = Sender { id: 0, face: 0, name: None };
    Link { sender, content: Content::Jungle(JungleGame::new(id, game, side)) }
}

/// A game of Jungle is given as its text, and a level as its file, so that other commands read them.
fn describe(content: &Content) -> Result<String> {
    Ok(match content {
        Content::Jungle(JungleGame { game, .. }) | Content::Study(StudyLine { game, .. }) => {
            game.to_string()
        }
        Content::Challenge(challenge) => describe_challenge(challenge)?,
        Content::Level(level) => level.text().to_owned(),
        Content::Trail(run) => describe_trail_run(run)?,
    })
}

fn describe_trail_run(sent @ TrailRun { week, turns, .. }: &TrailRun) -> Result<String> {
    let run = sent.replay(&AtomicBool::new(false), &|_, _| {}).expect("nothing cancels it")?;
    let turns: Vec<_> = turns.iter().map(ToString::to_string).collect();
    let (stops, score, turns) = (run.stop(), run.score(), turns.join(" "));
    Ok(format!("Trail of week {week}\nRun: stops {stops}, score {score}, turns {turns}\n"))
}

fn describe_challenge(Challenge { board, run, answers, .. }: &Challenge) -> Result<String> {
    let mut text = match board {
        Board::Classic { .. } => "Classic\n".to_owned(),
        Board::Daily { day } => format!("Daily board, {day} days after 1970-01-01\n"),
        Board::Level { level, .. } => format!("Level\n{}", level.text()),
    };
    text += &format!("Seed: {}\n", board.seed());
    let runs = match answers {
        Some((_, challenge)) => vec![("Challenge", challenge), ("Answer", run)],
        None => vec![("Challenge", run)],
    };
    for (name, run @ Run { moves, extended_at, hints }) in runs {
        let mut words: Vec<_> = moves.iter().map(ToString::to_string).collect();
        extended_at.iter().for_each(|&at| words.insert(at as usize, "+".into()));
        let (score, moves) = (board.score(run)?, words.join(" "));
        text += &format!("{name}: score {score}, hints {hints}, moves {moves}\n");
    }
    Ok(text)
}
