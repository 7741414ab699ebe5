//! The tile numbers of a layer, unpacked no further than its size allows.

use super::element::Element;
use crate::base::refusal::refuse;
use crate::{Refusal, limits};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::Read;

/// Cells in all the tile layers of a map.
pub(super) const MOST_CELLS: usize = 16 << 20;

/// A finite layer's one box of cells, or one of an infinite layer's.
pub(super) struct Chunk {
    column: i32,
    row: i32,
    width: usize,
    numbers: Vec<u32>,
}

/// A layer's cells. `claimed` counts those of the whole map.
pub(super) fn read(layer: &Element, infinite: bool, claimed: &mut usize) -> Result<Vec<Chunk>, Refusal> {
    let mut claim = |sized: &Element| {
        let (width, height) = (sized.bounded("width", 0.0)? as usize, sized.bounded("height", 0.0)? as usize);
        *claimed = claimed.saturating_add(width.saturating_mul(height));
        if *claimed > MOST_CELLS {
            refuse!(Limit: "{width} by {height} tiles take the map beyond the limit of {MOST_CELLS} in all layers");
        }
        Ok::<_, Refusal>((width, width * height))
    };
    let whole = (!infinite).then(|| claim(layer)).transpose()?;
    let Some(data) = layer.child("data") else { refuse!("it has no <data>") };
    if let Some((width, count)) = whole {
        return Ok(vec![Chunk { column: 0, row: 0, width, numbers: unpack(&data.text, data, count)? }]);
    }
    let chunk = |chunk: &Element| {
        let (column, row) = (chunk.bounded("x", -limits::COORDINATE)?, chunk.bounded("y", -limits::COORDINATE)?);
        let (width, count) = claim(chunk)?;
        Ok(Chunk { column, row, width, numbers: unpack(&chunk.text, data, count)? })
    };
    data.all("chunk").map(chunk).collect()
}

/// The column, row and number of each cell that has a tile, in reading order.
pub(super) fn filled(chunks: &[Chunk]) -> impl Iterator<Item = (i32, i32, u32)> {
    let mut rows = Vec::new();
    for chunk in chunks {
        rows.extend(
            (chunk.row..).zip(chunk.numbers.chunks(chunk.width.max(1))).map(|(row, cells)| (row, chunk.column, cells)),
        );
    }
    rows.sort_by_key(|&(row, column, _)| (row, column));
    let cells = rows
        .into_iter()
        .flat_map(|(row, first, cells)| (first..).zip(cells).map(move |(column, &number)| (column, row, number)));
    cells.filter(|&(.., number)| number != 0)
}

fn unpack(text: &str, data: &Element, expected: usize) -> Result<Vec<u32>, Refusal> {
    let numbers = match data.get("encoding") {
        None | Some("csv") => {
            let number = |word: &str| {
                word.trim().parse().map_err(|_| Refusal::new(format!("`{:.20}` is not a tile number", word.trim())))
            };
            text.trim().split_terminator(',').take(expected + 1).map(number).collect::<Result<_, _>>()?
        }
        Some("base64") => inflate(text, data.get("compression"), expected + 1)?,
        Some(other) => return Err(Refusal::unknown("encoding", other, ["csv", "base64"])),
    };
    match numbers.len() {
        count if count > expected => refuse!("it holds more than the {expected} tiles that its size calls for"),
        count if count < expected => refuse!("it holds {count} tiles, but its size calls for {expected}"),
        _ => Ok(numbers),
    }
}

fn inflate(text: &str, compression: Option<&str>, most: usize) -> Result<Vec<u32>, Refusal> {
    let damaged = |error: &dyn std::error::Error| Refusal::new(format!("its tiles are damaged: {error}"));
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = BASE64_STANDARD.decode(letters).map_err(|error| damaged(&error))?;
    let stream: Box<dyn Read> = match compression {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(zstd::Decoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        Some(other) => return Err(Refusal::unknown("compression", other, ["zlib", "gzip", "zstd"])),
    };
    let mut bytes = Vec::new();
    stream.take(4 * most as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect())
}
