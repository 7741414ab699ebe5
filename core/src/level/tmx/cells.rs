//! The tile numbers of one layer or chunk, unpacked no further than its size allows.

use crate::Refusal;
use crate::base::refusal::refuse;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::Read;

/// The top bits of a tile number, which flip it.
const FLIPS: u32 = 0b111 << 29;

/// How a `<data>` element is written.
#[derive(Default)]
pub(super) struct Packing {
    pub(super) encoding: Option<String>,
    pub(super) compression: Option<String>,
}

/// Tile numbers being gathered, as little-endian bytes.
pub(super) struct Cells {
    expected: usize,
    bytes: Vec<u8>,
}

impl Cells {
    pub(super) fn new(expected: usize) -> Self {
        Self { expected, bytes: Vec::new() }
    }

    /// Adds one number, as CSV and XML write it.
    pub(super) fn push(&mut self, number: &str) -> Result<(), Refusal> {
        let Ok(number) = number.trim().parse::<u32>() else {
            refuse!("`{:.20}` is not a tile number", number.trim());
        };
        self.bytes.extend(number.to_le_bytes());
        self.check_room()
    }

    /// Adds all the numbers in an element's text.
    pub(super) fn unpack(&mut self, text: &str, packing: &Packing) -> Result<(), Refusal> {
        match packing.encoding.as_deref() {
            _ if text.trim().is_empty() => Ok(()),
            Some("csv") => text.split(',').try_for_each(|number| self.push(number)),
            Some("base64") => self.inflate(text, packing.compression.as_deref()),
            Some(other) => Err(Refusal::unknown("encoding", other, ["csv", "base64"])),
            None => refuse!("its tiles are text, but it names no encoding"),
        }
    }

    fn inflate(&mut self, text: &str, compression: Option<&str>) -> Result<(), Refusal> {
        let damaged = |error: &dyn std::error::Error| Refusal::new(format!("its tiles are damaged: {error}"));
        let letters: String = text.split_ascii_whitespace().collect();
        let packed = BASE64_STANDARD.decode(letters).map_err(|error| damaged(&error))?;
        let stream: Box<dyn Read> = match compression {
            None | Some("") => Box::new(&packed[..]),
            Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            Some("zstd") => Box::new(zstd::Decoder::new(&packed[..]).map_err(|error| damaged(&error))?),
            Some(other) => return Err(Refusal::unknown("compression", other, ["zlib", "gzip", "zstd"])),
        };
        stream.take(4 * self.expected as u64 + 1).read_to_end(&mut self.bytes).map_err(|error| damaged(&error))?;
        self.check_room()
    }

    fn check_room(&self) -> Result<(), Refusal> {
        if self.bytes.len() > 4 * self.expected {
            refuse!("it holds more than the {} tiles that its size calls for", self.expected);
        }
        Ok(())
    }

    /// All the numbers in plain base64. `first` is the lowest that a tileset has.
    pub(super) fn finish(self, first: Option<u32>) -> Result<String, Refusal> {
        let (numbers, _) = self.bytes.as_chunks::<4>();
        if numbers.len() != self.expected {
            refuse!("it holds {} tiles, but its size calls for {}", numbers.len(), self.expected);
        }
        let mut numbers = numbers.iter().map(|&bytes| u32::from_le_bytes(bytes) & !FLIPS);
        if let Some(stray) = numbers.find(|&number| number != 0 && first.is_none_or(|first| number < first)) {
            refuse!("tile number {stray} is in no tileset");
        }
        Ok(BASE64_STANDARD.encode(self.bytes))
    }
}
