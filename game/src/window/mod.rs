//! The window: ggez, winit's events and the gamepads, around a [`Game`].

mod batch;
mod events;
mod fullscreen;
mod gamepads;
mod graphics;
mod render_target;
#[cfg(windows)]
mod xinput;

pub use graphics::FIRST_SIZE;

use crate::audio::Output;
use crate::input::Wheel;
use crate::play::Game;
use batch::Batch;
use events::Application;
use fullscreen::FullscreenWatch;
use gamepads::Gamepads;
use ggez::GameError;
use graphics::{Graphics, LONGEST_SIDE, is_too_large};
use labrys_picture::{Layout, Menu, Painter, Picture, PictureError, Size, View};
use std::time::Instant;
use winit::event_loop::EventLoop;

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install a Vulkan driver and loader (on Debian or Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1)"
} else {
    "update the system and its graphics driver"
};

/// Why there is no window, or is one no longer.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; labrys-inspect plays in the terminal")]
    NoDisplay,
    #[error("no graphics driver works here; {DRIVER_ADVICE}, or let labrys-inspect play in the terminal")]
    NoDriver,
    #[error("the window failed: {0}")]
    Failed(String),
    #[error(transparent)]
    Art(#[from] PictureError),
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => Self::NoDriver,
            other => Self::Failed(other.to_string()),
        }
    }
}

/// An open window, and a painter for it.
pub struct OpenWindow {
    graphics: Graphics,
    events: EventLoop<()>,
    painter: Painter,
    vsync: bool,
}

impl OpenWindow {
    /// Opens the window, and meanwhile bakes the art of the title screen. A process can do so once, on its main thread.
    pub fn set_up(vsync: bool) -> Result<Self, WindowError> {
        let baking = std::thread::spawn(|| {
            let (mut painter, title) = (Painter::new()?, Menu::new(Layout::Title, "Labrys", Vec::new()));
            painter.paint(&View { menu: Some(&title), ..View::default() }, FIRST_SIZE);
            Ok::<_, PictureError>(painter)
        });
        let (graphics, events) = Graphics::open(vsync)?;
        let painter = baking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(Self { graphics, events, painter, vsync })
    }
}

/// What the rest of the program tells the window, and hears from it.
pub trait Host {
    /// Whether an inspector is attached.
    fn is_inspected(&self) -> bool;

    /// Follows each picture. The window closes when it returns `false`.
    fn drew(&mut self, game: &Game) -> bool;

    /// Ends everything else in order. The process may end as soon as it returns.
    fn close(&mut self);
}

/// Shows a game until it is over or the window is closed.
pub fn run(opened: OpenWindow, game: Game, host: &mut dyn Host) -> Result<(), WindowError> {
    let OpenWindow { graphics, events, painter, vsync } = opened;
    let window = Window {
        game,
        painter,
        batch: Batch::default(),
        gamepads: Gamepads::open(),
        output: Output::open(),
        fullscreen: FullscreenWatch::new(graphics.window()),
        graphics,
        vsync,
        size: Size { width: 0, height: 0 },
        shown: None,
        window_state: WindowState::default(),
        mouse: [0.0; 2],
        wheel: Wheel::default(),
        dragging: false,
        focused: None,
        // A new window on macOS is covered until an event says that it is not.
        covered: cfg!(target_os = "macos"),
    };
    let mut application = Application { window: Some(window), host, failure: None };
    events.run_app(&mut application).map_err(|error| WindowError::Failed(error.to_string()))?;
    application.failure.map_or(Ok(()), Err)
}

struct Window {
    game: Game,
    painter: Painter,
    batch: Batch,
    gamepads: Gamepads,
    output: Output,
    fullscreen: FullscreenWatch,
    graphics: Graphics,
    /// Whether drawing waits for the screen.
    vsync: bool,
    size: Size,
    /// What is on the screen, unless it has to be drawn again.
    shown: Option<Picture>,
    window_state: WindowState,
    mouse: [f32; 2],
    wheel: Wheel,
    dragging: bool,
    /// `None` until it has first had the focus.
    focused: Option<bool>,
    covered: bool,
}

/// What the window system has been asked for.
#[derive(Debug, Default, PartialEq)]
struct WindowState {
    caption: String,
    fullscreen: bool,
    pointer: bool,
}

impl Window {
    /// One turn of the loop, apart from drawing. It goes on while the window is hidden.
    fn update(&mut self, inspected: bool) {
        let now = Instant::now();
        let focused = self.focused != Some(false);
        for (pad, down) in self.gamepads.changes(focused) {
            match down {
                // Beside an inspector, the pad plays on while the terminal has the keyboard.
                true if focused || inspected => self.game.press(pad.into(), now),
                _ => self.game.release(pad.into()),
            }
        }
        self.game.update(now);
        self.game.sounds().into_iter().for_each(|command| self.output.send(command));
        if !self.can_draw() {
            self.follow_size();
        }
        self.window_state();
    }

    /// ggez waits for ever for a frame that a covered window will never get.
    fn can_draw(&self) -> bool {
        !self.covered && self.size.width > 0 && self.size.height > 0 && !is_too_large(self.size)
    }

    fn has_news(&self) -> bool {
        self.can_draw() && (self.shown.is_none() || !self.game.looks_the_same(Instant::now()))
    }

    /// It tells whether it drew.
    fn draw(&mut self) -> Result<bool, WindowError> {
        // The event of a new size may still be on its way.
        self.follow_size();
        if !self.can_draw() {
            return Ok(false);
        }
        let now = Instant::now();
        self.game.catch_up(now);
        let picture = self.game.paint(&mut self.painter, self.size, now);
        self.batch.draw(&mut self.graphics.context, &picture, self.painter.atlas())?;
        self.shown = Some(picture);
        Ok(true)
    }

    fn follow_size(&mut self) {
        let size = self.graphics.size();
        if size == self.size {
            return;
        }
        (self.size, self.shown) = (size, None);
        if is_too_large(size) {
            self.game.set_fullscreen(false);
            graphics::shrink(self.graphics.window(), size);
        } else {
            self.graphics.resize();
        }
    }

    fn follow_fullscreen(&mut self) {
        if let Some(fullscreen) = self.fullscreen.change(self.graphics.window()) {
            self.game.set_fullscreen(fullscreen);
            self.window_state();
        }
    }

    fn window_state(&mut self) {
        let window_state = WindowState {
            caption: match is_too_large(self.size) {
                true => format!("This window is over {LONGEST_SIDE} pixels; make it smaller - Labrys"),
                false => self.game.caption(),
            },
            fullscreen: self.game.settings().fullscreen,
            pointer: self.game.screen().is_some() || self.game.frame().overlay || !self.game.settings().fullscreen,
        };
        if window_state != self.window_state {
            let window = self.graphics.window();
            window.set_title(&window_state.caption);
            window.set_cursor_visible(window_state.pointer);
            if window_state.fullscreen != self.window_state.fullscreen {
                fullscreen::request(window, window_state.fullscreen);
            }
            self.window_state = window_state;
        }
    }
}
