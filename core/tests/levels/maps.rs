//! Maps that Tiled can save.

use crate::support::{HAZARD, PLATFORM, SOLID, START, URN, actors, csv, load, load_with, map, tile_layer, world_of};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use labrys_core::level::{Act, Block, BlockKind, Level};
use labrys_core::{Rect, Vec2, text};

const FLIPPED: u32 = 1 << 31;
const TILES: [u32; 12] = [0, PLATFORM, PLATFORM, URN, SOLID, SOLID, HAZARD, URN, SOLID, SOLID | FLIPPED, 0, 0];

fn merged() -> Vec<Block> {
    let blocks = [
        (BlockKind::Platform, Rect::new(1.0, 2.625, 2.0, 0.375)),
        (BlockKind::Urn, Rect::new(3.0, 2.0, 1.0, 1.0)),
        (BlockKind::Solid, Rect::new(0.0, 0.0, 2.0, 2.0)),
        (BlockKind::Hazard, Rect::new(2.0, 1.0, 1.0, 0.5)),
        (BlockKind::Urn, Rect::new(3.0, 1.0, 1.0, 1.0)),
    ];
    blocks.map(|(kind, area)| Block { kind, area }).into()
}

/// The attributes and contents of `<data>` in each of Tiled's layer formats.
fn encodings() -> Vec<(&'static str, String)> {
    let bytes: Vec<u8> = TILES.into_iter().flat_map(u32::to_le_bytes).collect();
    let base64 = |packed: Vec<u8>| format!("\n   {}\n  ", BASE64_STANDARD.encode(packed));
    let zlib = text::take(ZlibEncoder::new(&bytes[..], Compression::default())).unwrap();
    let gzip = text::take(GzEncoder::new(&bytes[..], Compression::default())).unwrap();
    let element = |tile| if tile == 0 { "<tile/>\n".into() } else { format!("<tile gid=\"{tile}\"/>\n") };
    vec![
        ("", TILES.map(element).concat()),
        (r#"encoding="csv""#, csv(&TILES)),
        (r#"encoding="base64" compression="zlib""#, base64(zlib)),
        (r#"encoding="base64" compression="gzip""#, base64(gzip)),
        (r#"encoding="base64" compression="zstd""#, base64(zstd::encode_all(&bytes[..], 0).unwrap())),
        (r#"encoding="base64""#, base64(bytes)),
    ]
}

fn ground() -> String {
    tile_layer(&format!(r#"<data encoding="csv">{}</data>"#, csv(&TILES)))
}

#[test]
fn every_encoding_gives_the_same_blocks_finite_or_infinite() {
    for (format, tiles) in encodings() {
        let finite = map(&(tile_layer(&format!("<data {format}>{tiles}</data>")) + &actors("")));
        assert_eq!(load(finite).unwrap().blocks, merged(), "{format}");

        // The chunk straddles the origin, and the layer's offset brings it back.
        let chunk = format!(r#"<data {format}><chunk x="-1" y="-2" width="4" height="3">{tiles}</chunk></data>"#);
        let layer = tile_layer(&chunk).replace("<layer", r#"<layer offsetx="32" offsety="64""#);
        let infinite = load(map(&(layer + &actors(""))).replace(r#"infinite="0""#, r#"infinite="1""#)).unwrap();
        assert_eq!((infinite.blocks, infinite.bounds), (merged(), Rect::new(0.0, 0.0, 4.0, 11.0)), "{format}");
    }
}

#[test]
fn byte_order_marks_and_utf_16_are_read() {
    let properties = r#"<properties><property name="Title" value="Σπήλαιο &amp; co"/></properties>"#;
    let xml = format!("\u{feff}{}", map(&(properties.to_owned() + &ground() + &actors(""))));
    let level = load(&xml).unwrap();
    assert_eq!((&*level.name, &*level.title), ("cave", "Σπήλαιο & co"));
    assert_eq!(load(xml.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(), level);
}

#[test]
fn groups_add_their_offsets_in_any_tile_size() {
    let inner = r#"<objectgroup offsetx="8"><object type="player" x="16" y="10"/></objectgroup>"#;
    let xml = map(&format!(r#"<group offsetx="16"><group offsety="10">{inner}</group></group>"#));
    let level = load(xml.replace(r#"tilewidth="32" tileheight="32""#, r#"tilewidth="16" tileheight="10""#)).unwrap();
    assert_eq!(level.start, Vec2::new(2.5, 1.0));
}

fn furnished() -> Level {
    let objects = r#"
        <object id="2" class="SKELETON" x="32" y="0" width="32" height="35"/>
        <object id="3" type="skeleton" name="SKELETON1" x="40" y="32"><point/></object>
        <object id="4" template="key.tx" x="80" y="16"/>
        <object id="5" type="Door" x="96" y="64" width="32" height="32">
            <properties><property name="OPENEDBY" value="skeleton1, Brass"/></properties></object>
        <object id="6" type="door" x="64" y="64" width="32" height="32">
            <properties><property name="openedBy" type="object" value="2"/></properties></object>
        <object id="7" x="0" y="0" width="64" height="32"><text>a &lt; b</text></object>
        <object id="8" gid="3" x="64" y="96" width="32" height="64"/>
        <object id="9" type="note" x="0" y="0"><polygon points="0,0 1,1 2,0"/></object>"#;
    let heading = r#"<properties><property name="act" value="OLYMPUS"/></properties><imagelayer class="note"/>"#;
    let key = r#"<template><object name="brass" type="Key"><point/></object></template>"#;
    load_with(map(&(heading.to_owned() + &ground() + &actors(objects))), &[("key.tx", key)]).unwrap()
}

#[test]
fn objects_become_what_their_class_says_in_any_letter_case() {
    let level = furnished();
    assert_eq!((level.act, level.start), (Act::Olympus, Vec2::new(0.5, 2.0)));
    let placed: Vec<_> = level.placements.iter().map(|one| (one.name.as_str(), one.at.x, one.at.y)).collect();
    assert_eq!(placed, [("SKELETON2", 1.5, 2.0), ("SKELETON1", 1.25, 2.0), ("brass", 2.5, 2.5)]);
    assert_eq!(level.doors[0].opened_by, ["SKELETON1", "brass"]);
    assert_eq!(level.doors[1].opened_by, ["SKELETON2"]);
    assert_eq!((&*level.signs[0].text, level.signs[0].at), ("a < b", Vec2::new(1.0, 2.5)));
    assert_eq!(level.blocks[5..], [Block { kind: BlockKind::Cracked, area: Rect::new(2.0, 0.0, 1.0, 2.0) }]);
    let world = world_of(level).unwrap();
    assert_eq!((world.enemies.len(), world.pickups.len()), (2, 1));
}

#[test]
fn a_million_tiles_merge_into_one_block() {
    let tiles = csv(&[vec![0; 1000], vec![SOLID; 999_000]].concat());
    let layers = tile_layer(&format!(r#"<data encoding="csv">{tiles}</data>"#)) + &actors("");
    let level = load(map(&layers).replace(r#"width="4" height="3""#, r#"width="1000" height="1000""#)).unwrap();
    assert_eq!(level.blocks, [Block { kind: BlockKind::Solid, area: Rect::new(0.0, 0.0, 1000.0, 999.0) }]);
}

#[test]
fn a_landmark_is_named_by_its_drawing_and_does_not_widen_an_infinite_map() {
    let objects = r#"<object type="solid" y="64" width="64" height="32"/>
        <object type="landmark" name="Styx" x="-64" y="-352" width="768" height="448"/>"#;
    let level = load(map(&actors(objects)).replace(r#"infinite="0""#, r#"infinite="1""#)).unwrap();
    assert_eq!((&*level.landmarks[0].name, level.landmarks[0].area), ("styx", Rect::new(-2.0, 0.0, 24.0, 14.0)));
    assert_eq!(level.bounds, Rect::new(0.0, 0.0, 2.0, 10.0));
    assert_eq!(serde_json::from_value::<Level>(serde_json::json!(level)).unwrap(), level);
}

#[test]
fn hidden_layers_still_count() {
    let level = load(map(&format!(r#"<objectgroup visible="0">{START}</objectgroup>"#))).unwrap();
    assert_eq!(level.start, Vec2::new(0.5, 2.0));
}

#[test]
fn a_sign_reads_the_same_whatever_its_line_endings_and_blanks() {
    for words in ["Mind\nthe gap", "Mind \r\nthe\u{a0}gap\r\n", "Mind\r\tthe  gap"] {
        let sign = format!(r#"<object x="0" y="0" width="32" height="32"><text>{words}</text></object>"#);
        assert_eq!(load(map(&(ground() + &actors(&sign)))).unwrap().signs[0].text, "Mind\nthe gap");
    }
}
