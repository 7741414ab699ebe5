//! What keys and the mouse do.

use crate::harness::{InspectorHarness, eventually};
use crossterm::event::{Event, MouseButton::Left, MouseEventKind::*};
use labrys_core::config::ConfigFiles;
use labrys_core::{Button, Console, text};
use labrys_runner::{Clock, Request};

#[test]
fn quick_steps_add_up() {
    let mut harness = InspectorHarness::new();
    assert_eq!(harness.press("[[[,,<left><left><right>.").world().tick, 300 - 180 - 20 - 2 + 1 + 10);
    assert_eq!(harness.press("<home><left>]").world().tick, 60);
    assert_eq!(harness.press("<end>]").world().tick, 360);
}

#[test]
fn speed_stays_within_its_range() {
    let mut harness = InspectorHarness::new();
    harness.press("++++++").shows(" 8x ").press("--------").shows(" 1/8x ");
}

#[test]
fn held_buttons_are_switches() {
    let mut harness = InspectorHarness::new();
    let held = |harness: &mut InspectorHarness, keys| {
        harness.press(keys).press("<right>").world().player.as_ref().unwrap().held.to_string()
    };
    assert_eq!(held(&mut harness, "dr"), "right sprint");
    assert_eq!(held(&mut harness, "a"), "left sprint");
    assert_eq!(held(&mut harness, "r"), "left");
    assert_eq!(held(&mut harness, "s"), "");
    assert!(harness.press("w<right>").world().player.as_ref().unwrap().held.has(Button::Jump));
}

#[test]
fn the_tutorial_works_from_its_keys() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("dodged.lab");
    let mut harness = InspectorHarness::new();
    harness.press("Ftouch<tab><enter>4").shows("it landed its hit").shows("5 x 1.5");
    let hit = harness.world();
    harness.press("<down><down><enter>3.9<tab>").shows("New branch b1");
    let health = |world: &labrys_core::World| world.player.as_ref().unwrap().actor.health;
    assert_eq!((harness.world().tick, health(&harness.world())), (hit.tick, health(&hit) + 7));
    harness.press("c").shows("bull.charge.phase").shows("↳ main");
    harness
        .press("t<enter>")
        .control('s')
        .press(&format!("{}<enter>", labrys_core::console::quote(&file)))
        .shows("Saved.");

    let recording = text::read(&file).unwrap();
    assert!(recording.contains(&format!("expect player.health == {}", health(&hit) + 7)));
    Console::new(ConfigFiles::new(None)).unwrap().run_script(&file, &recording, &mut drop).unwrap();
}

#[test]
fn enter_on_a_filtered_event_jumps_to_it() {
    let mut harness = InspectorHarness::new();
    harness.press("7/BULL start -windup<enter>").shows("events 2 ").press("<up><enter>");
    let frame = harness.frame();
    assert!(frame.world.events.iter().any(|event| event.name() == "chargeStart"));
    assert_eq!(frame.selected, Some("bull".into()));
    assert_eq!(harness.press("n").world().tick, frame.world.tick + 150);
    assert_eq!(harness.press("N").world().tick, frame.world.tick);
}

#[test]
fn a_value_is_set_in_the_tree_and_a_bad_one_is_refused() {
    let mut harness = InspectorHarness::new();
    harness.press("5/player.x<enter>").press("<enter>41.5<enter>");
    assert_eq!(harness.world().player.as_ref().unwrap().actor.body.at.x, 41.5);
    harness.press("<enter>far<enter>").shows(" ! ");
    harness.press("/player.alive<enter>").press("<enter>").shows("cannot be set");
}

#[test]
fn the_tree_marks_what_changed_after_any_seek() {
    let mut harness = InspectorHarness::new();
    harness.press("5/gauge<enter>").command("goto 3").shows("99  was 100");
    assert!(!harness.command("goto 2").screen().contains("was"));
}

#[test]
fn a_tuned_value_is_marked() {
    let mut harness = InspectorHarness::new();
    harness.command("why player").press("/sprint.max<enter>").shows("▸  sprint.max");
    harness.press("<enter>77<enter>").shows("▸* sprint.max 77");
}

