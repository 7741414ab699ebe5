//! Changes to the input of any ticks, and to where a line ends.

use super::{Branch, History, Script, check_tick};
use crate::base::refusal::refuse;
use crate::{Button, Buttons, Monitor, Refusal, Tick};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A change to one button that keeps all other input. It prints as its command. Tick 1 is the first that is played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum InputEdit {
    Press(Button, RangeInclusive<Tick>),
    Release(Button, RangeInclusive<Tick>),
    /// Moves the press that covers a tick, later or earlier.
    Shift {
        button: Button,
        tick: Tick,
        by: i32,
    },
}

impl std::fmt::Display for InputEdit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Press(button, ticks) => write!(out, "press {button} {} {}", ticks.start(), ticks.end()),
            Self::Release(button, ticks) => write!(out, "release {button} {} {}", ticks.start(), ticks.end()),
            Self::Shift { button, tick, by } => write!(out, "shift {button} {tick} {by}"),
        }
    }
}

impl Script {
    /// Whether a button is down in a tick. None is in tick 0.
    pub fn is_down(&self, button: Button, tick: Tick) -> bool {
        tick > 0 && self.buttons_after(tick - 1).has(button)
    }

    /// The ticks of the press that covers `tick`. One that is never let go ends with the script.
    pub fn press_at(&self, button: Button, tick: Tick) -> Option<RangeInclusive<Tick>> {
        let up = |&other: &Tick| !self.is_down(button, other);
        let first = (0..=tick).rfind(up)? + 1;
        let changes = [&self.held, &self.tapped].map(|track| track.0.get_max().map_or(0, |&(last, _)| last + 1));
        let last = (tick..=changes[0].max(changes[1])).find(up).map_or(self.end.max(tick), |up| up.saturating_sub(1));
        (first <= tick).then_some(first..=last)
    }

    fn paint(&mut self, button: Button, ticks: RangeInclusive<Tick>, down: bool) -> Result<(), Refusal> {
        let (first, last) = ticks.into_inner();
        if first == 0 {
            refuse!("tick 1 is the first that is played");
        }
        if last < first {
            refuse!("tick {last} is before tick {first}");
        }
        check_tick(last)?;
        if down {
            self.tapped.paint(first - 1..last, |buttons| buttons | button);
        } else {
            self.tapped.paint(first - 1..last, |buttons| buttons.without(button));
            self.held.paint(first - 1..last, |buttons| buttons.without(button));
        }
        Ok(())
    }

    fn edited(&self, edit: &InputEdit) -> Result<Self, Refusal> {
        let mut script = self.clone();
        match *edit {
            InputEdit::Press(button, ref ticks) => script.paint(button, ticks.clone(), true)?,
            InputEdit::Release(button, ref ticks) => script.paint(button, ticks.clone(), false)?,
            InputEdit::Shift { button, tick, by } => {
                check_tick(tick)?;
                let Some(press) = self.press_at(button, tick) else { refuse!("`{button}` is not down in tick {tick}") };
                let moved = press.start().saturating_add_signed(by)..=press.end().saturating_add_signed(by);
                script.paint(button, press, false).and_then(|()| script.paint(button, moved, true))?;
            }
        }
        Ok(script)
    }

    /// The first tick after which the two have other buttons down.
    fn input_parts_from(&self, other: &Self) -> Option<Tick> {
        let differs = |tick: &Tick| self.buttons_after(*tick) != other.buttons_after(*tick);
        let from = self.first_difference(other)? - 1;
        let tracks = [&self.held, &self.tapped, &other.held, &other.tapped];
        tracks.into_iter().filter_map(|track| track.0.range(from..).map(|(&tick, _)| tick).find(differs)).min()
    }

    /// The edits that give the input after the end, on top of a `hold` of [`Self::held_for_ever`].
    pub(crate) fn input_after_end(&self) -> Vec<InputEdit> {
        let mut ticks: Vec<_> = self.held.changes_after(self.end).chain(self.tapped.changes_after(self.end)).collect();
        ticks.sort_by_key(|&(tick, _)| tick);
        let starts = [self.end].into_iter().chain(ticks.iter().map(|&(tick, _)| tick));
        let held = self.held_for_ever();
        let stretches = starts.zip(ticks.iter().map(|&(tick, _)| tick)).filter(|(from, to)| from < to);
        let edits = |(from, to): (Tick, Tick)| {
            let released = held.without(self.held.at(from)).iter().map(move |it| InputEdit::Release(it, from + 1..=to));
            released.chain(self.tapped.at(from).iter().map(move |button| InputEdit::Press(button, from + 1..=to)))
        };
        stretches.flat_map(edits).collect()
    }

    /// The buttons that stay down after the last change.
    pub(crate) fn held_for_ever(&self) -> Buttons {
        self.held.at(Tick::MAX)
    }
}

impl History {
    /// Changes one button, and replays to the cursor. In ticks that have their input, that starts a branch, which
    /// further changes join until the cursor moves.
    pub(crate) fn edit_input(&mut self, edit: &InputEdit, monitor: &Monitor) -> Result<(), Refusal> {
        let script = self.script().edited(edit)?;
        let Some(from) = self.script().input_parts_from(&script) else { return Ok(()) };
        let Branch { forked_at, played, .. } = *self.branch();
        let joins = self.drafting || (forked_at == Some(played) && from >= played);
        let fork = from < self.input_end() && !joins;
        self.replace_script(script, fork.then(|| (from, edit.to_string())), monitor)?;
        let branch = &mut self.branches[self.current].0;
        self.drafting |= fork;
        branch.forked_at = branch.forked_at.map(|tick| tick.min(from));
        Ok(())
    }

    /// Ends the history at the cursor, on a new branch if that cuts anything off.
    pub(crate) fn trim(&mut self, monitor: &Monitor) -> Result<(), Refusal> {
        let (cursor, old) = (self.cursor(), self.script());
        let (mut script, cuts) = (Script { end: cursor, ..old.clone() }, cursor < old.end);
        let held = if cuts { cursor.checked_sub(1) } else { Some(cursor) };
        script.held.set_from(cursor, held.map_or(Buttons::NONE, |tick| old.held.at(tick)));
        script.tapped.set_from(cursor, Buttons::NONE);
        script.rewrite(cursor + 1..=Tick::MAX, |_| Some(None));
        self.replace_script(script, cuts.then(|| (cursor, "trim".into())), monitor)
    }

    /// Plays another script up to the cursor, on a new branch if a fork's tick and cause are given.
    fn replace_script(
        &mut self,
        script: Script,
        fork: Option<(Tick, String)>,
        monitor: &Monitor,
    ) -> Result<(), Refusal> {
        fork.iter().try_for_each(|_| self.check_room())?;
        let (cursor, mut timeline) = (self.cursor(), self.timeline.with_script(script));
        if timeline.reached < cursor {
            self.world = Arc::new(timeline.world_at(cursor, monitor)?);
        }
        self.revision += 1;
        match fork {
            Some((tick, cause)) => self.fork(tick, &cause, timeline),
            None => self.timeline = timeline,
        }
        Ok(())
    }
}
