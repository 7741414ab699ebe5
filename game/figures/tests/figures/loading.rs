use labrys_core::{Refusal, world::Stance};
use labrys_figures::Figure;

use crate::{FIGURES, figure, motion_in};

/// A figure that extends the hero with these fields.
fn variant(fields: &str) -> Result<Figure, Refusal> {
    load(format!(r#"{{"extends": ["hero/rig.json"], {fields}}}"#).as_bytes())
}

fn load(rig: &[u8]) -> Result<Figure, Refusal> {
    Figure::load("variant", |path| match path {
        "variant/rig.json" => Some(rig.into()),
        _ => labrys_assets::read(&format!("figures/{path}")).map(Vec::from),
    })
}

#[test]
fn a_rig_loads_as_editors_save_it() {
    let text = "\u{FEFF}{\r\n\t\"extends\": [\"hero/rig.json\"], // no cape\r\n\t\"bones\": {\"cape\": null,},\r\n}";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        assert_eq!(load(&bytes).unwrap().parts().len(), figure("hero").parts().len() - 1);
    }
}

#[test]
fn every_shipped_figure_loads() {
    let names = "asterion centaur cerberus cyclops harpy harpyArcher hero medusa minotaur skeleton skeletonArcher zeus \
                bronzeBull bull lancer stormHarpy automaton bronzeHarpy giantSkeleton quarryBull sacredBull steed \
                stheno thunderBull";
    for name in names.split(' ') {
        assert!(FIGURES.find(name).is_some(), "{name}");
    }
    assert!(FIGURES.find("shared").is_none());
}

#[test]
fn a_variant_needs_only_its_differences() {
    let bare = variant(r#""bones": {"cape": null}, "clips": {"poised": "frozen"}"#).unwrap();
    assert_eq!(bare.parts().len(), figure("hero").parts().len() - 1);
    assert!(bare.pose(&motion_in(Stance::Poised, 9.0, None)).eq(bare.pose(&motion_in(Stance::Frozen, 9.0, None))));
}

#[test]
fn a_mistake_is_named() {
    for (fields, message) in [
        (r#""art": "lost.svg""#, "lost.svg is missing"),
        (r#""art": "hero/rig.json""#, "hero/rig.json: "),
        (r#""height": 0"#, "height needs"),
        (r#""hieght": 5"#, "unknown field `hieght`"),
        (r#""height": "#, "variant/rig.json:1: "),
        (r#""height": 5, "height": 6"#, "duplicate key"),
        (r#""bones": {"cape": {"layer": "top"}}"#, "bones.cape.layer: invalid type"),
        (r#""poses": {"stand": {"head": "5"}}"#, "poses.stand: expected an angle"),
        (r#""bones": {"cape": {"part": "cloak"}}"#, "no part named cloak"),
        (r#""bones": {"cape": {"parent": "neck"}}"#, "no bone named neck"),
        (r#""bones": {"hips": {"parent": "head"}}"#, "depends on itself"),
        (r#""bones": {"torso": {"toe": [0, 0]}}"#, "torso needs a shin and a thigh"),
        (r#""poses": {"stand": {"from": ["inhale"]}}"#, "pose stand depends on itself"),
        (r#""poses": {"stand": {"hed": 5}}"#, "no bone named hed"),
        (r#""clips": {"rush": "sprint", "sprint": "rush"}"#, "depends on itself"),
        (r#""gestures": {"melee": {"bones": ["paw"], "clip": "hurt"}}"#, "no bone named paw"),
        (r#""gestures": {"melee": {"bones": [], "clip": "bite"}}"#, "no clip named bite"),
        (r#""clips": {"dead": null}"#, "no clip named dead"),
        (r#""clips": {"dead": {"keys": [[0, "slain"]]}}"#, "no pose named slain"),
        (r#""clips": {"dead": {"keys": [[4, "hurt"], [2, "fallen"]]}}"#, "dead needs keys, in order"),
        (r#""clips": {"walk": {"gait": {"cycle": 0}}}"#, "walk needs a cycle"),
        (r#""clips": {"walk": {"gait": {"feet": {"paw": 0}}}}"#, "no bone named paw"),
    ] {
        let error = variant(fields).err().unwrap_or_else(|| panic!("{fields} loaded")).to_string();
        assert!(error.starts_with("figure variant: ") && error.contains(message), "{fields}: {error}");
    }
}

#[test]
fn a_rig_cannot_extend_itself() {
    let error = Figure::load("loop", |_| Some(r#"{"extends": ["loop/rig.json"]}"#.into())).err().unwrap();
    assert_eq!(error.to_string(), "figure loop: the file loop/rig.json depends on itself");
}
