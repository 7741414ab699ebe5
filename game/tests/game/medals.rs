use labrys::play::medals;
use labrys::storage::LevelInfo;
use labrys_core::config::ConfigFiles;
use labrys_core::level::CAMPAIGN;
use labrys_core::{Console, Ticks};
use labrys_picture::Medal::{self, NoAxe, NoHit, Time};

fn play<'s>(lines: impl IntoIterator<Item = &'s str>) -> Console {
    let mut console = Console::new(ConfigFiles::new(None)).unwrap();
    lines.into_iter().for_each(|line| console.run(line, &mut drop).unwrap());
    console
}

/// The medals after these commands in an arena, with a par of 100 ticks.
fn earned(commands: &str) -> Vec<Medal> {
    let console = play(["arena 50"].into_iter().chain(commands.split("; ")));
    medals(console.world(), console.history().log(), Some(Ticks(100)))
}

const HIT: &str = "hazard 1 0 2 1; step 20";
const WOUND: &str = "spawn skeleton 3 0; tap attack; step 20";

#[test]
fn each_medal_is_lost_in_its_own_way() {
    assert_eq!(earned("step 100"), [Time, NoHit, NoAxe]);
    assert_eq!(earned("step 101"), [NoHit, NoAxe]);
    assert_eq!(earned(HIT), [Time, NoAxe]);
    assert_eq!(earned(WOUND), [Time, NoHit]);
    assert_eq!(earned("spawn skeleton 40 0; hazard 38 0 4 1; step 20"), [Time, NoHit, NoAxe]);
}

#[test]
fn the_thread_takes_back_a_wound_but_a_respawn_does_not() {
    assert_eq!(earned(&format!("step 30; {WOUND}; thread 40")), [Time, NoHit, NoAxe]);
    assert_eq!(earned(&format!("step 30; {WOUND}; thread 5")), [Time, NoHit]);
    assert_eq!(earned(&format!("step 30; {WOUND}; respawn")), [Time, NoHit]);
}

#[test]
fn a_swing_that_wounds_nobody_leaves_the_hero_unarmed() {
    assert!(earned("tap attack; step 20").contains(&NoAxe));
    assert!(earned("spawn bronzeHarpy 3 0; tap attack; until guarded").contains(&NoAxe));
    let bolt = "spawn stormAxe 2 0; step; hold up attack; bolt 2 1; until boltCaught; hold; step 20";
    assert!(earned(&format!("{bolt}; spawn skeleton 9 0 as s; tap attack; until !s.alive")).contains(&NoAxe));
}

#[test]
fn each_walkthrough_wins_every_medal_of_its_level_and_par_is_a_little_slower() {
    for level in CAMPAIGN {
        let script = labrys_assets::read(&format!("walkthroughs/{level}.lab")).unwrap();
        let (run, info) = (play(str::from_utf8(&script).unwrap().lines()), LevelInfo::of(level).unwrap());
        assert_eq!(medals(run.world(), run.history().log(), info.par), info.medals, "{level}");
        let (time, par) = (run.world().progress.clock.0, info.par.unwrap().0);
        assert!((time * 5 / 4..time * 4 / 3 + 400).contains(&par), "{level}: {time} ticks, and a par of {par}");
    }
}
