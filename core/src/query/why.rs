//! Puts into words the values that the rules decide by.

use crate::level::{Device, DeviceState};
use crate::rules::enemy::bids::{Bid, bids, is_paused};
use crate::rules::motion::with_effects;
use crate::world::{Actor, Charge, ChargeEnding, Enemy, Hit, Task, Weapon};
use crate::{Name, Refusal, Tick, World};
use serde::Serialize;
use serde_json::{Value, json};

/// A config value that governs an enemy.
#[derive(Debug, Clone, Serialize)]
pub struct InForce<'w> {
    /// Its key in the kind, such as `ranged.shots`.
    pub key: String,
    /// The path that `set` changes it by, which may lead into a boss phase.
    pub path: String,
    /// The value.
    pub value: &'w Value,
}

/// The reasons for what an actor is doing. It serialises to what `why` prints.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Why {
    /// The actor.
    pub name: Name,
    /// The task that ran in this tick.
    pub task: Option<Task>,
    /// Each of its tasks, from the highest priority down.
    pub tasks: Vec<TaskReason>,
    /// How its last charge ended.
    pub last_charge: Option<Sentence>,
    /// The sum behind its speed.
    pub speed: Sentence,
    /// The sum behind the last hit on it.
    pub last_hit: Option<Sentence>,
    /// The state of the hero's gifts, of a frozen enemy, or of a device and its doors.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// For a boss, its phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_phase: Option<u32>,
    /// For a boss, the values that its phases have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_force: Option<Value>,
}

/// Why a task wants to run, or does not.
#[derive(Debug, Clone, Serialize)]
pub struct TaskReason {
    /// The task.
    pub task: Task,
    /// -1 if it does not want to run.
    pub priority: i32,
    /// The reason in words.
    pub reason: String,
    #[serde(flatten)]
    numbers: Value,
}

/// An explanation. It serialises with the numbers behind it.
#[derive(Debug, Clone, Serialize)]
pub struct Sentence {
    #[serde(flatten)]
    before: Value,
    /// The words.
    pub text: String,
    #[serde(flatten)]
    after: Value,
}

/// It prints as JSON.
impl std::fmt::Display for Why {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        json!(self).fmt(out)
    }
}

impl World {
    /// Explains an actor or a device as it is now: each task's priority, its last charge, its speed and the last hit.
    pub fn why(&self, name: Name) -> Result<Why, Refusal> {
        if let Some(device) = self.terrain.device(name) {
            return Ok(self.why_device(device));
        }
        let (actor, enemy) = (self.actor(name).ok_or_else(|| self.unknown(name))?, self.enemies.get(name));
        let config = self.config.player();
        let hero = self.player.as_ref().filter(|_| enemy.is_none());
        let boost = hero.and_then(|hero| match hero.charge {
            Charge::Rush { .. } => Some(("rush", config.horns.speed_multiplier.get())),
            _ => config.boost(hero.sprint.active, hero.dashing()),
        });
        let (base, boost) = enemy.map_or((config.speed.get(), boost), |enemy| self.enemy_speed(enemy));
        let boss = enemy.filter(|enemy| self.kind_of(enemy).boss.is_some());
        let phased = || self.values_in_force(name).into_iter().filter(|value| value.path.contains(".boss.phases["));
        Ok(Why {
            name,
            task: enemy.and_then(|enemy| enemy.task),
            tasks: enemy.map_or(Vec::new(), |enemy| self.tasks(enemy)),
            last_charge: enemy.map_or(hero.and_then(|hero| hero.last_charge), |enemy| enemy.last_charge).map(ending),
            speed: speed(actor, base, boost),
            last_hit: actor.last_hit.map(hit),
            notes: enemy.map(|it| self.enemy_notes(it)).or(hero.map(|it| self.hero_notes(it))).unwrap_or_default(),
            boss_phase: boss.map(Enemy::boss_phase),
            in_force: boss.map(|_| json!(Vec::from_iter(phased()))),
        })
    }

    fn why_device(&self, device: &Device) -> Why {
        let moved = if let DeviceState::Lift(lift) = device.state { lift.moved.length() } else { 0.0 };
        let top = short(moved * f64::from(crate::TICK_RATE), 0.0);
        let speed = Sentence { before: Value::Null, text: top.to_string(), after: json!({ "top": top }) };
        let (task, tasks, last_charge, last_hit, boss_phase, in_force) = Default::default();
        let notes = self.device_notes(device);
        Why { name: device.name, task, tasks, last_charge, speed, last_hit, notes, boss_phase, in_force }
    }

