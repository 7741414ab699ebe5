//! Chooses the enemies to draw.

use crate::{Area, Moment};
use labrys_core::World;
use labrys_core::world::Enemy;
use std::collections::HashSet;

/// More figures than this on the screen are thinned out, since most would be hidden.
const MAX_FIGURES: usize = 80;

/// An enemy in the view.
pub struct VisibleEnemy<'a> {
    pub enemy: &'a Enemy,
    pub area: Area,
}

/// The enemies to draw. Of those that stand on one spot in a crowd, that is only the one in front.
pub fn enemies_in_view<'a>(moment: &Moment, world: &'a World, view: Area) -> Vec<VisibleEnemy<'a>> {
    let placed = world.enemies.iter().map(|enemy| VisibleEnemy { enemy, area: moment.area(&enemy.actor.body) });
    let near = placed.filter(|visible| visible.area.grown(1.0 + visible.area.size().y).intersect(view).is_some());
    let mut visible: Vec<_> = near.filter(|visible| !moment.is_in_secret(visible.area.centre())).collect();
    visible.reverse();
    let mut spot = 0.125;
    while visible.len() > MAX_FIGURES && spot < view.size().x {
        let mut taken = HashSet::new();
        let cell = |area: &Area| (area.min / spot).floor().as_ivec2();
        visible.retain(|VisibleEnemy { enemy, area }| taken.insert((cell(area), enemy.kind, enemy.actor.alive())));
        spot *= 1.5;
    }
    visible.reverse();
    visible
}
