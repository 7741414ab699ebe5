use super::{JOURNAL, MAGIC, VERSION, rounded};
use crate::base::text::{check_size, json_line, json_number};
use crate::console::Pins;
use crate::history::{Entry, Line, Script};
use crate::world::Happening;
use crate::{Buttons, Monitor, Refusal, Tick, World};
use serde_json::{Map, Value, json};
use strum::VariantNames;

const CHECK_EVERY: Tick = 60;
/// The living enemies whose fields are checked: those nearest to the player.
const CHECKED_ENEMIES: usize = 3;
/// Enough keyframes for the thread, which is all that looks back here.
const KEYFRAME_BYTES: usize = 16 << 20;

/// Plays a script, and writes down its input, edits and checks as it goes.
pub(crate) struct Recorder {
    line: Line,
    world: World,
    text: String,
    /// Bytes that [`Recorder::take`] has handed out.
    taken: usize,
    /// The tick that the written `step`s lead to.
    stepped: Tick,
    /// Checks of events that wait for their `step` to be written.
    checks: String,
    /// How much of the world's current tick has been dealt with.
    entries_done: usize,
    events_done: usize,
    held: Buttons,
}

impl Recorder {
    pub fn new(script: &Script, journal: bool) -> Result<Self, Refusal> {
        let (line, world) = Line::new(script.start(), KEYFRAME_BYTES)?;
        let header = [
            format!("{MAGIC} {VERSION}{}", if journal { format!("\n{JOURNAL}") } else { String::new() }),
            format!("seed {}", script.seed),
            format!("level {}", json_line(&json!(script.level))),
            format!("config {}", json_line(&script.config.to_json())),
            format!("checked {}\n\n", Happening::VARIANTS.join(" ")),
        ];
        let (taken, stepped, checks, entries_done, events_done, held) = Default::default();
        Ok(Self { line, world, text: header.join("\n"), taken, stepped, checks, entries_done, events_done, held })
    }

    /// Goes on up to the tick `through`. `script` may have grown since the last call, but not changed behind it.
    pub fn record(&mut self, script: &Script, through: Tick, monitor: &Monitor) -> Result<(), Refusal> {
        self.line.script = script.clone();
        loop {
            self.write_entries();
            check_size((self.taken + self.text.len()) as u64).map_err(|refusal| refusal.about("the recording"))?;
            if self.world.tick >= through {
                self.catch_up();
                return Ok(());
            }
            if self.world.tick.is_multiple_of(CHECK_EVERY) {
                self.write_fields();
            }
            self.write_hold(script.buttons_after(self.world.tick));
            monitor.report(self.world.tick, through)?;
            self.line.arrive(&mut self.world);
            (self.entries_done, self.events_done) = (0, 0);
        }
    }

    /// The text written since the last call.
    pub fn take(&mut self) -> String {
        self.taken += self.text.len();
        std::mem::take(&mut self.text)
    }

    /// The whole text, with a last check, the buttons that are still down, and the pins.
    pub fn finish(mut self, pins: &Pins) -> Result<String, Refusal> {
        self.write_fields();
        let (script, end) = (self.line.script.clone(), self.world.tick);
        self.write_hold(script.held_after(end));
        for button in script.tapped.at(end).iter() {
            let release = script.tapped.changes_after(end).iter().find(|(_, buttons)| !buttons.has(button));
            self.text.extend(release.map(|(tick, _)| format!("tap {button} {}\n", tick - end)));
        }
        self.text += &pins.to_commands();
        check_size(self.text.len() as u64).map(|()| self.text)
    }

    fn write_entries(&mut self) {
        let entries = &self.line.script.entries_at(self.world.tick)[self.entries_done..];
        let line = |entry: &Entry| match entry {
            Entry::Edit(edit) => format!("{edit}\n"),
            Entry::Expect(condition) => format!("expect {condition}\n"),
        };
        let (text, count): (String, _) = (entries.iter().map(line).collect(), entries.len());
        if count > 0 {
            self.note_events();
            self.catch_up();
            self.text += &text;
            self.line.replay_edits(&mut self.world, self.entries_done);
            self.entries_done += count;
        }
        self.note_events();
    }

    fn note_events(&mut self) {
        for event in &self.world.events[self.events_done..] {
            self.checks += &format!("check event {} {} {}\n", event.tick, event.entity, event.name());
        }
        self.events_done = self.world.events.len();
    }

    /// Writes the steps that have been played, and then what happened in them.
    fn catch_up(&mut self) {
        if self.world.tick > self.stepped {
            self.text += &format!("step {}\n", self.world.tick - self.stepped);
            self.stepped = self.world.tick;
        }
        self.text += &std::mem::take(&mut self.checks);
    }

    fn write_hold(&mut self, buttons: Buttons) {
        if std::mem::replace(&mut self.held, buttons) != buttons {
            self.catch_up();
            self.text += format!("hold {buttons}").trim_end();
            self.text.push('\n');
        }
    }

    fn write_fields(&mut self) {
        self.catch_up();
        let player = self.world.player.as_ref();
        let centre = self.world.centre();
        let mut enemies: Vec<_> =
            self.world.enemies.iter().map(|enemy| &enemy.actor).filter(|actor| actor.alive()).collect();
        enemies.sort_by_key(|actor| actor.body.at.distance_squared(centre).to_bits());
        let mut fields = Map::new();
        for actor in player.map(|player| &player.actor).into_iter().chain(enemies.into_iter().take(CHECKED_ENEMIES)) {
            for (key, number) in [("x", actor.body.at.x), ("y", actor.body.at.y), ("health", actor.health.into())] {
                fields.insert(format!("{}.{key}", actor.name), json_number(rounded(number)));
            }
        }
        fields.extend(player.map(|player| ("player.sprint.gauge".to_owned(), player.sprint.gauge.into())));
        self.text += &format!("check fields {}\n", json_line(&Value::Object(fields)));
    }
}
