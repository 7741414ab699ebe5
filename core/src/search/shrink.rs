//! Finds the shortest and simplest run in which an expression still turns true, by delta debugging.

use super::{Budget, Found};
use crate::base::refusal::refuse;
use crate::edit::Edit;
use crate::history::{Entry, History, Script, Timeline};
use crate::query::{Expression, Scope};
use crate::{Button, Buttons, Name, Refusal, Tick};
use rayon::prelude::*;
use std::ops::Range;
use strum::IntoEnumIterator;

/// Cuts that are tried side by side.
const BATCH: usize = 2;

/// The part of a run that may be cut. Its ticks count from where that part starts.
#[derive(Clone)]
struct Run {
    input: Vec<Buttons>,
    edits: Vec<(usize, Edit)>,
}

/// What a run is made of.
#[derive(Clone, Copy)]
enum Part {
    Edits,
    Ticks,
    Presses,
}

impl Run {
    /// Each time that a button is down without a break, in order.
    fn presses(&self) -> Vec<(Range<usize>, Button)> {
        let of = |button| {
            let mut next = 0;
            self.input.chunk_by(move |one, other| one.has(button) == other.has(button)).filter_map(move |ticks| {
                next += ticks.len();
                ticks[0].has(button).then_some((next - ticks.len()..next, button))
            })
        };
        let mut presses: Vec<_> = Button::iter().flat_map(of).collect();
        presses.sort_by_key(|(ticks, _)| ticks.start);
        presses
    }

    fn count(&self, part: Part) -> usize {
        match part {
            Part::Edits => self.edits.len(),
            Part::Ticks => self.input.len(),
            Part::Presses => self.presses().len(),
        }
    }

    fn without(&self, part: Part, cut: Range<usize>) -> Self {
        let mut run = self.clone();
        match part {
            Part::Edits => drop(run.edits.drain(cut)),
            Part::Ticks => {
                run.edits.iter_mut().for_each(|(tick, _)| *tick -= (*tick).clamp(cut.start, cut.end) - cut.start);
                run.input.drain(cut);
            }
            Part::Presses => {
                for (ticks, button) in &self.presses()[cut] {
                    run.input[ticks.clone()].iter_mut().for_each(|buttons| *buttons = buttons.without(*button));
                }
            }
        }
        run
    }

    /// Whether cutting these ticks gives the same run as cutting as many from one tick later.
    fn repeats(&self, cut: &Range<usize>) -> bool {
        self.input.get(cut.end) == Some(&self.input[cut.start])
            && self.edits.iter().all(|(tick, _)| !(cut.start..=cut.end + 1).contains(tick))
    }
}

struct Shrinker<'s> {
    goal: &'s Expression,
    scope: Scope<'s>,
    /// The actors that the goal is about. It could turn true merely because one of them was never spawned.
    actors: Vec<Name>,
    /// The script before the part that may be cut, and the tick at which that starts.
    base: Script,
    from: Tick,
    run: Run,
    timeline: Timeline,
}

pub(crate) fn shrink(history: &mut History, goal: &Expression, budget: &mut Budget) -> Result<Found, Refusal> {
    let (cursor, end, monitor) = (history.cursor(), history.script().end, budget.monitor());
    goal.check(history.scope())?;
    // Usually the cursor is at or after what is to be kept. If so, the whole run may be cut.
    let mut turn = None;
    for from in [cursor, 0] {
        let mut was_true = true;
        let found = history
            .scan(from..=end, monitor, |scope| Ok(crate::history::stop_if(goal.turns_true(scope, &mut was_true)?)))?;
        turn = turn.or(found.map(|world| (from, world)));
    }
    let Some((from, world)) = turn else { refuse!("`{}` never turns true on this branch", goal.text()) };

    let script = history.script();
    let edits = script.entries(from..=world.tick).filter_map(|(tick, entry)| match entry {
        Entry::Edit(edit) => Some(((tick - from) as usize, edit.clone())),
        Entry::Expect(_) => None,
    });
    let run = Run { input: script.input(from..world.tick), edits: edits.collect() };
    let mut base = script.clone();
    base.rewrite(from..=Tick::MAX, |_| Some(None));
    let actors = goal.mentions().into_iter().flatten().filter(|&name| world.names().any(|it| it == name)).collect();
    let timeline = history.timeline().clone();
    let mut shrinker = Shrinker { goal, scope: history.scope(), actors, base, from, run, timeline };
    // Large pieces go in the first round. The others only look for what those cuts have set free.
    let mut largest = usize::MAX;
    loop {
        let mut cut = false;
        for part in [Part::Edits, Part::Ticks, Part::Presses] {
            cut |= shrinker.cut(part, largest, budget)?;
        }
        largest = 1;
        if !cut {
            let script = shrinker.script_of(&shrinker.run);
            return Ok(Found { fork: from, cursor: script.end, script });
        }
    }
}