#[test]
fn actors_sort_and_filter() {
    let mut harness = InspectorHarness::new();
    let mut names = |keys| {
        let screen = harness.press(keys).screen();
        screen
            .lines()
            .filter(|line| line.contains('■'))
            .filter_map(|line| line.trim_start_matches('▸').split_whitespace().next().map(String::from))
            .collect::<Vec<_>>()
    };
    assert_eq!(names("6"), ["bull", "seer", "archer"]);
    assert_eq!(names("o"), ["archer", "bull", "seer"]);
    assert_eq!(names("O"), ["seer", "bull", "archer"]);
    assert_eq!(names("/-bu<enter>"), ["seer", "archer"]);
    assert_eq!(names("<esc>").len(), 3);
}

#[test]
fn a_long_list_of_actors_opens_in_pages() {
    let mut harness = InspectorHarness::new();
    for place in 0..250 {
        harness.send(&format!(":spawn testArcher {} 0<enter>", 40.0 + f64::from(place) / 20.0));
    }
    harness.press("6/r217<enter>").shows("testA…er217").press("<esc>");
    harness.press("5<enter>").press("<down><down><down><down><enter>").shows("200…252");
    harness.press("/testArcher217 health<enter>").shows("testArcher217.health");
}

#[test]
fn a_breakpoint_pauses_and_can_be_switched_and_deleted() {
    let mut harness = InspectorHarness::new();
    harness.press("8bchargeStart<enter>").press("<home>+++ ").wait_for("breakpoint 1 at tick");
    assert_eq!(harness.shows("1 hit ").frame().clock, Clock::Paused);
    assert!(!harness.press("<enter>").frame().breakpoints[0].enabled);
    assert!(harness.press("<del>").frame().breakpoints.is_empty());
}

#[test]
fn branches_are_named_switched_and_deleted() {
    let mut harness = InspectorHarness::new();
    let mut branches = |keys| {
        let frame = harness.press(keys).frame();
        frame
            .branches
            .iter()
            .map(|branch| format!("{}{}", branch.name, if branch.current { "*" } else { "" }))
            .collect::<Vec<_>>()
    };
    assert_eq!(branches("[:remove bull<enter>"), ["main", "b1*"]);
    assert_eq!(branches("9mcalm<enter>"), ["main", "calm*"]);
    assert_eq!(branches("<up><enter>"), ["main*", "calm"]);
    assert_eq!(branches("<down><del><esc>"), ["main*", "calm"]);
    assert_eq!(branches("<del><enter>"), ["main*"]);
}

#[test]
fn a_suggested_sweep_leaves_out_refused_values() {
    let mut harness = InspectorHarness::new();
    harness
        .press("4<down><down><enter>3.5<enter>")
        .press("V")
        .shows(" 1.75,2.63,3.5 player.health")
        .press("<enter>")
        .shows("▸0 Output");
}

#[test]
fn the_prompt_completes_and_remembers() {
    let mut harness = InspectorHarness::new();
    harness.press(":pri<tab>bull.cha<tab>.ph<tab><enter>").shows("bull.charge.phase = \"cooldown\"");
    harness.command("hash").press(":wh<up><up>").shows(":print bull.charge.phase").press("<down><down>").shows(":wh\n");
    harness.press("<esc>:un<tab><tab>").shows(":unmark");
}

#[test]
fn a_paste_is_never_taken_for_keys() {
    let mut harness = InspectorHarness::new();
    harness.inspector.handle(&Event::Paste("q".into()));
    assert!(!harness.press("").inspector.finished());
    harness.press(":").inspector.handle(&Event::Paste("step 5\nstep 6\n".into()));
    assert_eq!(harness.shows(":step 5 step 6").world().tick, 300);
}

#[test]
fn the_mouse_scrubs_and_selects() {
    let mut harness = InspectorHarness::new();
    let tab = harness.place_of("2 Meter");
    let (column, row) = harness.mouse(Down(Left), tab).place_of("╷120");
    assert_eq!(harness.mouse(Down(Left), (column, row)).world().tick, 120);
    assert_eq!(harness.mouse(Drag(Left), (column + 5, 0)).world().tick, 160);
    assert_eq!(harness.mouse(Drag(Left), (79, row)).world().tick, 300);
    harness.mouse(ScrollUp, (column, row)).shows("4 ticks a column");
    let archer = harness.place_of("archer");
    assert_eq!(harness.mouse(Down(Left), archer).frame().selected, Some("archer".into()));
}

