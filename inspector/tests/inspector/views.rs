//! What each view looks like.

use crate::harness::{InspectorHarness, text};
use insta::assert_snapshot;
use labrys_runner::{Notice, Request};
use ratatui::style::Color;

/// Keys that lead to each view, and to each thing that is drawn over one.
const SCREENS: [&str; 16] =
    ["i", "#", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "?", ":", ":print bull.", "4<enter>"];

/// The scene with a second branch as its ghost, watches, a breakpoint and a sweep.
fn busy(mut harness: InspectorHarness) -> InspectorHarness {
    harness.command("break touchAttackHit").command("watch player.sprint.gauge").command("goto 0");
    harness.command("sweep config.testBull.charge.damageMultiplier 1.5,4,12 player.health");
    harness.command("set config.testBull.charge.windupDuration 3.9").command("goto 300").press("c");
    harness.command("watch bull.charge.phase").press("8").wait_for("├windup");
    harness
}

#[test]
fn live() {
    assert_snapshot!(InspectorHarness::new().command("goto 110").screen());
}

#[test]
fn live_on_a_large_terminal() {
    assert_snapshot!(busy(InspectorHarness::new()).press("1").screen_of(160, 50));
}

#[test]
fn meter() {
    assert_snapshot!(InspectorHarness::new().press("2[[").screen());
}

#[test]
fn map() {
    assert_snapshot!(InspectorHarness::new().command("goto 80").press("3").screen());
}

#[test]
fn why() {
    assert_snapshot!(InspectorHarness::new().command("rfind touchAttackHit").command("why bull").screen());
}

#[test]
fn state() {
    assert_snapshot!(InspectorHarness::new().command("rfind touchAttackHit").press("5").screen());
}

#[test]
fn actors() {
    assert_snapshot!(InspectorHarness::new().press("6o").screen_of(130, 16));
}

#[test]
fn events() {
    assert_snapshot!(InspectorHarness::new().command("goto 190").press("7").screen());
}

#[test]
fn watches_and_breakpoints() {
    assert_snapshot!(busy(InspectorHarness::new()).screen());
}

#[test]
fn branches() {
    assert_snapshot!(busy(InspectorHarness::new()).press("9").screen());
}

#[test]
fn output_with_a_sweep() {
    assert_snapshot!(busy(InspectorHarness::new()).press("0").screen());
}

#[test]
fn help() {
    assert_snapshot!(InspectorHarness::new().press("?").screen());
}

#[test]
fn prompt() {
    assert_snapshot!(InspectorHarness::new().press("7:print bull.").screen());
}

#[test]
fn help_lists_every_command() {
    let help = InspectorHarness::new().press("?").screen_of(120, 160);
    for usage in labrys_core::console::COMMANDS {
        assert!(help.contains(usage.summary), "{} is missing", usage.name);
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let mut harness = busy(InspectorHarness::new());
    let widths = (0..=24).chain([39, 40, 41, 79, 80, 117, 118, 131, 132, 400]);
    let sizes: Vec<_> =
        widths.flat_map(|width| (0..=17).chain([24, 41, 120]).map(move |height| (width, height))).collect();
    for keys in SCREENS {
        harness.press(keys);
        for &(width, height) in &sizes {
            let screen = text(&harness.paint(width, height));
            assert!(width < 24 || height < 8 || screen.contains("PAUSED"), "{keys} at {width}x{height}:\n{screen}");
        }
        harness.press("<esc>");
    }
}

#[test]
fn without_colour_the_same_text_shows_and_a_pointer_marks_the_choice() {
    let (mut plain, mut coloured) = (busy(InspectorHarness::in_colour(false)), busy(InspectorHarness::new()));
    let has_colour = |harness: &mut InspectorHarness| {
        harness.paint(80, 24).content.iter().any(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset))
    };
    for keys in SCREENS {
        let screen = plain.press(keys).screen();
        assert_eq!(screen, coloured.press(keys).screen());
        assert!(!has_colour(&mut plain) && has_colour(&mut coloured), "{keys}");
        let has_a_list = !["3", "#", "?", ":", ":print bull."].contains(&keys);
        assert!(!has_a_list || screen.lines().skip(2).any(|line| line.contains('▸')), "{screen}");
        plain.press("<esc>");
        coloured.press("<esc>");
    }
}

#[test]
fn escape_codes_in_a_users_text_show_as_text() {
    let mut harness = InspectorHarness::new();
    harness.press("<home>").command(r#"set config.testBull.boss {"title": "\u001b[2J"}"#).press("<end>");
    harness.command("watch config.testBull.boss.title").press("8").wait_for(r"├\u001b[2J");
    harness.press("5/title testbull<enter>").shows(r"\u001b[2J");
    harness.window.send(Request::Notify(Notice::problem("\u{1b}]0;title\u{7}")));
    harness.wait_for(r"\u001b]0;title\u0007");
    for keys in SCREENS {
        let screen = harness.press(keys).screen_of(200, 60);
        assert!(!screen.contains(|letter: char| letter.is_control() && letter != '\n'), "{keys}");
        harness.press("<esc>");
    }
}

#[test]
fn an_empty_world_draws() {
    let mut harness = InspectorHarness::new();
    harness.command("arena 10").command("remove player").shows("An edit removed the player.");
    for keys in SCREENS {
        harness.press(keys).press("<down><tab><enter><del>").shows("PAUSED").press("<esc>");
    }
}
