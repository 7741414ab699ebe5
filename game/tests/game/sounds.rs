use crate::harness::GameHarness;
use labrys::audio::Listener;
use labrys_runner::{Clock, Frame};
use labrys_sound::{Command, Effect, Placement, Theme};

/// What is heard of a script in an arena, if there is a frame after each line and the clock is as given.
fn heard(script: &str, clock: Clock) -> Vec<Command> {
    let (mut harness, mut listener) = (GameHarness::at_title(), Listener::default());
    let hear = |line| {
        harness.inspect(line);
        harness.sync();
        listener.hear(&Frame { clock, ..Frame::clone(harness.game.frame()) })
    };
    let commands = ["arena 200"].into_iter().chain(script.split("; ")).flat_map(hear);
    commands.filter(|command| !matches!(command, Command::Release(_))).collect()
}

fn placements(commands: &[Command], wanted: Effect) -> Vec<Placement> {
    let placement = |command: &Command| match *command {
        Command::Play(effect, at) | Command::Hold(effect, at) => (effect == wanted).then_some(at),
        _ => None,
    };
    commands.iter().filter_map(placement).collect()
}

const STRUCK: &str = "bolt 2 0; step 30; step 30; step 30";

#[test]
fn each_event_sounds_once_however_many_frames_are_skipped() {
    let commands = heard(STRUCK, Clock::Running);
    assert_eq!([Effect::Rumble, Effect::Zap].map(|effect| placements(&commands, effect).len()), [1, 1]);
    assert!(!placements(&commands, Effect::Hum).is_empty());
}

#[test]
fn stepping_and_scrubbing_are_silent() {
    assert_eq!(heard(&format!("{STRUCK}; back 80; step 50"), Clock::Paused), []);
    assert!(GameHarness::at_title().game.sounds().contains(&Command::Mute(false)));
    let mut harness = GameHarness::at_title();
    harness.inspect("step");
    harness.sync();
    assert!(harness.game.sounds().contains(&Command::Mute(true)));
}

#[test]
fn sounds_come_from_their_side_and_fade_with_distance() {
    let snort = |x: u32| {
        let script = format!("set player.x 100; step 300; spawn minotaur {x} 0 as m; charge m 100 0; step");
        placements(&heard(&script, Clock::Running), Effect::Snort)
    };
    assert_eq!(snort(190), []);
    let [left, right] = [80, 120].map(|x| format!("{:?}", snort(x)));
    assert!(left.contains("pan: -0.8, gain: 0.") && right.contains("pan: 0.8, gain: 0."), "{left} {right}");
}

#[test]
fn a_rush_gallops_and_the_hero_has_footsteps() {
    let script =
        "spawn minotaur 20 0 as m; charge m 5 0; until m.charge.phase == \"rush\"; step 3; hold right; step 30";
    let commands = heard(&format!("{script}; hold right sprint; step 20"), Clock::Running);
    for effect in [Effect::Hooves, Effect::Footstep, Effect::QuickStep] {
        assert!(!placements(&commands, effect).is_empty(), "no {effect:?} in {commands:?}");
    }
}

#[test]
fn the_music_follows_the_title_the_act_and_the_boss() {
    let mut harness = GameHarness::at_title();
    let script = [
        ("print tick", Theme::Title),
        ("level styx", Theme::Underworld),
        ("arena 50", Theme::Labyrinth),
        ("spawn asterion 12 0 as boss", Theme::Asterion),
        ("remove boss", Theme::Labyrinth),
        ("spawn zeus 12 0 as god", Theme::Zeus),
        ("remove god", Theme::Labyrinth),
        ("spawn cerberus 10 0", Theme::Cerberus),
    ];
    for (command, theme) in script {
        harness.inspect(command);
        if command.starts_with("spawn") {
            // A boss sleeps until a tick finds the hero near.
            harness.inspect("step");
        }
        harness.sync();
        assert!(harness.game.sounds().contains(&Command::Theme(Some(theme))), "{command}");
    }
}
