//! The one table of keys. Dispatch, the hints at the foot of the screen and the help all read it.

use super::Action::{self, *};
use super::piano_roll::RollAction;
use crate::model::state::View::{self, *};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use labrys_core::Button;
use labrys_core::console::Verb;

/// Keys that belong together.
pub struct Binding {
    /// Each key by its [`name`].
    pub keys: &'static [(&'static str, Action)],
    pub help: &'static str,
    /// Where they work. Empty is everywhere.
    pub views: &'static [View],
    /// A word for the foot of the screen.
    pub hint: Option<&'static str>,
    /// The views whose own row of hints has it. Empty is the row that all views share.
    pub hinted_in: &'static [View],
}

const fn bind(keys: &'static [(&'static str, Action)], help: &'static str) -> Binding {
    Binding { keys, help, views: &[], hint: None, hinted_in: &[] }
}

impl Binding {
    const fn hint(self, hint: &'static str, hinted_in: &'static [View]) -> Self {
        Self { hint: Some(hint), hinted_in, ..self }
    }

    const fn only(self, hint: &'static str, views: &'static [View]) -> Self {
        Self { views, ..self.hint(hint, views) }
    }

    pub fn label(&self) -> String {
        match self.keys {
            [(first, _), _, _, .., (last, _)] => format!("{first}…{last}"),
            keys => keys.iter().map(|&(key, _)| key).collect::<Vec<_>>().join(" "),
        }
    }
}

const ALWAYS: &[View] = &[];
const PLAYING: &[View] = &[Live, Map];

