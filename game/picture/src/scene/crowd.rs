use super::Moment;
use crate::area::Area;
use labrys_core::World;
use labrys_core::world::Enemy;
use std::collections::HashSet;

/// More figures than this on the screen are a crowd, in which some hide others.
const CROWD: usize = 80;

/// An enemy in the view.
pub struct Seen<'a> {
    pub enemy: &'a Enemy,
    pub area: Area,
}

/// The enemies to draw. Of those that stand on one spot in a crowd, that is only the one in front.
pub fn enemies_in_view<'a>(moment: &Moment, world: &'a World, view: Area) -> Vec<Seen<'a>> {
    let placed = world.enemies.iter().map(|enemy| Seen { enemy, area: moment.area(&enemy.actor.body) });
    let near = placed.filter(|seen| seen.area.grown(1.0 + seen.area.size().y).meet(view).is_some());
    let mut seen: Vec<_> = near.filter(|seen| !moment.hides(seen.area.centre())).collect();
    seen.reverse();
    let mut spot = 0.125;
    while seen.len() > CROWD && spot < view.size().x {
        let mut taken = HashSet::new();
        seen.retain(|seen| {
            taken.insert(((seen.area.min / spot).floor().as_ivec2(), seen.enemy.kind, seen.enemy.actor.alive()))
        });
        spot *= 1.5;
    }
    seen.reverse();
    seen
}
