//! How a simulated player reacts to what the screen showed a moment ago.

use crate::Button::{Attack, Dash, Jump, Left, Right, Up};
use crate::search::warning::{enemy_shows, projectile_shows};
use crate::search::{is_hit, living_hero};
use crate::{Buttons, Name, Tick, World};

/// How far ahead a player sees a hit coming.
const LOOK_AHEAD: usize = 36;
/// The ticks between the starts that he considers for an evasion.
const DELAY_STEP: usize = 4;

/// The world as a player believes it to be: what `seen` showed, with only the threats that he noticed.
/// It is `None` if there are none.
pub(super) fn belief(seen: &World, notices: impl Fn(Name, Tick) -> bool) -> Option<World> {
    let view = seen.view();
    let threat = |enemy: &crate::world::Enemy| {
        // A rush counts as the same warning as its windup.
        let began = enemy.last_charge.filter(|_| enemy.charge.under_way()).map(|(tick, _)| tick);
        let began = began
            .or(enemy.threat().filter(|_| !enemy.charge.under_way()).map(|(.., timer)| seen.tick - timer.elapsed().0));
        enemy_shows(enemy, view) == Some(true) && notices(enemy.actor.name, began.unwrap_or(0))
    };
    let shot =
        |it: &crate::world::Projectile| projectile_shows(it, view) && notices(it.owner.unwrap_or_default(), it.id);
    let falling = seen
        .terrain
        .devices()
        .iter()
        .any(|it| it.block.kind == crate::level::BlockKind::Column && it.since + 60 > seen.tick);
    if !falling && !seen.enemies.iter().any(threat) && !seen.projectiles.iter().any(shot) {
        return None;
    }
    let mut belief = seen.clone();
    belief.projectiles.retain(shot);
    for enemy in seen.enemies.iter().filter(|enemy| !threat(enemy) && !enemy.is_statue()) {
        belief.enemies.remove(enemy.actor.name);
    }
    Some(belief)
}

/// Input that avoids a hit which the plan would take, if there is such a hit and such input.
pub(super) fn evade(belief: &World, plan: &[Buttons]) -> Option<Vec<Buttons>> {
    let planned = || plan.iter().copied().chain(std::iter::repeat(Buttons::NONE));
    let first_hit = |input: &mut dyn Iterator<Item = Buttons>, ticks: usize| {
        let mut world = belief.clone();
        // It goes on until he stands, so that a leap into a pit does not count.
        input.take(ticks + 90).enumerate().find_map(|(tick, buttons)| {
            world.step(buttons);
            let hero = living_hero(&world).filter(|_| !is_hit(&world));
            hero.map_or(Some(Some(tick)), |hero| (tick >= ticks && hero.actor.body.grounded).then_some(None))
        })?
    };
    let hit = first_hit(&mut planned().take(LOOK_AHEAD), LOOK_AHEAD)?;
    let none = Buttons::NONE;
    let mut evasions = vec![vec![(none, 30)], vec![(none | Jump, 26), (none, 10)], vec![(none | Up | Attack, 30)]];
    for way in [Left, Right].map(Buttons::from) {
        evasions.extend([
            vec![(way, 20), (none, 10)],
            vec![(way, 40)],
            vec![(way | Dash, 8), (way, 14)],
            vec![(way | Jump, 26), (way, 14)],
        ]);
    }
    let inputs = |holds: &Vec<(Buttons, usize)>, delay: usize| -> Vec<_> {
        planned()
            .take(delay)
            .chain(holds.iter().flat_map(|&(buttons, ticks)| std::iter::repeat_n(buttons, ticks)))
            .collect()
    };
    let works = |input: &Vec<Buttons>| {
        first_hit(&mut input.iter().copied().chain(std::iter::repeat(none)), input.len().max(hit + 15)).is_none()
    };
    // A person takes the evasion that leaves the most room for error, and aims at the middle of that room.
    let room =
        |holds| (0..=hit).step_by(DELAY_STEP).map(|delay| inputs(holds, delay)).filter(works).collect::<Vec<_>>();
    let mut best = evasions.iter().rev().map(room).max_by_key(Vec::len).filter(|room| !room.is_empty())?;
    Some(best.swap_remove((best.len() - 1) / 2))
}
