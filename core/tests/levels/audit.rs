//! The audit, on small maps with a fault planted in each, and on the built-in levels.

use labrys_core::Console;
use labrys_core::config::{ConfigFiles, Difficulty};
use labrys_core::console::{self, quote};
use labrys_core::level::built_in_levels;
use labrys_core::search::audit::{Effort, FindingKind, Need, PlayerKind, PlayerReport, Report};
use rayon::prelude::*;
use std::path::Path;

/// A class, with its lower left corner and its size.
type Object = (&'static str, [u32; 4]);

const FLOOR: Object = ("solid", [0, 0, 40, 6]);

/// Audits a map of 40 by 20 tiles that has a start at (2, 6), an exit at (38, 6) and these objects.
fn audit(objects: &[Object], configs: &[(&str, &str)], effort: Effort) -> Report {
    let object = |(id, &(class, [x, y, width, height])): (u32, &Object)| {
        format!(
            r#"<object id="{id}" type="{class}" x="{x}" y="{}" width="{width}" height="{height}"/>"#,
            20 - y - height
        )
    };
    let objects: String =
        (1..).zip(objects.iter().chain(&[("player", [2, 6, 1, 1]), ("exit", [38, 6, 2, 8])])).map(object).collect();
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="40" height="20" tilewidth="1" tileheight="1" infinite="0">
<objectgroup name="all">{objects}</objectgroup></map>"#
    );
    let folder = tempfile::tempdir().unwrap();
    configs
        .iter()
        .chain(&[("map.tmx", &*map)])
        .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let configs = ConfigFiles::new((!configs.is_empty()).then(|| folder.path().into()));
    console::audit(&folder.path().join("map.tmx").to_string_lossy(), &configs, effort).unwrap()
}

fn play(script: &str) {
    Console::new(ConfigFiles::default()).unwrap().run_script(Path::new("run.lab"), script, &mut drop).unwrap();
}

fn player(report: &Report, stretch: usize, kind: PlayerKind) -> &PlayerReport {
    report.stretches[stretch].players.iter().find(|it| it.player == kind).unwrap()
}

/// The kinds that are found, after checking that each recording plays.
fn findings(objects: &[Object], configs: &[(&str, &str)]) -> Vec<FindingKind> {
    let found = audit(objects, configs, Effort::Quick).findings;
    found.iter().inspect(|finding| play(&finding.recording)).map(|finding| finding.finding).collect()
}

#[test]
fn a_sound_map_has_no_finding() {
    let objects = [
        FLOOR,
        ("solid", [10, 6, 2, 2]),
        ("healing", [10, 10, 1, 1]),
        ("checkpoint", [14, 6, 1, 9]),
        ("minotaur", [32, 6, 1, 1]),
    ];
    assert_eq!(findings(&objects, &[]), []);
}

#[test]
fn a_pickup_out_of_reach_is_found() {
    assert_eq!(findings(&[FLOOR, ("healing", [20, 17, 1, 1])], &[]), [FindingKind::Unreachable]);
}

#[test]
fn a_pit_with_no_way_out_is_found() {
    assert_eq!(
        findings(&[("solid", [0, 0, 20, 6]), ("solid", [20, 0, 3, 1]), ("solid", [23, 0, 17, 6])], &[]),
        [FindingKind::Trap]
    );
}

#[test]
fn a_checkpoint_before_a_sprint_needs_a_refill() {
    let gap = [("solid", [0, 0, 20, 6]), ("solid", [28, 0, 12, 6]), ("checkpoint", [10, 6, 1, 9])];
    assert_eq!(findings(&gap, &[]), [FindingKind::Trap]);
    let report = audit(&[&gap[..], &[("sprintRefill", [14, 6, 1, 1])]].concat(), &[], Effort::Full);
    assert!(report.findings.is_empty());
    assert_eq!(report.stretches.iter().map(|it| &it.needs[..]).collect::<Vec<_>>(), [&[][..], &[Need::Sprint]]);
    let practised = player(&report, 1, PlayerKind::Practised);
    assert_eq!(practised.passed, practised.runs);
}

