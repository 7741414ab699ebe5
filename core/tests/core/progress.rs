//! What levels are made of, respawning, and Ariadne's thread.

use crate::support::{ConsoleHarness, play};
use labrys_core::Rect;
use labrys_core::level::{Block, BlockKind, Door, Level};

/// An arena with more blocks, and a door at x = 30 that waits for `guard`.
fn course(blocks: &[(BlockKind, Rect)]) -> ConsoleHarness {
    let mut level = Level::arena(60.0);
    level.blocks.extend(blocks.iter().map(|&(kind, area)| Block { kind, area }));
    level.doors.push(Door { area: Rect::new(30.0, 0.0, 1.0, 9.0), opened_by: vec!["guard".into()], any: false });
    let home = "set config.post {\"health\": 9, \"baseAttack\": 0}\nspawn post 28 0 as guard";
    play(&format!("arena 60\n{home}\nrelevel {}", serde_json::to_string(&level).unwrap()))
}

fn zone(kind: BlockKind, x: f64) -> (BlockKind, Rect) {
    (kind, Rect::new(x, 0.0, 2.0, 3.0))
}

#[test]
fn a_platform_is_passed_from_below_stood_on_and_dropped_through() {
    course(&[(BlockKind::Platform, Rect::new(0.0, 2.0, 5.0, 0.5))]).run(
        "hold jump\nstep 60\nexpect player.y == 2.5 && player.grounded\nhold down\nstep\nhold down jump\nstep 40\nexpect player.y == 0",
    );
}

#[test]
fn a_door_opens_when_its_guard_dies_and_the_exit_stops_the_clock() {
    course(&[zone(BlockKind::Exit, 35.0)]).run(
        "hold right\nstep 400\nexpect player.x < 30\nset guard.health 0\nexpect doorOpened\nuntil level.complete
        expect level.clock == tick\nstep 50\nexpect level.clock == tick - 50 && player.vx == 0",
    );
}

#[test]
fn a_rush_smashes_masonry_and_urns_but_the_axe_only_urns() {
    let blocks = [zone(BlockKind::Urn, 3.0), zone(BlockKind::Cracked, 6.0)];
    course(&blocks).run(
        "hold right attack\nstep 60\nhold right\nstep\nhold right attack\nstep 60\nexpect player.x > 5 && player.x < 6",
    );
    course(&blocks).run("spawn centaur 11 0 as c\nuntil chargeEnd\nexpect level.cleared == 2 && touchAttackHit");
}

#[test]
fn slowing_and_hastening_ground_work_through_one_effect_each() {
    course(&[zone(BlockKind::Slow, 1.0), zone(BlockKind::Haste, 9.0)]).run(
        "step 30\nexpect player.speedMultiplier == 0.5 && size(player.effects) == 1\nhold right\nuntil player.x > 13
        expect player.speedMultiplier == 1.5\nstep 100\nexpect size(player.effects) == 0",
    );
}

#[test]
fn a_respawn_restores_what_the_checkpoint_held_within_one_history() {
    course(&[zone(BlockKind::Checkpoint, 9.0), zone(BlockKind::Secret, 14.0)]).run(
        "set player.sprint.gauge 40\nspawn sprintRefill 17 0 as refill\nhold right\nuntil pickedUp\nset guard.health 0
        set player.health 0\nhold jump\nstep 44\nhold\nstep\nexpect !player.alive\nhold jump\nstep
        expect respawned && player.x == 10 && player.y == 0 && player.health == 100 && player.sprint.gauge == 40
        expect guard.alive && !refill.taken && level.deaths == 1 && level.secrets == 1\nback\nexpect !player.alive",
    );
}

#[test]
fn healing_waits_for_a_wound_and_never_overfills() {
    play(
        "arena 40\nspawn healing 2 0 as h\nstep\nexpect !h.taken\nset player.health 99\nstep\nexpect h.taken && player.health == 100",
    );
}

#[test]
fn falling_out_of_the_level_kills() {
    play("arena 40\nset player.x 90\nuntil died\nstep 500\nexpect player.y > -20");
}

#[test]
fn the_thread_undoes_a_death_but_not_the_clock_or_its_own_uses() {
    let mut console = play("arena 200\nhold right\nstep 100");
    let x = console.ask("print player.x");
    console.run(&format!(
        "step 50\nset player.health 0\nstep 10\nthread 50\nexpect player.x == {x} && player.health == 100"
    ));
    console.run("expect tick == 160 && level.clock == 160 && level.threads == 2 && level.deaths == 0");
    console.refuses("thread 301", &["1 to 300"]);
    console.run("step\nthread 1\nthread 1");
    console.refuses("thread 1", &["used up"]);
}

#[test]
fn the_thread_follows_the_time_that_was_lived_and_replays() {
    let mut console = play("arena 200\nhold right\nstep 70");
    let x = console.ask("print player.x");
    let end = console.ask(&format!("step 230\nthread 200\nstep 20\nthread 50\nexpect player.x == {x}\nstep 300\nhash"));
    assert_eq!(console.ask("goto 0\ngoto 620\nhash"), end);
}
