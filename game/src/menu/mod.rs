//! The screens around the play: what is on them, and how the player moves through them.

mod describe;
mod item;
mod screen;
mod setting;
mod stats;
mod story;

pub use describe::hint;
pub use item::{Item, MenuAction};
pub use screen::{Context, ModLevel, Outcome, Screen, Standing};
pub use setting::Setting;

use crate::input::{Action, Control, KeyCode, Navigation};
use labrys_core::level::CAMPAIGN;
use labrys_picture::{Card, Hit};
use std::time::{Duration, Instant};

/// The open screens. Going back leads to the one below.
#[derive(Debug, Default)]
pub struct Menus {
    pages: Vec<Page>,
    /// The action that the next press will be bound to.
    listening: Option<Action>,
}

#[derive(Debug)]
struct Page {
    screen: Screen,
    selected: usize,
    scroll: usize,
    first_shown: Option<Instant>,
}

impl Menus {
    /// The screen in front.
    pub fn screen(&self) -> Option<&Screen> {
        self.pages.last().map(|page| &page.screen)
    }

    /// The screen from which the others were opened.
    pub fn root(&self) -> Option<&Screen> {
        self.pages.first().map(|page| &page.screen)
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    /// Shows a screen in place of all others.
    pub fn show(&mut self, screen: Screen) {
        self.close();
        self.pages.push(Page { screen, selected: 0, scroll: 0, first_shown: None });
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// The time since the screen in front was first asked about.
    pub fn age(&mut self, now: Instant) -> Duration {
        self.pages.last_mut().map_or(Duration::ZERO, |page| now - *page.first_shown.get_or_insert(now))
    }

    /// Remembers how far the picture has scrolled the rows.
    pub fn scrolled_to(&mut self, row: usize) {
        if let Some(page) = self.pages.last_mut() {
            page.scroll = row;
        }
    }

    /// Gives a press to the action that is waiting for one. Esc gives up, unless it is meant for the menu.
    pub fn assign(&mut self, control: Control) -> Option<MenuAction> {
        let action = self.listening.take()?;
        (control != KeyCode::Escape.into() || action == Action::Menu).then_some(MenuAction::Bind(action, control))
    }

    /// Moves through the menus, and tells what the player wants of the game, if anything.
    pub fn navigate(&mut self, way: Navigation, context: &Context) -> Option<MenuAction> {
        let page = self.pages.last_mut()?;
        let items = page.screen.items(context);
        match (way, *items.get(page.selected)?) {
            (Navigation::Back, _) => self.back(),
            (Navigation::Confirm, item) => self.choose(item, context),
            (Navigation::Left, Item::Setting(setting)) => Some(MenuAction::Nudge(setting, -1)),
            (Navigation::Right, Item::Setting(setting)) => Some(MenuAction::Nudge(setting, 1)),
            _ => {
                page.selected = match page.screen {
                    Screen::Levels => across_levels(page.selected, way, items.len() - CAMPAIGN.len()),
                    Screen::Difficulty => along_line(page.selected, way, items.len()),
                    _ => along_column(page.selected, way, items.len()),
                };
                None
            }
        }
    }

    /// Selects what the mouse is over, and tells whether that changed the selection.
    pub fn hover(&mut self, hit: Hit) -> bool {
        let page = self.pages.last_mut().filter(|_| self.listening.is_none());
        page.is_some_and(|page| std::mem::replace(&mut page.selected, hit.item()) != hit.item())
    }

    pub fn click(&mut self, hit: Hit, context: &Context) -> Option<MenuAction> {
        self.listening = None;
        self.hover(hit);
        match (hit, *self.screen()?.items(context).get(hit.item())?) {
            (Hit::Slider { share, .. }, Item::Setting(setting)) => {
                Some(MenuAction::Nudge(setting, setting.steps_to(share, context.settings)))
            }
            (Hit::Previous(_), _) => self.navigate(Navigation::Left, context),
            (Hit::Next(_), _) => self.navigate(Navigation::Right, context),
            _ => self.navigate(Navigation::Confirm, context),
        }
    }

    fn choose(&mut self, item: Item, context: &Context) -> Option<MenuAction> {
        let (screen, selected) = match item {
            Item::Level(level) if context.progress.has_finished(level) => return Some(MenuAction::Play(level)),
            Item::Level(level) => return context.progress.is_open(level).then(|| story::enter(level)),
            Item::Setting(setting) => return setting.wraps().then_some(MenuAction::Nudge(setting, 1)),
            Item::MenuAction(_, menu_action) => return Some(menu_action),
            Item::Back => return self.back(),
            Item::Binding(action) => {
                self.listening = Some(action);
                return None;
            }
            Item::Levels => {
                let first_unfinished =
                    CAMPAIGN.iter().position(|&level| Some(level) == context.progress.first_unfinished());
                (Screen::Levels, first_unfinished.unwrap_or(0))
            }
            Item::Begin => (Screen::Difficulty, context.settings.difficulty as usize),
            Item::Vase => match self.screen() {
                Some(Screen::Results(outcome)) => (Screen::Vase, outcome.place().unwrap_or(0)),
                _ => (Screen::Vase, CAMPAIGN.len()),
            },
            Item::ModLevels => (Screen::ModLevels, 0),
            Item::Credits => (Screen::Credits, 0),
            Item::Options => (Screen::Options, 0),
            Item::Controls => (Screen::Controls, 0),
        };
        self.pages.push(Page { screen, selected, scroll: 0, first_shown: None });
        None
    }

    fn back(&mut self) -> Option<MenuAction> {
        if self.pages.len() > 1 {
            self.pages.pop();
            return None;
        }
        match self.screen()? {
            Screen::Pause | Screen::Restart => Some(MenuAction::Resume),
            Screen::Story(frieze) => Some(story::skip(*frieze)),
            Screen::Ending => Some(MenuAction::Title),
            // The pad's button for going back is also the dash, which may still be pressed as the results appear.
            _ => None,
        }
    }
}

/// The next item up or down a column. It wraps round.
fn along_column(from: usize, way: Navigation, items: usize) -> usize {
    match way {
        Navigation::Up => (from + items - 1) % items,
        Navigation::Down => (from + 1) % items,
        _ => from,
    }
}

/// The next item along a line. It stops at the ends.
fn along_line(from: usize, way: Navigation, items: usize) -> usize {
    if matches!(way, Navigation::Left | Navigation::Up) { from.saturating_sub(1) } else { (from + 1).min(items - 1) }
}

/// The next item in the level select: a line of cards for each act, and below them a line of wide rows.
fn across_levels(from: usize, way: Navigation, rows: usize) -> usize {
    const CARDS: usize = CAMPAIGN.len();
    const LINE: usize = Card::PER_ACT;
    let row_below = CARDS + from % LINE * rows / LINE;
    match (way, from.checked_sub(CARDS)) {
        (Navigation::Left, None) => (from + CARDS - 1) % CARDS,
        (Navigation::Right, None) => (from + 1) % CARDS,
        (Navigation::Up, None) => from.checked_sub(LINE).unwrap_or(row_below),
        (Navigation::Down, None) if from + LINE < CARDS => from + LINE,
        (_, None) => row_below,
        (Navigation::Up, Some(row)) => CARDS - LINE + 1 + row,
        (Navigation::Down, Some(row)) => 1 + row,
        (Navigation::Left, Some(row)) => CARDS + (row + rows - 1) % rows,
        (_, Some(row)) => CARDS + (row + 1) % rows,
    }
}
