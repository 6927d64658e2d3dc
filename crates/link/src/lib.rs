//! A whole game as a link, with no server behind it. `docs/dev/links.md` gives the format.
//!
//! ```
//! use menagerie_jungle::Side;
//! use menagerie_link::{APP_ADDRESS, Content, JungleGame, Link, Sender};
//!
//! let game = JungleGame::new(7, "a3a4 a7a6 a4a5".parse()?, Side::Red);
//! let sender = Sender { id: 1, face: 0, name: Some("Mei".into()) };
//! let link = Link { sender, content: Content::Jungle(game) };
//! let message = format!("Your move! {} See you.", link.write(APP_ADDRESS)?);
//! assert_eq!(Link::find(&message)?, link);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A link is stored data, so every table and width in this crate is fixed for its version. Reading
//! replays every move, so a [`Link`] that has been read holds a legal game. Only a
//! [`TrailRun`] is replayed apart.

#![forbid(unsafe_code)]

mod bits;
mod challenge;
mod envelope;
mod fault;
mod jungle;
mod level;
mod study;
mod tile_moves;
mod trail;

use menagerie_match3::journey::Level;

use self::bits::{Reader, Writer};
pub use self::challenge::{Board, Challenge, Run};
pub use self::envelope::{MOST_CHARACTERS, MOST_TEXT_BYTES};
pub use self::fault::Fault;
pub use self::jungle::JungleGame;
pub use self::study::StudyLine;
pub use self::trail::{TrailRun, Turn};

/// Where a link leads when there is no site. Only the app can open it.
pub const APP_ADDRESS: &str = "menagerie://play";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub sender: Sender,
    pub content: Content,
}

/// Who a link says that it is from. Nothing proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    /// A random number, by which a friend is known again.
    pub id: u32,
    /// A place in the app's list of faces.
    pub face: u8,
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Jungle(JungleGame),
    Challenge(Challenge),
    /// A level whose recorded win replays, with no extra moves.
    Level(Level),
    Trail(TrailRun),
    Study(StudyLine),
}

impl Content {
    /// The oldest version that can hold it. A link is written in that, so that most releases read it.
    fn version(&self) -> u8 {
        match self {
            Self::Jungle(_) | Self::Challenge(_) | Self::Level(_) | Self::Trail(_) => 1,
            Self::Study(_) => 2,
        }
    }
}

const KIND_BITS: u32 = 3;
const FACE_BITS: u32 = 6;

impl Link {
    /// The `address` with the whole game in its fragment.
    pub fn write(&self, address: &str) -> Result<String, Fault> {
        let Sender { id, face, name } = &self.sender;
        let mut out = Writer::default();
        out.id(*id);
        out.bits(FACE_BITS, (*face).into());
        out.optional(name.as_deref(), Writer::text);
        match &self.content {
            Content::Jungle(game) => game.write(out.bits(KIND_BITS, 0)),
            Content::Challenge(challenge) => challenge.write(out.bits(KIND_BITS, 1)),
            Content::Level(level) => level::write_with_win(level, out.bits(KIND_BITS, 2))?,
            Content::Trail(run) => run.write(out.bits(KIND_BITS, 3)),
            Content::Study(line) => line.write(out.bits(KIND_BITS, 4)),
        }
        Ok(format!("{address}#{}", envelope::seal(self.content.version(), &out.finish()?)?))
    }

    /// The last good link in a text, which in a pasted chat is the newest. If none is good, the
    /// fault is the last one's.
    pub fn find(text: &str) -> Result<Self, Fault> {
        let mut links = envelope::open_all(text)?.map(|opened| {
            let (version, body) = opened?;
            Self::read(version, &body)
        });
        let last = links.next().ok_or(Fault::NoLink)?;
        last.or_else(|fault| links.find_map(Result::ok).ok_or(fault))
    }

    /// The id of the one player that it is meant for. Anyone can take up an invitation, a challenge,
    /// a level or a study.
    pub fn addressee(&self) -> Option<u32> {
        match &self.content {
            Content::Jungle(game) => game.recipient,
            Content::Challenge(challenge) => challenge.answers.as_ref().map(|&(id, _)| id),
            Content::Level(_) | Content::Study(_) => None,
            Content::Trail(run) => run.answers,
        }
    }

    fn read(version: u8, body: &[u8]) -> Result<Self, Fault> {
        let input = &mut Reader::new(body);
        let sender = Sender {
            id: input.id()?,
            face: input.bits(FACE_BITS)? as u8,
            name: input.optional(Reader::text)?,
        };
        let content = match input.bits(KIND_BITS)? {
            0 => Content::Jungle(JungleGame::read(input)?),
            1 => Content::Challenge(Challenge::read(input)?),
            2 => Content::Level(level::read_with_win(input)?),
            3 => Content::Trail(TrailRun::read(input)?),
            4 if version >= 2 => Content::Study(StudyLine::read(input)?),
            _ => return Err(Fault::Altered),
        };
        input.ensure_end()?;
        Ok(Self { sender, content })
    }
}
