//! What the player sees and hears.

use super::{BestRunGhost, Game};
use crate::audio::Listener;
use crate::input::{Action, Device};
use crate::menu::{Screen, hint};
use labrys_core::level::PROVING_GROUND;
use labrys_core::{TICK_RATE, Tick};
use labrys_picture::{Comfort, Frieze, Hint, Hud, Keys, Message, Painter, Picture, Scene, Size, View};
use labrys_runner::{Clock, Notice};
use labrys_sound::{Command, Placement, Theme};
use std::time::Instant;

/// How long the controls stay on screen at the start of a level of the campaign.
const REMINDER: Tick = 8 * TICK_RATE;
const NEWS_SECONDS: f32 = 6.0;
const BAD_NEWS_SECONDS: f32 = 15.0;

/// All that the picture of a stopped frame depends on, apart from the frame.
#[derive(Debug, PartialEq)]
pub(super) struct StillFrame {
    device: Device,
    ghost: bool,
}

impl Game {
    /// Whether the last picture is certain to be right still, so that a stopped game costs next to nothing.
    pub fn looks_the_same(&self, now: Instant) -> bool {
        !self.modded.figures_changed && self.painted.is_some() && self.painted == self.still(now)
    }

    fn still(&self, now: Instant) -> Option<StillFrame> {
        let at_rest = self.is_stopped() && !self.menus.is_open() && self.message(now).is_none();
        at_rest.then(|| StillFrame { device: self.device, ghost: self.ghost().is_some() })
    }

    /// The whole screen.
    pub fn paint(&mut self, painter: &mut Painter, size: Size, now: Instant) -> Picture {
        if let Some(problem) = self.modded.supply(painter) {
            self.notify(Notice::problem(problem));
        }
        let level = self.frame.world.level.clone();
        let (menus, context) = self.menus_in_context();
        let mut menu = menus.describe(&context, &level);
        if let Some(menu) = &mut menu {
            menu.seconds = now.duration_since(self.began).as_secs_f32();
            menu.age = self.menus.age(now).as_secs_f32();
        }
        let (keys, controls) = (self.settings.controls.keys(self.device), self.controls());
        let scene = self.shows_level().then(|| self.scene(&keys, &controls, now));
        let picture = painter.paint(&View { scene, menu: menu.as_ref(), message: self.message(now) }, size);
        self.menus.scrolled_to(picture.scroll);
        self.painted = self.still(now);
        picture
    }

    /// The title of the window.
    pub fn caption(&self) -> String {
        let level = labrys_core::text::printable(&self.frame.world.level.title);
        match self.menus.root() {
            None => format!("{level} - Labrys"),
            Some(Screen::Pause | Screen::Restart) => format!("{level}, paused - Labrys"),
            Some(Screen::Results(_)) => format!("{level}, complete - Labrys"),
            Some(_) => "Labrys".into(),
        }
    }

    /// What to tell the mixer, once for each picture.
    pub fn sounds(&mut self) -> Vec<Command> {
        let theme = match self.menus.root() {
            Some(Screen::Title | Screen::Story(Frieze::Prologue)) => Theme::Title,
            Some(Screen::Ending | Screen::Story(Frieze::Homecoming)) => Theme::Ending,
            Some(screen @ Screen::Story(_)) => Listener::theme_of_act(screen.act()),
            _ => Listener::theme(&self.frame.world, self.theme),
        };
        self.theme = Some(theme);
        // The options keep their music, so that its volume can be judged.
        let muted = self.is_stopped() && matches!(self.screen(), None | Some(Screen::Pause | Screen::Restart));
        let mut commands = vec![
            Command::MusicVolume(self.settings.music_volume.share()),
            Command::EffectsVolume(self.settings.effects_volume.share()),
            Command::Theme(self.theme),
            Command::Mute(muted),
        ];
        commands.extend(self.menu_sounds.drain(..).map(|effect| Command::Play(effect, Placement::CENTRE)));
        commands.extend(self.listener.hear(&self.frame));
        commands
    }

    /// The world that holds the ghost of the best run, while there is one to race.
    pub fn ghost(&self) -> Option<&labrys_core::World> {
        self.ghost.as_ref().and_then(BestRunGhost::world)
    }

    /// Whether a best run is being replayed, even if its ghost is not in view.
    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    fn is_stopped(&self) -> bool {
        self.frame.clock == Clock::Paused && !self.is_starting()
    }

    pub(super) fn shows_level(&self) -> bool {
        !matches!(self.menus.root(), Some(Screen::Title | Screen::Story(_) | Screen::Ending))
    }

    pub(super) fn scene<'a>(&'a self, keys: &'a Keys, controls: &'a [Hint], now: Instant) -> Scene<'a> {
        let frame = &self.frame;
        let hud = Hud { controls, best: self.best().map(|record| record.ticks) };
        Scene {
            blend: frame.blend(now),
            clock: if self.is_starting() { Clock::Running } else { frame.clock },
            speed: frame.speed,
            comfort: Comfort { shake: self.settings.shake, flashes: self.settings.flashes },
            hud: Some(hud),
            overlay: frame.overlay,
            selected: frame.selected,
            compared: frame.ghost.as_ref().map(|ghost| &*ghost.world),
            ghost: self.ghost(),
            ..Scene::new(&frame.world, &frame.log, keys)
        }
    }

    /// The strip of controls along the bottom.
    fn controls(&self) -> Vec<Hint> {
        use Action::*;
        let key = |action| self.settings.controls.label(action, self.device);
        let pair = |one, other| format!("{}   {}", key(one), key(other));
        let named = |action: Action| hint(key(action), &action.to_string());
        if self.is_stopped() {
            let steps = [(Back, Step, "Step"), (BackTen, StepTen, "10"), (BackSixty, StepSixty, "60")];
            let steps = steps.map(|(back, on, label)| hint(pair(back, on), label));
            [hint(key(Pause), "Play")].into_iter().chain(steps).chain([Overlay, Save, Menu].map(named)).collect()
        } else if self.frame.world.tick < REMINDER || self.run.level.is_none_or(|level| level == PROVING_GROUND) {
            let walk = if self.device == Device::Gamepad && key(Left).starts_with("Stick") {
                "Stick".into()
            } else {
                pair(Left, Right)
            };
            [hint(walk, "Move")].into_iter().chain([Jump, Sprint, Attack, Dash, Thread, Menu].map(named)).collect()
        } else {
            Vec::new()
        }
    }

    fn message(&self, now: Instant) -> Option<Message<'_>> {
        let notice = self.frame.notice.as_ref()?;
        let stay = if notice.bad { BAD_NEWS_SECONDS } else { NEWS_SECONDS };
        let seconds_left = stay - now.duration_since(notice.at).as_secs_f32();
        (seconds_left > 0.0).then(|| Message { text: &notice.text, bad: notice.bad, opacity: seconds_left.min(1.0) })
    }
}