#[test]
fn a_selection_in_the_window_shows_here() {
    let mut harness = InspectorHarness::new();
    harness.press("4").window.send(Request::Select(Some("seer".into())));
    harness.wait_for("why seer");
}

#[test]
fn long_work_shows_progress_and_esc_cancels_it() {
    let mut harness = InspectorHarness::new();
    for _ in 0..200 {
        harness.send(":spawn testArcher 50 0<enter>");
    }
    harness.press("").send(":goto 10000000<enter>").wait_for("esc cancels goto 10000000");
    assert!(harness.press("<esc>").shows("cancelled").world().tick < 10_000_000);
}

#[test]
fn q_waits_for_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("last.lab");
    let mut harness = InspectorHarness::new();
    harness.send(&format!(":save {}<enter>q", labrys_core::console::quote(&file)));
    assert!(!harness.inspector.finished());
    assert!(harness.press("").inspector.finished() && file.exists());
}

#[test]
fn no_run_of_keys_and_clicks_breaks_it() {
    let letters = "1234567890,.[]nNadswrxeADWST/zZoOpvfFb=cCVjmRt?";
    let named = [
        "<enter>", "<enter>", "<enter>", "<esc>", "<esc>", "<esc>", "<tab>", "<up>", "<down>", "<down>", "<left>",
        "<home>", "<end>", "<del>",
    ];
    let keys: Vec<String> = letters.chars().map(String::from).chain(named.map(String::from)).collect();
    let (mut harness, mut seed) = (InspectorHarness::new(), 1_u64);
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % limit
    };
    for _ in 0..3_000 {
        match below(8) {
            0 => harness.mouse(
                [Down(Left), Drag(Left), ScrollUp, ScrollDown][below(4)],
                (below(80) as u16, 1 + below(6) as u16),
            ),
            _ => harness.send(&keys[below(keys.len())]),
        };
        let screen = harness.screen_of(30 + below(140) as u16, 8 + below(40) as u16);
        assert!(screen.contains("PAUSED"), "{screen}");
    }
}

#[test]
fn q_leaves_the_runner_going_and_control_c_stops_it() {
    let mut harness = InspectorHarness::new();
    assert!(harness.press("q").inspector.finished());
    assert_eq!(harness.window.call(Request::Pause).unwrap().outcome, Ok(()));

    let mut harness = InspectorHarness::new();
    harness.send(":pri").control('c');
    eventually(|| {
        harness.window.frames.try_recv().err().filter(|error| error.is_disconnected()).ok_or("still open".into())
    });
}

#[test]
fn save_asks_before_it_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut harness, file) = (InspectorHarness::new(), folder.path().join("a.lab"));
    let save = format!("save {}", labrys_core::console::quote(&file));
    harness.command(&save).shows("Saved.");
    let first = text::read(&file).unwrap();
    harness.command("step").command(&save).shows("Replace").press("<esc>");
    assert_eq!(text::read(&file).unwrap(), first);
    harness.command(&save).press("y").shows("Saved.");
    assert_ne!(text::read(&file).unwrap(), first);
}

#[test]
fn the_meter_shows_what_happened_on_a_fresh_branch() {
    let mut harness = InspectorHarness::new();
    harness.press("2").command("goto 4").press("w");
    let screen = harness.screen_of(160, 40);
    assert!(screen.contains("sprint 60»") && screen.contains("windup 150"), "{screen}");
}

#[test]
fn the_why_view_tunes_the_values_of_the_phase_in_force() {
    let mut harness = InspectorHarness::new();
    harness.command("spawn zeus 55 0 as z").command("set z.health 100").command("why z").shows("phase 3");
    harness.press("/shots<enter>").press("<enter>7<enter>");
    let world = harness.world();
    let zeus = world.enemies.get("z".into()).unwrap();
    assert_eq!(world.kind_of(zeus).ranged.as_ref().unwrap().shots.get(), 7);
}
