//! Nothing that a user typed is replaced unless they asked.

use crate::history::escape;
use crate::support::{Folder, play, saved};
use labrys_core::console::check;
use serde_json::{Value, json};

fn json_in(folder: &Folder, name: &str) -> Value {
    labrys_core::config::read_json(&folder.read(name), &json!({})).unwrap()
}

#[test]
fn writeback_writes_only_what_was_tuned_onto_the_file_as_it_now_stands() {
    let folder = Folder::with(&[]);
    let mut console = folder.play("step 9\nset config.minotaur.speed 9\nwriteback");
    let by_hand = folder.read("NPCs.json").replacen('{', r#"{"ram": {"health": 5, "baseAttack": 1},"#, 1);
    folder.write("NPCs.json", &by_hand);
    console.run("back\nset config.centaur.speed 1\nwriteback");
    let ram = json!({"health": 5, "baseAttack": 1});
    assert_eq!(json_in(&folder, "NPCs.json"), json!({"ram": ram, "minotaur": {"speed": 9}, "centaur": {"speed": 1}}));

    console.run("set config.minotaur.speed 3.5\nwriteback");
    assert_eq!(json_in(&folder, "NPCs.json")["minotaur"], json!({"speed": 3.5}), "the run's old value was tuned too");
}

#[test]
fn a_writeback_that_would_break_the_folder_changes_nothing() {
    let text = r#"{"minotaur": {"charge": {"duration": 3}}}"#;
    let folder = Folder::with(&[("NPCs.json", text)]);
    let mut console = folder.play(&saved(&mut play("step 5")));
    console.run("set config.player.speed 7\nset config.minotaur.charge.windupDuration 3.9");
    console.refuses("writeback", &["nothing was written", "less than `duration`"]);
    assert_eq!((folder.read("NPCs.json").as_str(), folder.path("player.json").exists()), (text, false));
}

#[test]
fn tuning_on_hard_is_written_to_hard_alone() {
    let folder = Folder::with(&[]);
    folder.play("difficulty hard\nrestart\nset config.player.health 70\ndifficulty easy\nwriteback");
    folder.play("expect player.health == 100\ndifficulty hard\nrestart\nexpect player.health == 70");
    assert_eq!(json_in(&folder, "difficulty/hard.json"), json!({"player": {"health": 70}}));
}

#[test]
fn the_overlays_of_a_folder_are_checked() {
    let folder = Folder::with(&[("difficulty/hard.json", "{\n\"player\": {\"helth\": 3}}")]);
    let problems = check(&[folder.path("")], &Default::default()).problems;
    assert!(problems[0].to_string().contains("hard.json:2: player.helth"), "{problems:?}");
}

#[test]
fn writeback_keeps_the_comments_and_layout_of_a_list() {
    let text = "{\"zeus\": {\"boss\": {\"phases\": [\n  // angry\n  { \"below\": 0.7, \"set\": { \"speed\": 3 } },\n  \
        // desperate\n  { \"below\": 0.3, \"set\": { /* quick */ \"speed\": 4 } }\n]}}}";
    let folder = Folder::with(&[("NPCs.json", text)]);
    let phases = r#"[{"below": 0.7, "set": {"speed": 3}}, {"below": 0.3, "set": {"speed": 5}}]"#;
    let mut console = folder.play(&format!("set config.zeus.boss.phases {phases}\nwriteback"));
    assert_eq!(folder.read("NPCs.json"), text.replace("\"speed\": 4", "\"speed\": 5"));
    console.run("set config.zeus.boss.phases[1].set.speed 4\nwriteback");
    assert_eq!(folder.read("NPCs.json"), text);
}

#[test]
fn save_replaces_only_a_recording() {
    let script = "# my notes\nstep 3\n";
    let folder = Folder::with(&[("mine.lab", script)]);
    let mut console = play(&format!("open {}", folder.quoted("mine.lab")));
    console.refuses(&format!("save {}", folder.quoted("mine.lab")), &["mine.lab", "not a recording"]);
    assert_eq!(folder.read("mine.lab"), script);
    console.run(&format!("save {0}\nstep\nsave {0}\nopen {0}\nexpect tick == 4", folder.quoted("run.lab")));
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (recording, config) = (saved(&mut escape()), "{}");
    let folder = Folder::with(&[("run.lab", &recording), ("player.json", config)]);
    for name in ["run.lab", "player.json"] {
        let mut permissions = folder.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(folder.path(name), permissions).unwrap();
    }
    let mut console = folder.play("set config.player.speed 7");
    console.refuses(&format!("save {}", folder.quoted("run.lab")), &["read-only"]);
    console.refuses("writeback", &["read-only"]);
    assert_eq!([folder.read("run.lab"), folder.read("player.json")], [&*recording, config]);
}

#[test]
#[cfg(unix)]
fn save_writes_through_a_link_even_if_it_leads_to_no_file_yet() {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("real.lab", folder.path("link.lab")).unwrap();
    play(&format!("save {0}\nstep 7\nsave {0}", folder.quoted("link.lab")));
    assert!(folder.path("link.lab").is_symlink());
    play(&folder.read("real.lab")).run("expect tick == 7");
}

#[test]
fn a_config_file_with_nearly_the_right_name_is_named() {
    for name in ["NPC.json", "NPCs.jsonc", "players.json", "NPCs.json.txt", "difficulty/hrad.json", "hard.json"] {
        let refusal = Folder::with(&[(name, "{}")]).configs().load().unwrap_err().to_string();
        assert!(refusal.contains(name.rsplit('/').next().unwrap()) && refusal.contains("rename"), "{refusal}");
    }
    let others = ["package.json", "NPCs.schema.json", "NPCs.json~", "NPCs.json.bak", ".NPCs.json.swp", "player.png"];
    Folder::with(&others.map(|name| (name, ""))).configs().load().unwrap();
}
