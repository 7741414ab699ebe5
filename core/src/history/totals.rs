//! Sums over the whole of the current branch.

use super::History;
use crate::edit::{Edit, Field};
use crate::query::{Expression, Node, Scope};
use crate::world::{EventKind, Weapon};
use crate::{Monitor, Name, PLAYER, Refusal, Tick, World};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// What happened on a branch, summed.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// The length of the branch.
    pub ticks: Tick,
    /// What hurt the hero, most damage first.
    pub taken: Vec<DamageTotal>,
    /// What hurt the enemies, most damage first.
    pub dealt: Vec<DamageTotal>,
    /// The rushes of each charger, in order of name.
    pub rushes: Vec<RushTotal>,
    /// How often the hero died.
    pub deaths: u32,
    /// How many enemies died.
    pub kills: u32,
    /// How often the hero turned frozen.
    pub freezes: u32,
    /// The ticks in which the hero was frozen.
    pub frozen_ticks: Tick,
    /// The ticks in which the hero sprinted.
    pub sprint_ticks: Tick,
    /// The points that sprinting drained.
    pub gauge_spent: u64,
}

/// The damage from one source.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct DamageTotal {
    /// Who dealt it, if anyone did.
    pub attacker: Option<Name>,
    /// What dealt it.
    pub weapon: Weapon,
    /// How often.
    pub hits: u32,
    /// How much.
    pub damage: u64,
}

/// The rushes of one charger.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct RushTotal {
    /// The charger.
    pub entity: Name,
    /// Rushes that got past their windup.
    pub started: u32,
    /// Hits that they dealt.
    pub landed: u32,
    /// Rushes that something stood in the way of.
    pub blocked: u32,
}

/// Totals while they are being summed.
#[derive(Default)]
struct Tally {
    totals: Totals,
    /// By whether the hero took it, its attacker and its weapon.
    damage: BTreeMap<(bool, Option<Name>, &'static str), DamageTotal>,
    rushes: BTreeMap<Name, RushTotal>,
    was_frozen: bool,
    gauge: u32,
}

impl Tally {
    fn add(&mut self, world: &World, mut gauge_was_set: bool) {
        for event in &world.events {
            let (entity, is_hero) = (event.entity, event.entity == PLAYER);
            let rushes = self.rushes.entry(entity);
            match event.kind {
                EventKind::Damaged { damage, weapon, attacker, .. } => {
                    let total = self.damage.entry((is_hero, attacker, weapon.into()));
                    let total = total.or_insert(DamageTotal { attacker, weapon, hits: 0, damage: 0 });
                    (total.hits, total.damage) = (total.hits.saturating_add(1), total.damage + u64::from(damage));
                }
                EventKind::ChargeRushStart { .. } => rushes.or_default().started += 1,
                EventKind::TouchAttackHit { .. } => rushes.or_default().landed += 1,
                EventKind::MovementBlocked => rushes.or_default().blocked += 1,
                EventKind::Died if is_hero => self.totals.deaths += 1,
                EventKind::Died => self.totals.kills += 1,
                EventKind::Respawned | EventKind::ThreadPulled { .. } => gauge_was_set = true,
                _ => {}
            }
        }
        let Some(player) = &world.player else { return };
        let (frozen, totals) = (player.actor.effects.frozen(), &mut self.totals);
        totals.freezes += u32::from(frozen && !self.was_frozen);
        totals.frozen_ticks += u32::from(frozen);
        totals.sprint_ticks += u32::from(player.sprint.active);
        totals.gauge_spent += u64::from(if gauge_was_set { 0 } else { self.gauge.saturating_sub(player.sprint.gauge) });
        (self.was_frozen, self.gauge) = (frozen, player.sprint.gauge);
    }

    fn finish(self, ticks: Tick) -> Totals {
        let [taken, dealt] = [true, false].map(|by_hero| {
            let mut all: Vec<_> = self.damage.iter().filter(|it| it.0.0 == by_hero).map(|it| it.1.clone()).collect();
            all.sort_by_key(|total| std::cmp::Reverse(total.damage));
            all
        });
        let rushes = self.rushes.into_iter().map(|(entity, total)| RushTotal { entity, ..total }).collect();
        Totals { ticks, taken, dealt, rushes, ..self.totals }
    }
}

impl History {
    fn for_each_tick(
        &mut self,
        monitor: &Monitor,
        mut visit: impl FnMut(Scope) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.scan(0..=self.script().end, monitor, |scope| visit(scope).map(ControlFlow::Continue)).map(drop)
    }

    pub(crate) fn totals(&mut self, monitor: &Monitor) -> Result<Totals, Refusal> {
        let (script, mut tally) = (self.script().clone(), Tally::default());
        let sets_gauge = |edit: &Edit| {
            matches!(edit, Edit::Set { field: Field::Gauge, .. } | Edit::Configure(_) | Edit::Reconfig(_))
        };
        self.for_each_tick(monitor, |Scope { world, .. }| {
            let edited = script.has_entries_at(world.tick) && script.edits(world.tick..=world.tick).any(sets_gauge);
            tally.add(world, edited);
            Ok(())
        })?;
        Ok(tally.finish(script.end))
    }

    /// The number of ticks in which `condition` is true.
    pub(crate) fn count(&mut self, condition: &Expression, monitor: &Monitor) -> Result<Tick, Refusal> {
        let mut count = 0;
        self.for_each_tick(monitor, |scope| condition.is_true(scope).map(|is_true| count += Tick::from(is_true)))?;
        Ok(count)
    }

    /// The total of a number over all ticks.
    pub(crate) fn sum(&mut self, amount: &Expression, monitor: &Monitor) -> Result<f64, Refusal> {
        let mut sum = 0.0;
        self.for_each_tick(monitor, |scope| add(&mut sum, amount.node(scope)?, amount))?;
        Ok(sum)
    }

    /// The total of an event's field for each value of another.
    pub(crate) fn sum_by(
        &mut self,
        amount: &Expression,
        key: &str,
        monitor: &Monitor,
    ) -> Result<BTreeMap<String, f64>, Refusal> {
        let (grouping, mut sums) = (amount.grouped_by(key)?, BTreeMap::new());
        self.for_each_tick(monitor, |scope| {
            grouping.rows(scope.world).try_for_each(|(key, node)| add(sums.entry(key).or_default(), node, amount))
        })?;
        Ok(sums)
    }
}

fn add(sum: &mut f64, node: Node, amount: &Expression) -> Result<(), Refusal> {
    *sum += match node {
        Node::Number(number) => number,
        Node::Bool(truth) => truth.into(),
        Node::Null => 0.0,
        _ => return Err(Refusal::new(format!("`{}` is not a number, so it has no sum", amount.text()))),
    };
    if sum.is_finite() { Ok(()) } else { Err(Refusal::new("the sum is not a finite number")) }
}
