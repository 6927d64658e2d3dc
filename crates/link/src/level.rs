//! A level itself, so that it plays the same whatever later becomes of the level with its number.
//!
//! It travels as the entries of its file, and is read by the same checks as a file. The board lists
//! the different words for its cells once, and each cell is then a place in that list.

use menagerie_match3::journey::{History, Level, Tuning};

use crate::bits::{Reader, Writer};
use crate::{Fault, Run, tile_moves};

/// Every entry that decides play or is shown to a player.
#[rustfmt::skip]
const KEYS: [&str; 13] = [
    "title", "colours", "goals", "target", "teaches", "new fuses", "hidden", "burrows", "streams",
    "boss", "moves", "stars", "expedition",
];
const SIDES: [usize; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

pub fn write(level: &Level, out: &mut Writer) {
    out.count(level.rules_version() as usize);
    out.count(level.number() as usize);
    for key in KEYS {
        let words = level.entry(key).map(|value| value.split_whitespace().collect::<Vec<_>>());
        out.optional(words.map(|words| words.join(" ")).as_deref(), Writer::text);
    }

    let rows = level.rows();
    let cells = rows.concat();
    let mut words = cells.clone();
    words.sort_unstable();
    words.dedup();
    out.choice(&SIDES, &rows[0].len());
    out.choice(&SIDES, &rows.len());
    out.text(&words.join(" "));
    cells.iter().for_each(|cell| out.choice(&words, cell));
}

pub fn read(input: &mut Reader) -> Result<Level, Fault> {
    let (rules, number) = (input.count()?, input.count()?);
    let mut text = String::from("idea: A level that came in a link.\n");
    for key in KEYS {
        text.extend(input.optional(Reader::text)?.map(|value| format!("{key}: {value}\n")));
    }

    let (width, height, words) = (input.choice(&SIDES)?, input.choice(&SIDES)?, input.text()?);
    let words: Vec<_> = words.split(' ').collect();
    let widest = words.iter().map(|word| word.len()).max().unwrap_or_default();
    text += "board:\n";
    for _ in 0..height {
        let cells = (0..width).map(|_| Ok(format!("  {:widest$}", input.choice(&words)?)));
        text += cells.collect::<Result<String, Fault>>()?.trim_end();
        text += "\n";
    }
    let level = Level::parse(number, &text).map_err(|fault| Fault::BadLevel(fault.to_string()))?;
    level.with_rules_version(rules).ok_or(Fault::Newer)
}

pub fn write_with_win(level: &Level, out: &mut Writer) -> Result<(), Fault> {
    let win = level.recorded_win().ok_or(Fault::NotWon)?;
    write(level, out);
    tile_moves::write(&win.moves, out.bits(u64::BITS, win.seed));
    Ok(())
}

pub fn read_with_win(input: &mut Reader) -> Result<Level, Fault> {
    let (level, seed) = (read(input)?, input.bits(u64::BITS)?);
    let run = Run { moves: tile_moves::read(input)?, ..Run::default() };
    let game = run.replay_level(&level, seed)?;
    let win: History = game.is_won().then(|| game.history().clone()).ok_or(Fault::NotWon)?;
    let [_, two, three] = level.star_scores();
    let tuning = Tuning { moves: level.moves(), stars: [two, three], win: Some(win) };
    level.retuned(&tuning).map_err(|fault| Fault::BadLevel(fault.to_string()))
}
