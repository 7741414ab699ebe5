//! Input edits, `trim`, bookmarks, `undo` and `redo`.

use crate::support::{ConsoleHarness, Folder, play, saved};
use labrys_core::Button;
use labrys_core::console::Command;
use labrys_core::history::InputEdit;

const RUN: &str = "arena 60\nhold right\nstep 20\ntap jump 6\nstep 80\nhold left\nstep 50";

fn branches(console: &mut ConsoleHarness) -> String {
    let shown = |it: &serde_json::Value| {
        format!("{}{}:{}", if it["current"] == true { "*" } else { "" }, it["name"].as_str().unwrap(), it["end"])
    };
    console.run("branches").iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_jump_moves_and_all_other_input_stays() {
    let later = play("arena 60\nhold right\nstep 23\ntap jump 6\nstep 77\nhold left\nstep 50").hash();
    for edit in ["release jump 21 26\npress jump 24 29", "shift jump 22 3", "shift jump 26 9\nshift jump 30 -6"] {
        let mut console = play(RUN);
        let old = console.hash();
        console.run(edit);
        assert_eq!((console.hash(), console.ticks_of("jumped")), (later.clone(), vec![24]), "{edit}");
        assert_eq!(branches(&mut console), "main:150 *b1:150");
        assert_eq!(console.ask("diff")["tick"], 21);
        assert_eq!(play(&saved(&mut console)).hash(), later);
        assert_eq!(console.ask("branch main\nhash"), old);
    }
}

#[test]
fn an_input_edit_forks_again_once_the_cursor_has_moved_and_never_if_it_changes_nothing() {
    let mut console = play(&format!("{RUN}\npress right 1 100\nrelease dash 1 150"));
    assert_eq!(branches(&mut console), "*main:150");
    console.run("press dash 5 5\nback\npress dash 90 90");
    assert_eq!(branches(&mut console), "main:150 b1:150 *b2:150");
    for (line, part) in [
        ("press jump 0 3", "tick 1 is the first"),
        ("press jump 5 4", "before"),
        ("release jmup 1 2", "nearest is `jump`"),
        ("press jump 1", "TO is missing"),
        ("shift jump 50 1", "not down"),
        ("shift jump 21 -21", "tick 1 is the first"),
    ] {
        console.refuses(line, &[part]);
    }
}

#[test]
fn input_past_the_end_waits_for_its_ticks_and_is_saved() {
    let mut console = play("arena 60\npress jump 10 12\nhold right\nrelease right 4 30\nstep 11");
    let mut opened = play(&saved(&mut console));
    assert_eq!((branches(&mut console), console.ticks_of("jumped")), ("*main:11".into(), vec![10]));
    assert_eq!(opened.0.history().script().input(0..60), console.0.history().script().input(0..60));
    assert_eq!(opened.ask("step 40\nhash"), console.ask("step 40\nhash"));
    let changing_the_past = saved(&mut console) + "press jump 1 2";
    console.refuses(&changing_the_past, &["a tick that it has played"]);
}

#[test]
fn trim_ends_the_history_at_the_cursor_and_keeps_the_old_line() {
    let mut console = play(&format!("{RUN}\nset player.health 5\ngoto 100\ntrim"));
    assert_eq!(branches(&mut console), "main:150 *b1:100");
    assert_eq!(console.ask("step 60\nhash"), play("arena 60\nhold right\nstep 20\ntap jump 6\nstep 140").hash());
}

#[test]
fn every_change_is_undone_and_redone_wherever_the_cursor_is() {
    let state = |console: &mut ConsoleHarness| (console.hash(), console.run("branches"), saved(console));
    let changes = "set player.health 1|spawn harpy 9 0|hold jump|tap dash|press jump 60 70|trim|mark a|unmark z\
        |rename main old|drop b1|solve player.y > 1|restart|arena 9|respawn";
    for (change, cursor) in changes.split('|').flat_map(|change| [(change, 50), (change, 150)]) {
        let mut console = play(&format!("{RUN}\nmark z\nback\nbolt 1 1\nbranch main\ngoto {cursor}"));
        let before = state(&mut console);
        console.run(change);
        let after = state(&mut console);
        if after != before {
            console.run("undo");
            assert_eq!(state(&mut console), before, "{change} at {cursor}");
            console.run("redo");
            assert_eq!(state(&mut console), after, "{change} at {cursor}");
        } else {
            assert_eq!((change, cursor), ("trim", 150));
        }
    }
}

#[test]
fn undo_passes_over_questions_and_refusals_and_a_new_change_ends_redo() {
    let mut console = play("arena 40");
    console.refuses("undo", &["nothing to undo"]);
    console.run("set player.health 9\nset player.health 8\nexpect player.health == 8\nprint tick");
    console.refusal("set player.health -1");
    console.run("undo\nexpect player.health == 9\nundo\nexpect player.health == 100\nredo\nset player.x 3");
    console.refuses("redo", &["nothing to redo"]);
}

#[test]
fn what_was_played_after_a_change_survives_its_undo() {
    let mut console = play("arena 60\nstep 10\nset player.health 1\nstep 20");
    let played = console.hash();
    console.run("undo\nexpect tick == 10 && player.health == 100\nbolt 1 1");
    assert_eq!(branches(&mut console), "*main:10 b1:30");
    assert_eq!(console.ask("branch b1\ngoto 30\nhash"), played);
}

#[test]
fn a_search_that_ran_as_a_job_and_an_opened_script_are_one_step_each() {
    let (mut console, folder) = (play(RUN), Folder::with(&[("a.lab", "bolt 1 1\nbolt 2 2\nundo\nbolt 3 3")]));
    let (before, mut job) = (console.hash(), console.0.start_job());
    job.execute(Command::parse("solve player.y > 1").unwrap().unwrap(), &mut drop).unwrap();
    console.0.finish_job(job).unwrap();
    console.run(&format!("open {}\nexpect size(projectiles) == 2\nundo\nundo", folder.quoted("a.lab")));
    assert_eq!((console.hash(), branches(&mut console)), (before, "*main:150".into()));
}

#[test]
fn revisions_of_an_input_edit_are_one_step() {
    let mut console = play(&format!("{RUN}\nset player.health 9\nshift jump 21 0"));
    for by in [30, 0, 3] {
        console.0.execute(Command::Revise(InputEdit::Shift { button: Button::Jump, tick: 21, by }), &mut drop).unwrap();
    }
    assert_eq!((console.ticks_of("jumped"), branches(&mut console)), (vec![24], "main:150 *b1:150".into()));
    console.run("undo\nexpect player.health == 9");
    assert_eq!(console.ticks_of("jumped"), [21]);
}

#[test]
fn bookmarks_are_shared_by_branches_and_saved() {
    let mut console = play(&format!("{RUN}\nmark last\ngoto 21\nmark take-off\ngoto 0\nbolt 1 1\ngoto Take-Off"));
    console.run("expect tick == 21");
    play(&saved(&mut console)).run("goto take-off\nexpect tick == 21\ngoto last\nexpect tick == 150");
    console.run("trim");
    console.refuses("goto last", &["ends at tick 21"]);
    console.refuses("goto takeoff", &["nearest is `take-off`"]);
    console.refuses("mark 12", &["no name"]);
}
