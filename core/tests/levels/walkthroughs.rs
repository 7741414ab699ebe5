//! The stored runs, played through the command language. `scripts/walkthroughs` finds them again.

use labrys_core::config::ConfigFiles;
use labrys_core::console::Failure;
use labrys_core::level::{CAMPAIGN, built_in_levels};
use labrys_core::world::EventKind;
use labrys_core::{Console, PLAYER, TICK_RATE, text};
use rayon::prelude::*;
use std::path::Path;

pub fn walkthrough(level: &str) -> String {
    text::decode(&labrys_assets::read(&format!("walkthroughs/{level}.lab")).expect(level)).unwrap()
}

fn play(console: &mut Console, script: &str) -> Result<(), Failure> {
    console.run_script(Path::new("run.lab"), script, &mut drop)
}

/// Plays a whole run, which may only press buttons and look, and then checks `outcome`.
fn finish(level: &str, script: &str, outcome: &str) {
    let lines: Vec<_> = script.lines().collect();
    assert_eq!((lines[0], lines[lines.len() - 1]), (&*format!("level {level}"), "expect level.complete"));
    for line in &lines[1..] {
        assert!(matches!(line.split(' ').next(), Some("hold" | "step" | "until" | "expect")), "{level}: {line}");
    }
    let mut console = Console::new(ConfigFiles::default()).unwrap();
    play(&mut console, &format!("{script}expect {outcome}")).unwrap_or_else(|failure| panic!("{level}: {failure}"));
}

#[test]
fn every_walkthrough_finishes_its_level() {
    built_in_levels().for_each(|level| finish(level, &walkthrough(level), "level.deaths == 0"));
}

#[test]
fn the_campaign_takes_eighteen_minutes_and_turns_monsters_on_each_other() {
    let (mut ticks, mut peaceful) = (0, Vec::new());
    for level in CAMPAIGN {
        let mut console = Console::new(ConfigFiles::default()).unwrap();
        play(&mut console, &walkthrough(level)).unwrap();
        let (world, log) = (console.world(), console.history().log());
        let by_monster =
            |kind| matches!(kind, EventKind::Damaged { attacker: Some(by), .. } if world.enemies.get(by).is_some());
        if !log.during(0..=world.tick).any(|event| event.entity != PLAYER && by_monster(event.kind)) {
            peaceful.push(level);
        }
        ticks += world.tick;
    }
    assert!(
        ticks >= 18 * 60 * TICK_RATE && peaceful.len() <= 4,
        "{ticks} ticks, and no monster hits another in {peaceful:?}"
    );
}

/// The first change of buttons that fails the next `expect` when it comes a tick early or late.
fn tight_spot(script: &str) -> Option<String> {
    let mut console = Console::new(ConfigFiles::default()).unwrap();
    let lines: Vec<_> = script.lines().collect();
    for stretch in lines.split_inclusive(|line| line.starts_with("expect")) {
        for change in (1..stretch.len()).filter(|&index| stretch[index].starts_with("hold")) {
            for shift in [-1, 1] {
                let mut moved: Vec<_> = stretch.iter().map(|&line| line.to_owned()).collect();
                for (index, by) in [(change - 1, shift), (change + 1, -shift)] {
                    let ticks: i32 = stretch[index].strip_prefix("step ").unwrap().parse().unwrap();
                    moved[index] = if ticks + by == 0 { String::new() } else { format!("step {}", ticks + by) };
                }
                if let Err(failure) = play(&mut console.clone(), &moved.join("\n")) {
                    return Some(format!("after tick {}, moved by {shift}: {failure}", console.world().tick));
                }
            }
        }
        play(&mut console, &stretch.join("\n")).unwrap();
    }
    None
}

#[test]
fn no_walkthrough_hangs_on_a_single_tick() {
    built_in_levels().par_bridge().for_each(|level| assert_eq!(tight_spot(&walkthrough(level)), None, "{level}"));
}

#[test]
fn a_run_that_hangs_on_a_tick_is_noticed() {
    // The bolt lands in tick 37, so there is a last tick in which to step aside.
    let dodge = |wait| {
        let setup = "arena 40\nbolt 2 1 damage=10\nexpect tick == 0";
        format!("{setup}\nstep {wait}\nhold right\nstep 60\nexpect player.health == 100")
    };
    let works = |&wait: &u32| play(&mut Console::new(ConfigFiles::default()).unwrap(), &dodge(wait)).is_ok();
    let latest = (1..37).rfind(works).unwrap();
    assert!(tight_spot(&dodge(latest)).is_some());
    assert_eq!(tight_spot(&dodge(latest - 1)), None);
}