    /// Every config value of an enemy, as its boss phase has it now.
    pub fn values_in_force(&self, name: Name) -> Vec<InForce<'_>> {
        let values = self.enemies.get(name).into_iter().flat_map(|enemy| self.config.in_force(enemy.kind_id));
        values.map(|(key, path, value)| InForce { key, path: format!("config.{path}"), value }).collect()
    }

    fn tasks(&self, enemy: &Enemy) -> Vec<TaskReason> {
        let target = self.player.as_ref().filter(|player| player.actor.alive() && self.progress.completed.is_none());
        let active = self.level.active_radius.zip(target.filter(|_| enemy.actor.alive()));
        let paused = active.is_some_and(|(radius, hero)| is_paused(enemy, &self.config, hero.actor.body.at, radius));
        let row = |(task, bid): (Task, Bid)| {
            let bid = if paused { Bid::Paused } else { bid };
            let priority = if bid.wants_to_run() { task.priority() } else { -1 };
            TaskReason { task, priority, reason: reason(task, bid, enemy), numbers: json!(bid) }
        };
        bids(enemy, self.kind_of(enemy), target, &self.terrain).map(row).collect()
    }

    fn enemy_speed(&self, enemy: &Enemy) -> (f64, Option<(&'static str, f64)>) {
        let kind = self.kind_of(enemy);
        let boost = match (enemy.charge, enemy.task) {
            (Charge::Rush { .. }, _) => kind.charge.as_ref().map(|charge| ("rush", charge.speed_multiplier.get())),
            (_, Some(Task::Wander)) => kind.wander.as_ref().map(|wander| ("wander", wander.speed_multiplier.get())),
            _ => None,
        };
        (kind.speed.get(), boost)
    }
}

/// Two decimals, unless that would hide a small number or which side of `boundary` it is on.
fn short(number: f64, boundary: f64) -> f64 {
    let rounded = (number * 100.0).round() / 100.0;
    if rounded == boundary { (number * 1e9).round() / 1e9 } else { rounded }
}

fn reason(task: Task, bid: Bid, enemy: &Enemy) -> String {
    let range_name = match task {
        Task::Charge => "aggro radius",
        Task::Chase => "follows within",
        _ => "range",
    };
    match bid {
        Bid::Dead => "it is dead".into(),
        Bid::Stunned { ticks_left } => format!("stunned, {ticks_left} ticks left"),
        Bid::Frozen => "a bolt or a gaze holds it".into(),
        Bid::Asleep => "it has not woken".into(),
        Bid::Paused => "paused, with the hero beyond the level's active radius".into(),
        Bid::Roaring { ticks_left } => format!("roaring, {ticks_left} ticks left"),
        Bid::Busy => "another attack or a leap is under way".into(),
        Bid::UnderWay { ticks_left } => format!("under way, {ticks_left} ticks left"),
        Bid::NoTarget => "no living target".into(),
        Bid::CoolingDown { ticks_left } => format!("cooling down, {ticks_left} ticks left"),
        Bid::Charging { ticks_left } => format!("in its {}, {ticks_left} ticks left", <&str>::from(enemy.charge)),
        Bid::TooFar { distance, range } | Bid::InRange { distance, range } => {
            format!("{} away, {range_name} {range}", short(distance, range))
        }
        Bid::Hidden { distance } => format!("{} away, but behind a wall", short(distance, 0.0)),
        Bid::HoldingFire { ticks_left } => format!("holds its fire after a freeze, {ticks_left} or more ticks left"),
        Bid::Always => "always wants to run".into(),
    }
}

fn ending((tick, reason): (Tick, ChargeEnding)) -> Sentence {
    let text = match reason {
        ChargeEnding::Landed => "it landed its hit",
        ChargeEnding::TimedOut => "its duration ran out",
        ChargeEnding::Wall => "a wall blocked it",
        ChargeEnding::Ledge => "it stopped at a ledge",
        ChargeEnding::Hazard => "it stopped at the edge of a hazard",
        ChargeEnding::ChargerDied => "the charger died",
        ChargeEnding::TargetGone => "its target died or was gone",
        ChargeEnding::HeadOn => "it met another rush head-on",
        ChargeEnding::Frozen => "the charger was frozen",
        ChargeEnding::Roared => "a new phase began",
        ChargeEnding::Stopped => "an edit stopped it",
    };
    Sentence { before: json!({ "tick": tick, "reason": reason }), text: text.into(), after: Value::Null }
}

fn speed(actor: &Actor, base: f64, boost: Option<(&str, f64)>) -> Sentence {
    let multiplier = boost.map_or(1.0, |(_, multiplier)| multiplier);
    let top = with_effects(base * multiplier, actor);
    let effects = actor.effects.list().iter().map(|effect| (effect.source.into(), effect.multiplier));
    let factors: String =
        boost.into_iter().chain(effects).map(|(name, by)| format!(" x {} ({name})", short(by, 0.0))).collect();
    let text = if factors.is_empty() {
        format!("{base}, with no multiplier")
    } else {
        format!("{base}{factors} = {}", short(top, 0.0))
    };
    let after = json!({ "base": base, "multiplier": multiplier, "effects": actor.effects.product(), "top": top });
    Sentence { before: Value::Null, text, after }
}

fn hit(hit: Hit) -> Sentence {
    let Hit { tick, by, weapon, base, multiplier, taken, damage } = hit;
    let cause = if weapon == Weapon::Axe { "past the guard" } else { "damageMultiplier" };
    let factors = [(multiplier, cause), (taken, "damageTaken")].into_iter().filter(|&(by, _)| by != 1.0);
    let factors: String = factors.map(|(by, cause)| format!(" x {by} ({cause})")).collect();
    let sum = if factors.is_empty() { factors } else { format!("{base}{factors}, rounded down = ") };
    let owner = by.map_or(String::new(), |by| format!("{by}'s "));
    let text = format!("{sum}{damage} from {owner}{} at tick {tick}", <&str>::from(weapon));
    let mut after = json!(hit);
    after.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    Sentence { before: Value::Null, text, after }
}