/// The keys, under the headings of the help.
#[rustfmt::skip]
pub const KEYS: &[(&str, &[Binding])] = &[
    ("Time", &[
        bind(&[("space", PlayPause)], "run or pause").hint("pause", ALWAYS),
        bind(&[("←", Step(-1)), ("→", Step(1))], "step 1 tick").hint("step", ALWAYS),
        bind(&[(",", Step(-10)), (".", Step(10))], "step 10 ticks").hint("10", &[Meter]),
        bind(&[("[", Step(-60)), ("]", Step(60))], "step 60 ticks").hint("60", &[Meter]),
        bind(&[("home", Start), ("end", End)], "the start or end of history"),
        bind(&[("N", Event { later: false }), ("n", Event { later: true })], "previous, next listed event").hint("event", &[Meter]),
        bind(&[("g", Ask(Verb::Goto))], "go to a tick or a bookmark"),
        bind(&[("M", Ask(Verb::Mark)), ("'", NextBookmark)], "bookmark; go to the next").hint("mark", &[Meter]),
        bind(&[("-", Speed(0.5)), ("+", Speed(2.0))], "speed, from 1/8x to 8x").hint("speed", &[Meter]),
    ]),
    ("Play", &[
        bind(&[("a", Hold(Button::Left)), ("d", Hold(Button::Right))], "hold or release left, right").hint("walk", PLAYING),
        bind(&[("s", Release)], "stop: release every button").hint("stop", PLAYING),
        bind(&[("w", Tap(&[(Button::Jump, 12)]))], "jump, or respawn").hint("jump", PLAYING),
        bind(&[("r", Hold(Button::Sprint))], "hold or release sprint").hint("sprint", PLAYING),
        bind(&[("x", Tap(&[(Button::Attack, 6)]))], "swing the axe").hint("axe", PLAYING),
        bind(&[("e", Tap(&[(Button::Dash, 6)]))], "dash").hint("dash", PLAYING),
        bind(&[("A", Tap(&[(Button::Left, 8)])), ("D", Tap(&[(Button::Right, 8)]))], "tap left, right"),
        bind(&[("W", Tap(&[(Button::Jump, 1)])), ("S", Tap(&[(Button::Down, 4), (Button::Jump, 2)]))], "hop; drop through a platform"),
        bind(&[("T", Ask(Verb::Thread))], "pull Ariadne's thread"),
    ]),
    ("Look", &[
        bind(&[("1", Show(Live)), ("2", Show(Meter)), ("3", Show(Map)), ("4", Show(Why)), ("5", Show(State)), ("6", Show(Actors)),
            ("7", Show(Events)), ("8", Show(Watch)), ("9", Show(Branch)), ("0", Show(Output))], "choose a view"),
        bind(&[("i", Show(Input))], "the piano roll: edit input").hint("input", &[Live, Meter]),
        bind(&[("#", Show(Totals))], "the totals of the run").hint("totals", &[Actors, Events, Output]),
        bind(&[("↑", Move(-1)), ("↓", Move(1))], "choose a row or an enemy").hint("choose", &[Why, State, Actors, Events, Watch, Branch, Output, Input]),
        bind(&[("pgup", Move(-10)), ("pgdn", Move(10))], "the same, ten at a time"),
        bind(&[("enter", Show(Why))], "ask why about the enemy").only("why", &[Live, Actors]),
        bind(&[("enter", Open)], "open, or set a value").only("open or set", &[State]),
        bind(&[("enter", Open)], "tune the value").only("tune", &[Why]),
        bind(&[("enter", Open)], "jump to the event").only("jump there", &[Events]),
        bind(&[("/", Filter)], "filter; -word leaves out").only("filter", &[Live, Meter, Why, State, Actors, Events]),
        bind(&[("tab", NextActor(1))], "select the next actor").hint("next actor", &[Why, State]),
        bind(&[("backtab", NextActor(-1))], "select the previous actor"),
        bind(&[("z", Zoom { closer: true }), ("Z", Zoom { closer: false })], "zoom in, out").only("zoom", &[Meter, Map, Branch, Input]).hint("zoom", &[Meter, Map, Branch]),
        bind(&[("o", NextOrder), ("O", Reverse)], "sort; reverse").only("sort, reverse", &[Actors]),
        bind(&[("B", Overlay)], "boxes and radii in the window"),
        bind(&[("p", Ask(Verb::Print))], "print an expression").hint("print", &[Output]),
        bind(&[("v", Ask(Verb::Watch))], "watch and plot a value").hint("watch", &[State, Watch]),
    ]),
    ("Find", &[
        bind(&[("F", Ask(Verb::Rfind)), ("f", Ask(Verb::Find))], "find backwards, forwards").hint("find", ALWAYS),
        bind(&[("u", Ask(Verb::Until))], "run until it is true"),
        bind(&[("k", Ask(Verb::Count)), ("K", Ask(Verb::Sum))], "count ticks; sum a value").hint("count, sum", &[Totals]),
        bind(&[("b", Ask(Verb::Break))], "pause whenever it turns true").hint("break", &[State, Events, Watch]),
        bind(&[("enter", Open)], "switch a breakpoint").only("on or off", &[Watch]),
    ]),
    ("Edit the run", &[
        bind(&[("enter", Roll(RollAction::Toggle))], "paint or erase a tick").only("paint", &[Input]),
        bind(&[("<", Roll(RollAction::Shift(-1))), (">", Roll(RollAction::Shift(1)))], "move the press").only("move", &[Input]),
        bind(&[("{", Roll(RollAction::Resize { longer: false })), ("}", Roll(RollAction::Resize { longer: true }))], "shorten, lengthen it").only("length", &[Input]),
        bind(&[("del", Roll(RollAction::Erase))], "erase it").only("erase", &[Input]),
        bind(&[("J", Roll(RollAction::Neighbour { later: false })), ("j", Roll(RollAction::Neighbour { later: true }))], "previous, next press").only("next", &[Input]),
        bind(&[("^Z", Undo)], "undo").hint("undo", &[Input, Branch]),
        bind(&[("^Y", Redo)], "redo"),
        bind(&[("X", Trim)], "end the run at the cursor"),
    ]),
    ("Search", &[
        bind(&[("E", FindEscape)], "could that hit be escaped?").hint("escape hit", &[Meter, Events]),
        bind(&[("!", Ask(Verb::Solve))], "solve: input that gets there").hint("solve", &[Map]),
        bind(&[("%", Ask(Verb::Shrink))], "shrink the run"),
        bind(&[("&", Ask(Verb::Repair))], "repair it after tuning"),
        bind(&[("*", Ask(Verb::Audit))], "audit the level").hint("audit", &[Map]),
    ]),
    ("Change", &[
        bind(&[("=", Ask(Verb::Set))], "set a value"),
        bind(&[("c", Compare)], "compare with the line it left").hint("compare", ALWAYS),
        bind(&[("C", StopComparing)], "stop comparing"),
        bind(&[("V", Ask(Verb::Sweep))], "sweep: try several values").hint("sweep", &[Why, Output]),
        bind(&[("enter", Open)], "switch to it").only("switch", &[Branch]),
        bind(&[("j", JumpToDifference)], "to the difference").only("to difference", &[Branch]),
        bind(&[("m", Ask(Verb::Rename))], "name it").only("name", &[Branch]),
        bind(&[("del", Delete)], "delete the watch or branch").only("delete", &[Watch, Branch]),
        bind(&[("R", Ask(Verb::Restart)), ("L", Ask(Verb::Level))], "restart; load a level"),
    ]),
    ("Keep", &[
        bind(&[("t", Ask(Verb::Expect))], "add a check to the recording").hint("expect", &[Why, Branch]),
        bind(&[("^S", Ask(Verb::Save))], "save a recording").hint("save", ALWAYS),
        bind(&[("^E", Ask(Verb::Export))], "export values as a table").hint("export", &[Totals]),
        bind(&[("^O", Ask(Verb::Open))], "open a recording"),
        bind(&[("^W", Ask(Verb::Writeback))], "write tuning to the configs"),
    ]),
    ("Inspector", &[
        bind(&[(":", Type)], "type a command").hint("command", ALWAYS),
        bind(&[("esc", Escape)], "cancel, unfilter or deselect"),
        bind(&[("?", Help)], "this help").hint("help", ALWAYS),
        bind(&[("q", Quit)], "close the inspector").hint("quit", ALWAYS),
        bind(&[(INTERRUPT, Interrupt)], "also the game, unless attached"),
    ]),
];

