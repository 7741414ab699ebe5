use winit::window::{Fullscreen, Window};

/// Notices when the window enters or leaves fullscreen, which the window manager can also make it do.
pub(super) struct FullscreenWatch {
    was_fullscreen: bool,
    /// On X11, winit reports only what it has asked for itself.
    #[cfg(target_os = "linux")]
    x11: Option<x11::WindowState>,
}

impl FullscreenWatch {
    pub fn new(#[cfg_attr(not(target_os = "linux"), expect(unused_variables))] window: &Window) -> Self {
        Self {
            was_fullscreen: false,
            #[cfg(target_os = "linux")]
            x11: x11::WindowState::of(window),
        }
    }

    /// Whether the window is fullscreen, if that has changed since the last call.
    pub fn change(&mut self, window: &Window) -> Option<bool> {
        let now = self.is_fullscreen(window)?;
        (std::mem::replace(&mut self.was_fullscreen, now) != now).then_some(now)
    }

    fn is_fullscreen(&self, window: &Window) -> Option<bool> {
        #[cfg(target_os = "linux")]
        if let Some(state) = &self.x11 {
            return state.is_fullscreen();
        }
        Some(window.fullscreen().is_some())
    }
}

pub(super) fn request(window: &Window, fullscreen: bool) {
    // On X11 this also puts winit's own record right, without which it would ignore the next request.
    if window.fullscreen().is_some() != fullscreen {
        window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, Window};
    use x11rb::rust_connection::RustConnection;

    /// The list of states that a window manager keeps on a window.
    pub struct WindowState {
        connection: RustConnection,
        window: Window,
        list: Atom,
        fullscreen: Atom,
    }

    impl WindowState {
        /// `None` on Wayland.
        pub fn of(window: &winit::window::Window) -> Option<Self> {
            let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
            let (connection, _) = RustConnection::connect(None).ok()?;
            let atom = |name: &str| Some(connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
            let (list, fullscreen) = (atom("_NET_WM_STATE")?, atom("_NET_WM_STATE_FULLSCREEN")?);
            Some(Self { connection, window: handle.window as Window, list, fullscreen })
        }

        pub fn is_fullscreen(&self) -> Option<bool> {
            let asked = self.connection.get_property(false, self.window, self.list, AtomEnum::ATOM, 0, 64);
            Some(asked.ok()?.reply().ok()?.value32().into_iter().flatten().any(|state| state == self.fullscreen))
        }
    }
}
