//! What to paint. A picture depends on nothing else.

use crate::{Hint, Menu};
use labrys_core::Clock;
use labrys_core::history::Log;
use labrys_core::{Name, TICK_RATE, Ticks, World};

/// Everything on the screen.
#[derive(Clone, Copy, Default)]
pub struct View<'a> {
    pub scene: Option<Scene<'a>>,
    /// Over the dimmed scene, or over a backdrop of its own if there is none.
    pub menu: Option<&'a Menu>,
    pub message: Option<Message<'a>>,
}

/// A moment of play.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    /// Its recent events make the particles. Those after the world's tick are ignored.
    pub log: &'a Log,
    /// How far things are along the way from the tick before (0) to this one (1).
    pub blend: f64,
    /// The names of the keys in signs and prompts.
    pub keys: &'a Keys,
    /// Pause shows a badge in the HUD, and rewinding shows the thread.
    pub clock: Clock,
    /// Ticks for each 60th of a second. Nothing flashes above 1.
    pub speed: f64,
    pub comfort: Comfort,
    /// `None` shows the world alone.
    pub hud: Option<Hud<'a>>,
    /// Whether to show boxes, ranges, names and tasks.
    pub overlay: bool,
    pub selected: Option<Name>,
    /// Another branch, all of whose actors show as ghosts.
    pub compared: Option<&'a World>,
    /// A best run, whose player shows as a ghost.
    pub ghost: Option<&'a World>,
}

impl<'a> Scene<'a> {
    /// The world at the end of its tick, in normal play, with a plain HUD.
    pub fn new(world: &'a World, log: &'a Log, keys: &'a Keys) -> Self {
        Self {
            world,
            log,
            blend: 1.0,
            keys,
            clock: Clock::Running,
            speed: 1.0,
            comfort: Comfort { shake: true, flashes: true },
            hud: Some(Hud::default()),
            overlay: false,
            selected: None,
            compared: None,
            ghost: None,
        }
    }
}

/// Effects that a player may turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comfort {
    pub shake: bool,
    pub flashes: bool,
}

/// What the HUD shows beyond the state of the world.
#[derive(Clone, Copy, Default)]
pub struct Hud<'a> {
    /// The strip along the bottom. It is left out if empty.
    pub controls: &'a [Hint],
    /// The time to beat, shown below the clock.
    pub best: Option<Ticks>,
}

/// A notice near the bottom of the screen.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub text: &'a str,
    /// Whether something went wrong.
    pub bad: bool,
    /// From 0 to 1, to fade it out.
    pub opacity: f32,
}

/// The key of each action, such as `jump` and `Space`. The actions are the buttons' names, and `thread`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub Vec<(String, String)>);

impl Keys {
    /// The key of an action that is written in any letter case.
    pub fn of(&self, action: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(action)).map(|(_, key)| key.as_str())
    }
}

/// A time as the HUD writes it, such as `1:07.25`.
pub fn clock_text(Ticks(ticks): Ticks) -> String {
    let seconds = ticks / TICK_RATE;
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, ticks % TICK_RATE * 100 / TICK_RATE)
}
