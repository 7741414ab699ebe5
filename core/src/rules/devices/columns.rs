//! Columns: a rush rocks one, and it falls on whoever is under it and becomes a bridge or breaks.

use crate::geometry::{EPSILON, first_contact};
use crate::level::{Block, BlockKind, Column, DevicePlan, DeviceState, Falls, Mechanism};
use crate::rules::damage::{self, Damage};
use crate::rules::{Entities, TickContext};
use crate::world::{Actor, EventKind, Weapon};
use crate::{Name, Rect, Ticks, Timer, Vec2, World};

/// The sine of the lean from which it hurts. Until then it is only leaving its place.
const HARMFUL_LEAN: f64 = 0.3;
const KNOCKBACK: f64 = 8.0;

/// Rocks the column, if any, that has just stopped this actor's rush.
pub(in crate::rules) fn rock(rusher: &Actor, context: &mut TickContext) {
    let (body, ahead) = (&rusher.body, rusher.body.facing.sign());
    let front = body.rect().moved(Vec2::X * ahead * 100.0 * EPSILON);
    let touched = |block: &Block| block.area.overlaps(front) && !block.area.overlaps(body.rect());
    let met = context.terrain.around(&body.nearby).find(|(_, block)| block.kind == BlockKind::Column && touched(block));
    let Some((id, index)) = met.map(|(id, _)| (id, context.terrain.device_index(id))) else { return };
    let Some(DevicePlan { name, mechanism: Mechanism::Column(config), .. }) = context.level.devices.get(index) else {
        return;
    };
    let way = match config.falls {
        Falls::Away => ahead,
        Falls::Back => -ahead,
        Falls::Left => -1.0,
        Falls::Right => 1.0,
    };
    // This tick's count is still to come.
    let timer = Timer::new(Ticks(Column::ROCKING.0 + 1));
    let device = &mut context.terrain.devices[index];
    (device.state, device.since) = (DeviceState::Column(Column::Rocking { way, timer }), context.tick);
    context.clear(id, *name, EventKind::ColumnRocked { by: rusher.name, ticks: Column::ROCKING });
}

/// Breaks the columns that stand on a floor which has given way.
pub(in crate::rules) fn break_on(floor: Rect, context: &mut TickContext) {
    for index in 0..context.terrain.devices.len() {
        let device = &mut context.terrain.devices[index];
        let on_floor = floor.grown(EPSILON).contains(Rect::around(device.block.area.feet(), Vec2::ZERO));
        if on_floor && device.state == DeviceState::Column(Column::Standing) {
            (device.state, device.since) = (DeviceState::Column(Column::Broken { way: 1.0 }), context.tick);
            let (id, name) = (device.id, device.name);
            context.clear(id, name, EventKind::ColumnLanded { bridge: false });
        }
    }
}

pub(super) fn step(index: usize, world: &mut World) {
    let (context, entities) = &mut world.split();
    let (plan, device) = (&context.level.devices[index], &mut context.terrain.devices[index]);
    let (id, DeviceState::Column(column), Mechanism::Column(config)) = (device.id, &mut device.state, &plan.mechanism)
    else {
        return;
    };
    let now = match column {
        Column::Rocking { way, timer } => {
            if !timer.count() {
                return;
            }
            let (way, ticks) = (*way, Ticks(context.terrain.fall(index).len() as u32));
            context.emit_at_block(plan.name, id, EventKind::ColumnToppled { ticks });
            Column::Falling { way, timer: Timer::new(ticks), struck: Vec::new() }
        }
        Column::Falling { way, timer, struck } => {
            let (way, mut timer, mut struck) = (*way, *timer, std::mem::take(struck));
            let shaft = context.terrain.fall(index)[timer.elapsed().0 as usize] * Vec2::new(way, 1.0);
            let landed = timer.count();
            // The line along its back, which ends level with the floor, and so meets all who stand there.
            let (foot, length) = (plan.hinge(way) + Vec2::Y * 0.05, plan.area.size().y);
            let wall = context.terrain.first_wall(Rect::around(foot, Vec2::ZERO), shaft * length);
            let reach = shaft * length * wall.unwrap_or(1.0);
            if shaft.x.abs() >= HARMFUL_LEAN {
                let front = foot - shaft.perp() * way * plan.area.size().x;
                for from in [front, foot] {
                    crush(plan.name, config.damage.get(), (from, reach), &mut struck, entities, context);
                }
            }
            if landed || wall.is_some() {
                let bridge = config.bridge && wall.is_none();
                context.emit_at(plan.name, foot + reach / 2.0, EventKind::ColumnLanded { bridge });
                if bridge {
                    context.terrain.devices[index].block = Block { kind: BlockKind::Bridge, area: plan.lying(way) };
                    context.terrain.restore(id);
                }
                if bridge { Column::Fallen { way } } else { Column::Broken { way } }
            } else {
                Column::Falling { way, timer, struck }
            }
        }
        Column::Standing | Column::Fallen { .. } | Column::Broken { .. } => return,
    };
    context.terrain.devices[index].state = DeviceState::Column(now);
}

/// Hits, once each, the actors that one side of a column passes through.
fn crush(
    name: Name,
    base: u32,
    (foot, reach): (Vec2, Vec2),
    struck: &mut Vec<Name>,
    entities: &mut Entities,
    context: &mut TickContext,
) {
    let mut is_hit = |actor: &Actor| {
        let under = (actor.body.at.x - foot.x) * reach.x > 0.0
            && first_contact(Rect::around(foot, Vec2::ZERO), reach, actor.body.rect()).is_some();
        let hit = under && actor.alive() && !struck.contains(&actor.name);
        struck.extend(hit.then_some(actor.name));
        hit
    };
    let blow =
        || Damage { by: Some(name), knockback: KNOCKBACK.copysign(reach.x), ..Damage::plain(Weapon::Column, base) };
    if let Some(hero) = entities.player.as_mut().filter(|_| entities.progress.completed.is_none())
        && !hero.dashing()
        && is_hit(&hero.actor)
    {
        damage::hurt(&mut hero.actor, blow(), context);
    }
    for enemy in entities.enemies.iter_mut().filter(|enemy| is_hit(&enemy.actor)) {
        damage::hurt_enemy(enemy, blow(), context);
    }
}
