//! What can be wrong with a level, and how each fault is looked for.

use super::flood::{Flood, tile_of};
use super::stretch::{Need, Stretch};
use super::{Line, PlayerKind, Trip, reached_if};
use crate::edit::{Edit, Field};
use crate::history::Timeline;
use crate::level::BlockKind;
use crate::search::best_first::Options;
use crate::search::escape::{HELD_MOVES, escape};
use crate::search::routes::Routes;
use crate::search::{Budget, FAIR_WINDOW, is_hit, living_hero};
use crate::world::{Dash, EventKind};
use crate::{Buttons, Monitor, PLAYER, Rect, Refusal, TICK_RATE, Vec2, World, limits};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::BTreeSet;

/// The ticks spent on looking for a way to one secret or pickup, and for a way out of one trap.
const DETOUR: u64 = 1_500_000;
const WAY_OUT: u64 = 300_000;

/// A kind of fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum FindingKind {
    /// No way was found to the exit, a secret or a pickup.
    Unreachable,
    /// A place that can be neither left nor died in, or a checkpoint that is a dead end with an empty gauge.
    Trap,
    /// A respawn that is hurt before the hero can act.
    DeadlyCheckpoint,
    /// Freezes that leave no way out.
    FreezeLock,
    /// A hit with too short a window, and no earlier mistake to blame.
    UnfairHit,
}

/// One fault of a level.
#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    /// Its kind.
    pub finding: FindingKind,
    /// Where it is, across.
    pub x: f64,
    /// Where it is, up.
    pub y: f64,
    /// What happens, in words.
    pub text: String,
    /// The text of a recording that shows it, or the nearest try.
    pub recording: String,
}

type Found = Result<Vec<(FindingKind, Vec2, String, Line)>, Refusal>;

pub(super) struct Inspection<'a> {
    /// The way to the exit after each of its moves, or the nearest try if it is not `finished`.
    pub way: &'a [Line],
    pub finished: bool,
    pub flood: &'a Flood,
    pub stretches: &'a [Stretch],
    pub monitor: &'a Monitor,
}

/// Stands still until something is true, for so many ticks at most.
fn wait(line: &Line, ticks: usize, until: impl Fn(&World) -> bool) -> Option<Line> {
    let mut world = World::clone(&line.world);
    let waited = (1..=ticks).find(|_| {
        world.step(Buttons::NONE);
        until(&world)
    });
    waited.map(|ticks| line.then(&vec![Buttons::NONE; ticks]))
}

