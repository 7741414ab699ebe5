//! What keys, buttons and the mouse do.

use super::{Game, PendingReply};
use crate::input::{Action, Bindings, Control, InputState, Navigation};
use crate::menu::{Context, MenuAction, Menus, Screen, Setting};
use crate::storage::SprintMode;
use labrys_core::console::{Command, Start};
use labrys_core::edit::Edit;
use labrys_picture::{Frieze, Hit, Keys, Picture};
use labrys_runner::{Clock, Notice, Request};
use labrys_sound::Effect;
use std::time::{Duration, Instant};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const MENU_REPEAT: Duration = Duration::from_millis(110);
const STEP_REPEAT: Duration = Duration::from_millis(33);

impl Game {
    /// A control has gone down. Held ones repeat by themselves, so the system's repeats must be left out.
    pub fn press(&mut self, control: Control, now: Instant) {
        self.device = control.device();
        if self.menus.is_listening() {
            let menu_action = self.menus.assign(control);
            self.menu_sounds.push(if menu_action.is_some() { Effect::MenuConfirm } else { Effect::MenuBack });
            return menu_action.into_iter().for_each(|menu_action| self.apply(menu_action));
        }
        self.repeating = Some((control, now + FIRST_REPEAT));
        let way = self.settings.controls.navigation(control).filter(|_| self.menus.is_open());
        // A direction that is held as a menu closes goes on counting. The press that closes it must not jump.
        if way.is_none_or(Navigation::repeats) {
            self.input_state.press(control);
        }
        match way {
            Some(way) => self.navigate(way),
            None => self.actions(control).into_iter().for_each(|action| self.act(action)),
        }
        // Told at once, because the release may come before the next frame.
        self.send_input();
    }

    pub fn release(&mut self, control: Control) {
        self.input_state.release(control);
        self.repeating.take_if(|(held, _)| *held == control);
        self.send_input();
    }

    /// Lets go of everything, because releases will no longer arrive. Play goes on beside an inspector.
    pub fn lose_focus(&mut self, inspected: bool) {
        self.input_state = InputState::default();
        self.repeating = None;
        self.send_input();
        if !inspected && !self.menus.is_open() && self.frame.clock != Clock::Paused {
            self.open(Screen::Pause);
        }
    }

    /// The mouse has moved to a point of the last picture.
    pub fn point(&mut self, picture: &Picture, at: [f32; 2], dragging: bool) {
        match picture.hit(at) {
            Some(Hit::Slider { .. }) if dragging => self.click(picture, at),
            Some(hit) if self.menus.hover(hit) => self.menu_sounds.push(Effect::MenuMove),
            _ => {}
        }
    }

    pub fn click(&mut self, picture: &Picture, at: [f32; 2]) {
        if let Some(hit) = picture.hit(at) {
            let sound = (!matches!(hit, Hit::Slider { .. })).then_some(Effect::MenuConfirm);
            self.use_menus(sound, |menus, context| menus.click(hit, context));
        } else if self.frame.overlay && !self.menus.is_open() {
            let picked = self.scene(&Keys::default(), &[], Instant::now()).pick(picture.size, at);
            self.link.send(Request::Select(picked));
        }
    }

    /// Moves through the menus, if they are open.
    pub fn navigate(&mut self, way: Navigation) {
        let sound = match way {
            Navigation::Confirm => Effect::MenuConfirm,
            Navigation::Back => Effect::MenuBack,
            _ => Effect::MenuMove,
        };
        if self.menus.is_open() && !self.menus.is_listening() {
            self.use_menus(Some(sound), |menus, context| menus.navigate(way, context));
        }
    }

    pub(super) fn repeat(&mut self, now: Instant) {
        let Some((control, _)) = self.repeating.filter(|&(_, due)| due <= now) else { return };
        if self.menus.is_open() {
            self.repeating = Some((control, now + MENU_REPEAT));
            if let Some(way) = self.settings.controls.navigation(control).filter(|way| way.repeats()) {
                self.navigate(way);
            }
        } else if self.replies.is_empty() {
            self.repeating = Some((control, now + STEP_REPEAT));
            self.actions(control).into_iter().for_each(|action| self.step(action));
        }
    }

