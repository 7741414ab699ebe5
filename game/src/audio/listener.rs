use super::cues;
use labrys_core::level::Act;
use labrys_core::world::{Actor, Stance};
use labrys_core::{TICK_RATE, Tick, Vec2, World};
use labrys_runner::{Clock, Frame};
use labrys_sound::{Command, Effect, Placement, Theme};
use std::collections::HashMap;

/// Sounds are at full loudness within this many units of the camera, and fade out by `AUDIBLE_DISTANCE`.
const NEAR: f64 = 12.0;
const AUDIBLE_DISTANCE: f64 = 30.0;
/// How far to one side a sound is at the edge of the view. A sound in one ear only is tiring.
const WIDEST_PAN: f64 = 0.8;
/// Units walked between footfalls.
const STEP: f64 = 1.6;
/// A longer gap between frames is a jump through history, or a stall whose sounds are stale.
const LONGEST_GAP: Tick = TICK_RATE;

/// Each act's boss, and its music.
const BOSS_THEMES: [(&str, Theme); 3] =
    [("asterion", Theme::Asterion), ("cerberus", Theme::Cerberus), ("zeus", Theme::Zeus)];

/// Turns the frames that the window sees into commands for the mixer.
#[derive(Debug, Default)]
pub struct Listener {
    last: Option<Heard>,
}

#[derive(Debug, Clone, Copy)]
struct Heard {
    history: u64,
    tick: Tick,
    /// How many of that tick's events. An edit can add more.
    events: usize,
    steps: i64,
    rewinding: bool,
}

impl Listener {
    /// The sounds of all that happened since the last frame.
    pub fn hear(&mut self, frame: &Frame) -> Vec<Command> {
        let world = &frame.world;
        let hero = world.player.as_ref().map(|player| &player.actor);
        let now = Heard {
            history: frame.history,
            tick: world.tick,
            events: world.events.len(),
            steps: hero.map_or(0, |hero| (hero.animation.stride / STEP) as i64),
            rewinding: matches!(frame.clock, Clock::Rewinding(_)),
        };
        let last = self.last.filter(|last| last.history == now.history).unwrap_or(now);
        let began_rewinding = now.rewinding && !last.rewinding;
        // The thread shows old ticks, but history carries on from where it was pulled.
        self.last = Some(if now.rewinding { Heard { rewinding: true, ..last } } else { now });

        let running = frame.clock == Clock::Running;
        let rushing = world.enemies.iter().map(|enemy| &enemy.actor).filter(|actor| stance(actor) == Stance::Rush);
        let frozen = world.actors().filter(|actor| actor.alive() && actor.effects.frozen());
        let mut commands = vec![
            sustain(Effect::Hooves, rushing.filter(|_| running), world),
            sustain(Effect::Hum, frozen.filter(|_| running), world),
        ];
        commands.extend(began_rewinding.then_some(Command::Play(Effect::Thread, Placement::CENTRE)));
        if running && now.tick.checked_sub(last.tick).is_some_and(|gap| gap <= LONGEST_GAP) {
            let events = frame.log.during(last.tick..=now.tick).skip(last.events);
            let cues = events.filter_map(|event| Some((cues::effect(event)?, event.at)));
            let step = hero.filter(|_| now.steps != last.steps).and_then(footfall);
            commands.extend(nearest_of_each(cues.chain(step), world));
        }
        commands
    }

    /// The music of a world: a boss's while one is near, and otherwise the act's.
    pub fn theme(world: &World, playing: Option<Theme>) -> Theme {
        // Once a fight has begun, it takes more than a step back to end its music.
        let in_fight = BOSS_THEMES.iter().any(|&(_, theme)| playing == Some(theme));
        let reach = if in_fight { 2.0 * AUDIBLE_DISTANCE } else { 1.5 * NEAR };
        let mut near = world.enemies.iter().filter(|enemy| distance(enemy.actor.body.at, world) < reach);
        let Some(boss) = near.find(|enemy| enemy.actor.alive() && !enemy.asleep && world.kind_of(enemy).boss.is_some())
        else {
            return Self::theme_of_act(world.level.act);
        };
        // A boss of the user's own has the music of its act's boss.
        let own = BOSS_THEMES.iter().find(|(name, _)| boss.kind.to_lowercase().contains(name));
        own.unwrap_or(&BOSS_THEMES[world.level.act as usize]).1
    }

    pub fn theme_of_act(act: Act) -> Theme {
        match act {
            Act::Labyrinth => Theme::Labyrinth,
            Act::Underworld => Theme::Underworld,
            Act::Olympus => Theme::Olympus,
        }
    }
}

fn stance(actor: &Actor) -> Stance {
    actor.animation.now.stance
}

fn footfall(hero: &Actor) -> Option<(Effect, Vec2)> {
    match stance(hero) {
        Stance::Walk => Some((Effect::Footstep, hero.body.at)),
        Stance::Sprint => Some((Effect::QuickStep, hero.body.at)),
        _ => None,
    }
}

fn sustain<'w>(effect: Effect, sources: impl Iterator<Item = &'w Actor>, world: &World) -> Command {
    let nearest = sources.map(|actor| actor.body.at).reduce(|one, other| nearer(one, other, world));
    nearest
        .and_then(|at| place(effect, at, world))
        .map_or(Command::Release(effect), |place| Command::Hold(effect, place))
}

/// A crowd makes the same sound hundreds of times in a frame, and the mixer would only merge them.
fn nearest_of_each(cues: impl Iterator<Item = (Effect, Vec2)>, world: &World) -> impl Iterator<Item = Command> {
    let mut nearest = HashMap::new();
    for (effect, at) in cues {
        nearest.entry(effect).and_modify(|other| *other = nearer(at, *other, world)).or_insert(at);
    }
    nearest.into_iter().filter_map(|(effect, at)| Some(Command::Play(effect, place(effect, at, world)?)))
}

fn distance(at: Vec2, world: &World) -> f64 {
    at.distance(world.camera.at)
}

fn nearer(one: Vec2, other: Vec2, world: &World) -> Vec2 {
    if distance(one, world) < distance(other, world) { one } else { other }
}

fn place(effect: Effect, at: Vec2, world: &World) -> Option<Placement> {
    let least = if cues::is_global(effect) { 0.5 } else { 0.0 };
    let gain = ((AUDIBLE_DISTANCE - distance(at, world)) / (AUDIBLE_DISTANCE - NEAR)).clamp(least, 1.0);
    let pan = ((at.x - world.camera.at.x) / NEAR).clamp(-1.0, 1.0) * WIDEST_PAN;
    (gain > 0.0).then(|| Placement::new(pan as f32, gain as f32))
}
