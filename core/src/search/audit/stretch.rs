//! The part of a level between two checkpoints: what it needs, and how the simulated players fare in it.

use super::players::{self, PlayerKind, PlayerReport};
use super::{Effort, Line, Trip};
use crate::edit::Edit;
use crate::level::{BlockId, BlockKind};
use crate::search::best_first::{Options, Verdict};
use crate::search::routes::{Route, Routes};
use crate::world::{EffectSource, EventKind, Weapon};
use crate::{Button, Buttons, Monitor, PLAYER, Refusal, Vec2, World};
use rayon::prelude::*;
use serde::Serialize;
use strum::{IntoEnumIterator, VariantArray};

/// The ticks spent on looking for a way through a stretch without something.
const WITHOUT: u64 = 1_500_000;

/// Something without which no way through a stretch was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, VariantArray)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Need {
    Sprint,
    Dash,
    Axe,
    /// A monster's rush must hit a monster, masonry or a column.
    Rush,
    /// A bolt or a gaze must hit a monster.
    Bolt,
}

impl Need {
    fn button(self) -> Buttons {
        match self {
            Self::Sprint => Button::Sprint.into(),
            Self::Dash => Button::Dash.into(),
            Self::Axe => Button::Attack.into(),
            Self::Rush | Self::Bolt => Buttons::NONE,
        }
    }

    /// Whether it is used in this tick.
    fn is_used(self, world: &World) -> bool {
        let charges = |name| world.enemies.get(name).is_some_and(|enemy| world.kind_of(enemy).charge.is_some());
        world.player.as_ref().is_some_and(|hero| hero.held & self.button() != Buttons::NONE)
            || world.events.iter().any(|event| match (self, event.kind) {
                (Self::Rush, EventKind::TouchAttackHit { target, .. }) => charges(event.entity) && target != PLAYER,
                (Self::Rush, EventKind::Smashed { block: BlockKind::Cracked, .. } | EventKind::HeadOn { .. }) => {
                    charges(event.entity)
                }
                (Self::Rush, EventKind::ColumnRocked { by, .. }) => charges(by),
                (Self::Bolt, EventKind::Damaged { weapon: Weapon::Lightning | Weapon::Gaze, .. }) => {
                    event.entity != PLAYER
                }
                (
                    Self::Bolt,
                    EventKind::ApplySpeedEffect { source: EffectSource::Lightning | EffectSource::Petrify, .. },
                ) => event.entity != PLAYER,
                _ => false,
            })
    }
}

/// One stretch of a level.
#[derive(Debug, Clone, Serialize)]
pub struct StretchReport {
    /// Where the hero starts it.
    pub from: Vec2,
    /// Where he ends it.
    pub to: Vec2,
    /// What it cannot be passed without, as far as the search found.
    pub needs: Vec<Need>,
    /// How each simulated player fares.
    pub players: Vec<PlayerReport>,
}

pub(super) struct Stretch {
    /// Just after a respawn at its checkpoint.
    pub start: Line,
    /// The end of the known way through it.
    pub end: Line,
    /// The tick in which that way crossed its checkpoint.
    crossed: Line,
    /// Its own checkpoint and those before it.
    behind: Vec<Option<BlockId>>,
    pub routes: Routes,
    pub route: Route,
}

impl Stretch {
    /// The stretches of a way. The last one counts only if it is `finished`.
    pub fn along(way: &[Line], finished: bool) -> Vec<Self> {
        let (mut behind, mut starts) = (Vec::new(), Vec::new());
        for line in way {
            let checkpoint = line.world.progress.checkpoint.block;
            if !behind.contains(&checkpoint) && line.world.progress.completed.is_none() {
                behind.push(checkpoint);
                starts.push(line);
            }
        }
        let ends = starts.iter().copied().skip(1).chain(way.last().filter(|_| finished));
        let stretch = |(index, (&crossed, end)): (usize, (&&Line, &Line))| {
            let start = if index == 0 { crossed.clone() } else { crossed.edited(Edit::Respawn) };
            let (routes, progress) = (Routes::new(&start.world), &end.world.progress);
            let route = match progress.checkpoint.block.filter(|_| progress.completed.is_none()) {
                Some(checkpoint) => routes.to(&[end.world.terrain.block(checkpoint).area]),
                None => routes.to_blocks(&start.world, BlockKind::Exit),
            };
            Self { start, end: end.clone(), crossed: crossed.clone(), behind: behind[..=index].to_vec(), routes, route }
        };
        starts.iter().zip(ends).enumerate().map(stretch).collect()
    }

    pub fn is_passed(&self, world: &World) -> bool {
        world.progress.completed.is_some() || !self.behind.contains(&world.progress.checkpoint.block)
    }

    /// Whether a way through it is found from `start`, that does without something.
    pub fn is_passable(
        &self,
        start: &World,
        without: Option<Need>,
        ticks: u64,
        monitor: &Monitor,
    ) -> Result<bool, Refusal> {
        let verdict = |world: &World| match without.is_some_and(|need| need.is_used(world)) {
            true => Verdict::Forbidden,
            false => super::reached_if(self.is_passed(world)),
        };
        let options =
            Options { without: without.map_or(Buttons::NONE, Need::button), wants_slack: false, ..Options::default() };
        Trip { routes: &self.routes, route: &self.route, verdict }
            .search(start, options, ticks, monitor)
            .map(|path| path.reached)
    }

    /// Whether the known way through it uses something.
    pub fn uses(&self, need: Need) -> bool {
        let mut world = World::clone(&self.crossed.world);
        self.end.script.input(world.tick..self.end.world.tick).into_iter().any(|buttons| {
            world.step(buttons);
            need.is_used(&world)
        })
    }

    /// Its report, and lines that end in a hit on a simulated player who was paying attention.
    pub fn play(&self, effort: Effort, monitor: &Monitor) -> Result<(StretchReport, Vec<Line>), Refusal> {
        let used = Need::VARIANTS.par_iter().copied().filter(|&need| effort == Effort::Full && self.uses(need));
        let passable = used.map(|need| {
            self.is_passable(&self.start.world, Some(need), WITHOUT, monitor).map(|it| (!it).then_some(need))
        });
        let needs = passable.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        let kinds: Vec<_> =
            PlayerKind::iter().filter(|&kind| effort == Effort::Full || kind == PlayerKind::Practised).collect();
        let played =
            kinds.par_iter().map(|&kind| players::play(self, kind, effort, monitor)).collect::<Result<Vec<_>, _>>()?;
        let (players, hits): (Vec<_>, Vec<_>) = played.into_iter().unzip();
        let (from, to) = (self.start.world.centre(), self.end.world.centre());
        Ok((StretchReport { from, to, needs, players }, hits.concat()))
    }
}
