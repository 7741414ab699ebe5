//! Finds the last tick from which a hit could have been avoided.

use super::{Budget, Found, is_hit, living_hero, step, warning};
use crate::base::refusal::refuse;
use crate::history::{Script, Timeline};
use crate::world::{EventKind, Weapon};
use crate::{Button, Buttons, Name, PLAYER, Refusal, TICK_RATE, Tick, World};
use rayon::prelude::*;
use std::sync::LazyLock;
use strum::IntoEnumIterator;

/// How far before a hit it looks for a warning or an escape.
const LOOK_BACK: Tick = 10 * TICK_RATE;
/// How many of the held moves that avoid the hit but meet another get a second move.
const SECOND_TRIES: usize = 2;

/// A hit on the hero, and the time that there was to avoid it.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Escape {
    /// When it landed.
    pub hit: Tick,
    /// Who dealt it, or what if nobody did.
    pub by: Name,
    /// When its warning first showed on screen.
    pub warned: Tick,
    /// The last tick from which other input takes no hit until a second after it, if one was found.
    pub latest: Option<Tick>,
    /// `latest` less `warned`. Below 0, the warning came too late.
    pub window: Option<i64>,
}

/// Every set of buttons that differs in its effect, from the fewest buttons up.
pub(super) static HELD_MOVES: LazyLock<Vec<Buttons>> = LazyLock::new(|| {
    use Button::{Attack, Down, Jump, Left, Right, Up};
    let all =
        (0..=u8::MAX).map(|bits| Button::iter().filter(|&button| bits >> button as u8 & 1 == 1).collect::<Buttons>());
    let opposed = |it: &Buttons| (it.has(Left) && it.has(Right)) || (it.has(Up) && it.has(Down));
    let idle = |it: &Buttons| (it.has(Up) && !it.has(Attack)) || (it.has(Down) && !it.has(Attack) && !it.has(Jump));
    let mut moves: Vec<_> = all.filter(|it| !opposed(it) && !idle(it)).collect();
    moves.sort_by_key(|buttons| buttons.iter().count());
    moves
});

/// The last hit on the hero up to `cursor`, and the line that avoids it if there is one.
pub(crate) fn escape(
    timeline: &mut Timeline,
    cursor: Tick,
    budget: &mut Budget,
) -> Result<(Escape, Option<Found>), Refusal> {
    let hits = |kind| matches!(kind, EventKind::ProjectileHit { target, .. } if target == PLAYER);
    let last = timeline
        .log
        .during(0..=cursor)
        .rev()
        .find(|it| hits(it.kind) || (it.entity == PLAYER && matches!(it.kind, EventKind::Damaged { .. })));
    let Some(tick) = last.map(|event| event.tick) else { refuse!("nothing has hit the hero up to tick {cursor}") };
    let (monitor, first) = (budget.monitor(), tick.saturating_sub(LOOK_BACK));
    let hit_world = timeline.world_at(tick, monitor)?;
    let Some(hit) = hit_world.player.as_ref().and_then(|hero| hero.actor.last_hit).filter(|hit| hit.tick == tick)
    else {
        refuse!("an edit undid the hit of tick {tick}");
    };

    let (mut world, mut warned) = (hit_world.clone(), tick);
    for earlier in (first..tick).rev() {
        timeline.seek(&mut world, earlier, monitor)?;
        let Some(shows) = warning::threat_shows(&world, &hit_world, hit) else { break };
        warned = if shows { earlier } else { warned };
    }

    let (mut world, mut found, mut frozen) = (hit_world, None, true);
    for from in (first..tick).rev() {
        timeline.seek(&mut world, from, monitor)?;
        frozen &= living_hero(&world).is_some_and(|hero| hero.actor.effects.frozen());
        let future = timeline.script.without_input_after(from);
        let (input, ticks) = survive(&world, tick, frozen && hit.weapon != Weapon::Fall, &future);
        found =
            input.map(|input| Found { script: future.with_input(from, &input), fork: from, cursor: from.min(warned) });
        if !budget.spend(ticks)? || found.is_some() {
            break;
        }
    }
    let (by, latest) = (hit.by.unwrap_or(<&str>::from(hit.weapon).into()), found.as_ref().map(|found| found.fork));
    Ok((Escape { hit: tick, by, warned, latest, window: latest.map(|it| i64::from(it) - i64::from(warned)) }, found))
}

/// Input that takes no hit until a second after `hit`, and the ticks that it took to look for it.
fn survive(start: &World, hit: Tick, frozen: bool, future: &Script) -> (Option<Vec<Buttons>>, u64) {
    let until = hit + TICK_RATE;
    // A hero who is frozen right up to the hit can only swing, which is far less to try.
    let swings = HELD_MOVES.iter().filter(|it| {
        it.without(Button::Attack).without(Button::Up).iter().all(|it| matches!(it, Button::Left | Button::Right))
    });
    let (first, mut ticks) =
        if frozen { hold_each(start, &swings.copied().collect::<Vec<_>>(), until, future) } else { (Vec::new(), 0) };
    if frozen && first.iter().all(|&(_, end)| end <= hit) {
        return (None, ticks);
    }
    let (mut ends, played) = hold_each(start, &HELD_MOVES, until, future);
    ticks += played;
    ends.sort_by_key(|&(_, end)| std::cmp::Reverse(end));
    for (buttons, end) in ends.into_iter().take(SECOND_TRIES).filter(|&(_, end)| end > hit) {
        // The second move starts a little before the second hit.
        let change = if end > until { until } else { end.saturating_sub(12).max(start.tick + 6).min(end - 1) };
        let (mut input, mut world) = (vec![buttons; (change - start.tick) as usize], start.clone());
        if end > until {
            return (Some(input), ticks);
        }
        input.iter().for_each(|&buttons| step(&mut world, buttons, Some(future)));
        let (ends, played) = hold_each(&world, &HELD_MOVES, until, future);
        ticks += played;
        if let Some((second, _)) = ends.into_iter().find(|&(_, end)| end > until) {
            input.resize((until - start.tick) as usize, second);
            return (Some(input), ticks);
        }
    }
    (None, ticks)
}

/// For each move: the tick in which holding it is first hit, or the one after `until`.
fn hold_each(start: &World, moves: &[Buttons], until: Tick, future: &Script) -> (Vec<(Buttons, Tick)>, u64) {
    let hold = |&buttons: &Buttons| {
        let mut world = start.clone();
        let hit = (start.tick + 1..=until).find(|_| {
            step(&mut world, buttons, Some(future));
            is_hit(&world) || living_hero(&world).is_none()
        });
        (buttons, hit.unwrap_or(until + 1))
    };
    let ends: Vec<_> = moves.par_iter().map(hold).collect();
    let ticks = ends.iter().map(|&(_, end)| u64::from(end - start.tick)).sum();
    (ends, ticks)
}
