//! The mistakes as the UI lists them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::puzzle::{OwnPuzzle, Rival};
use crate::games::Games;
use crate::games::jungle::view;
use crate::protocol::{
    Date, MistakeEntry, MistakeId, MistakeKind, MistakeList, MistakeRival, MistakeTally, Response,
};

impl Games {
    pub(in crate::games) fn list_mistakes(&self, today: Date) -> Response {
        let entry = |(&id, puzzle)| self.mistake_entry(id, puzzle, today);
        let mut puzzles: Vec<_> = self.mistakes.puzzles.iter().map(entry).collect();
        puzzles.sort_by_key(|entry| (entry.stage, Reverse(entry.at)));

        let mut counts = BTreeMap::<MistakeKind, u32>::new();
        for &kind in self.mistakes.games.values().flat_map(|game| game.kinds.values()) {
            *counts.entry(kind).or_default() += 1;
        }
        let mut kinds: Vec<_> = counts.into_iter().map(tally).collect();
        kinds.sort_by_key(|tally| Reverse(tally.count));

        let games = self.mistakes.games.len() as u32;
        let needs_finding = self.unsearched_game().is_some();
        Response::Mistakes { list: MistakeList { puzzles, kinds, games, needs_finding } }
    }

    fn mistake_entry(&self, id: MistakeId, puzzle: &OwnPuzzle, today: Date) -> MistakeEntry {
        let rival = match puzzle.rival {
            Rival::Computer(opponent) => MistakeRival::Computer { opponent },
            Rival::Link(friend) => MistakeRival::Link {
                friend: friend.filter(|&id| self.people.knows(id)).map(|id| self.people.view(id)),
            },
            Rival::Table => MistakeRival::Table,
        };
        MistakeEntry {
            id,
            kind: puzzle.kind,
            task: puzzle.task,
            rival,
            at: puzzle.at,
            played: view::ply(puzzle.played(), puzzle.mistake.options()),
            stage: puzzle.tries.stage(today),
        }
    }
}

fn tally((kind, count): (MistakeKind, u32)) -> MistakeTally {
    let (lesson, theme) = kind.teaching();
    MistakeTally { kind, count, lesson, theme }
}
