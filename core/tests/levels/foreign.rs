//! Maps that were made for other games, or by other versions of Tiled.

use crate::support::{actors, checked, load, load_with, map, tile_layer, world_of};
use labrys_core::console::check;
use labrys_core::level::BlockKind::{self, Hazard, Platform, Solid};
use labrys_core::level::{Level, built_in_levels};
use labrys_core::{Rect, Vec2};
use std::path::PathBuf;

type Blocks = Vec<(BlockKind, [f64; 4])>;

fn path(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/maps").join(file)
}

fn fixture(file: &str) -> Level {
    Level::load(&path(file).to_string_lossy()).unwrap()
}

fn notes_of(path: PathBuf) -> Vec<String> {
    let checked = check(&[path], &Default::default());
    assert_eq!(checked.problems, []);
    checked.notes.into_iter().map(|note| note.cause).collect()
}

/// The left, bottom, width and height of each.
fn boxes(level: &Level) -> Blocks {
    let sides = |area: Rect| [area.min.x, area.min.y, area.size().x, area.size().y];
    level.blocks.iter().map(|block| (block.kind, sides(block.area))).collect()
}

#[test]
fn each_stored_map_has_the_blocks_that_tiled_shows() {
    let floor = (Solid, [0.0, 0.0, 12.0, 1.0]);
    let cases: [(_, Blocks); 9] = [
        ("colour-unset-on-note", vec![floor]),
        ("flip-bit29", vec![(Solid, [5.0, 1.0, 1.0, 1.0]), floor]),
        ("flipped-hazard", vec![(Hazard, [5.0, 4.5, 1.0, 0.5]), (Platform, [7.0, 2.0, 1.0, 0.375]), floor]),
        ("layer-class", vec![(Solid, [0.0, 1.0, 1.0, 1.0]), (Solid, [0.0, 0.0, 2.0, 1.0])]),
        ("no-tilecount", vec![(Solid, [0.0, 0.0, 4.0, 1.0]), (BlockKind::Exit, [3.0, 1.0, 1.0, 2.0])]),
        ("note-tile", vec![(Solid, [0.0, 0.0, 2.0, 1.0])]),
        ("slope-shape", vec![(Solid, [5.0, 1.0, 0.5, 0.25]), floor, (Solid, [5.5, 1.0, 0.5, 0.75])]),
        (
            "tile-offset",
            vec![(Solid, [9.0, 2.5, 1.0, 1.0]), (Solid, [0.0, -0.5, 12.0, 1.0]), (Solid, [6.0, 2.5, 1.0, 1.0])],
        ),
        ("wide-tile", vec![(Solid, [5.0, 2.0, 3.0, 1.0]), floor]),
    ];
    for (name, blocks) in cases {
        assert_eq!(boxes(&fixture(&format!("{name}.tmx"))), blocks, "{name}");
    }
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile_and_its_own_class_wins() {
    assert_eq!(fixture("template-class.tmx").placements[0].kind, "minotaur");
    let sign = &fixture("tile-inherit.tmx").signs[0];
    assert_eq!((&*sign.text, sign.at), ("Hello", Vec2::new(6.75, 1.5)));
}

#[test]
fn check_names_a_slope_and_a_missing_exit() {
    assert_eq!(notes_of(path("no-exit.tmx")), ["the map: it has no `exit`, so it cannot be finished"]);
    assert!(notes_of(path("slope-shape.tmx"))[0].starts_with(r#"layer "t", column 5, row 4: a slope"#));
}

#[test]
fn nothing_in_a_built_in_map_is_left_out() {
    for name in built_in_levels() {
        let file = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("../assets/levels/{name}.tmx"));
        assert_eq!(notes_of(file), [""; 0], "{name}");
    }
}

#[test]
fn old_and_new_json_give_the_same_level() {
    let (old, new) = (fixture("old.json"), fixture("new.tmj"));
    assert_eq!(boxes(&old)[..2], [(Solid, [2.0, 1.0, 2.0, 0.5]), (Solid, [0.0, 0.0, 4.0, 1.0])]);
    assert_eq!((&*old.title, &*old.signs[0].text, old.devices.len()), ("Both", "Hello", 1));
    assert_eq!(old.doors[0].opened_by, ["key1"]);
    assert_eq!(Level { name: "new".into(), ..old }, new);
    assert!(notes_of(path("old.json")).contains(&"map properties: the property `gravity` has no effect".into()));
}

#[test]
fn an_infinite_json_map_is_read_by_its_chunks() {
    let json = r#"{"infinite": true, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8}],
        "layers": [{"type": "tilelayer", "name": "Solid", "chunks": [
            {"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 0]}, {"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 1]}]},
            {"type": "objectgroup", "name": "player", "objects": [{"x": 0, "y": 0}]}]}"#;
    assert_eq!(boxes(&load(json).unwrap()), [(Solid, [-2.0, 0.0, 3.0, 1.0])]);
}

