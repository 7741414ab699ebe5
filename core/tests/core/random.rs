//! Random input and random commands that fit a world.

use labrys_core::level::built_in_levels;
use labrys_core::{Button, Buttons, World};
use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::IntoEnumIterator;

/// A list of choices from proptest, which shrinks it when a test fails. Past its end, every choice is the first.
pub struct Random(std::vec::IntoIter<u32>);

/// Runs a test on seeded lists of this many choices.
pub fn for_cases(cases: u64, choices: usize, test: impl Fn(Random)) {
    let config =
        Config { cases: cases as u32, rng_seed: RngSeed::Fixed(1), max_shrink_time: 30_000, ..Config::default() };
    let mut runner = TestRunner::new(Config { failure_persistence: None, ..config });
    let run = |choices: Vec<u32>| {
        test(Random(choices.into_iter()));
        Ok(())
    };
    runner
        .run(&proptest::collection::vec(any::<u32>(), choices), run)
        .unwrap_or_else(|failure| panic!("{failure:.2000}"));
}

/// A size from the environment, for runs longer than CI's.
pub fn size(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |size| size.parse().unwrap())
}

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next().unwrap_or(0) as usize % limit
    }

    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> T {
        let mut options: Vec<_> = options.into_iter().collect();
        options.swap_remove(self.below(options.len()))
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        ((least + (most - least) * self.below(10_000) as f64 / 10_000.0) * 100.0).round() / 100.0
    }

    pub fn buttons(&mut self) -> Buttons {
        Button::iter().filter(|&button| self.below(if button == Button::Right { 2 } else { 4 }) == 0).collect()
    }

    /// A level, or an arena with random terrain and a crowd.
    pub fn start(&mut self) -> String {
        if self.below(4) > 0 {
            return format!("level {}", self.pick(built_in_levels()));
        }
        let mut script = "arena 50\nset player.health 5000\n".to_owned();
        for _ in 0..6 {
            let [x, y, width, height] =
                [(0.0, 45.0), (0.0, 4.0), (0.1, 4.0), (0.1, 2.0)].map(|(least, most)| self.between(least, most));
            script += &format!("{} {x} {y} {width} {height}\n", self.pick(["solid", "solid", "hazard"]));
            script += &format!(
                "spawn {} {} 0\n",
                self.pick(["minotaur", "centaur", "asterion", "zeus", "cyclops"]),
                self.between(2.0, 48.0)
            );
        }
        script
    }

    /// An edit that is likely, but not sure, to fit.
    pub fn edit(&mut self, world: &World) -> String {
        let bounds = world.terrain.bounds();
        let (x, y) = (self.between(bounds.min.x, bounds.max.x), self.between(bounds.min.y, bounds.max.y));
        let name = self.pick(world.names().chain(["player".into(); 3]));
        let kind = self.pick(world.config.kinds().map(|(name, _)| name.as_str()));
        match self.below(16) {
            0 | 1 => format!("spawn {kind} {x} {y}"),
            2 => format!("spawn {} {x} {y}", self.pick(["sprintRefill", "healing"])),
            3 => format!("remove {name}"),
            4 | 5 => format!("set player.x {x}"),
            6 => format!("set {name}.y {y}"),
            7 => format!("set {name}.{} {}", self.pick(["vx", "vy"]), self.between(-900.0, 900.0)),
            8 => format!("set {name}.health {}", self.pick([0, 1, 30, 900])),
            9 => format!(
                "set config.{kind}.{} {}",
                self.pick(["speed", "width", "height", "flightDamping"]),
                self.between(0.0, 4.0)
            ),
            10 => format!("set config.{kind}.{} null", self.pick(["charge", "melee", "ranged", "chase", "wander"])),
            11 => format!("charge {name} {x} {y}"),
            12 => format!("bolt {x} {y} damage=3 targets={}", self.pick(["player", "everyone"])),
            13 => format!("effect {name} {} {}", 1 + self.below(90), self.pick([0.0, 0.5, 3.0, 40.0])),
            14 => format!("thread {}", 1 + self.below(300)),
            _ => "respawn".into(),
        }
    }
}
