//! Opens the window. ggez's `ContextBuilder` is not used, because it cannot be told which display to connect to.

use super::WindowError;
use ggez::GameError;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::{keyboard::KeyboardContext, mouse::MouseContext};
use labrys_picture::Size;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::window::Window;

/// The size of a new window, in the units of a scaled screen.
pub const FIRST_SIZE: Size = Size { width: 1280, height: 720 };
/// The limit that ggez sets for a texture. It panics when it draws in a larger window.
pub const LONGEST_SIDE: u32 = 8192;
/// How much of the screen's width or height a new window may take. The rest is for its title bar and a task bar.
const MOST_OF_SCREEN: f64 = 0.85;
/// On Linux, GL needs a display handle that ggez does not give to wgpu. It then finds no driver, or crashes in one.
const GL_WORKS: bool = !cfg!(target_os = "linux");

/// The window, and the parts of ggez that it takes to draw in it.
pub(super) struct Graphics {
    pub context: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

impl Graphics {
    /// A process can do this once, on its main thread.
    pub fn open(vsync: bool) -> Result<(Self, EventLoop<()>), WindowError> {
        let events = connect()?;
        let files = Filesystem::new("labrys", "", "resources", "resources.zip")?;
        let window_mode = WindowMode {
            logical_size: Some(LogicalSize::new(FIRST_SIZE.width, FIRST_SIZE.height).cast()),
            max_width: LONGEST_SIDE as f32,
            max_height: LONGEST_SIDE as f32,
            resizable: true,
            // It is shown once it has a driver and its size.
            visible: false,
            ..WindowMode::default()
        };
        let window_setup = WindowSetup::default().title("Labrys").vsync(vsync);
        let conf = Conf { window_mode, window_setup, ..Conf::default() };
        let with = |backend| GraphicsContext::new("labrys", &events, &conf.clone().backend(backend), &files);
        let context = match with(Backend::OnlyPrimary) {
            Err(GameError::GraphicsInitializationError | GameError::RequestDeviceError(_)) if GL_WORKS => {
                with(Backend::Gl)
            }
            first => first,
        }?;
        fit_screen(context.window());
        context.window().set_visible(true);
        let fields = ContextFields { conf, continuing: true, quit_requested: false };
        Ok((Self { context, fields, keyboard: KeyboardContext::new(), mouse: MouseContext::new() }, events))
    }

    pub fn window(&self) -> &Window {
        self.context.window()
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.window().inner_size().into();
        Size { width, height }
    }

    /// Makes ggez's surface as large as the window is now.
    pub fn resize(&mut self) {
        let (mut id, mut event) = (self.window().id(), WindowEvent::Resized(self.window().inner_size()));
        ggez::event::process_window_event(self, &mut id, &mut event);
    }
}

fn connect() -> Result<EventLoop<()>, WindowError> {
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "linux")]
    if !wayland_answers() {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    builder.build().map_err(|_| WindowError::NoDisplay)
}

/// winit trusts `WAYLAND_DISPLAY`, which an old tmux or ssh session may have kept, and it can try only once.
#[cfg(target_os = "linux")]
fn wayland_answers() -> bool {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let folder = std::path::PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    let answers = |name| std::os::unix::net::UnixStream::connect(folder.join(name)).is_ok();
    variable("WAYLAND_SOCKET").is_some() || variable("WAYLAND_DISPLAY").is_some_and(answers)
}

/// Shrinks a new window that is too large for its screen, and keeps its shape.
fn fit_screen(window: &Window) {
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next()) else { return };
    let screen: LogicalSize<f64> = monitor.size().to_logical(monitor.scale_factor());
    let (width, height) = (f64::from(FIRST_SIZE.width), f64::from(FIRST_SIZE.height));
    let share = MOST_OF_SCREEN * (screen.width / width).min(screen.height / height);
    if share > 0.0 && share < 1.0 {
        _ = window.request_inner_size(LogicalSize::new(width * share, height * share));
    }
}

/// Whether a window of this size is beyond [`LONGEST_SIDE`].
pub(super) fn is_too_large(size: Size) -> bool {
    size.width.max(size.height) > LONGEST_SIDE
}

/// Asks for the nearest size that can be drawn.
pub(super) fn shrink(window: &Window, size: Size) {
    window.set_maximized(false);
    _ = window.request_inner_size(PhysicalSize::new(size.width.min(LONGEST_SIDE), size.height.min(LONGEST_SIDE)));
}

macro_rules! has_parts {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Graphics {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}

has_parts!(context: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);
