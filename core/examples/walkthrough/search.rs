//! A best-first search over moves, which keeps only play that has slack.

use crate::errand::Guide;
use crate::frontier::{Frontier, Situation};
use crate::moves::{Move, hero};
use crate::reach::{PAIN, Pace};
use crate::stretch::Stretch;
use labrys_core::{Button, Buttons, Refusal, TICK_RATE, Vec2, World};
use std::rc::Rc;

/// How much more the way ahead counts than the way behind. More is quicker to find and slower to play.
const HURRY: f64 = 2.5;
/// The ticks that a change of buttons is worth, which keeps runs calm.
const FUSS: u32 = 2;
/// Runs within this many ticks of each other count as being at the same time.
const MOMENT: u32 = 30;
/// Moves that one errand may try from.
const TIMEOUT: usize = 15_000;
/// A run that saves its gauge spends it within this many ticks of a goal that needs it.
const FINAL_APPROACH: f64 = 420.0;

/// How freely a run spends the gauge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spending {
    Freely,
    WhenNeeded,
}

/// The checked part of a run: its last stretch, and those before.
struct Trail {
    before: Option<Rc<Trail>>,
    stretch: Stretch,
}

/// A run so far.
#[derive(Clone)]
pub struct Run {
    pub world: World,
    trail: Option<Rc<Trail>>,
    /// The world at the end of the trail, and the buttons since.
    checked: Rc<World>,
    unchecked: Vec<Buttons>,
    cost: u32,
}

impl Run {
    pub fn new(mut world: World) -> Self {
        let checked = Rc::new(world.clone());
        world.step(Buttons::NONE);
        Self { world, trail: None, checked, unchecked: vec![Buttons::NONE], cost: 0 }
    }

    /// The checked stretches, as lines of a script.
    pub fn script(&self) -> String {
        let trail: Vec<_> = std::iter::successors(self.trail.as_deref(), |trail| trail.before.as_deref()).collect();
        trail.iter().rev().map(|trail| trail.stretch.to_string()).collect()
    }

    /// Goes on until the guide's errand is done.
    pub fn pursue(self, mut guide: Guide, spending: Spending) -> Result<Self, Refusal> {
        let moves = Move::all();
        let mut frontier = Frontier::default();
        let mut run = Rc::new(self);
        let mut nearest = (f64::INFINITY, Vec2::ZERO);
        for _ in 0..TIMEOUT {
            let left = guide.guess(&run.world).unwrap_or(f64::INFINITY);
            if left < nearest.0 {
                nearest = (left, hero(&run.world).actor.body.at);
            }
            let needed = guide.pace == Pace::Sprint && left < FINAL_APPROACH;
            let sprints = hero(&run.world).sprint.gauge > 0 && (spending == Spending::Freely || needed);
            for one in moves.iter().filter(|one| sprints || !one.uses(Button::Sprint)) {
                if let Some(next) = run.after(one)
                    && let Some(left) = guide.guess(&next.world)
                {
                    // Keeping the move and not its world saves nearly all the memory.
                    frontier.push(next.cost + (HURRY * left) as u32, next.situation(&guide), (run.clone(), one));
                }
            }
            match frontier.find_map(|(from, one)| from.after(one)?.check(&guide)) {
                Some(next) if guide.errand.done(&next.checked) => return Ok(next),
                Some(next) => run = Rc::new(next),
                None => break,
            }
        }
        Err(Refusal::new(format!("gave up on {:?}; the best try ended at {:.1}", guide.errand, nearest.1)))
    }

    fn after(&self, one: &Move) -> Option<Self> {
        let mut next = self.clone();
        let played = one.play(&mut next.world)?;
        let hurt = hero(&self.world).actor.health.saturating_sub(hero(&next.world).actor.health);
        let changes = self.unchecked.last().into_iter().chain(&played).zip(&played).filter(|(was, now)| was != now);
        next.cost += played.len() as u32 + PAIN * hurt + FUSS * changes.count() as u32;
        next.unchecked.extend(played);
        Some(next)
    }

    /// Drops a run that hangs on a tick, and ends the stretch of one that has gone on long enough.
    fn check(mut self, guide: &Guide) -> Option<Self> {
        // The last tick is left to the next stretch, so that its first change can come early too.
        let (&last, inputs) = self.unchecked.split_last()?;
        let (stretch, end) = Stretch::with_slack(&self.checked, inputs.to_vec())?;
        if stretch.inputs.len() >= TICK_RATE as usize || guide.errand.done(&end) {
            self.trail = Some(Rc::new(Trail { before: self.trail, stretch }));
            (self.checked, self.unchecked) = (Rc::new(end), vec![last]);
        }
        Some(self)
    }

    fn situation(&self, guide: &Guide) -> Situation {
        let at = hero(&self.world).actor.body.at;
        let foe_health = guide.errand.foe(&self.world).map(|foe| foe.actor.health);
        Situation { spot: (at.x.floor() as i32, at.y.round() as i32), moment: self.world.tick / MOMENT, foe_health }
    }
}