impl Inspection<'_> {
    /// `hits` are lines that end in a hit on a simulated player.
    pub fn findings(&self, hits: &[Line]) -> Result<Vec<Finding>, Refusal> {
        let all =
            [self.unreachable()?, self.traps()?, self.checkpoints()?, self.freeze_locks()?, self.unfair_hits(hits)?];
        let finding = |(finding, at, text, line): (_, Vec2, _, Line)| {
            let recording = line.recording(self.monitor)?;
            let [x, y] = ((at * 100.0).round() / 100.0).to_array();
            Ok(Finding { finding, x, y, text, recording })
        };
        all.into_iter().flatten().map(finding).collect()
    }

    fn unreachable(&self) -> Found {
        let (start, last) = (&self.way[0].world, &self.way[self.way.len() - 1]);
        let blocks = |kind| start.level.blocks.iter().filter(move |block| block.kind == kind).map(|block| block.area);
        let secrets =
            blocks(BlockKind::Secret).filter(|it| !self.flood.secrets.contains(&it.min.to_array().map(f64::to_bits)));
        let taken = |name| {
            self.flood.touched.contains(&name) || last.world.pickups.get(name).is_some_and(|it| it.taken.is_some())
        };
        let pickups = start.pickups.iter().filter(|it| !taken(it.name)).map(|it| (it.rect(), format!("`{}`", it.name)));
        let places: Vec<_> = secrets.map(|area| (area, "this secret".to_owned())).chain(pickups).collect();
        let look = |(area, what): (Rect, String)| -> Found {
            // Doors are open, and monsters are where they belong, only near where the way passes it.
            let starts = self.stretches.iter().map(|stretch| &stretch.start);
            let passes =
                self.way.iter().min_by_key(|line| line.world.centre().distance(area.feet()).to_bits()).unwrap_or(last);
            let near = starts.rev().find(|line| line.world.tick <= passes.world.tick).unwrap_or(&self.way[0]);
            let mut nearest = near.clone();
            for from in [near, &self.way[0]].into_iter().take(if near.world.tick == 0 { 1 } else { 2 }) {
                let routes = Routes::new(&from.world);
                let verdict = |world: &World| {
                    reached_if(living_hero(world).is_some_and(|it| it.actor.body.rect().overlaps(area)))
                };
                let options = Options { wants_slack: false, ..Options::default() };
                let path = Trip { routes: &routes, route: &routes.to(&[area]), verdict }.search(
                    &from.world,
                    options,
                    DETOUR,
                    self.monitor,
                )?;
                if path.reached {
                    return Ok(Vec::new());
                }
                nearest = from.then(&path.input());
            }
            Ok(vec![(FindingKind::Unreachable, area.feet(), format!("no way was found to {what}"), nearest)])
        };
        let exit = blocks(BlockKind::Exit)
            .next()
            .map_or((start.centre(), "the level has no exit"), |it| (it.feet(), "no way was found to the exit"));
        let exit = (!self.finished).then(|| (FindingKind::Unreachable, exit.0, exit.1.into(), last.clone()));
        let others = places.into_par_iter().map(look).collect::<Result<Vec<_>, _>>()?;
        Ok(exit.into_iter().chain(others.into_iter().flatten()).collect())
    }

    fn traps(&self) -> Found {
        let (mut found, mut judged) = (Vec::new(), BTreeSet::new());
        for (place, spot) in
            self.flood.spots.iter().enumerate().rev().filter(|(_, spot)| !spot.leads_on && self.finished)
        {
            if judged.contains(&place) {
                continue;
            }
            judged.extend(self.flood.leading_to(place));
            let line = spot.line.edited(empty_gauge());
            let routes = Routes::new(&line.world);
            let is_out = |world: &World| {
                living_hero(world).is_none_or(|it| it.actor.body.grounded && self.flood.leads_on(tile_of(world)))
            };
            let verdict = |world: &World| reached_if(is_out(world) || world.progress.completed.is_some());
            let (route, options) = (
                routes.to_blocks(&line.world, BlockKind::Exit),
                Options { wants_slack: false, minds_pain: false, ..Options::default() },
            );
            if !(Trip { routes: &routes, route: &route, verdict })
                .search(&line.world, options, WAY_OUT, self.monitor)?
                .reached
            {
                let text = "with an empty gauge, the hero can neither leave this place nor die in it";
                found.push((FindingKind::Trap, line.world.centre(), text.into(), line));
            }
        }
        Ok(found)
    }

    fn checkpoints(&self) -> Found {
        // The novice's reaction, and then a fair window.
        let ticks = PlayerKind::Novice.skill().0 + FAIR_WINDOW.0 as usize;
        let starts =
            self.stretches.iter().map(|it| &it.start).chain(self.way.first().filter(|_| self.stretches.is_empty()));
        let deadly = starts.filter_map(|start| {
            let hit = wait(start, ticks, is_hit)?;
            let text = format!("the hero is hit {} ticks after he appears here", hit.world.tick - start.world.tick);
            Some((FindingKind::DeadlyCheckpoint, start.world.centre(), text, hit))
        });
        let dead_end = |stretch: &Stretch| -> Found {
            let line = stretch.start.edited(empty_gauge());
            // The level's start always has a full gauge.
            if line.world.tick == 0 || !stretch.uses(Need::Sprint) {
                return Ok(Vec::new());
            }
            // The search seldom waits long, and a ferry that only a sprint catches at once may come back.
            let waits = if line.world.terrain.devices().is_empty() { &[0][..] } else { &[0, 4, 10] };
            for seconds in waits {
                let later = line.then(&vec![Buttons::NONE; (seconds * TICK_RATE) as usize]);
                if stretch.is_passable(&later.world, None, 2 * DETOUR, self.monitor)? {
                    return Ok(Vec::new());
                }
            }
            let text = "with an empty gauge, no way was found on from this checkpoint";
            Ok(vec![(FindingKind::Trap, line.world.centre(), text.into(), line)])
        };
        let dead_ends = self.stretches.par_iter().map(dead_end).collect::<Result<Vec<_>, _>>()?;
        Ok(deadly.chain(dead_ends.into_iter().flatten()).collect())
    }

    /// The spots where a hero who stands still may be attacked by such an enemy: every third tile, at full health.
    fn exposed(&self, by: impl Fn(&crate::config::Kind) -> bool + Sync) -> impl ParallelIterator<Item = Line> {
        let near = move |world: &World| {
            world
                .enemies
                .iter()
                .any(|it| it.actor.alive() && by(world.kind_of(it)) && it.actor.body.at.distance(world.centre()) < 26.0)
        };
        let lines: Vec<_> = self
            .flood
            .spots
            .iter()
            .map(|spot| &spot.line)
            .filter(|it| tile_of(&it.world).0 % 3 == 0 && near(&it.world))
            .collect();
        lines.into_par_iter().map(|line| {
            let value = line.world.config.player().health.get().into();
            line.edited(Edit::Set { name: PLAYER.into(), field: Field::Health, value })
        })
    }

    fn freeze_locks(&self) -> Found {
        let held = |world: &World| living_hero(world).is_some_and(|hero| hero.actor.effects.frozen_by_shot());
        // He is out once he has been free for a second.
        let gets_out = |line: &Line, buttons: Buttons| {
            let (mut world, mut free) = (World::clone(&line.world), 0);
            let end = (0..20 * TICK_RATE).find(|_| {
                world.step(buttons);
                free = if held(&world) { 0 } else { free + 1 };
                free >= TICK_RATE || living_hero(&world).is_none()
            });
            end.is_some() && living_hero(&world).is_some()
        };
        let locked = |line: Line| {
            let frozen = wait(&line, 5 * TICK_RATE as usize, held).filter(|_| self.monitor.show(0, 0).is_ok())?;
            // One freeze that a blow follows is no lock.
            let again = wait(&frozen, 20 * TICK_RATE as usize, |world| {
                held(world)
                    && world.events.iter().any(|it| {
                        it.entity == PLAYER && matches!(it.kind, EventKind::ApplySpeedEffect { multiplier: 0.0, .. })
                    })
            });
            (again.is_some() && !HELD_MOVES.iter().any(|&buttons| gets_out(&frozen, buttons)))
                .then(|| frozen.then(&[Buttons::NONE; 600]))
        };
        let lines = self.exposed(crate::config::Kind::freezes).filter_map(locked).collect();
        let text = "once frozen here, the hero is frozen again before he can get away";
        Ok(spread_out(lines, |line: &Line| line.world.centre())
            .map(|line| (FindingKind::FreezeLock, line.world.centre(), text.into(), line))
            .collect())
    }

    fn unfair_hits(&self, hits: &[Line]) -> Found {
        let standing: Vec<_> =
            self.exposed(|_| true).filter_map(|line| wait(&line, 4 * TICK_RATE as usize, is_hit)).collect();
        let judge = |line: &Line| {
            let hit = line
                .world
                .player
                .as_ref()
                .and_then(|hero| hero.actor.last_hit)
                .filter(|hit| hit.by.is_some() && hit.damage > 0);
            let (Some(hit), tick) = (hit, line.world.tick) else { return Ok(None) };
            let (mut timeline, _) = Timeline::new(line.script.clone(), limits::HISTORY_BYTES / 16)?;
            let before = timeline.world_at(tick - 1, self.monitor)?;
            timeline.world_at(tick, self.monitor)?;
            // Being hit or frozen just before, or having spent the dash, is an earlier mistake. A respawn has its own finding.
            let earlier = tick.saturating_sub(2 * TICK_RATE)..=tick - 1;
            let to_blame =
                timeline.log.during(earlier).filter(|it| it.entity == PLAYER).any(|it| {
                    matches!(it.kind, EventKind::Damaged { .. } | EventKind::Thawed | EventKind::Stunned { .. })
                }) || living_hero(&before)
                    .is_none_or(|it| it.actor.effects.frozen() || it.dash != Dash::Ready || it.charge.under_way());
            if to_blame || is_falling_to_death(&before) {
                return Ok(None);
            }
            let (escape, _) = escape(&mut timeline, tick, &mut Budget::quiet(WAY_OUT, self.monitor))?;
            let window = escape.window.map_or("no escape".into(), |ticks| format!("a window of {ticks} ticks"));
            let text = format!("{}'s {} at tick {tick} leaves {window}", escape.by, <&str>::from(hit.weapon));
            let unfair = escape.window.is_none_or(|ticks| ticks < FAIR_WINDOW.0.into());
            Ok(unfair.then(|| (escape.by, (FindingKind::UnfairHit, line.world.centre(), text, line.clone()))))
        };
        let judged = hits.par_iter().chain(&standing).map(judge).collect::<Result<Vec<_>, Refusal>>()?;
        let mut attackers = BTreeSet::new();
        Ok(judged.into_iter().flatten().filter(|(by, _)| attackers.insert(*by)).map(|(_, finding)| finding).collect())
    }
}

