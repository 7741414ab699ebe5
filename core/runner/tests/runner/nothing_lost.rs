//! Any mix of tuning, rewinding, editing files by hand and saving keeps what was typed, tuned and played.

use crate::service::Client;
use crate::support::{Folder, play};
use labrys_core::Tick;
use labrys_core::config::{ConfigFiles, Difficulty, read_json};
use labrys_core::history::Script;
use labrys_runner::Launch;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const KINDS: [&str; 3] = ["minotaur", "centaur", "skeleton"];
const DIFFICULTIES: [Difficulty; 2] = [Difficulty::Normal, Difficulty::Hard];

#[derive(Debug, Clone)]
enum Step {
    Command(String),
    Switch(usize),
    Tune(usize),
    /// Sets a kind's width in the file, and then waits for the reload or goes straight on.
    EditByHand(usize, bool),
    Restart(usize),
    WriteBack,
    Save,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let commands =
        ["hold right", "hold left jump", "tap attack", "set player.x 9", "spawn skeleton 12 0", "mark here", "trim"];
    let step = prop_oneof![
        5 => (1..40).prop_map(|ticks| Step::Command(format!("step {ticks}"))),
        3 => (1..60).prop_map(|ticks| Step::Command(format!("back {ticks}"))),
        2 => Just(Step::Command("goto 0".into())),
        4 => prop::sample::select(commands.to_vec()).prop_map(|line| Step::Command(line.into())),
        2 => any::<u8>().prop_map(|index| Step::Switch(index.into())),
        4 => (0..KINDS.len()).prop_map(Step::Tune),
        2 => (0..KINDS.len(), prop::bool::weighted(0.25)).prop_map(|(kind, waits)| Step::EditByHand(kind, waits)),
        1 => (0..DIFFICULTIES.len()).prop_map(Step::Restart),
        3 => Just(Step::WriteBack),
        1 => Just(Step::Save),
    ];
    prop::collection::vec(step, 20..50)
}

/// The input and edits before a tick, which decide all that was played up to it.
fn played(script: &Script, tick: Tick) -> (Vec<String>, Vec<String>) {
    let edits = (0..tick).flat_map(|tick| script.edits(tick..=tick).map(move |edit| (tick, edit)));
    let text = |(tick, edit)| match edit {
        &labrys_core::edit::Edit::Configure(ref patch) | &labrys_core::edit::Edit::Reconfig(ref patch) => {
            format!("{tick} {patch}")
        }
        edit => format!("{tick} {edit}"),
    };
    ((0..tick).map(|tick| script.buttons_after(tick).to_string()).collect(), edits.map(text).collect())
}

fn check(steps: Vec<Step>) {
    const COMMENT: &str = "// typed by hand\n";
    let folder = Folder::with(&[("c/NPCs.json", &format!("{COMMENT}{{}}")), ("c/difficulty/hard.json", "{}")]);
    let launch = Launch { configs: Some(folder.path("c")), journal: Some(folder.path("journal")), ..Launch::default() };
    let mut client = Client::start(launch);
    let mut files = BTreeMap::from([("c/NPCs.json", json!({})), ("c/difficulty/hard.json", json!({}))]);
    let (mut lines, mut history) = (Vec::new(), 0);
    for (index, step) in steps.into_iter().enumerate() {
        let value = 1.0 + (index + 1) as f64 / 64.0;
        match step {
            Step::Command(line) => client.run(&line),
            Step::Switch(index) => {
                let name = client.frame.branches[index % client.frame.branches.len()].name.clone();
                client.run(&format!("branch {name}"));
            }
            Step::Tune(kind) => client.run(&format!("set config.{}.speed {value}", KINDS[kind])),
            Step::EditByHand(kind, waits) => {
                let (change, bytes) = (json!({ KINDS[kind]: { "width": value } }), folder.read("c/NPCs.json"));
                let bytes = labrys_core::config::patch_json(bytes.as_bytes(), &change).unwrap();
                labrys_core::text::write(&folder.path("c/NPCs.json"), &bytes).unwrap();
                json_patch::merge(files.get_mut("c/NPCs.json").unwrap(), &change);
                if waits {
                    client.wait_for(|frame| json!(frame.world.config)[KINDS[kind]]["width"] == value);
                }
            }
            Step::Restart(difficulty) => {
                client.run(&format!("difficulty {}\nrestart", DIFFICULTIES[difficulty]));
                let files = ConfigFiles { folder: Some(folder.path("c")), difficulty: DIFFICULTIES[difficulty] };
                assert_eq!(json!(client.frame.script.config), json!(files.load().unwrap()));
                history += 1;
            }
            Step::WriteBack => {
                let (script, tick) = (client.frame.script.clone(), client.frame.world.tick);
                let file = if script.difficulty == Difficulty::Hard { "c/difficulty/hard.json" } else { "c/NPCs.json" };
                let in_force = json!(client.frame.world.config);
                let on_disk = ConfigFiles { folder: Some(folder.path("c")), difficulty: script.difficulty };
                let on_disk = json!(on_disk.load().unwrap());
                for kind in KINDS {
                    let tuned =
                        script.edits(0..=tick).any(|edit| edit.to_string().starts_with(&format!("set config.{kind}")));
                    if tuned && on_disk[kind]["speed"] != in_force[kind]["speed"] {
                        let change = json!({ kind: { "speed": in_force[kind]["speed"] } });
                        json_patch::merge(files.get_mut(file).unwrap(), &change);
                    }
                }
                client.run("writeback");
            }
            Step::Save => {
                client.run(&format!("save {}", folder.quoted("run.lab")));
                let (saved, tick) = (play(&folder.read("run.lab")), client.frame.world.tick);
                assert_eq!(played(saved.0.history().script(), tick), played(&client.frame.script, tick));
            }
        }
        for (name, expected) in &files {
            let found: Value = read_json(&folder.read(name), &json!({})).unwrap();
            assert_eq!(found, *expected, "{name}");
        }
        assert!(folder.read("c/NPCs.json").starts_with(COMMENT));
        let tick = client.frame.world.tick;
        lines.extend((tick > 0).then(|| (history, tick, played(&client.frame.script, tick))));
    }

    drop(client);
    let mut kept = Vec::new();
    for journal in folder.path("journal").read_dir().into_iter().flatten() {
        let mut console = play(&std::fs::read_to_string(journal.unwrap().path()).unwrap());
        for branch in console.run("branches") {
            console.run(&format!("branch {}", branch["name"].as_str().unwrap()));
            kept.push(console.0.history().script().clone());
        }
    }
    for (history, tick, line) in lines {
        let reached = kept.iter().any(|script| script.end >= tick && played(script, tick) == line);
        assert!(reached, "the line of history {history} up to tick {tick} is lost: {line:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_time: 20_000, ..Config::default() })]

    #[test]
    fn files_hold_what_was_typed_or_tuned_and_every_played_line_can_be_reached(steps in steps()) {
        check(steps);
    }
}
