//! A pass over each file before the `tiled` crate reads it.
//!
//! That crate trusts its input: it allocates what a file claims, recurses as deep as a file nests, and panics on a
//! short layer. It also cannot read Tiled's XML layer format. So sizes are checked here, and tiles are handed on in
//! one encoding.

use super::cells::{Cells, Packing};
use crate::base::refusal::refuse;
use crate::base::text::line_at;
use crate::{Refusal, limits};
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

/// Cells in all the tile layers of a map.
const MOST_CELLS: usize = 16 << 20;
/// Tiles in all its tilesets.
const MOST_TILES: usize = 1 << 18;
/// Mentions of a tileset in a map and its templates.
const MOST_TILESETS: usize = 1_000;
/// The `tiled` crate keeps an infinite layer in squares of this side.
const CHUNK_SIDE: usize = tiled::ChunkData::WIDTH as usize;

/// What a map and its files have claimed so far.
#[derive(Default)]
pub(super) struct Screen {
    cells: usize,
    tiles: usize,
    tilesets: usize,
}

impl Screen {
    /// The same XML, safe for the `tiled` crate.
    pub(super) fn pass(&mut self, xml: &str) -> Result<Vec<u8>, Refusal> {
        if xml.trim_start().starts_with('{') {
            refuse!("this is JSON; save it from Tiled as XML (.tmx, .tsx or .tx)");
        }
        let mut reader = Reader::from_str(xml);
        reader.expand_empty_elements(true);
        let mut file = File { claimed: self, out: Writer::new(Vec::new()), at: Position::default() };
        loop {
            let taken = match reader.read_event() {
                Ok(Event::Eof) if file.at.depth == 0 => return Ok(file.out.into_inner()),
                Ok(Event::Eof) => Err(Refusal::new("the file is cut short")),
                Ok(event) => file.take(event),
                Err(error) => Err(Refusal::new(error)),
            };
            taken.map_err(|refusal| file.at.locate(refusal).on_line(line_at(xml, reader.buffer_position())))?;
        }
    }
}

/// What the elements read so far say about the next.
#[derive(Default)]
struct Position {
    depth: usize,
    in_map: bool,
    infinite: bool,
    first_tile: Option<u32>,
    /// The depth of an open `<tileset>` that only names a file.
    reference: Option<usize>,
    layer: Option<String>,
    object: Option<String>,
    /// The cells of the open tile layer, until its `<data>` takes them.
    unfilled: Option<usize>,
    packing: Packing,
    cells: Option<Cells>,
}

impl Position {
    fn locate(&self, refusal: Refusal) -> Refusal {
        match (&self.layer, &self.object) {
            (Some(layer), Some(object)) => refusal.about(format!("layer \"{layer}\", object {object}")),
            (Some(layer), None) => refusal.about(format!("layer \"{layer}\"")),
            (None, _) => refusal,
        }
    }
}

struct File<'s> {
    claimed: &'s mut Screen,
    out: Writer<Vec<u8>>,
    at: Position,
}