type Hints = &'static [(&'static str, &'static str)];

pub const IN_HELP: Hints = &[("↑ ↓ pgup pgdn", "scroll"), ("esc", "close")];
pub const AT_PROMPT: Hints = &[("enter", "run"), ("tab", "complete"), ("↑ ↓", "history"), ("esc", "cancel")];
pub const AT_SUGGESTION: Hints = &[("enter", "run"), ("type", "to replace"), ("← →", "edit"), ("esc", "cancel")];
pub const AT_FILTER: Hints = &[("word", "must match"), ("-word", "must not"), ("enter", "keep"), ("esc", "clear")];
pub const AT_REPLACE: Hints = &[("y", "replace it"), ("any other key", "keep it")];
pub const AT_VALUE: Hints = &[("enter", "set it in this tick"), ("esc", "cancel")];
pub const AT_CONFIG_VALUE: Hints =
    &[("tab", "replay the run with it"), ("enter", "set it from this tick"), ("esc", "cancel")];

/// The one key that works at the prompt too.
pub const INTERRUPT: &str = "^C";

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    KEYS.iter().flat_map(|(_, bindings)| *bindings)
}

fn working_in(view: View) -> impl Iterator<Item = &'static Binding> {
    bindings().filter(move |binding| binding.views.is_empty() || binding.views.contains(&view))
}

pub fn action(key: &str, view: View) -> Option<Action> {
    working_in(view).flat_map(|binding| binding.keys).find(|(name, _)| *name == key).map(|&(_, action)| action)
}

/// The first key that does this.
pub fn key_of(action: Action) -> &'static str {
    bindings().flat_map(|binding| binding.keys).find(|(_, own)| *own == action).map_or("", |&(key, _)| key)
}

/// What the table calls a key.
pub fn name(key: KeyEvent) -> String {
    let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    let word = match key.code {
        KeyCode::Char(letter) if control => return format!("^{}", letter.to_ascii_uppercase()),
        KeyCode::Char(' ') => "space",
        KeyCode::Char(letter) => return letter.into(),
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::PageUp => "pgup",
        KeyCode::PageDown => "pgdn",
        KeyCode::Tab => "tab",
        KeyCode::BackTab => "backtab",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "esc",
        // The key marked "delete" on a Mac is a backspace.
        KeyCode::Delete | KeyCode::Backspace => "del",
        _ => "",
    };
    word.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    #[test]
    fn no_key_hides_another() {
        for view in View::iter() {
            for binding in working_in(view) {
                for &(key, meant) in binding.keys {
                    assert_eq!(action(key, view), Some(meant), "{key} in {view}");
                }
            }
        }
    }
}