#[test]
fn a_life_that_fails_is_placed_and_recorded() {
    // Only a bounce off the harpy clears the wall, and the blind player does not see her.
    let report = audit(&[FLOOR, ("solid", [20, 6, 20, 4]), ("bronzeHarpy", [17, 7, 1, 1])], &[], Effort::Full);
    let (blind, practised) = (player(&report, 0, PlayerKind::Blind), player(&report, 0, PlayerKind::Practised));
    let [at] = blind.gave_up[..] else { panic!("{blind:?}") };
    assert!(blind.passed == 0 && blind.deaths.is_empty() && at.x < 20.0, "{blind:?}");
    let mut console = Console::new(ConfigFiles::default()).unwrap();
    console.run_script(Path::new("run.lab"), blind.failure.as_ref().unwrap(), &mut drop).unwrap();
    assert_eq!(console.world().centre(), at);
    assert!(practised.passed > 0);
}

#[test]
fn a_start_in_harms_way_is_found() {
    assert_eq!(findings(&[FLOOR, ("hazard", [1, 6, 3, 1])], &[]), [FindingKind::DeadlyCheckpoint]);
}

#[test]
fn a_blow_with_too_short_a_warning_is_found() {
    let (objects, quick) = ([FLOOR, ("skeleton", [25, 6, 1, 1])], r#"{ "skeleton": { "melee": { "windup": 0.1 } } }"#);
    assert_eq!(findings(&objects, &[]), []);
    assert_eq!(findings(&objects, &[("NPCs.json", quick)]), [FindingKind::UnfairHit]);
}

#[test]
fn casters_with_no_grace_lock_the_hero() {
    let objects =
        [FLOOR, ("stormHarpy", [22, 10, 1, 1]), ("stormHarpy", [28, 10, 1, 1]), ("stormHarpy", [34, 10, 1, 1])];
    assert!(!findings(&objects, &[]).contains(&FindingKind::FreezeLock));
    assert!(findings(&objects, &[("player.json", r#"{ "freezeGrace": 0 }"#)]).contains(&FindingKind::FreezeLock));
}

#[test]
#[ignore = "takes minutes"]
fn no_built_in_level_has_a_finding() {
    let findings = built_in_levels().flat_map(|level| {
        let report =
            console::audit(&format!("../assets/walkthroughs/{level}.lab"), &ConfigFiles::default(), Effort::Quick);
        report.unwrap().findings.into_iter().map(move |it| format!("{level}: {} at {:.0}", it.finding, it.x))
    });
    assert_eq!(findings.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "takes half a minute"]
fn a_ferry_that_comes_back_makes_no_dead_end() {
    // With an empty gauge the hero misses the first skiff, and has to wait nine seconds for it.
    let easy = ConfigFiles { difficulty: Difficulty::Easy, ..ConfigFiles::default() };
    let found = console::audit("styx", &easy, Effort::Quick).unwrap().findings;
    assert!(found.is_empty(), "{:?}", found.iter().map(|it| &it.text).collect::<Vec<_>>());
}

#[test]
fn recordings_of_whole_levels_are_repaired_for_a_faster_hero() {
    let is_repaired = |level: &&str| {
        let folder = tempfile::tempdir().unwrap();
        let (path, faster) = (folder.path().join("run.lab"), ConfigFiles::new(Some(folder.path().into())));
        std::fs::write(folder.path().join("player.json"), r#"{ "speed": 6.3 }"#).unwrap();
        let walkthrough = crate::walkthroughs::walkthrough(level);
        let input: Vec<_> = walkthrough.lines().filter(|line| !line.starts_with("expect abs")).collect();
        play(&format!("{}\nsave {}", input.join("\n"), quote(&path)));
        assert!(console::test(&path, &faster).is_err(), "{level}");
        console::repair_file(&path, &faster).unwrap().is_some() && console::test(&path, &faster).is_ok()
    };
    let levels = ["proving-ground", "gates", "potters-hall", "asterion", "gorgon", "cerberus", "zeus"];
    assert_eq!(levels.into_par_iter().filter(|level| !is_repaired(level)).collect::<Vec<_>>(), [""; 0]);
}
