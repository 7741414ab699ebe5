//! ggez's own loop draws whether or not it can, and prints its errors over the inspector, so this replaces it.

use super::{Host, Window, WindowError};
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

/// The longest wait between looks at the runner and the gamepads, which cannot wake the loop.
const IDLE: Duration = Duration::from_millis(16);

pub(super) struct Application<'h> {
    /// `None` once the loop is ending.
    pub window: Option<Window>,
    pub host: &'h mut dyn Host,
    pub failure: Option<WindowError>,
}

impl ApplicationHandler for Application<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A driver that failed leaves the events of a window of its own.
        let Some(window) = self.window.as_mut().filter(|window| window.graphics.window().id() == id) else { return };
        match event {
            _ if events.exiting() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            // Wayland holds this back from a hidden window, where drawing would block until it is shown again.
            WindowEvent::RedrawRequested => self.draw(events),
            event => window.handle(event, self.host.is_inspected()),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = self.window.as_mut().filter(|_| !events.exiting()) else { return };
        window.update(self.host.is_inspected());
        events.set_control_flow(ControlFlow::wait_duration(IDLE));
        if window.game.is_over() {
            events.exit();
        } else if window.has_news() && window.vsync {
            window.graphics.window().request_redraw();
        } else if window.has_news() {
            events.set_control_flow(ControlFlow::Poll);
            self.draw(events);
        }
    }

    /// After Cmd-Q, macOS ends the process as soon as this returns, so everything is saved here.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.window = None;
        self.host.close();
    }
}

impl Application<'_> {
    fn draw(&mut self, events: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        match window.draw() {
            Ok(drew) if !drew || self.host.drew(&window.game) => {}
            outcome => {
                self.failure = outcome.err();
                events.exit();
            }
        }
    }
}

impl Window {
    fn handle(&mut self, event: WindowEvent, inspected: bool) {
        match event {
            WindowEvent::Resized(_) => {
                self.follow_fullscreen();
                self.follow_size();
            }
            WindowEvent::Occluded(covered) => (self.covered, self.shown) = (covered, None),
            WindowEvent::Focused(true) => self.focused = Some(true),
            WindowEvent::Focused(false) if self.focused == Some(true) => {
                self.focused = Some(false);
                self.game.lose_focus(inspected);
            }
            // A synthetic press is a key that was already down when the focus came, such as the Tab of Alt-Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position.cast::<f32>().into();
                if let Some(picture) = &self.shown {
                    self.game.point(picture, self.mouse, self.dragging);
                }
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.dragging = state.is_pressed();
                if let Some(picture) = self.shown.as_ref().filter(|_| self.dragging) {
                    self.game.click(picture, self.mouse);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let scale = self.graphics.window().scale_factor();
                self.wheel.turn(delta, scale, Instant::now()).for_each(|way| self.game.navigate(way));
            }
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        match event.physical_key {
            PhysicalKey::Code(code) if !event.state.is_pressed() => self.game.release(code.into()),
            PhysicalKey::Code(code) if !event.repeat => {
                // A window that already filled the screen changes this with no event.
                self.follow_fullscreen();
                self.game.press(code.into(), Instant::now());
            }
            _ => {}
        }
    }
}
