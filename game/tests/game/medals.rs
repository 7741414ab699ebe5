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

#[test]
fn each_medal_is_lost_in_its_own_way() {
    assert_eq!(earned("step 100"), [Time, NoHit, NoAxe]);
    assert_eq!(earned("step 101"), [NoHit, NoAxe]);
    assert_eq!(earned(HIT), [Time, NoAxe]);
    assert_eq!(earned("tap attack; step 20"), [Time, NoHit]);
    assert_eq!(earned("spawn skeleton 40 0; hazard 38 0 4 1; step 20"), [Time, NoHit, NoAxe]);
}

#[test]
fn the_thread_takes_back_a_swing_but_a_respawn_does_not() {
    assert_eq!(earned("step 30; tap attack; step 20; thread 40"), [Time, NoHit, NoAxe]);
    assert_eq!(earned("step 30; tap attack; step 20; thread 10"), [Time, NoHit]);
    assert_eq!(earned("step 30; tap attack; step 20; respawn"), [Time, NoHit]);
}

#[test]
fn swings_that_catch_and_throw_a_bolt_leave_the_hero_unarmed() {
    let bolt = "hold up attack; bolt 2 1; until boltCaught; hold; step 20; tap attack; step 30";
    assert!(earned(&format!("spawn stormAxe 2 0; step; {bolt}")).contains(&NoAxe));
    assert!(!earned(&format!("spawn stormAxe 2 0; tap attack; step 30; {bolt}")).contains(&NoAxe));
    assert!(!earned(&format!("spawn stormAxe 2 0; step; {bolt}; tap attack; step")).contains(&NoAxe));
}

#[test]
fn par_is_a_little_slower_than_each_walkthrough() {
    for level in CAMPAIGN {
        let script = labrys_assets::read(&format!("walkthroughs/{level}.lab")).unwrap();
        let time = play(str::from_utf8(&script).unwrap().lines()).world().progress.clock.0;
        let par = LevelInfo::of(level).unwrap().par.unwrap().0;
        assert!((time * 5 / 4..time * 4 / 3 + 400).contains(&par), "{level}: {time} ticks, and a par of {par}");
    }
}