impl File<'_> {
    fn take(&mut self, event: Event) -> Result<(), Refusal> {
        match (&event, &mut self.at.cells) {
            (Event::Start(tag), _) => {
                self.at.depth += 1;
                if self.at.depth > limits::DEPTH {
                    refuse!(Limit: "nested deeper than the limit of {}", limits::DEPTH);
                }
                self.open(tag)
            }
            (Event::End(tag), _) => {
                let ends_reference = self.at.reference.take_if(|depth| *depth == self.at.depth).is_some();
                self.at.depth = self.at.depth.saturating_sub(1);
                self.close(tag.local_name().as_ref())?;
                if self.at.cells.is_some() || ends_reference { Ok(()) } else { self.write(event) }
            }
            (Event::Text(text), Some(cells)) => cells.unpack(&text.unescape().map_err(Refusal::new)?, &self.at.packing),
            (Event::CData(text), Some(cells)) => cells.unpack(&String::from_utf8_lossy(text), &self.at.packing),
            _ => self.write(event),
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        match (tag.local_name().as_ref(), &mut self.at.cells) {
            (b"tile", Some(cells)) => return cells.push(attribute(tag, "gid")?.as_deref().unwrap_or("0")),
            (other, Some(_)) => refuse!("<{}> does not belong among its tiles", String::from_utf8_lossy(other)),
            (b"data", None) if self.at.layer.is_some() => return self.open_data(tag),
            (b"chunk", None) => self.open_chunk(tag)?,
            (b"map", None) if self.at.depth == 1 => {
                self.at.in_map = true;
                self.at.infinite = attribute(tag, "infinite")?.as_deref() == Some("1");
            }
            (b"tileset", None) => {
                self.open_tileset(tag)?;
                // The `tiled` crate would take the end tag of a reference for the end of the map.
                if attribute(tag, "source")?.is_some() {
                    self.at.reference = Some(self.at.depth);
                    return self.write(Event::Empty(tag.borrow()));
                }
            }
            (b"layer", None) => {
                self.at.layer = Some(attribute(tag, "name")?.unwrap_or_default());
                let cells = if self.at.infinite { 0 } else { self.claim_cells(tag, 1)? };
                self.at.unfilled = Some(cells);
            }
            (b"objectgroup", None) => self.at.layer = attribute(tag, "name")?,
            (b"object", None) => self.open_object(tag)?,
            _ => {}
        }
        self.write(Event::Start(tag.borrow()))
    }

    fn open_tileset(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        for key in ["tilewidth", "spacing", "margin"] {
            number(tag, key, 0.0)?;
        }
        self.claimed.tilesets += 1;
        self.claimed.tiles += number(tag, "tilecount", 0.0)? as usize;
        if self.claimed.tiles > MOST_TILES || self.claimed.tilesets > MOST_TILESETS {
            refuse!(Limit: "the tilesets are beyond the limit of {MOST_TILESETS} sets or {MOST_TILES} tiles in all");
        }
        let first = attribute(tag, "firstgid")?.and_then(|number| number.parse().ok());
        self.at.first_tile = self.at.first_tile.into_iter().chain(first).min();
        Ok(())
    }

    fn open_object(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        self.at.object = attribute(tag, "id")?;
        if !self.at.in_map && attribute(tag, "template")?.is_some() {
            refuse!("only a map's objects may use a template");
        }
        for key in ["x", "y", "width", "height", "rotation"] {
            if let Some(value) = attribute(tag, key)?.filter(|value| !value.parse().is_ok_and(f32::is_finite)) {
                refuse!("{key}: `{value:.20}` is not a number");
            }
        }
        Ok(())
    }

    fn open_data(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        let Some(cells) = self.at.unfilled.take() else { refuse!("<data> belongs once in each tile layer") };
        self.at.packing =
            Packing { encoding: attribute(tag, "encoding")?, compression: attribute(tag, "compression")? };
        self.at.cells = (!self.at.infinite).then(|| Cells::new(cells));
        let name = String::from_utf8_lossy(tag.name().into_inner());
        self.write(Event::Start(BytesStart::new(name).with_attributes([("encoding", "base64")])))
    }

    fn open_chunk(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        for key in ["x", "y"] {
            number(tag, key, -limits::COORDINATE)?;
        }
        self.at.cells = Some(Cells::new(self.claim_cells(tag, CHUNK_SIDE)?));
        Ok(())
    }

    /// The cells of a layer or chunk, whose sides take up memory in steps of `grain`.
    fn claim_cells(&mut self, tag: &BytesStart, grain: usize) -> Result<usize, Refusal> {
        let (width, height) = (number(tag, "width", 0.0)? as usize, number(tag, "height", 0.0)? as usize);
        let claim = width.next_multiple_of(grain).saturating_mul(height.next_multiple_of(grain));
        self.claimed.cells = self.claimed.cells.saturating_add(claim);
        if self.claimed.cells > MOST_CELLS {
            refuse!(Limit: "{width} by {height} tiles take the map beyond the limit of {MOST_CELLS} in all layers");
        }
        Ok(width * height)
    }

    fn close(&mut self, name: &[u8]) -> Result<(), Refusal> {
        match name {
            b"data" | b"chunk" => {
                if let Some(cells) = self.at.cells.take() {
                    let text = cells.finish(self.at.first_tile)?;
                    self.write(Event::Text(BytesText::from_escaped(text)))?;
                }
            }
            b"layer" if self.at.unfilled.is_some() => refuse!("it has no <data>"),
            b"layer" | b"objectgroup" => self.at.layer = None,
            b"object" => self.at.object = None,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, event: Event) -> Result<(), Refusal> {
        self.out.write_event(event).map_err(Refusal::new)
    }
}

fn attribute(tag: &BytesStart, key: &str) -> Result<Option<String>, Refusal> {
    let mut value = None;
    // As in the `tiled` crate, a prefix does not count and the last one wins.
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(Refusal::new)?;
        if attribute.key.local_name().as_ref() == key.as_bytes() {
            value = Some(attribute.unescape_value().map_err(Refusal::new)?.into_owned());
        }
    }
    Ok(value)
}

/// A whole number from `least` up to the limit on coordinates, or 0 if it is missing.
fn number(tag: &BytesStart, key: &str, least: f64) -> Result<i32, Refusal> {
    let Some(value) = attribute(tag, key)? else { return Ok(0) };
    match value.parse::<i32>() {
        Ok(number) if (least..=limits::COORDINATE).contains(&number.into()) => Ok(number),
        _ => refuse!(Limit:
            "{key}: `{value:.20}` is refused: it must be a whole number from {least} to {}, the limit",
            limits::COORDINATE
        ),
    }
}
