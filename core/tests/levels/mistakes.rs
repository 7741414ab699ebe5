//! Maps that are refused, and how the refusal leads to the mistake.

use crate::support::{SOLID, actors, csv, load, load_with, map, tile_layer, world_of};
use base64::prelude::{BASE64_STANDARD, Engine};
use labrys_core::Refusal;
use labrys_core::level::Level;

#[track_caller]
fn refused(loaded: Result<Level, Refusal>, parts: &[&str]) {
    let message = loaded.and_then(world_of).map(drop).unwrap_err().to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "`{message}` lacks one of {parts:?}");
}

fn with_data(data: &str) -> String {
    map(&(tile_layer(data) + &actors("")))
}

fn with_tiles(tiles: &[u32]) -> String {
    with_data(&format!(r#"<data encoding="csv">{}</data>"#, csv(tiles)))
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

#[test]
fn a_mistake_in_an_object_names_its_layer_and_id() {
    const AREA: &str = r#"x="32" y="0" width="32" height="32""#;
    let cases = [
        ("minotar", AREA, String::new(), "the nearest is `minotaur`"),
        ("chekpoint", AREA, String::new(), "the nearest is `checkpoint`"),
        ("dor", AREA, property("openedBy", "a"), "the nearest is `door`"),
        ("", AREA, String::new(), "it has no class"),
        ("door", AREA, String::new(), "needs the property `openedBy`"),
        ("door", AREA, property("openBy", "guard"), "the nearest is `openedBy`"),
        ("door", AREA, property("openedBy", "gaurd"), "the nearest is `guard`"),
        ("sign", AREA, String::new(), "needs the property `text`"),
        ("skeleton", AREA, property("health", "5"), "unknown property `health`"),
        ("skeleton", r#"name="Guard""#, String::new(), "another object has this name"),
        ("skeleton", r#"name="two words""#, String::new(), "is no name"),
        ("skeleton", r#"x="999""#, String::new(), "outside the map"),
        ("skeleton", r#"x="NaN""#, String::new(), "not a number"),
        ("skeleton", r#"x="1e30""#, String::new(), "the limit"),
        ("skeleton", r#"x="16" y="90""#, String::new(), "inside a wall"),
        ("exit", AREA, "<point/>".into(), "every `exit` is a rectangle"),
        ("exit", AREA, "<ellipse/>".into(), "its shape must be"),
        ("exit", r#"width="9" height="9" rotation="45""#, String::new(), "rotated"),
        ("player", AREA, String::new(), "a second `player`"),
    ];
    for (class, attributes, inside, cause) in cases {
        let others =
            r#"<object id="2" type="skeleton" name="guard"/><object type="solid" y="64" width="64" height="32"/>"#;
        let object = format!(r#"{others}<object id="7" type="{class}" {attributes}>{inside}</object>"#);
        refused(load(map(&actors(&object))), &[r#"layer "actors", object 7"#, cause]);
    }
}

#[test]
fn a_mistake_in_a_tile_layer_names_it() {
    let bomb = BASE64_STANDARD.encode(zstd::encode_all(&vec![0; 1 << 22][..], 0).unwrap());
    let cases = [
        (with_tiles(&[0; 11]), "it holds 11 tiles, but its size calls for 12"),
        (with_tiles(&[0; 13]), "more than the 12 tiles"),
        (with_tiles(&[0, 0, 0, 0, 0, 0, 99, 0, 0, 0, 0, 0]), "column 2, row 1: there is no tile 98"),
        (with_tiles(&[SOLID; 12]).replace(r#"firstgid="1""#, r#"firstgid="5""#), "tile number 1 is in no tileset"),
        (with_data(r#"<data encoding="csv">1,x</data>"#), "`x` is not a tile number"),
        (with_data(r#"<data encoding="cvs">1</data>"#), "the nearest is `csv`"),
        (with_data(r#"<data encoding="base64" compression="gzip">AAAA</data>"#), "damaged"),
        (with_data(&format!(r#"<data encoding="base64" compression="zstd">{bomb}</data>"#)), "more than the 12"),
        (with_data(""), "no <data>"),
        (with_data("").replace(r#"width="4" height="3""#, r#"width="99999" height="99999""#), "beyond the limit"),
        (with_data("").replace(r#"width="4""#, r#"width="4000000000""#), "the limit"),
    ];
    for (xml, cause) in cases {
        refused(load(xml), &["cave.tmx", r#"layer "ground""#, cause]);
    }
}

#[test]
fn a_mistake_in_a_tileset_or_template_names_it() {
    let shipped = String::from_utf8(labrys_assets::read("levels/terrain.tsx").unwrap().into()).unwrap();
    let cases = [
        (r#""solid""#, r#""soild""#, "the nearest is `solid`"),
        (r#"type="solid""#, "", r#"tile 0 of tileset "terrain" has no class"#),
        (r#""solid""#, r#""door""#, "a door is an object"),
        (r#"tilecount="8""#, r#"tilecount="4000000000""#, "terrain.tsx:2: tilecount"),
    ];
    for (good, bad, cause) in cases {
        refused(load_with(with_tiles(&[SOLID; 12]), &[("terrain.tsx", &shipped.replace(good, bad))]), &[cause]);
    }
    refused(load(with_tiles(&[0; 12]).replace("terrain.tsx", "gone.tsx")), &["cave.tmx", "gone.tsx"]);
    let uses_itself = r#"<object template="loop.tx"/>"#;
    let template = format!("<template>{uses_itself}</template>");
    refused(load_with(map(&actors(uses_itself)), &[("loop.tx", &template)]), &["loop.tx", "may use a template"]);
}

#[test]
fn a_mistake_in_the_map_itself_is_named() {
    let plain = map(&actors(""));
    let cases = [
        (map(""), "the map has no start"),
        (map(&(property("act", "olimpus") + &actors(""))), "the nearest is `olympus`"),
        (map(&property("titel", "x")), "the nearest is `title`"),
        (map(r#"<imagelayer name="sky"/>"#), r#"layer "sky": the game draws no image layers"#),
        (map(&"<group>".repeat(100_000)), "nested deeper"),
        (plain.replace("orthogonal", "isometric"), "must be orthogonal"),
        (plain.replace(r#"tilewidth="32""#, r#"tilewidth="0""#), "at least 1 pixel"),
        (plain.replace(r#"width="4""#, r#"width="4000000000""#), "the map's size"),
        (r#"{"type": "map"}"#.into(), "this is JSON"),
    ];
    for (xml, cause) in cases {
        refused(load(xml), &["cave.tmx", cause]);
    }
}

#[test]
fn a_map_cut_short_anywhere_is_refused() {
    let whole = with_tiles(&[0; 12]);
    assert!(load(&whole).is_ok());
    for length in 0..=whole.len() - "</map>".len() {
        assert!(load(&whole[..length]).is_err(), "{}", &whole[..length]);
    }
}
