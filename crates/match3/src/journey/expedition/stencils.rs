//! The shapes that generated levels are drawn with. Each is the left half of a board, which is mirrored.

use crate::cell::{Cell, MAX_SIDE};

/// A name, and eight rows of four cells from the top, with a space after each row.
#[derive(Clone, Copy)]
pub(crate) struct Stencil(pub &'static str, &'static str);

impl Stencil {
    /// 0 where the stencil is blank, and otherwise how heavy its mark is.
    pub fn weight(self, cell: Cell) -> u8 {
        let column = cell.column().min(MAX_SIDE - 1 - cell.column());
        let place = (MAX_SIDE - 1 - cell.row()) * (MAX_SIDE / 2 + 1) + column;
        self.1.as_bytes()[usize::from(place)].saturating_sub(b'0')
    }
}

/// Boards, whose marks are holes.
pub(crate) const OUTLINES: &[Stencil] = &[
    Stencil("a field", ".... .... .... .... .... .... .... ...."),
    Stencil("a pebble", "1... .... .... .... .... .... .... 1..."),
    Stencil("a gem", "11.. 1... .... .... .... .... 1... 11.."),
    Stencil("a bowl", ".... .... .... .... .... .... 1... 11.."),
    Stencil("a hill", "111. 11.. 1... .... .... .... .... ...."),
    Stencil("an hourglass", ".... .... .... 1... 1... .... .... ...."),
    Stencil("a ring", "1... .... .... ...1 ...1 .... .... 1..."),
    Stencil("a heart", "1..1 .... .... .... .... 1... 11.. 111."),
    Stencil("a crown", ".1.1 .... .... .... .... .... .... ...."),
    Stencil("a gate", "1... .... .... .... .... .... ...1 ...1"),
    Stencil("a mask", "1... .... .1.. .... .... .... 1... 11.."),
    Stencil("a tree", "11.. 1... .... .... .... .... 11.. 11.."),
    Stencil("a butterfly", "...1 .... .... .... 1... .... .... ...1"),
];

/// Wide areas, for what lies under the tiles.
pub(crate) const AREAS: &[Stencil] = &[
    Stencil("a pond", ".... .... ..11 .122 .122 .122 ..11 ...."),
    Stencil("a bed", ".... .... .... .... 1111 1222 1222 1111"),
    Stencil("a band", ".... .... .... 2222 2222 1111 .... ...."),
    Stencil("two banks", ".... .... 11.. 22.. 22.. 22.. 11.. ...."),
    Stencil("a trunk", ".... ..12 ..12 ..22 ..22 ..22 ..22 ..11"),
    Stencil("a pyramid", ".... .... .... ...2 ..22 .122 1122 1111"),
    Stencil("a wreath", ".... .122 .222 .2.. .2.. .222 .122 ...."),
    Stencil("a chevron", ".... .... 22.. 222. .222 ..22 ...1 ...."),
];

/// Lines and clumps, for what stands in the way.
pub(crate) const WALLS: &[Stencil] = &[
    Stencil("a fence", ".... .... .... .... .122 .... .221 ...."),
    Stencil("a vee", ".... .... .... 2... 12.. .12. ..12 ...."),
    Stencil("two pillars", ".... .... .... .1.. .2.. .2.. .2.. .2.."),
    Stencil("two corners", ".... .... .... .... .... 1... 21.. 221."),
    Stencil("a knot", ".... .... .... ...1 ..12 ..12 ...1 ...."),
    Stencil("a mound", ".... .... .... .... .... ...1 ..12 .122"),
    Stencil("a lattice", ".... .... .... .1.. ..2. .2.. ..2. .1.."),
    Stencil("two shelves", ".... .... .... 122. .... .... ..22 ..11"),
];

/// A few cells well apart, for hives and fuses.
pub(crate) const SPOTS: &[Stencil] = &[
    Stencil("a pair", ".... .... .... .... ..1. .... .... ...."),
    Stencil("a square", ".... .... ..1. .... .... ..2. .... ...."),
    Stencil("a cup", ".... .... .... .1.. .... .... ..2. ...."),
    Stencil("a cap", ".... .... .... ..1. .... .... .2.. ...."),
    Stencil("two posts", ".... .... .... .... 1... .... 2... ...."),
];

/// Where coconuts start.
pub(crate) const PERCHES: &[Stencil] = &[
    Stencil("a near pair", ".... ..1. .... .... .... .... .... ...."),
    Stencil("a far pair", ".... .1.. .... .... .... .... .... ...."),
    Stencil("an arch", ".... ...1 .1.. .... .... .... .... ...."),
];

/// Values for `streams:`, each the same in the mirror or after half a turn.
pub(crate) const STREAMS: &[&str] = &[
    "a3 h3, h6 a6",
    "a4 h4, h5 a5",
    "b2 b7 g7 g2 c2",
    "c3 c6 f6 f3 d3",
    "b2 b7, g2 g7",
    "a6 h6",
    "b7 g7, g2 b2",
];

/// Values for `burrows:`.
pub(crate) const BURROWS: &[&str] = &["a>d h>e", "a>c h>f b>d g>e", "b>d g>e", "d>a e>h"];

/// Values for `hidden:`.
pub(crate) const ANIMALS: &[&str] =
    &["2x2 2x2 1x2", "2x3 2x2 2x1", "3x2 2x1 1x2", "2x2 2x1 2x1 1x2", "3x3 2x1", "2x2 1x2 1x2"];
