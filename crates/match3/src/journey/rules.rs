//! The versions of Journey's rules. A game is always replayed by the version that it began under.
//!
//! To change what an existing level and its moves lead to, add a version and give it a field for
//! the difference. A new element needs none, since no older level has it.

/// What may differ between versions.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub version: u32,
    pub points_per_tile: u64,
    pub points_per_layer: u64,
    pub points_per_coconut: u64,
    pub points_per_animal: u64,
    /// More than an ordinary move scores, so that winning early is the way to three stars.
    pub points_per_spare_move: u64,
}

impl Rules {
    /// The rules of the first release, and of any snapshot that names none.
    pub const FIRST: &Self = &Self {
        version: 1,
        points_per_tile: 10,
        points_per_layer: 20,
        points_per_coconut: 100,
        points_per_animal: 200,
        points_per_spare_move: 250,
    };

    pub const LATEST: &Self = Self::FIRST;

    const ALL: &[&Self] = &[Self::FIRST];

    pub fn of_version(version: u32) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|rules| rules.version == version)
    }
}
