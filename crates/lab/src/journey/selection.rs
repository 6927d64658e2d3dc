//! Which levels a command works on, and where they come from.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use menagerie_match3::journey::{self, Level};

use crate::input::read_text;

#[derive(Args)]
pub struct Selection {
    /// One level or a range, like 7 or 16-30; all of them if left out
    #[arg(value_parser = parse_range)]
    range: Option<RangeInclusive<u32>>,
    /// Read 001.txt, 002.txt and so on from this folder instead of the built-in levels
    #[arg(long = "levels", value_name = "DIR")]
    pub folder: Option<PathBuf>,
}

impl Selection {
    pub fn load(&self) -> Result<Vec<Level>> {
        match &self.folder {
            Some(folder) => self.load_from(folder),
            None => {
                let numbers = self.among(1..=journey::level_count())?;
                Ok(numbers.into_iter().filter_map(journey::level).cloned().collect())
            }
        }
    }

    /// The folder may have gaps, and only the chosen files are read.
    pub fn load_from(&self, folder: &Path) -> Result<Vec<Level>> {
        let place = || format!("in {}", folder.display());
        let mut numbers = Vec::new();
        for entry in fs::read_dir(folder).with_context(place)? {
            numbers.extend(entry?.file_name().to_str().and_then(number_of));
        }
        numbers.sort_unstable();
        let numbers = self.among(numbers).with_context(place)?;
        numbers.into_iter().map(|number| read(folder, number)).collect()
    }

    fn among(&self, numbers: impl IntoIterator<Item = u32>) -> Result<Vec<u32>> {
        let wanted = |number: &u32| self.range.as_ref().is_none_or(|range| range.contains(number));
        let chosen: Vec<_> = numbers.into_iter().filter(wanted).collect();
        ensure!(!chosen.is_empty(), "no such level");
        Ok(chosen)
    }
}

fn number_of(file_name: &str) -> Option<u32> {
    let number = file_name.strip_suffix(".txt")?.parse().ok()?;
    (Level::file_name(number) == file_name).then_some(number)
}

fn read(folder: &Path, number: u32) -> Result<Level> {
    let path = folder.join(Level::file_name(number));
    let text = read_text(&path, Level::MAX_BYTES).with_context(|| path.display().to_string())?;
    // The error begins with the file's name, so this makes a path that an editor can follow.
    Level::parse(number, &text).map_err(|error| anyhow!("{}{error}", folder.join("").display()))
}

pub fn parse_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a level or a range, like 7 or 16-30"),
    }
}
