//! `count`, `sum`, `totals`, `export`, the fields of events, and `diff ... only`.

use crate::support::{Folder, play};
use serde_json::json;

/// Two bolts land in one tick, and then a rush.
const RUN: &str = "arena 40\nspawn centaur 11 0 as c\nset config.centaur.ranged null\nbolt 2 0 damage=3 freezeTicks=30\n\
    bolt 2 0 damage=4 freezeTicks=30\nhold sprint\nstep 120\ngoto 7";

#[test]
fn count_and_sum_cover_the_whole_branch_and_leave_the_cursor() {
    let mut console = play(RUN);
    let lost = 100 - console.ask("goto 120\nprint player.health\ngoto 7").as_u64().unwrap();
    for (line, answer) in [
        ("count true", json!(121)),
        ("count player.frozen", json!(30)),
        ("sum tick", json!(7260)),
        ("sum damaged.damage", json!(lost)),
        ("sum event(damaged, player, weapon == lightning).damage", json!(7)),
        ("sum event(damaged, attacker == c).damage", json!(lost - 7)),
        ("sum event(damaged, player).damage by weapon", json!({"lightning": 7, "rush": lost - 7})),
        ("sum damaged by attacker", json!({"c": 1, "null": 2})),
        ("count chargeEnd.reason == \"landed\"", json!(1)),
    ] {
        assert_eq!(console.ask(line), answer, "{line}");
    }
    console.run("expect tick == 7");
    for (line, part) in [
        ("count player.x", "not true or false"),
        ("sum player.facing", "not a number"),
        ("sum damaged.damge", "nearest is `damage`"),
        ("sum event(damaged, weapon == rsh).damage", "nearest is `rush`"),
        ("sum event(damaged, d).damage", "unknown entity"),
        ("sum player.x by weapon", "needs an event"),
        ("sum 1e308", "finite"),
    ] {
        console.refuses(line, &[part]);
    }
}

#[test]
fn totals_agree_with_the_run() {
    let mut console = play(RUN);
    let (totals, end) = (console.ask("totals"), console.ask("goto 120\nprint player"));
    let rush = 93 - end["health"].as_u64().unwrap();
    assert_eq!(totals["taken"][0], json!({"attacker": "c", "weapon": "rush", "hits": 1, "damage": rush}));
    assert_eq!(totals["taken"][1], json!({"attacker": null, "weapon": "lightning", "hits": 2, "damage": 7}));
    assert_eq!(totals["rushes"], json!([{"entity": "c", "started": 1, "landed": 1, "blocked": 0}]));
    assert_eq!((&totals["freezes"], &totals["frozenTicks"]), (&json!(1), &json!(30)));
    assert_eq!(totals["gaugeSpent"], 100 - end["sprint"]["gauge"].as_u64().unwrap());
    assert_eq!(console.ask("hold\nstep\nset player.sprint.gauge 0\ntotals")["gaugeSpent"], totals["gaugeSpent"]);
}

#[test]
fn an_expression_can_read_each_field_that_events_prints() {
    let mut console = play("level proving-ground\nhold right sprint\nstep 60\ntap jump\nstep 900");
    let mut events = console.run("events");
    events.dedup_by_key(|event| (event["tick"].clone(), event["event"].clone()));
    assert!(events.len() > 5);
    for event in events {
        for (key, value) in event.as_object().unwrap().iter().filter(|(key, _)| *key != "event") {
            let line = format!("goto {}\nprint event({}, {}).{key}", event["tick"], event["event"], event["entity"]);
            assert_eq!(&console.ask(&line), value, "{line}");
        }
    }
}

#[test]
fn export_writes_a_row_for_each_tick_and_keeps_text_as_text() {
    let (folder, mut console) = (Folder::with(&[]), play("arena 40\nstep 2\ngoto 0"));
    let file = folder.quoted("a table.csv");
    console.run(&format!("export {file} -player.x, event(died, player), player.task, \"=1+1\", \"007\""));
    let row = |tick| format!("{tick},-2,false,,'=1+1,'007\n");
    let header = "tick,'-player.x,\"event(died, player)\",player.task,\"\"\"=1+1\"\"\",\"\"\"007\"\"\"\n";
    assert_eq!(folder.read("a table.csv"), format!("{header}{}{}{}", row(0), row(1), row(2)));
    console.run(&format!("export {file} player.facing"));
    assert!(folder.read("a table.csv").starts_with("tick,player.facing\n0,right\n"));
}

#[test]
fn export_replaces_only_its_own_tables_and_a_refusal_writes_nothing() {
    let folder = Folder::with(&[("mine.csv", "name,score\n"), ("old.csv", "tick,x\n")]);
    let mut console = play("arena 40\nstep 9");
    console.refuses(&format!("export {} tick", folder.quoted("mine.csv")), &["not replaced"]);
    console.refuses(&format!("export {} tick", folder.quoted("a.txt")), &["only .csv"]);
    console.refuses(&format!("export {} 1 / (tick - 5)", folder.quoted("old.csv")), &["finite"]);
    folder.write("a.lab", &format!("export {} tick", folder.quoted("old.csv")));
    console.run(&format!("open {}", folder.quoted("a.lab")));
    assert_eq!([folder.read("mine.csv"), folder.read("old.csv")], ["name,score\n", "tick,x\n"]);
}

#[test]
fn diff_can_compare_only_a_part_of_the_world() {
    let mut console = play("arena 60\nspawn skeleton 50 0 as s\nstep 90\npress right 10 20\npress jump 40 41");
    assert_eq!(console.ask("diff")["tick"], 10);
    let found = console.ask("diff main only player.y");
    assert_eq!((&found["tick"], &found["changes"][0]["path"]), (&json!(40), &json!("player.y")));
    assert_eq!(console.ask("diff only s"), json!(null));
    assert_eq!(console.ask("rename main only\ndiff only")["tick"], 10);
    console.refuses("diff only player.z", &["unknown field"]);
}
