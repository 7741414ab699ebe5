//! Maps that are refused, and how the refusal leads to the mistake.

use crate::support::{SOLID, actors, checked, csv, load, load_with, map, tile_layer, world_of};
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
        ("door", AREA, property("openBy", "guard"), "the nearest is `openedBy`"),
        ("door", AREA, property("openedBy", "gaurd"), "the nearest is `guard`"),
        ("skeleton", r#"name="Guard""#, String::new(), "another object has this name"),
        ("skeleton", r#"name="two words""#, String::new(), "is no name"),
        ("skeleton", r#"x="999""#, String::new(), "outside the map"),
        ("skeleton", r#"x="NaN""#, String::new(), "not a number"),
        ("skeleton", r#"x="1e30""#, String::new(), "the limit"),
        ("skeleton", r#"x="16" y="90""#, String::new(), "inside a wall"),
        ("exit", AREA, "<point/>".into(), "every `exit` is a rectangle"),
        ("landmark", r#"name="stix" width="9" height="9""#, String::new(), "the nearest is `styx`"),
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
fn every_wrong_value_of_an_object_is_named_in_one_run() {
    let values = [("speed", "fast"), ("pause", "-1"), ("returns", "nevr")];
    let properties = values.map(|(name, value)| property(name, value)).concat();
    let lift =
        format!(r#"<object id="7" type="lift" x="64" y="32">{properties}<polyline points="0,0 32,0"/></object>"#);
    let problems: Vec<_> = checked(&map(&actors(&lift))).problems.iter().map(Refusal::to_string).collect();
    assert_eq!(problems.len(), values.len(), "{problems:#?}");
    for (problem, (name, _)) in problems.iter().zip(values) {
        assert!(problem.contains("object 7") && problem.contains(name), "{problem}");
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
        (with_data("").replace(r#"ground" width="4""#, r#"ground" width="4000000000""#), "the limit"),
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
        (r#"tilecount="8""#, r#"tilecount="many""#, "terrain.tsx: tilecount"),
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
        (map(r#"<objectgroup name="soild"/>"#), "the nearest is `solid`"),
        (map(&property("titel", "x")), "the nearest is `title`"),
        (map(&"<group>".repeat(100_000)), "nested deeper"),
        (plain.replace("orthogonal", "isometric"), "must be orthogonal"),
        (plain.replace(r#"tilewidth="32""#, r#"tilewidth="0""#), "at least 1 pixel"),
        (plain.replace(r#"width="4""#, r#"width="4000000000""#), "the map's size"),
        (r#"{"type": "map"}"#.into(), "this JSON is no map"),
    ];
    for (xml, cause) in cases {
        refused(load(xml), &["cave.tmx", cause]);
    }
}

#[test]
fn check_reports_every_problem_in_one_run_and_hints_only_at_what_is_near() {
    let objects = format!(
        r#"<object id="2" type="minotar"/><object id="3" type="harpy" x="999"/><object id="4" type="key" name="a b"/>
        <object id="5" type="door" width="9" height="9">{}</object>"#,
        property("openedBy", "nobody")
    );
    let tiles = tile_layer(r#"<data encoding="csv">98,0,0,0,0,0,0,0,0,0,0,99</data>"#);
    let problems = checked(&map(&(property("act", "x") + &tiles + &actors(&objects)))).problems;
    let places =
        ["map properties", "column 0, row 0", "column 3, row 2", "object 2", "object 3", "object 5", "object 4"];
    assert_eq!(problems.len(), places.len(), "{problems:#?}");
    problems.iter().zip(places).for_each(|(problem, place)| assert!(problem.cause.contains(place), "{problem}"));
    assert!(problems[5].cause.ends_with("`nobody`"), "{}", problems[5]);
}

#[test]
fn a_map_cut_short_anywhere_is_refused() {
    let whole = with_tiles(&[0; 12]);
    assert!(load(&whole).is_ok());
    for length in 0..=whole.len() - "</map>".len() {
        assert!(load(&whole[..length]).is_err(), "{}", &whole[..length]);
    }
}