/// A map of another game, with these attributes and contents added to its collision layer.
fn other_game(attributes: &str, inside: &str) -> String {
    let layers = format!(
        r#"<properties><property name="music" type="file" value="a.ogg"/></properties>
        <tileset firstgid="20" name="snow" tilewidth="32" tileheight="32"><tile id="1" type="snow"/></tileset>
        <imagelayer name="Sky"/>
        <layer name="Platforms" width="4" height="3"><data encoding="csv">20,21,0,0,0,0,0,0,0,0,0,0</data></layer>
        <objectgroup {attributes}>{inside}<object id="2" type="wall" y="64" width="128" height="32"/><object id="3" x="9"/></objectgroup>"#
    );
    let things = r#"<object id="4" type="coin" name="a b" x="900" rotation="9"><ellipse/></object><object id="5" type="coin"/>
        <object id="6" type="door" width="9" height="9"><properties><property name="to" value="b.tmx"/></properties></object>
        <object id="7" type="player2"/><object id="8" type="exit" x="96" width="32" height="64"/>"#;
    map(&(layers + &actors(things)))
}

#[test]
fn a_layer_is_marked_by_its_class_its_name_or_a_property() {
    let property = r#"<properties><property name="Solid" type="bool" value="true"/></properties>"#;
    for (attributes, inside) in [(r#"class="solid""#, ""), (r#"name="SOLID""#, ""), (r#"name="Walls""#, property)] {
        let level = load(other_game(attributes, inside)).unwrap();
        assert_eq!(boxes(&level), [(Solid, [0.0, 0.0, 4.0, 1.0]), (BlockKind::Exit, [3.0, 1.0, 1.0, 2.0])]);
        assert_eq!(world_of(level).unwrap().enemies.len(), 0);
    }
}

#[test]
fn check_lists_what_is_scenery() {
    let checked = checked(&other_game(r#"name="solid""#, ""));
    assert_eq!(checked.problems, []);
    let wanted = [
        "map properties: the property `music`",
        r#"layer "Sky": an image layer"#,
        r#"layer "Platforms", column 0, row 0: this tile is scenery"#,
        r#"layer "solid", object 3: it has no class"#,
        r#"object 4 "a b": the class `coin` is not one of ours, so it is scenery (and 1 more"#,
        "object 6: a `door` with no `openedBy`",
        "object 6: the property `to`",
        "object 7: the class `player2`",
    ];
    assert_eq!(checked.notes.len(), wanted.len(), "{:#?}", checked.notes);
    checked.notes.iter().zip(wanted).for_each(|(note, wanted)| assert!(note.cause.contains(wanted), "{note}"));
}

#[test]
fn a_note_is_skipped_with_all_that_it_holds() {
    let inner = r#"<objectgroup name="soild"><object type="minotaur"/></objectgroup>"#;
    for mark in [r#"class="note""#, r#"name="Note""#] {
        assert_eq!(load(map(&format!("<group {mark}>{inner}</group>{}", actors("")))).unwrap().placements, []);
    }
}

#[test]
fn any_shape_becomes_boxes() {
    let cases = [
        (r#"x="96" y="32" width="32" height="64" rotation="90">"#, vec![[1.0, 1.0, 2.0, 1.0]]),
        (
            r#"x="32" y="96"><polygon points="0,0 0,-64 32,-64 32,-32 96,-32 96,0"/>"#,
            vec![[1.0, 0.0, 1.0, 2.0], [2.0, 0.0, 2.0, 1.0]],
        ),
        (r#"x="32" y="64"><polyline points="0,0 96,1"/>"#, vec![[1.0, 0.5, 3.0, 0.5]]),
        (
            r#"x="32" y="32" width="64" height="64"><ellipse/>"#,
            vec![[1.0, 0.25, 0.5, 1.5], [1.5, 0.0, 1.0, 2.0], [2.5, 0.25, 0.5, 1.5]],
        ),
    ];
    for (shape, wanted) in cases {
        let level = load(map(&actors(&format!(r#"<object type="solid" {shape}</object>"#)))).unwrap();
        assert_eq!(boxes(&level).into_iter().map(|(_, sides)| sides).collect::<Vec<_>>(), wanted, "{shape}");
    }
}

#[test]
fn collision_boxes_follow_each_flip() {
    let set = r#"<tileset tilewidth="32" tileheight="32"><tile id="0" type="solid">
        <objectgroup><object width="16" height="8"/></objectgroup></tile></tileset>"#;
    let flips = [
        (0, [3.0, 0.75, 0.5, 0.25]),
        (4, [3.5, 0.75, 0.5, 0.25]),
        (2, [3.0, 0.0, 0.5, 0.25]),
        (5, [3.75, 0.5, 0.25, 0.5]),
    ];
    for (flip, wanted) in flips {
        let number = 1_u32 | flip << 29;
        let cell = tile_layer(&format!(r#"<data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,{number}</data>"#));
        let object = format!(r#"<object gid="{number}" x="96" y="96"/>"#);
        let level = load_with(map(&(cell + &actors(&object))), &[("terrain.tsx", set)]).unwrap();
        assert_eq!(boxes(&level), [(Solid, wanted); 2], "{flip}");
    }
}
