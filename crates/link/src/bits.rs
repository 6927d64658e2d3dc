//! The few kinds of value that a link's body is made of, packed with no gaps.

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use crate::Fault;

/// No list or text in a link is longer, since the link would be.
const COUNT_BITS: u32 = 12;
/// Most are shorter than this, and save a few bits.
const SHORT_COUNT_BITS: u32 = 5;

pub struct Writer {
    out: BitWriter<Vec<u8>, BigEndian>,
    /// Whether a value did not fit its place.
    has_overflowed: bool,
}

impl Default for Writer {
    fn default() -> Self {
        Self { out: BitWriter::new(Vec::new()), has_overflowed: false }
    }
}

impl Writer {
    pub fn bits(&mut self, width: u32, value: u64) -> &mut Self {
        self.has_overflowed |= self.out.write_var(width, value).is_err();
        self
    }

    pub fn flag(&mut self, is_set: bool) {
        self.bits(1, is_set.into());
    }

    pub fn id(&mut self, id: u32) {
        self.bits(u32::BITS, id.into());
    }

    /// A value by its place in a table that has a power of two of them, or fewer.
    pub fn choice<T: PartialEq>(&mut self, table: &[T], value: &T) {
        let place = table.iter().position(|each| each == value);
        self.bits(width_for(table), place.map_or(u64::MAX, |place| place as u64));
    }

    pub fn count(&mut self, count: usize) {
        let is_long = count >> SHORT_COUNT_BITS > 0;
        self.flag(is_long);
        self.bits(if is_long { COUNT_BITS } else { SHORT_COUNT_BITS }, count as u64);
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        text.bytes().for_each(|byte| _ = self.bits(8, byte.into()));
    }

    pub fn optional<T>(&mut self, value: Option<T>, write: fn(&mut Self, T)) {
        self.flag(value.is_some());
        value.into_iter().for_each(|value| write(self, value));
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Fault> {
        let is_whole = self.out.byte_align().is_ok() && !self.has_overflowed;
        is_whole.then(|| self.out.into_writer()).ok_or(Fault::TooLong)
    }
}

/// The checksum has passed by now, so a body that makes no sense was not written by the game.
pub struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl<'a> Reader<'a> {
    pub fn new(body: &'a [u8]) -> Self {
        Self(BitReader::new(body))
    }

    pub fn bits(&mut self, width: u32) -> Result<u64, Fault> {
        self.0.read_var(width).map_err(|_| Fault::Altered)
    }

    pub fn flag(&mut self) -> Result<bool, Fault> {
        Ok(self.bits(1)? == 1)
    }

    pub fn id(&mut self) -> Result<u32, Fault> {
        Ok(self.bits(u32::BITS)? as u32)
    }

    pub fn choice<T: Clone>(&mut self, table: &[T]) -> Result<T, Fault> {
        table.get(self.bits(width_for(table))? as usize).cloned().ok_or(Fault::Altered)
    }

    pub fn count(&mut self) -> Result<u32, Fault> {
        let width = if self.flag()? { COUNT_BITS } else { SHORT_COUNT_BITS };
        Ok(self.bits(width)? as u32)
    }

    /// It is always one line.
    pub fn text(&mut self) -> Result<String, Fault> {
        let bytes = (0..self.count()?).map(|_| Ok(self.bits(8)? as u8));
        let text = String::from_utf8(bytes.collect::<Result<_, Fault>>()?).ok();
        text.filter(|text| !text.contains(char::is_control)).ok_or(Fault::Altered)
    }

    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.flag()?.then(|| read(self)).transpose()
    }

    pub fn ensure_end(&mut self) -> Result<(), Fault> {
        self.0.byte_align();
        self.flag().is_err().then_some(()).ok_or(Fault::Altered)
    }
}

fn width_for<T>(table: &[T]) -> u32 {
    table.len().next_power_of_two().ilog2()
}