    pub(super) fn send_input(&mut self) {
        let controls = &self.settings.controls;
        let buttons = self.input_state.buttons(controls, self.settings.sprint == SprintMode::Toggle);
        let thread = self.input_state.holds(Action::Thread, controls);
        let (buttons, thread) = if self.menus.is_open() { Default::default() } else { (buttons, thread) };
        if buttons != self.sent_input.0 && self.link.send(Request::Buttons(buttons)).is_some() {
            self.sent_input.0 = buttons;
        }
        if thread != self.sent_input.1 && self.link.send(Request::Thread(thread)).is_some() {
            self.sent_input.1 = thread;
        }
    }

    fn actions(&self, control: Control) -> Vec<Action> {
        self.settings.controls.actions(control).collect()
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Fullscreen => self.apply(MenuAction::Nudge(Setting::Fullscreen, 1)),
            Action::Save if self.shows_level() => self.save_run(),
            Action::Restart if matches!(self.screen(), Some(Screen::Restart | Screen::Results(_))) => {
                self.start(Start::Again(None))
            }
            Action::Restart if matches!(self.screen(), None | Some(Screen::Pause)) => self.open(Screen::Restart),
            _ if self.menus.is_open() => {}
            Action::Sprint => self.input_state.toggle_sprint(),
            Action::Menu => {
                self.menu_sounds.push(Effect::MenuConfirm);
                self.open(Screen::Pause);
            }
            Action::Pause if self.frame.clock == Clock::Paused => self.resume(),
            Action::Pause => _ = self.link.send(Request::Pause),
            Action::Overlay => _ = self.link.send(Request::Overlay(!self.frame.overlay)),
            _ => self.step(action),
        }
    }

    /// Time must have been stopped first, so that a key hit by mistake cannot cost a record.
    fn step(&mut self, action: Action) {
        if let Some(command) = action.movement().filter(|_| self.frame.clock == Clock::Paused) {
            self.ask(command, PendingReply::Nothing);
        }
    }

    fn use_menus(&mut self, sound: Option<Effect>, handle: impl FnOnce(&mut Menus, &Context) -> Option<MenuAction>) {
        self.menu_sounds.extend(sound);
        let (menus, context) = self.menus_in_context();
        if let Some(menu_action) = handle(menus, &context) {
            self.apply(menu_action);
        }
        self.modded.follow_menu(matches!(self.screen(), Some(Screen::Levels | Screen::ModLevels)));
    }

    fn bind(&mut self, action: Action, control: Control) {
        let mut losers = Vec::new();
        self.settings.change(|settings| losers = settings.controls.bind(action, control));
        let loss = |loser: &Action| match self.settings.controls.controls(*loser, control.device()).first() {
            Some(left) => format!(" {loser} has lost it, and is on {}.", left.label()),
            None => format!(" {loser} has lost it, and is unbound."),
        };
        if !losers.is_empty() {
            let losses: String = losers.iter().map(loss).collect();
            self.notify(Notice::info(format!("{} is now {action}.{losses}", control.label())));
        }
    }

    fn apply(&mut self, menu_action: MenuAction) {
        match menu_action {
            MenuAction::Play(level) => self.start(Start::Level(level.into())),
            MenuAction::Checkpoint => self.ask(Command::Edit(Edit::Respawn), PendingReply::Play),
            MenuAction::Begin(difficulty) => {
                self.settings.change(|settings| settings.difficulty = difficulty);
                self.open(Screen::Story(Frieze::Prologue));
            }
            MenuAction::Story(frieze) => self.open(Screen::Story(frieze)),
            MenuAction::Resume => self.resume(),
            MenuAction::Restart => self.start(Start::Again(None)),
            MenuAction::SaveRun => self.save_run(),
            MenuAction::Title => self.open(Screen::Title),
            MenuAction::Ending => self.open(Screen::Ending),
            MenuAction::Quit => self.over = true,
            MenuAction::Nudge(setting, steps) => {
                self.settings.change(|settings| setting.nudge(steps, settings));
                match setting {
                    Setting::Speed => self.send_speed(),
                    Setting::Ghost => self.load_ghost(),
                    Setting::Sprint => self.input_state.end_sprint(),
                    _ => {}
                }
            }
            MenuAction::Bind(action, control) => self.bind(action, control),
            MenuAction::Recover => self.recover(),
            MenuAction::ResetControls => self.settings.change(|settings| settings.controls = Bindings::default()),
        }
    }
}
