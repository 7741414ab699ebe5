//! Puts into words the values that the rules decide by.

use crate::rules::enemy::bids::{Bid, bids};
use crate::rules::motion::affected;
use crate::world::{Actor, Charge, ChargeEnding, Enemy, Hit, Player, Task, Weapon};
use crate::{Name, Refusal, World};
use serde_json::{Value, json};

/// A config value that governs an enemy.
#[derive(Debug, Clone, serde::Serialize)]
pub struct InForce<'w> {
    /// Its key in the kind, such as `ranged.shots`.
    pub key: String,
    /// The path that `set` changes it by, which may lead into a boss phase.
    pub path: String,
    /// The value.
    pub value: &'w Value,
}

impl World {
    /// Explains an actor as it is now: each task's priority, its last charge, its speed and the last hit on it.
    pub fn why(&self, name: Name) -> Result<Value, Refusal> {
        let actor = self.actor(name).ok_or_else(|| self.unknown(name))?;
        let enemy = self.enemies.get(name);
        let (base, boost) = match (enemy, &self.player) {
            (Some(enemy), _) => self.enemy_pace(enemy),
            (None, player) => {
                (self.config.player().speed.get(), player.as_ref().and_then(|player| self.player_pace(player)))
            }
        };
        let ending = |(tick, reason)| json!({ "tick": tick, "reason": reason, "text": ending_text(reason) });
        let boss = enemy.filter(|enemy| self.kind_of(enemy).boss.is_some());
        let phased = self.values_in_force(name).into_iter().filter(|value| value.path.contains(".boss.phases["));
        let why = json!({
            "name": name,
            "task": enemy.and_then(|enemy| enemy.task),
            "tasks": enemy.map_or(Vec::new(), |enemy| self.tasks(enemy)),
            "lastCharge": enemy.and_then(|enemy| enemy.last_charge).map(ending),
            "speed": speed(actor, base, boost),
            "lastHit": actor.last_hit.map(hit),
        });
        Ok(with_numbers(
            why,
            json!(boss.map(|boss| json!({ "bossPhase": boss.phase(), "inForce": Vec::from_iter(phased) }))),
        ))
    }

    /// Every config value of an enemy, as its boss phase has it now.
    pub fn values_in_force(&self, name: Name) -> Vec<InForce<'_>> {
        let values = self.enemies.get(name).into_iter().flat_map(|enemy| self.config.in_force(enemy.form));
        values.map(|(key, path, value)| InForce { key, path: format!("config.{path}"), value }).collect()
    }

    fn tasks(&self, enemy: &Enemy) -> Vec<Value> {
        let target = self.player.as_ref().filter(|player| player.actor.alive() && self.progress.completed.is_none());
        let row = |(task, bid): (Task, Bid)| {
            let priority = if bid.wants_to_run() { task.priority() } else { -1 };
            with_numbers(json!({ "task": task, "priority": priority, "reason": reason(task, bid, enemy) }), json!(bid))
        };
        bids(enemy, self.kind_of(enemy), target, &self.terrain).map(row).collect()
    }

    fn enemy_pace(&self, enemy: &Enemy) -> (f64, Option<(&'static str, f64)>) {
        let kind = self.kind_of(enemy);
        let boost = match (enemy.charge, enemy.task) {
            (Charge::Rush { .. }, _) => kind.charge.as_ref().map(|charge| ("rush", charge.speed_multiplier.get())),
            (_, Some(Task::Wander)) => kind.wander.as_ref().map(|wander| ("wander", wander.speed_multiplier.get())),
            _ => None,
        };
        (kind.speed.get(), boost)
    }

    fn player_pace(&self, player: &Player) -> Option<(&'static str, f64)> {
        self.config.player().boost(player.sprint.active, player.dodging())
    }
}

fn with_numbers(mut object: Value, numbers: Value) -> Value {
    if numbers.is_object() {
        json_patch::merge(&mut object, &numbers);
    }
    object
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

fn ending_text(reason: ChargeEnding) -> &'static str {
    match reason {
        ChargeEnding::Landed => "it landed its hit",
        ChargeEnding::TimedOut => "its duration ran out",
        ChargeEnding::Wall => "a wall blocked it",
        ChargeEnding::Ledge => "it stopped at a ledge",
        ChargeEnding::Hazard => "it stopped at the edge of a hazard",
        ChargeEnding::ChargerDied => "the charger died",
        ChargeEnding::TargetGone => "its target died or was gone",
        ChargeEnding::Stopped => "an edit stopped it",
    }
}

fn speed(actor: &Actor, base: f64, boost: Option<(&str, f64)>) -> Value {
    let multiplier = boost.map_or(1.0, |(_, multiplier)| multiplier);
    let top = affected(base * multiplier, actor);
    let effects = actor.effects.list().iter().map(|effect| (effect.source.into(), effect.multiplier));
    let factors: String =
        boost.into_iter().chain(effects).map(|(name, by)| format!(" x {} ({name})", short(by, 0.0))).collect();
    let text = if factors.is_empty() {
        format!("{base}, with no multiplier")
    } else {
        format!("{base}{factors} = {}", short(top, 0.0))
    };
    json!({ "text": text, "base": base, "multiplier": multiplier, "effects": actor.effects.product(), "top": top })
}

fn hit(hit: Hit) -> Value {
    let Hit { tick, by, weapon, base, multiplier, damage } = hit;
    let cause = if weapon == Weapon::Axe { "past the guard" } else { "damageMultiplier" };
    let sum =
        if multiplier == 1.0 { String::new() } else { format!("{base} x {multiplier} ({cause}), rounded down = ") };
    let owner = by.map_or(String::new(), |by| format!("{by}'s "));
    with_numbers(
        json!({ "text": format!("{sum}{damage} from {owner}{} at tick {tick}", <&str>::from(weapon)) }),
        json!(hit),
    )
}
