//! Checks that can fail, and answers that are not silently wrong.

use crate::history::escape;
use crate::support::{Folder, play, saved, shipped};
use serde_json::json;

#[test]
fn a_line_that_was_played_is_never_overwritten() {
    for change in ["hold left", "tap jump", "set player.x 9"] {
        let mut console = play("step 10\ngoto 0\nset config.player.speed 7\ngoto 10\nhold right\nstep 100");
        let (played, branch) = (console.hash(), console.run("branches").pop().unwrap()["name"].clone());
        console.run(&format!("goto 0\n{change}"));
        assert_eq!(console.ask(&format!("branch {}\ngoto 110\nhash", branch.as_str().unwrap())), played, "{change}");
    }
    let mut console = play("hold right\nstep 50\ngoto 0\nset config.player.speed 7\ngoto 50");
    let played = console.hash();
    assert_eq!(console.ask("goto 0\nset config.player.speed 8\nbranch b1\ngoto 50\nhash"), played);
}

#[test]
fn expects_follow_a_branch_and_fail_there() {
    let mut console = play(&format!("open {}", shipped("../assets/walkthroughs/gates.lab")));
    let count = |text: &str| text.lines().filter(|line| line.starts_with("expect")).count();
    let expects = count(&saved(&mut console));
    console.run("goto 0\nset config.player.speed 5");
    let text = saved(&mut console);
    assert!(expects > 0 && count(&text) == expects);
    assert_eq!(play("").attempt(&text).unwrap_err().exit_code(), 1);
}

