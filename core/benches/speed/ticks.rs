use crate::{console, median, peers, seconds, timed, tower};
use std::io::Write;
use std::process::{Command, Stdio};

/// Seconds for the whole program, start-up and set-up included. `LABRYS_INSPECT` is its path.
fn through_program(script: &str) -> f64 {
    let Some(program) = std::env::var_os("LABRYS_INSPECT") else { return f64::NAN };
    seconds(|| {
        let mut child = Command::new(program).args(["run", "-"]).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success());
    })
}

pub fn against_peers() {
    println!("\nA whole tick, in microseconds. The ratios are to the faster peer; the target is 10.");
    println!(
        "{:>8} {:>9} {:>9} {:>9} {:>9} {:>7} {:>7} {:>7}",
        "enemies", "Box2D", "rapier", "library", "run", "library", "run", "moving"
    );
    for actors in [20, 200, 2_000, 10_000] {
        let (setup, ticks) = (tower::script(actors), (10_000_000 / actors).max(2_000) as u32);
        let (step, peer_ticks) = (format!("step {ticks}"), (400_000 / actors).max(100) as u32);
        let [box2d, rapier, library, program] = median(|| {
            let [library, program] = [timed(&mut console(&setup), &step), through_program(&format!("{setup}{step}"))];
            let per_tick = |seconds: f64| seconds / f64::from(ticks);
            [peers::box2d(actors, peer_ticks), peers::rapier(actors, peer_ticks), per_tick(library), per_tick(program)]
                .map(|seconds| seconds * 1e6)
        });
        let (peer, moving) = (box2d.min(rapier), 100.0 * share_moving(&setup));
        println!(
            "{actors:>8} {box2d:>9.1} {rapier:>9.1} {library:>9.1} {program:>9.1} {:>6.1}x {:>6.1}x {moving:>6.0}%",
            peer / library,
            peer / program
        );
    }
}

/// A crowd of one kind on a floor 64 wide, none of whom can die, round a hero who runs to and fro and jumps.
fn crowd(kind: &str, actors: usize) -> String {
    let health = format!("set player.health 1000000000\nset config.{kind}.health 1000000000\n");
    let spawns = (0..actors).map(|index| format!("spawn {kind} {} 0\n", 16.0 + 32.0 * index as f64 / actors as f64));
    [format!("arena 64\nset player.x 26\n{health}")].into_iter().chain(spawns).collect()
}

pub fn crowds() {
    const LAP: &str = "hold right\nstep 90\nhold right jump\nstep 30\nhold left\nstep 90\nhold left jump\nstep 30\n";
    const LAPS: usize = 5;
    println!(
        "\nA crowd of each kind, in microseconds a tick, and against the faster peer in the tower. The target is 4."
    );
    let sizes = [200, 2_000];
    let peers = sizes.map(|actors| {
        let ticks = (400_000 / actors) as u32;
        let [box2d, rapier] = median(|| [peers::box2d(actors, ticks), peers::rapier(actors, ticks)]);
        box2d.min(rapier) * 1e6
    });
    println!("{:>15} {:>8} {:>8}\n{:>15} {:>8.1} {:>8.1}", "kind", sizes[0], sizes[1], "peer", peers[0], peers[1]);
    for (kind, _) in labrys_core::config::Config::built_in().unwrap().kinds() {
        let tick = |actors| timed(&mut console(&crowd(&kind, actors)), &LAP.repeat(LAPS)) * 1e6 / (240 * LAPS) as f64;
        let [few, many] = median(|| sizes.map(tick));
        println!(
            "{kind:>15} {few:>8.1} {many:>8.1} {:>6.1}x {:>6.1}x",
            peers[0] / few,
            peers[1] / many,
            kind = kind.as_str()
        );
    }
}

/// Shows that the enemies really are walking and rushing, not standing about.
fn share_moving(setup: &str) -> f64 {
    const SAMPLES: u32 = 50;
    let mut console = console(setup);
    let sample = |_| {
        timed(&mut console, "step 37");
        let enemies = &console.world().enemies;
        enemies.iter().filter(|enemy| enemy.actor.body.at != enemy.actor.body.was_at).count() as f64
            / enemies.len() as f64
    };
    (0..SAMPLES).map(sample).sum::<f64>() / f64::from(SAMPLES)
}

pub fn growth() {
    println!("\nA tick with 200 enemies and ten times as much of one thing. The target is a cost of at most 10x.");
    let terrain =
        |index: usize| format!("solid {} {} 0.2 0.2\n", index % 200 * 63 / 200, 3.5 + 6.0 * (index / 200) as f64);
    let bolts = |index: usize| format!("bolt {} 9 skyOffset=9000\n", index % 64);
    let effects = |index: usize| format!("effect walker{} 9000 1\n", 1 + index % 200);
    let things: [(&str, &dyn Fn(usize) -> String); 3] =
        [("blocks", &terrain), ("projectiles", &bolts), ("effects", &effects)];
    for (name, line) in things {
        let setups = [2_000, 20_000].map(|count| tower::script(200) + &(0..count).map(line).collect::<String>());
        let [few, many] = median(|| setups.each_ref().map(|setup| timed(&mut console(setup), "step 1000") * 1e3));
        println!("{name:>12}: 2,000 take {few:.1} us, 20,000 take {many:.1} us: {:.1}x", many / few);
    }
}
