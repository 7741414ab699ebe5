//! The window: ggez, winit's events and the gamepads, around a [`Game`].

mod batch;
mod events;
mod gamepads;
mod render_target;

use crate::audio::Output;
use crate::play::Game;
use batch::Batch;
use gamepads::Gamepads;
use ggez::conf::{WindowMode, WindowSetup};
use ggez::{Context, ContextBuilder, GameError};
use labrys_picture::{Layout, Menu, Painter, Picture, PictureError, Size, View};
use std::time::{Duration, Instant};
use winit::dpi::LogicalSize;
use winit::event_loop::EventLoop;
use winit::window::Fullscreen;

const FIRST_SIZE: Size = Size { width: 1280, height: 720 };
/// How long to wait when there is nothing new to draw.
const IDLE: Duration = Duration::from_millis(16);

/// Why there is no window, or is one no longer.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; labrys-inspect plays in the terminal")]
    NoDisplay,
    #[error("no graphics driver works here; install one for Vulkan, or let labrys-inspect play in the terminal")]
    NoDriver,
    #[error("the window failed: {0}")]
    Failed(String),
    #[error(transparent)]
    Art(#[from] PictureError),
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => Self::NoDriver,
            other => Self::Failed(other.to_string()),
        }
    }
}

/// Opens an empty ggez window. A process can do so once, on its main thread.
pub fn open(vsync: bool) -> Result<(Context, EventLoop<()>), WindowError> {
    let mode = WindowMode {
        logical_size: Some(LogicalSize::new(FIRST_SIZE.width, FIRST_SIZE.height).cast()),
        resizable: true,
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
    };
    let setup = WindowSetup::default().title("Labrys").vsync(vsync);
    Ok(ContextBuilder::new("labrys", "").with_conf_file(false).window_setup(setup).window_mode(mode).build()?)
}

/// An open window, and a painter for it.
pub struct OpenWindow {
    context: Context,
    events: EventLoop<()>,
    painter: Painter,
}

impl OpenWindow {
    /// Opens the window, and meanwhile bakes the art of the title screen.
    pub fn set_up(vsync: bool) -> Result<Self, WindowError> {
        let baking = std::thread::spawn(|| {
            let (mut painter, title) = (Painter::new()?, Menu::new(Layout::Title, "Labrys", Vec::new()));
            painter.paint(&View { menu: Some(&title), ..View::default() }, FIRST_SIZE);
            Ok::<_, PictureError>(painter)
        });
        let (context, events) = open(vsync)?;
        let painter = baking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(Self { context, events, painter })
    }
}

/// What the rest of the program tells the window, and hears from it.
pub trait Host {
    /// Whether an inspector is attached.
    fn is_inspected(&self) -> bool;

    /// Follows each picture. The window closes when it returns `false`.
    fn drew(&mut self, game: &Game) -> bool;
}

/// Shows a game until it is over or the window is closed.
pub fn run(
    OpenWindow { context, events, painter }: OpenWindow,
    game: Game,
    host: &mut dyn Host,
) -> Result<(), WindowError> {
    let mut window = Window {
        painter,
        batch: Batch::default(),
        gamepads: Gamepads::open(),
        output: Output::open(),
        size: measure(&context),
        context,
        game,
        host,
        shown: None,
        window_state: WindowState::default(),
        mouse: [0.0; 2],
        dragging: false,
        focused: None,
        covered: false,
        failure: None,
    };
    events.run_app(&mut window).map_err(|error| WindowError::Failed(error.to_string()))?;
    window.failure.map_or(Ok(()), Err)
}

struct Window<'h> {
    game: Game,
    host: &'h mut dyn Host,
    painter: Painter,
    batch: Batch,
    gamepads: Gamepads,
    output: Output,
    context: Context,
    size: Size,
    /// What is on the screen, unless it has to be drawn again.
    shown: Option<Picture>,
    window_state: WindowState,
    mouse: [f32; 2],
    dragging: bool,
    /// `None` until it has first had the focus.
    focused: Option<bool>,
    covered: bool,
    failure: Option<WindowError>,
}

fn measure(context: &Context) -> Size {
    let (width, height) = context.gfx.window().inner_size().into();
    Size { width, height }
}

/// What the window system has been asked for.
#[derive(Debug, Default, PartialEq)]
struct WindowState {
    caption: String,
    fullscreen: bool,
    pointer: bool,
}

impl Window<'_> {
    /// One turn of the loop. It tells whether it drew.
    fn update(&mut self) -> Result<bool, WindowError> {
        let now = Instant::now();
        // Beside an inspector, the pad plays on while the terminal has the keyboard.
        let takes_input = self.focused != Some(false) || self.host.is_inspected();
        for (pad, down) in self.gamepads.changes() {
            match down {
                true if takes_input => self.game.press(pad.into(), now),
                _ => self.game.release(pad.into()),
            }
        }
        self.game.update(now);
        self.game.sounds().into_iter().for_each(|command| self.output.send(command));
        let drew = self.draw()?;
        self.window_state();
        Ok(drew)
    }

    fn draw(&mut self) -> Result<bool, WindowError> {
        // ggez waits for ever for a frame that a covered window will never get.
        if self.covered || self.size.width == 0 || self.size.height == 0 {
            return Ok(false);
        }
        let now = Instant::now();
        if self.shown.is_some() && self.game.looks_the_same(now) {
            return Ok(false);
        }
        let picture = self.game.paint(&mut self.painter, self.size, now);
        self.batch.draw(&mut self.context.gfx, &picture, self.painter.atlas())?;
        self.shown = Some(picture);
        Ok(true)
    }

    fn window_state(&mut self) {
        let window_state = WindowState {
            caption: self.game.caption(),
            fullscreen: self.game.settings().fullscreen,
            pointer: self.game.screen().is_some() || self.game.frame().overlay || !self.game.settings().fullscreen,
        };
        if window_state != self.window_state {
            let window = self.context.gfx.window();
            window.set_title(&window_state.caption);
            window.set_cursor_visible(window_state.pointer);
            if window_state.fullscreen != self.window_state.fullscreen {
                window.set_fullscreen(window_state.fullscreen.then_some(Fullscreen::Borderless(None)));
            }
            self.window_state = window_state;
        }
    }
}