#[test]
fn a_comparison_that_can_never_be_equal_is_refused_with_the_nearest_value() {
    let mut console = play("spawn minotaur 9 0 as m\nspawn skeleton 39 0 as s\nspawn key 20 0 as k\nstep 160");
    for (line, hint) in [
        (r#"expect m.charge.phase != "Rush""#, "`rush`"),
        (r#"expect m.charge != "rush""#, "m.charge.phase"),
        (r#"expect player.health != "100""#, "`100`"),
        (r#"find m.task == "rushing""#, "never"),
        (r#"watch s.charge.phase == "windpu""#, "`windup`"),
        (r#"break "minotuar" == enemies[5].kind"#, "`minotaur`"),
        (r#"expect projectiles[0].owner != "mm""#, "`m`"),
        (r#"expect config.centaur.ranged.projectile != "Arrow""#, "`arrow`"),
        ("expect player.alive != 1", "never"),
        ("expect player.health != 99.5", "whole"),
        ("expect tick != null", "never"),
        ("expect m.task != m.charge.phase", "never"),
        (r#"expect !(s.charge.ticksLeft > "3")"#, "two numbers"),
        ("expect s.charge.gauge == null", "unknown field"),
    ] {
        console.refuses(line, &[hint]);
    }
    console.run(r#"expect m.charge.phase == "rush" && s.charge == null && k.kind == "key" && m.task != s.task"#);
}

#[test]
fn a_recording_with_a_typo_or_cut_short_does_not_pass() {
    let mut console = escape();
    console.run("expect player.health == 100");
    let text = saved(&mut console);
    for line in ["set config.minotaur.sped 9", "expect !minotuar.alive", "remove n", "expect !event(died, n)"] {
        assert!(play("").attempt(&format!("{text}{line}")).is_err(), "{line}");
    }
    for (cut, _) in text.trim_end().match_indices('\n') {
        assert!(play("").attempt(&text[..=cut]).is_err(), "cut at {cut}");
    }
}

#[test]
fn at_the_tick_of_a_spawn_a_config_edit_acts_as_the_file_would() {
    let mut console = play("spawn minotaur 3 0 as m\ntap attack\nstep 20\ntap attack\nstep 12\ngoto 0");
    let swept = console.run("sweep config.minotaur.health 10,55,500 m.health");
    assert_eq!(json!(swept.iter().map(|row| &row["result"]).collect::<Vec<_>>()), json!([0, 35, 480]));
    play("step 5\nspawn zeus 30 0 as z\nset config.zeus.health 2000\nexpect z.bossPhase == 1 && z.health == 2000");
    play("set config.player {\"health\": 7, \"sprint\": {\"max\": 300}}\nrespawn")
        .run("expect player.health == 7 && player.sprint.gauge == 300");
    play("spawn zeus 30 0 as z\nset z.health 600\nset config.zeus.health 700\nexpect z.health == 600");
    play("spawn zeus 30 0 as z\nstep\nset config.zeus.health 700\nexpect z.health == 600");
}

#[test]
fn why_gives_the_values_in_force_in_a_later_phase_with_paths_that_can_be_set() {
    let mut console = play("spawn zeus 30 0 as z\nstep\nset z.health 100");
    let why = console.ask("why z");
    assert_eq!(why["bossPhase"], 3);
    let mut values = why["inForce"].as_array().unwrap().iter();
    let shots = values.find(|value| value["key"] == "ranged.shots").unwrap();
    assert_eq!((&shots["path"], &shots["value"]), (&json!("config.zeus.boss.phases[1].set.ranged.shots"), &json!(5)));
    console.run(
        "set config.zeus.boss.phases[1].set.ranged.shots 7\nexpect config.zeus.boss.phases[1].set.ranged.shots == 7",
    );
    console.run("expect config.zeus.boss.phases[0].set.ranged.shots == 3 && config.zeus.boss.phases[1].below == 0.35");
    console.refuses("set config.zeus.boss.phases[2].below 0.1", &["phases", "2 items"]);
    assert_eq!(play(&saved(&mut console)).hash(), console.hash());
}

#[test]
fn restart_uses_the_files_as_they_are_saved_now() {
    let map = include_str!("../fixtures/tall-checkpoint.tmx");
    let folder = Folder::with(&[("my.tmx", map)]);
    let mut console = folder.play(&format!("level {}\nstep 5", folder.quoted("my.tmx")));
    folder.write("my.tmx", &map.replace("type=\"player\" x=\"32\"", "type=\"player\" x=\"64\""));
    folder.write("player.json", "{\"health\": 9}");
    console.run("back\nrestart\nexpect player.x == 4 && player.health == 9");
}

#[test]
fn a_reload_keeps_what_was_found_smashed_and_reached() {
    let zones = r#"<object id="8" type="secret" x="64" y="192" width="16" height="32"/></objectgroup>"#;
    let map = include_str!("../fixtures/tall-checkpoint.tmx").replace("</objectgroup>", zones);
    let folder = Folder::with(&[("my.tmx", &map)]);
    let mut console = play(&format!("level {}\nhold right\nuntil secretFound", folder.quoted("my.tmx")));
    let mut level = json!(console.0.world().level);
    level["title"] = json!("Renamed");
    console.run(&format!("relevel {level}\nstep 5\nexpect level.secrets == 1 && level.cleared == 1"));
}

#[test]
fn a_script_whose_expect_fails_opens_whole_at_the_failure() {
    let folder = Folder::with(&[("a.lab", "step 10\nexpect player.x == 9\nhold right\nstep 50\nexpect tick == 1")]);
    let mut console = play("");
    let failure = console.attempt(&format!("open {}", folder.quoted("a.lab"))).unwrap_err();
    assert!(failure.exit_code() == 1 && failure.to_string().contains("a.lab:2"), "{failure}");
    assert_eq!((console.0.world().tick, console.0.history().script().end), (10, 60));
    assert!(saved(&mut console).contains("expect player.x == 9"));
}

#[test]
fn a_recording_that_names_a_figure_which_is_gone_opens_with_a_stand_in() {
    let mut console = escape();
    console.run("set config.centaur.figure \"minotaur\"");
    let text = saved(&mut console)
        .replace("figure\":\"minotaur", "figure\":\"gone")
        .replace("figure \"minotaur", "figure \"gone");
    play(&text.replace("\"hero\"", "\"theseus\""))
        .run(r#"expect config.minotaur.figure == "skeleton" && config.player.figure == "hero" && tick == 240"#);
}
