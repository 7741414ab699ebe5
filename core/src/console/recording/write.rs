use super::checks::{self, CHECK_EVERY};
use super::{END, header};
use crate::base::text::{check_size, json_line};
use crate::console::Watchlist;
use crate::history::{Entry, History, Timeline};
use crate::query::{Expression, Scope};
use crate::{Buttons, Monitor, Name, Refusal, Tick, World};
use std::sync::Arc;
use ustr::UstrSet;

/// Enough keyframes for the thread, which is all that looks back here.
const KEYFRAME_BYTES: usize = 16 << 20;

pub(crate) struct Recording {
    pub text: String,
    /// The `expect`s that do not hold on this branch, with their ticks.
    pub failing: Vec<(Tick, Arc<str>)>,
}

/// Plays the current branch from its start, and writes down its input, edits and checks.
pub(crate) fn record(history: &History, watchlist: &Watchlist, monitor: &Monitor) -> Result<Recording, Refusal> {
    let script = history.script();
    let (mut timeline, mut world) = Timeline::new(script.start(), KEYFRAME_BYTES)?;
    timeline.script = script.clone();
    let own_names: UstrSet = world.names().chain(script.edits(0..=script.end).flat_map(|it| it.new_names())).collect();
    let (mut body, mut absent, mut failing) = (Body::default(), Vec::<Name>::new(), Vec::new());
    let mut bookmarks: Vec<_> = history.bookmarks().iter().collect();
    bookmarks.sort_by_key(|&(_, tick)| tick);
    let mut bookmarks = bookmarks.into_iter().peekable();
    loop {
        body.note_events(&world);
        while let Some((name, tick)) = bookmarks.next_if(|&(_, tick)| tick == world.tick) {
            body.write(tick, format_args!("mark {name}"));
        }
        for (tick, entry) in
            script.has_entries_at(world.tick).then(|| script.entries(world.tick..=world.tick)).into_iter().flatten()
        {
            body.write(tick, entry);
            match entry {
                Entry::Edit(edit) => timeline.apply_or_skip(&mut world, edit),
                Entry::Expect(text) => {
                    let condition = Expression::parse(text)?;
                    let unknown_names = condition.unknown_names(Scope { world: &world, names: &own_names });
                    absent.extend(
                        unknown_names.into_iter().filter(|&name| history.knows(name) && !own_names.contains(&name)),
                    );
                    if condition.is_true(Scope { world: &world, ..history.scope() }) != Ok(true) {
                        failing.push((tick, text.clone()));
                    }
                }
            }
            body.note_events(&world);
        }
        if world.tick.is_multiple_of(CHECK_EVERY) || world.tick >= script.end {
            body.write(world.tick, format_args!("check fields {}", json_line(&checks::fields(&world).into())));
        }
        if world.tick >= script.end {
            break;
        }
        body.hold(world.tick, script.buttons_after(world.tick));
        check_size(body.text.len() as u64).map_err(|refusal| refusal.about("the recording"))?;
        monitor.report(world.tick, script.end)?;
        timeline.arrive(&mut world);
        body.events_noted = 0;
    }

    let end = script.end;
    body.hold(end, script.held_for_ever());
    script.input_after_end().iter().for_each(|edit| body.write(end, edit));
    watchlist.to_commands().iter().for_each(|command| body.write(end, command));
    body.write(end, END);
    let text = header::write(script, false, absent) + &body.text;
    check_size(text.len() as u64).map(|()| Recording { text, failing })
}

#[derive(Default)]
struct Body {
    text: String,
    /// The tick that the written `step`s lead to.
    stepped: Tick,
    /// Checks of events that wait for their `step` to be written.
    checks: String,
    /// How many events of the current tick are among the checks.
    events_noted: usize,
    held: Buttons,
}

impl Body {
    /// Writes the steps up to `tick`, then what happened in them, and then this timeline.
    fn write(&mut self, tick: Tick, line: impl std::fmt::Display) {
        if tick > self.stepped {
            self.text += &format!("step {}\n", tick - self.stepped);
            self.stepped = tick;
        }
        self.text += &std::mem::take(&mut self.checks);
        self.text += &format!("{line}\n");
    }

    fn note_events(&mut self, world: &World) {
        for event in &world.events[self.events_noted..] {
            self.checks += &format!("check event {} {} {}\n", event.tick, event.entity, event.name());
        }
        self.events_noted = world.events.len();
    }

    fn hold(&mut self, tick: Tick, buttons: Buttons) {
        if std::mem::replace(&mut self.held, buttons) != buttons {
            self.write(tick, format!("hold {buttons}").trim_end());
        }
    }
}
