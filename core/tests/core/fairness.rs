//! Rules that keep a hit, a freeze and a death fair.

use crate::support::{play, shipped};

#[test]
fn however_many_casters_there_are_a_thaw_leaves_time_to_get_away() {
    for caster in ["stormHarpy", "medusa"] {
        let mut console = play("arena 60\nset player.x 30\nset player.health 100000");
        (0..12).for_each(|number| _ = console.run(&format!("spawn {caster} {} 0\nstep 17", 22 + number % 4)));
        for _ in 0..5 {
            console.run("until thawed");
            (0..60).for_each(|_| _ = console.run("step\nexpect !player.frozen"));
        }
    }
}

#[test]
fn what_stops_the_axe_stops_a_blow() {
    play("solid 5 0 1 10\nset player.x 4.6\nspawn skeleton 6.4 0\nstep 200\nexpect player.health == 100");
    play("solid 0 1.8 9 0.2\nspawn minotaur 2 2 as m\nset config.minotaur.charge null\nstep 200")
        .run("expect player.health == 100");
    play("set player.x 4.6\nspawn skeleton 6.4 0\nstep 60\nexpect player.health < 100");
}

#[test]
fn a_blow_or_a_shot_goes_where_its_warning_points() {
    let mut console = play("set config.zeus.ranged null\nset player.x 18\nspawn zeus 20 0 as z");
    console.run("until z.melee.phase == \"windup\" && z.melee.ticksLeft == 2\nset player.x 21\nstep 2");
    console.run("expect meleeAttackMissed && player.health == 100");
    for kind in ["rangedSkeleton", "rangedHarpy", "cyclops"] {
        let mut console = play(&format!("set player.x 14\nspawn {kind} 20 0 as k"));
        console.run("until k.ranged.phase == \"windup\" && k.ranged.ticksLeft == 2\nset player.x 26\nstep 2");
        console.run("expect projectiles[0].vx < 0");
    }
}

#[test]
fn the_thread_leads_back_to_before_a_death_however_long_ago_that_was() {
    let dead = "hold right\nstep 100\nhold\nset player.health 0\nstep 400";
    play(dead).run("thread 20\nexpect player.alive && player.x > 9 && player.x < 10 && level.threads == 2");
    play(dead).run("tap jump\nstep 5\nthread 30\nexpect player.alive && player.x > 8 && level.deaths == 0");
    play("set player.health 0\nstep 9").refuses("thread 5", &["nothing"]);
}

#[test]
fn a_door_whose_keys_stay_gone_stays_open_after_a_respawn() {
    let mut console = play("level asterion\nstep\nremove asterion\nexpect level.cleared == 1");
    console.run("respawn\nexpect level.cleared == 1\nstep\nexpect !doorOpened");
}

#[test]
fn a_respawn_is_on_safe_ground() {
    for map in ["tall", "pit"] {
        let mut console = play(&format!("level {}", shipped(&format!("tests/fixtures/{map}-checkpoint.tmx"))));
        console.run("hold right\nuntil player.x > 9\ntap jump 20\nuntil checkpointReached\nhold\nrespawn\nstep 300");
        console.run("expect player.health == 100 && player.grounded && level.deaths == 0 && player.x > 8");
    }
}

#[test]
fn crossing_the_current_checkpoint_again_saves() {
    let mut console = play(&format!("level {}", shipped("tests/fixtures/tall-checkpoint.tmx")));
    console.run(
        "spawn key 15 6 as k\nspawn sprintRefill 14 6 as r\nhold right\nuntil k.taken\nhold left\nuntil player.x < 8",
    );
    console.run("hold\nset player.health 0\nrespawn\nexpect k.taken");
    console.run("expect !r.taken # or a wasted refill could leave the way ahead impossible");
}
