//! The words on each screen.

use super::{Context, Item, Menus, Outcome, Screen, Standing};
use crate::input::{Action, Control, Device};
use labrys_core::Ticks;
use labrys_core::level::{Act, CAMPAIGN, Level};
use labrys_picture::{Card, Hint, Layout, Menu, Row, Stat, Value, clock_text};
use std::sync::LazyLock;

const ENDING: [&str; 4] = [
    "The last bolt falls wide, and for the first time the sky over Olympus is quiet.",
    "The bull sleeps in his maze and the hound at his gate.",
    "You wind in the thread, and it leads you home.",
    "Long after, a potter hears the tale, and reaches for the black glaze.",
];

/// Loading twelve maps takes a moment, so it waits until the level select is opened.
static TITLES: LazyLock<[String; CAMPAIGN.len()]> =
    LazyLock::new(|| CAMPAIGN.map(|name| Level::load(name).map_or_else(|_| name.into(), |level| level.title)));

/// A key cap and what it does.
pub fn hint(key: impl Into<String>, action: &str) -> Hint {
    Hint { key: key.into(), action: action.into() }
}

impl Menus {
    /// The screen in front, for the painter. `level` is the one that is being played.
    pub fn describe(&self, context: &Context, level: &Level) -> Option<Menu> {
        let page = self.pages.last()?;
        let items = page.screen.items(context);
        let selected = items.get(page.selected).copied();
        let (layout, heading) = match &page.screen {
            Screen::Title => (Layout::Title, "Labrys"),
            Screen::Levels => (Layout::Levels(cards(context)), "Levels"),
            Screen::Pause => (Layout::List, "Paused"),
            Screen::Restart => (Layout::List, "Restart?"),
            Screen::Options => (Layout::List, "Options"),
            Screen::Controls => (Layout::List, "Controls"),
            Screen::Results(outcome) => (Layout::Results(stats(outcome)), level.title.as_str()),
            Screen::Ending => (Layout::Ending(ENDING.map(String::from).into()), "The end"),
        };
        let rows = items.into_iter().filter_map(|item| self.row(item, context)).collect();
        Some(Menu {
            caption: caption(&page.screen, selected, context, level),
            selected: page.selected,
            scroll: page.scroll,
            act: if page.screen == Screen::Ending { Act::Olympus } else { Act::Labyrinth },
            hints: self.hints(selected, context.device),
            ..Menu::new(layout, heading, rows)
        })
    }

    fn row(&self, item: Item, context: &Context) -> Option<Row> {
        let plain = |label| Row::new(label, Value::None);
        Some(match item {
            Item::Level(_) => return None,
            Item::Setting(setting) => Row::new(setting.to_string(), setting.value(context.settings)),
            Item::Binding(action) if self.listening == Some(action) => {
                Row::new(action.to_string(), Value::Text("Press a key or a button".into()))
            }
            Item::Binding(action) => {
                let controls = context.settings.controls.controls(action, context.device);
                Row::new(action.to_string(), Value::Keys(controls.into_iter().map(Control::label).collect()))
            }
            Item::MenuAction(label, _) => plain(label),
            Item::Levels => plain("Levels"),
            Item::Options => plain("Options"),
            Item::Controls => plain("Controls"),
            Item::Back => plain("Back"),
        })
    }

    fn hints(&self, selected: Option<Item>, device: Device) -> Vec<Hint> {
        let (arrows, confirm, back) = match device {
            Device::Keyboard => ("Arrows", "Enter", "Esc"),
            Device::Gamepad => ("Stick", "A", "B"),
        };
        if self.is_listening() {
            return vec![hint("Esc", "Leave it as it is")];
        }
        let choose = match selected {
            Some(Item::Setting(_)) => hint("Left / Right", "Change"),
            Some(Item::Binding(_)) => hint(confirm, "Change"),
            _ => hint(confirm, "Choose"),
        };
        let leads_back = self.pages.len() > 1 || matches!(self.screen(), Some(Screen::Pause | Screen::Restart));
        [hint(arrows, "Move"), choose].into_iter().chain(leads_back.then(|| hint(back, "Back"))).collect()
    }
}

fn caption(screen: &Screen, selected: Option<Item>, context: &Context, level: &Level) -> String {
    let difficulty = context.settings.difficulty;
    match (screen, selected) {
        (_, Some(Item::Setting(setting))) => setting.explanation().into(),
        (_, Some(Item::Level(name))) if !context.progress.is_open(name) => "Finish the level before it first".into(),
        (Screen::Levels, _) => format!("Best times on {difficulty}"),
        (Screen::Pause, _) => level.title.clone(),
        (Screen::Restart, _) => {
            format!("{} again starts the level over", context.settings.controls.label(Action::Restart, context.device))
        }
        (Screen::Options, _) => "Changes are saved as you make them".into(),
        (Screen::Controls, _) if context.device == Device::Keyboard => {
            "Keyboard. Touch a gamepad to see its buttons".into()
        }
        (Screen::Controls, _) => "Gamepad. Touch the keyboard to see its keys".into(),
        (Screen::Results(outcome), _) => match outcome.standing {
            Standing::First => "A time to beat".into(),
            Standing::Beat(_) => "A new best time".into(),
            Standing::Behind(_) => "Level complete".into(),
            Standing::Unranked(reason) => format!("No record: {reason}"),
        },
        (Screen::Ending, _) => {
            let best = |name| context.progress.best(name, difficulty).map(|record| record.ticks.0);
            let total = CAMPAIGN.into_iter().try_fold(0, |sum: u32, name| sum.checked_add(best(name)?));
            total.map_or_else(String::new, |ticks| format!("Your best times add up to {}", clock_text(Ticks(ticks))))
        }
        (Screen::Title, _) => String::new(),
    }
}

fn cards(Context { settings, progress, .. }: &Context) -> Vec<Card> {
    let card = |(name, title): (&str, &String)| Card {
        title: title.clone(),
        best: progress.best(name, settings.difficulty).map(|record| record.ticks),
        secret: progress.knows_secret(name),
        locked: !progress.is_open(name),
    };
    CAMPAIGN.into_iter().zip(TITLES.iter()).map(card).collect()
}

fn stats(Outcome { run, standing, has_secret, .. }: &Outcome) -> Vec<Stat> {
    let stat = |label: &str, value: String, highlighted| Stat { label: label.into(), value, highlighted };
    let before = match *standing {
        Standing::Beat(old) => Some(stat("Old best", clock_text(old), false)),
        Standing::Behind(best) => Some(stat("Best", clock_text(best), false)),
        Standing::First | Standing::Unranked(_) => None,
    };
    let found = run.secrets > 0;
    let secret = has_secret.then(|| stat("Secret", if found { "Found" } else { "Not found" }.into(), found));
    let time = stat("Time", clock_text(run.ticks), matches!(standing, Standing::First | Standing::Beat(_)));
    [Some(time), before, Some(stat("Deaths", run.deaths.to_string(), false)), secret].into_iter().flatten().collect()
}
