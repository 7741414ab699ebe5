use crate::support::{ConsoleHarness, play};
use labrys_core::config::{Config, ConfigFiles, Difficulty, schemas};
use labrys_core::{Console, Refusal, Ticks};
use serde_json::Value;
use std::path::Path;
use strum::IntoEnumIterator;
use tempfile::TempDir;

fn folder(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, ConfigFiles) {
    let folder = tempfile::Builder::new().prefix("Λάβρυς configs ").tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let files = ConfigFiles::new(Some(folder.path().into()));
    (folder, files)
}

fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Value, Refusal> {
    folder(name, bytes).1.load().map(|config| config.to_json())
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn seconds_become_the_nearest_tick_and_at_least_one() {
    assert_eq!([0.0, 0.001, 0.024, 0.026, 2.5].map(Ticks::from_seconds), [0, 1, 1, 2, 150].map(Ticks));
}

#[test]
fn a_file_as_people_save_it_gives_the_same_config() {
    let clean = r#"{"zeus": {"health": 9, "ranged": {"projectile": "arrow"}}}"#;
    let messy =
        "// mine\r\n{\r\n\t\"Zeus\" : { \"HEALTH \": 9.0, /* ! */ ranged: {\"projectile\": \"Arrow\",},},\r\n}\r\n";
    let expected = load("NPCs.json", clean).unwrap();
    assert_eq!((&expected["zeus"]["health"], &expected["zeus"]["figure"]), (&9.into(), &"zeus".into()));
    for bytes in [
        messy.into(),
        format!("\u{feff}{clean}").into(),
        utf16(messy, u16::to_le_bytes),
        utf16(clean, u16::to_be_bytes),
    ] {
        assert_eq!(load("npcs.JSON", bytes).unwrap(), expected);
    }
}

#[test]
fn a_mistake_is_refused_with_its_file_line_and_cause() {
    for (name, text, line, cause) in [
        ("NPCs.json", &b"{\"zeus\": {\n\"helth\": 1}}"[..], 2, "nearest is `health`"),
        ("NPCs.json", b"{\n\"zues\": {\"speed\": 1}}", 2, "nearest is `zeus`"),
        ("NPCs.json", b"{\"zeus\": {\"speed\": 1,\n\n\"Speed\": 2}}", 3, "duplicate key; it is also on line 1"),
        ("NPCs.json", b"{\n\"ram\": {\"health\": 1}}", 2, "missing field `baseAttack`"),
        ("NPCs.json", b"{\"zeus\":\n{\"figure\": \"zues\"}}", 2, "nearest is `zeus`"),
        ("NPCs.json", b"{\"player\": {}}", 1, "player.json"),
        ("NPCs.json", b"{\n// caf\xe9\n}", 2, "UTF-8"),
        ("NPCs.json", b"\n", 1, "empty"),
        ("NPCs.json", b"[]", 1, "an object"),
        (
            "player.json",
            b"{\"sprint\": {\n\"max\": \"100\"}}",
            2,
            "player.sprint.max: \"100\" is refused: it must be a whole number",
        ),
        ("player.json", b"{\n\"speed\": 1\n\"health\": 2}", 2, "not JSON"),
        ("player.json", &[b'['; 100_000], 1, "not JSON"),
    ] {
        let message = load(name, text).unwrap_err().to_string();
        assert!(message.contains(&format!("{name}:{line}: ")) && message.contains(cause), "{message}");
    }
    assert!(
        ConfigFiles::new(Some("no-such-folder".into())).load().unwrap_err().to_string().starts_with("no-such-folder: ")
    );
}

#[test]
fn set_merges_objects_removes_with_null_and_reaches_the_living_but_not_their_health() {
    play(
        "arena 40\nspawn minotaur 30 0 as m\nset m.health 7\nset config.minotaur {\"health\": 99, \"height\": 5, \"melee\": null, \"charge\": {\"cooldown\": 1}}
        expect m.health == 7 && m.height == 5 && m.melee == null && config.minotaur.charge.duration == 4
        arena 40\nexpect config.minotaur.charge.cooldown == 3",
    );
}

#[test]
fn every_difficulty_loads_even_when_the_user_has_removed_what_it_tunes() {
    let removed: serde_json::Map<_, _> =
        Config::built_in().unwrap().kinds().map(|(name, _)| (name.to_string(), Value::Null)).collect();
    let (_folder, files) = folder("NPCs.json", Value::from(removed).to_string());
    let health = Difficulty::iter()
        .map(|difficulty| ConfigFiles { difficulty, ..files.clone() }.load().unwrap().player().health.get());
    assert!(health.is_sorted_by(|easier, harder| easier > harder));
}

#[test]
fn a_shipped_freeze_is_at_most_half_its_cooldown_in_every_phase_and_difficulty() {
    let mut checked = 0;
    for difficulty in Difficulty::iter() {
        let mut console = play(&format!("difficulty {difficulty}\narena 99"));
        // Stheno's statues must last long enough to climb. The grace after a thaw keeps her from holding the hero.
        for (name, kind) in console.0.world().config.clone().kinds().filter(|(name, _)| name.as_str() != "stheno") {
            console.run(&format!("arena 99\nspawn {name} 50 0 as e"));
            for health in (1..=kind.health.get()).rev().step_by(3) {
                console.run(&format!("set e.health {health}"));
                let world = console.0.world();
                let kind = world.kind_of(world.enemies.get("e".into()).unwrap());
                let Some(ranged) = &kind.ranged else { continue };
                let bolt = (<&str>::from(ranged.projectile) == "lightning").then_some(ranged.freeze_ticks.get());
                let freeze = kind.petrify.as_ref().map(|petrify| petrify.duration.ticks().0).or(bolt).unwrap_or(0);
                assert!(ranged.cooldown.ticks().0 >= 2 * freeze, "{name} at {health} on {difficulty}");
                checked += freeze.min(1);
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn writeback_changes_the_tuned_values_and_keeps_the_rest_of_each_file() {
    let before =
        "{\r\n  // keep me\r\n  \"Minotaur\": { \"speed\": 1.50, \"HEALTH\": 9, \"melee\": {} } /* and me */\r\n}\r\n";
    let (folder, files) = folder("NPCs.json", utf16(before, u16::to_le_bytes));
    let mut console = ConsoleHarness(Console::new(files.clone()).unwrap());
    console.run(
        "set config.minotaur.health 12\nset config.minotaur.melee null\nset config.player.sprint.max 50\nwriteback",
    );
    let after = before.replace("9,", "12,").replace("{} }", "null }");
    assert_eq!(std::fs::read(folder.path().join("NPCs.json")).unwrap(), utf16(&after, u16::to_le_bytes));
    assert_eq!(files.load().unwrap().to_json(), console.0.world().config.to_json());

    console
        .run("set config.minotaur.melee {\"range\": 1, \"cooldown\": 1}\nset config.player.sprint.max 100\nwriteback");
    assert_eq!(files.load().unwrap().to_json(), console.0.world().config.to_json());
}

#[test]
fn the_shipped_schemas_are_those_of_the_types() {
    for (name, schema) in schemas() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../configs").join(name);
        if std::env::var_os("LABRYS_WRITE_SCHEMAS").is_some() {
            std::fs::write(&path, format!("{schema:#}\n")).unwrap();
        }
        let shipped: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert!(shipped == schema, "{name} is out of date; run this test with LABRYS_WRITE_SCHEMAS=1");
    }
}

#[test]
fn a_block_that_a_boss_phase_tunes_can_still_be_removed() {
    play(
        r#"set config.zeus.boss.phases [{"below": 0.5, "set": {"melee": {"cooldown": 1}, "speed": 9}}]
        set config.zeus.melee null
        spawn zeus 30 0 as z
        set z.health 1
        expect z.bossPhase == 2 && z.melee == null"#,
    );
}

#[test]
fn the_player_cannot_be_taken_out_of_the_config() {
    play("arena 40").refuses("set config.player null", &["player: null is refused: it must be an object"]);
}

#[cfg(unix)]
#[test]
fn writeback_changes_neither_file_if_one_cannot_be_written() {
    let (folder, files) = folder("player.json", "{}");
    // No temporary file can be named after one whose name is this long.
    let stuck = folder.path().join("x".repeat(255));
    std::fs::write(&stuck, "{}").unwrap();
    std::os::unix::fs::symlink(stuck, folder.path().join("NPCs.json")).unwrap();
    let mut console = ConsoleHarness(Console::new(files).unwrap());
    console.run("set config.player.speed 9\nset config.zeus.speed 9");
    console.refuses("writeback", &["NPCs.json: cannot be written"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("player.json")).unwrap(), "{}");
}
