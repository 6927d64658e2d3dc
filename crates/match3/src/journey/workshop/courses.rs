//! Painting streams and burrows, which run from cell to cell.

use super::painting::Painting;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::journey::field::burrows::Burrows;
use crate::journey::level::features::{SHORTEST_STREAM, line};

/// Where a cell is painted a second time, if it is.
type Image<'a> = &'a dyn Fn(Cell) -> Option<Cell>;

impl Painting {
    /// Lays a stream along a stroke, and tells which cells it now needs. A stroke that begins beside
    /// the end of the newest carries it on, and one that begins on a stream ends it there.
    pub(super) fn paint_stream(&mut self, stroke: &[Cell], image: Image) -> Cells {
        let first = stroke[0];
        if self.streams.iter().any(|stream| stream.contains(&first)) {
            [Some(first), image(first)]
                .into_iter()
                .flatten()
                .for_each(|cell| self.end_stream_at(cell));
            return Cells::NONE;
        }
        let leads_here = |stream: &mut Vec<Cell>| {
            stream.last().is_some_and(|&from| Swap { from, to: first }.is_adjacent())
        };
        let mut stream = self.streams.pop_if(leads_here).unwrap_or_default();
        stroke.iter().for_each(|&cell| flow_to(&mut stream, cell));
        // One that crosses the middle would run into its own image.
        let twin: Option<Vec<_>> = stream.iter().map(|&cell| image(cell)).collect();
        let twin = twin.filter(|twin| !Cells::of(twin).intersects(Cells::of(&stream)));
        let needed = Cells::of(&stream) | Cells::of(twin.as_deref().unwrap_or_default());
        self.cut_streams(needed);
        self.streams.extend(twin.into_iter().chain([stream]));
        needed
    }

    fn end_stream_at(&mut self, cell: Cell) {
        for stream in &mut self.streams {
            stream.truncate(stream.iter().position(|&own| own == cell).unwrap_or(stream.len()));
        }
        self.streams.retain(|stream| !stream.is_empty());
    }

    /// Takes these cells from any stream. A piece that is left too short goes too.
    pub(super) fn cut_streams(&mut self, cells: Cells) {
        for stream in std::mem::take(&mut self.streams) {
            let stays = |piece: &&[Cell]| piece.len() >= SHORTEST_STREAM.min(stream.len());
            let pieces = stream.split(|&cell| cells.contains(cell)).filter(stays);
            self.streams.extend(pieces.map(<[Cell]>::to_vec));
        }
    }

    /// Digs a burrow in place of any that shares an end, or fills it in if it is there already.
    /// Tells which cells must not be holes.
    pub(super) fn paint_burrow(&mut self, from: Cell, to: Cell, image: Image) -> Cells {
        let link = |(from, to): (Cell, Cell)| (from.column(), to.column());
        let (own, twin) = (link((from, to)), image(from).zip(image(to)));
        if own.0 == own.1 {
            return Cells::NONE;
        }
        if self.burrows.contains(&own) {
            self.burrows.retain(|&old| old != own && Some(old) != twin.map(link));
            return Cells::NONE;
        }
        let twin = twin.filter(|&twin| Burrows::new(&[own, link(twin)]).is_some());
        let mut needed = Cells::NONE;
        for ends in twin.into_iter().chain([(from, to)]) {
            let new = link(ends);
            self.burrows.retain(|&old| old.0 != new.0 && old.1 != new.1 && old != (new.1, new.0));
            self.burrows.push(new);
            needed |= Cells::of(&[ends.0, ends.1]);
        }
        // A column that has any cell has a foot and a top already.
        needed - Cells::union(self.area().iter().map(Cells::column_of))
    }

    pub(super) fn close_burrows_at(&mut self, cells: Cells) {
        let area = self.area();
        self.burrows.retain(|&link| {
            Burrows::ends_of(link, area)
                .is_some_and(|ends| !cells.intersects(Cells::of(&[ends.from, ends.to])))
        });
    }

    pub(super) fn drop_burrows_without_ends(&mut self) {
        self.close_burrows_at(Cells::NONE);
    }
}

/// Leads a stream on to a cell, round a corner if a quick finger has skipped some. Coming back to
/// one of its own cells takes back all that followed it.
fn flow_to(stream: &mut Vec<Cell>, to: Cell) {
    let Some(&from) = stream.last() else { return stream.push(to) };
    let corner = Cell::at(to.column(), from.row());
    for cell in [line(from, corner), line(corner, to)].into_iter().flatten().flatten() {
        stream.truncate(stream.iter().position(|&own| own == cell).unwrap_or(stream.len()));
        stream.push(cell);
    }
}
