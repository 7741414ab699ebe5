//! What `why` says of gifts, freezes and devices.

use crate::level::{Column, Device, DeviceState, Leg, Mechanism, Plate, Returns};
use crate::world::{Charge, Enemy, Player};
use crate::{Name, PLAYER, World};

impl World {
    pub(super) fn hero_notes(&self, hero: &Player) -> Vec<String> {
        let (gifts, cost, gauge) = (self.progress.gifts, self.config.player().horns.cost.get(), hero.sprint.gauge);
        let horns = gifts.horns.then(|| match hero.charge {
            _ if hero.stun.running() => format!("horns: stunned, {} ticks left", hero.stun.left),
            Charge::Ready if gauge < cost => format!("horns: a charge costs {cost}, and the gauge has {gauge}"),
            Charge::Ready => format!("horns: ready, for {cost} of the gauge's {gauge}"),
            charge => format!("horns: in the {}, {} ticks left", <&str>::from(charge), charge.timer().left),
        });
        let axe = gifts.storm_axe.then_some(match (hero.holds_bolt, hero.raised) {
            (true, _) => "storm axe: holds a bolt, which the next swing lets go, and can catch no other",
            (false, true) => "storm axe: raised, so it catches the next bolt",
            (false, false) => "storm axe: lowered, so it catches nothing",
        });
        let lift = hero.ride.and_then(|id| self.terrain.devices().get(self.terrain.device_index(id)));
        [horns, axe.map(String::from), lift.map(|lift| format!("rides {}", lift.name))].into_iter().flatten().collect()
    }

    pub(super) fn enemy_notes(&self, enemy: &Enemy) -> Vec<String> {
        let kind = self.kind_of(enemy);
        let shatters =
            if kind.boss.is_none() && kind.damage_taken.rush.get() > 0.0 { ", and a rush shatters it" } else { "" };
        enemy
            .is_statue()
            .then(|| format!("frozen: it has no guard and can be stood on{shatters}"))
            .into_iter()
            .collect()
    }

    pub(super) fn device_notes(&self, device: &Device) -> Vec<String> {
        let (plan, left) = (&self.level.devices[self.terrain.device_index(device.id)], device.timer().left);
        let state = match (&device.state, &plan.mechanism) {
            (DeviceState::Lift(lift), Mechanism::Lift(config)) => match (lift.leg, config.returns) {
                (Leg::Going | Leg::Returning, _) => {
                    format!("{:.2} along a path of {:.2}", lift.travelled, config.length())
                }
                _ if lift.pause.running() => format!("it pauses, {left} ticks left"),
                (Leg::Waiting, _) => format!("it waits for {}", self.undone(&config.started_by)),
                (_, Returns::Never) => "it never returns".into(),
                (..) => "it returns once what started it lets go".into(),
            },
            (DeviceState::Plate(Plate::Down(by)), Mechanism::Plate(config)) => {
                if config.latch {
                    format!("{by} latched it")
                } else {
                    format!("{by} stands on it")
                }
            }
            (DeviceState::Plate(Plate::Holding(_)), _) => format!("nobody stands on it, {left} ticks left"),
            (DeviceState::Plate(_), _) => "nobody stands on it".into(),
            (DeviceState::Column(Column::Standing), _) => "no rush has hit it".into(),
            (DeviceState::Column(Column::Rocking { .. } | Column::Falling { .. }), _) => format!("{left} ticks left"),
            _ => format!("a rush hit it at tick {}", device.since),
        };
        let doors = self.level.doors.iter().zip(self.terrain.doors());
        let doors = doors.filter(|(door, _)| door.opened_by.contains(&device.name)).map(|(door, (id, _))| {
            let at = door.area.feet();
            match self.terrain.cleared_at(*id) {
                Some(_) => format!("its door at {} {} is open", at.x, at.y),
                None => format!("its door at {} {} waits for {}", at.x, at.y, self.undone(&door.opened_by)),
            }
        });
        [format!("{}: {state}", device.phase())].into_iter().chain(doors).collect()
    }

    fn undone(&self, names: &[Name]) -> String {
        let waiting = names.iter().filter(|&&name| name == PLAYER || !self.is_done(name));
        let list = waiting.map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
        if list.is_empty() { "the next tick".into() } else { list }
    }
}
