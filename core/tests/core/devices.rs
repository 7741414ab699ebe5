//! Lifts, crumbling floors, plates, doors and columns, as a map places them.

use crate::random::{Random, for_cases, size};
use crate::support::{ConsoleHarness, Folder, play, saved};
use labrys_core::level::{BlockKind, DeviceState};
use labrys_core::{Rect, World};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

/// An object with one pixel to a tile. A `y` is a height above the floor, which is 4 above the map's bottom.
fn object(class: &str, [x, y, width, height]: [f64; 4], properties: &str, shape: &str) -> String {
    let (class, name) = class.split_once(' ').unwrap_or((class, ""));
    let pairs = properties.split_whitespace().filter_map(|pair| pair.split_once('='));
    let properties: String = pairs.map(|(key, value)| format!(r#"<property name="{key}" value="{value}"/>"#)).collect();
    let place = format!(r#"x="{x}" y="{}" width="{width}" height="{height}""#, 26.0 - y - height);
    format!(r#"<object type="{class}" name="{name}" {place}><properties>{properties}</properties>{shape}</object>"#)
}

fn block(class: &str, area: [f64; 4], properties: &str) -> String {
    object(class, area, properties, "")
}

fn lift([x, y]: [f64; 2], [across, up]: [f64; 2], properties: &str) -> String {
    object("lift it", [x, y, 0.0, 0.0], properties, &format!(r#"<polyline points="0,0 {across},{}"/>"#, -up))
}

/// The command that loads a map with a floor from x = 0 to 20 at y = 4, the hero at x = 2, and these objects.
fn level(folder: &Folder, objects: &[String]) -> String {
    let fixed = block("solid", [0.0, -4.0, 20.0, 4.0], "") + &block("player", [2.0, 0.0, 0.0, 0.0], "");
    let head = r#"<map version="1.10" orientation="orthogonal" width="60" height="30" tilewidth="1" tileheight="1">"#;
    let gifts = r#"<properties><property name="gifts" value="horns, stormAxe"/></properties>"#;
    folder.write("map.tmx", &format!("{head}{gifts}<objectgroup>{fixed}{}</objectgroup></map>", objects.concat()));
    format!("level {}", folder.quoted("map.tmx"))
}

fn map(objects: &[String]) -> ConsoleHarness {
    play(&level(&Folder::with(&[]), objects))
}

#[test]
fn a_ferry_waits_for_the_hero_and_carries_everyone_even_through_a_jump() {
    map(&[lift([22.0, 0.0], [20.0, 0.0], "width=4 startedBy=player speed=6")]).run(
        "set config.cyclops.ranged null\nset config.cyclops.melee null\nset config.cyclops.speed 0\nspawn cyclops 23 4 as c
        step 200\nexpect it.phase == \"waiting\"\nset player.x 21\nstep 20\nexpect player.riding == \"it\"\ntap jump 12
        until liftStopped\nexpect it.x == 42 && abs(player.x - 41) < 1e-6 && abs(c.x - 43) < 1e-6 && player.y == 4",
    );
}

#[test]
fn a_lift_picks_up_whoever_it_rises_under_and_sets_them_down_again() {
    map(&[lift([2.0, -2.0], [0.0, 7.0], "")]).run(
        "until liftStopped\nexpect player.y == 9 && player.grounded
        step\nuntil liftStopped\nexpect it.y == 2 && player.y == 4",
    );
}

#[test]
fn a_lift_turns_back_before_it_presses_a_rider_against_a_ceiling() {
    map(&[lift([2.0, 0.0], [0.0, 9.0], ""), block("solid", [0.0, 5.0, 9.0, 1.0], "")])
        .run("until it.phase == \"returning\"\nexpect player.y == it.y && player.y + player.height > 8.9");
}

#[test]
fn the_hero_on_a_frozen_enemy_rides_with_it() {
    map(&[lift([9.0, 0.0], [5.0, 6.0], "pause=9")]).run(
        "spawn skeleton 9 4 as s\nbolt 9 5 skyOffset=0 freezeTicks=900 targets=everyone\nset player.y 7\nset player.x 9
        until liftStopped\nexpect s.y == 10 && abs(player.y - 11.8) < 1e-6 && abs(player.x - 14) < 1",
    );
}

#[test]
fn a_frozen_enemy_holds_a_plate_which_holds_a_door_and_a_lift() {
    let objects = [
        block("plate p", [8.0, 0.0, 2.0, 1.0], ""),
        block("door", [15.0, 0.0, 1.0, 9.0], "openedBy=p"),
        lift([30.0, 0.0], [0.0, 3.0], "startedBy=p returns=released"),
    ];
    map(&objects).run(
        "spawn skeleton 9 4 as s\nbolt 9 5 skyOffset=0 freezeTicks=300 targets=everyone
        step 290\nexpect p.phase == \"down\" && level.openDoors == 1 && it.phase == \"arrived\"
        until plateReleased\nexpect doorClosed && !s.frozen\nstep\nexpect it.phase == \"returning\"",
    );
}

#[test]
fn a_timed_door_closes_when_its_plate_runs_out_but_never_on_the_hero() {
    let objects = [block("plate p", [1.0, 0.0, 2.0, 1.0], "hold=1"), block("door", [6.0, 0.0, 1.0, 9.0], "openedBy=p")];
    let mut console = map(&objects);
    console.run("step\nset player.x 4\nuntil plateLeft\nstep 59\nexpect level.openDoors == 1\nstep\nexpect doorClosed");
    assert_eq!(console.ask("why p")["notes"][1], "its door at 6.5 4 waits for p");
    map(&objects).run("step\nset player.x 6.5\nstep 200\nexpect level.openDoors == 1\nhold right\nuntil doorClosed");
}

#[test]
fn a_latched_plate_stays_down_until_a_respawn_undoes_it() {
    let plates = [block("plate p", [4.0, 0.0, 1.0, 1.0], "latch=true"), block("plate q", [18.0, 0.0, 1.0, 1.0], "")];
    map(&[plates.concat(), block("door", [15.0, 0.0, 1.0, 9.0], "openedBy=p,q any=true")]).run(
        "hold right\nstep 90\nexpect p.done && level.openDoors == 1\nrespawn\nexpect !p.done && level.openDoors == 0",
    );
}

#[test]
fn a_crumbling_floor_falls_after_half_a_second_and_is_back_in_three() {
    let mut console = map(&[block("crumbling", [1.0, 2.0, 2.0, 1.0], "")]);
    console.run("set player.y 7\nuntil floorReturned\nexpect player.y == 4");
    assert_eq!(["floorShook", "floorCrumbled", "floorReturned"].map(|name| console.ticks_of(name)[0]), [1, 31, 211]);
}

#[test]
fn a_rushed_column_falls_on_heads_and_bridges_a_gap() {
    map(&[block("column c", [19.0, 0.0, 1.0, 9.0], "damage=25"), block("solid", [26.0, -4.0, 9.0, 4.0], "")]).run(
        "set config.skeleton.speed 0\nspawn skeleton 27 4 as s\nset player.x 15\nhold sprint dash\nuntil columnRocked
        hold\nexpect player.stunned\nuntil columnLanded\nexpect c.phase == \"fallen\" && s.health == 5 && s.hitBy == \"c\"
        expect player.health == 100\nhold right\nuntil player.x > 25\nexpect player.y == 4
        respawn\nexpect c.phase == \"standing\"",
    );
}

#[test]
fn a_column_can_fall_back_on_its_charger_and_walkers_pass_it() {
    map(&[block("column c", [5.0, 0.0, 1.0, 6.0], "falls=back bridge=false damage=20")]).run(
        "set config.bull.damageTaken.column 2\nspawn bull 11 4 as b\nuntil columnLanded
        expect b.health == 20 && b.hitWith == \"column\" && c.phase == \"broken\" && player.health == 100",
    );
    map(&[block("column c", [5.0, 0.0, 1.0, 6.0], "")]).run("hold right\nstep 90\nexpect player.x > 9 && !c.done");
}

#[test]
fn a_wall_breaks_a_falling_column() {
    map(&[block("column c", [5.0, 0.0, 1.0, 9.0], ""), block("solid", [9.0, 0.0, 1.0, 9.0], "")])
        .run("hold sprint dash\nuntil columnLanded\nexpect c.phase == \"broken\"");
}

#[test]
fn a_mistaken_device_is_refused() {
    let mistakes = [
        (block("lift", [5.0, 0.0, 3.0, 1.0], ""), "is a polyline"),
        (lift([5.0, 0.0], [0.0, 0.0], ""), "no length"),
        (lift([5.0, 0.0], [1.0, 0.0], "speed=99"), "limit of 30"),
        (lift([5.0, 0.0], [1.0, 0.0], "startedBy=nobody"), "startedBy"),
        (block("column", [5.0, 0.0, 3.0, 3.0], ""), "twice as tall"),
        (block("column", [5.0, 0.0, 1.0, 3.0], "falls=up"), "falls"),
        (block("plate", [5.0, 0.0, 1.0, 1.0], "hold=long"), "must be a number"),
    ];
    for (mistake, cause) in mistakes {
        let folder = Folder::with(&[]);
        play("arena 9").refuses(&level(&folder, &[mistake]), &[cause]);
    }
    for edit in ["set it.x 3", "remove it"] {
        map(&[lift([5.0, 0.0], [1.0, 0.0], "")]).refuses(edit, &["part of the level"]);
    }
}

fn random_map(random: &mut Random) -> Vec<String> {
    let mut at = |most: f64| random.between(0.0, most);
    let mut objects = vec![
        block("solid", [20.0, -4.0, 40.0, 4.0], ""),
        block("plate p", [4.0 + at(4.0), 0.0, 2.0, 1.0], "hold=0.5"),
        block("door", [12.0, 0.0, 1.0, 4.0], "openedBy=p"),
        block("column", [14.0, 0.0, 1.0, 3.0 + at(6.0)], ""),
        block("crumbling", [at(12.0), 1.0, 2.0, 0.5], ""),
    ];
    for _ in 0..3 {
        objects.push(block("solid", [at(30.0), 2.0 + at(6.0), 0.5 + at(3.0), 0.5 + at(1.0)], ""));
        let path =
            lift([2.0 + at(16.0), at(1.0) - 0.7], [at(12.0) - 6.0, at(9.0)], &format!("speed={}", 1.0 + at(12.0)));
        objects.push(path.replace(r#"name="it""#, ""));
    }
    objects
}

/// Counts the riders, after checking that nobody is in a wall or has gone down through a lift.
fn check_riders(before: &World, after: &World) -> usize {
    let mut riders = 0;
    for (was, actor) in before.actors().zip(after.actors()) {
        let rect = actor.body.rect();
        let walls = after.terrain.within(rect).filter(|&(id, _)| after.terrain.cleared_at(id).is_none());
        let mut walls = walls.filter(|(_, block)| block.kind.is_wall());
        assert!(!walls.any(|(_, wall)| wall.area.grown(-1e-5).overlaps(rect)), "{} is in a wall", actor.name);
        let lifts = before.terrain.devices().iter().zip(after.terrain.devices());
        for (from, to) in lifts.filter(|(lift, _)| lift.block.kind == BlockKind::Lift) {
            let over = |lift: Rect, x: f64| lift.min.x < x && x < lift.max.x;
            let (top, DeviceState::Lift(lift)) = (to.block.area.max.y, &to.state) else { continue };
            let inside = over(from.block.area, was.body.at.x) && over(to.block.area, actor.body.at.x);
            if inside && was.body.at.y >= from.block.area.max.y {
                assert!(actor.body.at.y >= top - 1e-6, "{} sank through {} at {}", actor.name, to.name, after.tick);
                riders += usize::from(actor.body.at.y == top && lift.moved.length() > 0.0);
            }
        }
    }
    riders
}

#[test]
fn in_random_play_nobody_sinks_or_is_crushed_and_all_of_it_rewinds() {
    const TICKS: u64 = 1_000;
    let (riders, seen) = (Cell::new(0), RefCell::new(BTreeSet::new()));
    for_cases(size("LABRYS_SOAK_TICKS", 60_000) / (2 * TICKS), 2_000, |mut random| {
        let random = &mut random;
        let mut console = map(&random_map(random));
        console.run("set player.health 100000\nset player.x 9");
        for kind in ["bull", "bull", "centaur", "skeleton", "cyclops", "medusa", "zeus"] {
            console.run(&format!("spawn {kind} {} 4", random.between(2.0, 30.0)));
        }
        for _ in 0..TICKS {
            if random.below(15) == 0 {
                console.run(&format!("hold {}", random.buttons()));
            }
            if random.below(150) == 0 {
                let at = console.0.world().centre();
                console.run(&format!("bolt {} {} skyOffset=2 freezeTicks=20 targets=everyone", at.x, at.y + 1.0));
            }
            let before = World::clone(console.0.world());
            console.run("step");
            riders.set(riders.get() + check_riders(&before, console.0.world()));
            seen.borrow_mut().extend(console.0.world().events.iter().map(|event| event.name()));
        }
        let live = console.hash();
        assert_eq!(play(&saved(&mut console)).hash(), live);
        console.run(&format!("goto 300\ngoto {TICKS}"));
        assert_eq!(console.hash(), live);
    });
    assert!(riders.get() > 0);
    for event in ["doorClosed", "floorReturned", "columnLanded", "headOn", "shattered", "boltThrown", "bounced"] {
        assert!(seen.borrow().contains(event), "no {event} happened, so it was not tried");
    }
}