/// Whether no held buttons bring the hero to a floor alive, even with nothing attacking him.
fn is_falling_to_death(world: &World) -> bool {
    let mut alone = world.clone();
    alone.projectiles.clear();
    world.enemies.iter().for_each(|enemy| _ = alone.enemies.remove(enemy.actor.name));
    let lands = |&buttons: &Buttons| {
        let mut world = alone.clone();
        let end = (0..10 * TICK_RATE).find(|_| {
            world.step(buttons);
            living_hero(&world).is_none_or(|hero| hero.actor.body.grounded)
        });
        end.is_none() || living_hero(&world).is_some()
    };
    !HELD_MOVES.iter().any(lands)
}

fn empty_gauge() -> Edit {
    Edit::Set { name: PLAYER.into(), field: Field::Gauge, value: 0.0 }
}

/// The first of each group of things that lie within a screen of each other.
fn spread_out<T>(all: Vec<T>, at: impl Fn(&T) -> Vec2) -> impl Iterator<Item = T> {
    let mut kept: Vec<Vec2> = Vec::new();
    all.into_iter().filter(move |one| {
        let new = kept.iter().all(|other| other.distance(at(one)) > World::VIEW.0.x);
        kept.extend(new.then(|| at(one)));
        new
    })
}

#[cfg(test)]
mod tests {
    use super::is_falling_to_death;
    use crate::config::Config;
    use crate::level::Level;
    use crate::{Vec2, World};

    #[test]
    fn a_fall_is_to_death_only_once_no_floor_is_in_reach() {
        let falls_from = |x: f64, y: f64| {
            let mut level = Level::arena(40.0);
            level.blocks[0].area.max.x = 10.0;
            let mut world = World::new(level.into(), Config::built_in().unwrap().into(), 1).unwrap();
            let body = &mut world.player.as_mut().unwrap().actor.body;
            (body.at, body.grounded) = (Vec2::new(x, y), false);
            is_falling_to_death(&world)
        };
        assert!(!falls_from(11.0, 5.0));
        assert!(falls_from(30.0, 5.0));
    }
}
