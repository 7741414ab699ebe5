//! The words on each screen.

use super::{Context, Item, MenuAction, Menus, Screen, Standing, stats, story};
use crate::input::{Action, Control, Device};
use labrys_core::level::{CAMPAIGN, Level};
use labrys_picture::{Hint, Layout, Menu, Row, Value};

/// What easy, normal and hard are like.
const DIFFICULTIES: [&str; 3] = [
    "More health, a heavier axe and a longer sprint",
    "The game as it was designed",
    "Less health, and fiercer monsters",
];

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
            Screen::Levels => (Layout::Levels(stats::cards(context)), "Levels"),
            Screen::Difficulty => (Layout::Difficulty(DIFFICULTIES.map(String::from).into()), "Difficulty"),
            Screen::Story(frieze) => {
                let (heading, lines) = story::words(*frieze);
                (Layout::Frieze(*frieze, lines.map(String::from).into()), heading)
            }
            Screen::Vase => (Layout::Vase(stats::shards(context.progress)), "The vase"),
            Screen::ModLevels => (Layout::List, "The mod"),
            Screen::Pause => (Layout::List, "Paused"),
            Screen::Restart => (Layout::List, "Restart?"),
            Screen::Options => (Layout::List, "Options"),
            Screen::Controls => (Layout::List, "Controls"),
            Screen::Results(outcome) => {
                (Layout::Results(stats::results(outcome), stats::awards(outcome)), level.title.as_str())
            }
            Screen::Ending => (Layout::Totals(stats::totals(context)), "The end"),
            Screen::Credits => {
                (Layout::Credits(story::CREDITS.map(|(role, who)| stats::stat(role, who, false)).into()), "Labrys")
            }
        };
        let rows = items.into_iter().filter_map(|item| self.row(item, context)).collect();
        Some(Menu {
            caption: caption(&page.screen, selected, context, level),
            selected: page.selected,
            scroll: page.scroll,
            act: self.root()?.act(),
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
            Item::Begin => plain("Begin"),
            Item::Levels => plain("Levels"),
            Item::ModLevels => plain("The mod"),
            Item::Vase => plain("The vase"),
            Item::Credits => plain("Credits"),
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
        if let Some(Screen::Story(_)) = self.screen() {
            return vec![hint(confirm, "Go on"), hint(back, "Skip")];
        }
        let choose = match selected {
            Some(Item::Level(_)) => hint(confirm, "Play the level"),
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
        (Screen::Levels, Some(Item::Level(name))) if !context.progress.is_open(name) => {
            "Finish the level before it first".into()
        }
        (Screen::Levels, Some(Item::Level(name))) => stats::card_caption(name, context),
        (Screen::Levels, _) => format!("Best times and medals on {difficulty}"),
        (Screen::ModLevels, _) => "These keep no best times".into(),
        (Screen::Difficulty, _) => "You can change it in the options at any time".into(),
        (Screen::Vase, _) => match context.progress.totals().secrets as usize {
            found if found == CAMPAIGN.len() => "It is whole again".into(),
            found => format!("{found} of {} shards. Each level hides one, behind a faint owl", CAMPAIGN.len()),
        },
        (_, Some(Item::MenuAction(_, MenuAction::Checkpoint))) => {
            "It costs no death, but the clock is not reset".into()
        }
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
        (Screen::Ending, _) => "Thank you for playing".into(),
        (Screen::Title | Screen::Story(_) | Screen::Credits, _) => String::new(),
    }
}