impl Shrinker<'_> {
    fn script_of(&self, run: &Run) -> Script {
        let mut script = self.base.with_input(self.from, &run.input);
        let edits = run.edits.iter().filter(|(tick, _)| *tick <= run.input.len());
        edits.for_each(|(tick, edit)| script.add(self.from + *tick as Tick, Entry::Edit(edit.clone())));
        script
    }

    /// Cuts ever smaller pieces of one part, from the end back, and tells whether any could go.
    fn cut(&mut self, part: Part, largest: usize, budget: &mut Budget) -> Result<bool, Refusal> {
        let (mut size, mut any) = (self.run.count(part).next_power_of_two().min(largest), false);
        while size > 0 {
            let mut end = self.run.count(part);
            while end > 0 && budget.left() > 0 {
                let pieces =
                    (0..end.div_ceil(size)).map(|piece| end.saturating_sub((piece + 1) * size)..end - piece * size);
                let pieces = pieces.filter(|cut| !matches!(part, Part::Ticks) || !self.run.repeats(cut));
                let pieces: Vec<_> = pieces.take(BATCH).collect();
                let tried: Vec<_> =
                    pieces.par_iter().map(|cut| self.play(self.run.without(part, cut.clone()), budget)).collect();
                budget.spend(tried.iter().map(|(_, ticks)| ticks).sum())?;
                end = pieces.last().map_or(0, |cut| cut.start);
                if let Some((cut, (run, timeline))) =
                    pieces.iter().zip(tried).find_map(|(cut, (kept, _))| Some((cut, kept?)))
                {
                    (self.run, self.timeline, any) = (run, timeline, true);
                    let start = self.cut_before(part, cut.clone(), budget)?;
                    // The same place may give up more.
                    end = self.run.count(part).min(start + if matches!(part, Part::Ticks) { size } else { 0 });
                }
            }
            size /= if size > 4 { 4 } else { 2 };
        }
        Ok(any)
    }

    /// After a cut, cuts ever larger pieces just before it, and tells where the last of them began.
    fn cut_before(&mut self, part: Part, mut cut: Range<usize>, budget: &mut Budget) -> Result<usize, Refusal> {
        while let Some(start) = cut.start.checked_sub(2 * cut.len())
            && cut.start <= self.run.count(part)
            && budget.left() > 0
        {
            let (kept, ticks) = self.play(self.run.without(part, start..cut.start), budget);
            budget.spend(ticks)?;
            let Some(kept) = kept else { break };
            ((self.run, self.timeline), cut) = (kept, start..cut.start);
        }
        Ok(cut.start)
    }

    /// Plays a run. If the goal turns true in it, gives the run up to there. It also gives the ticks played.
    fn play(&self, mut run: Run, budget: &Budget) -> (Option<(Run, Timeline)>, u64) {
        let script = self.script_of(&run);
        let (end, same_until) = (script.end, self.timeline.script.first_difference(&script).unwrap_or(script.end));
        let mut timeline = self.timeline.with_script(script);
        let mut world = timeline.keyframe_before(same_until.min(end).saturating_sub(1));
        let (first, mut was_true) = (world.tick, true);
        while budget.monitor().show(0, 0).is_ok() {
            let turns = self.goal.turns_true(Scope { world: &world, ..self.scope }, &mut was_true) == Ok(true);
            let ticks = u64::from(world.tick - first) + 1;
            if turns && world.tick > self.from && self.actors.iter().all(|&name| world.names().any(|it| it == name)) {
                run.input.truncate((world.tick - self.from) as usize);
                run.edits.retain(|(tick, _)| *tick <= run.input.len());
                return (Some((run, timeline)), ticks);
            }
            if world.tick >= end {
                return (None, ticks);
            }
            timeline.advance(&mut world);
        }
        (None, 0)
    }
}
