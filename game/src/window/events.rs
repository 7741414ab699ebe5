//! ggez's own loop draws whether or not it can, and prints its errors over the inspector, so this replaces it.

use super::{IDLE, Window, measure};
use crate::input::Navigation;
use std::time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

impl ApplicationHandler for Window<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        if events.exiting() {
            return;
        }
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(_) => (self.size, self.shown) = (measure(&self.context), None),
            WindowEvent::RedrawRequested => self.shown = None,
            WindowEvent::Occluded(covered) => (self.covered, self.shown) = (covered, None),
            WindowEvent::Focused(true) => self.focused = Some(true),
            WindowEvent::Focused(false) if self.focused == Some(true) => {
                self.focused = Some(false);
                self.game.lose_focus(self.host.is_inspected());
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
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } if lines != 0.0 => {
                self.game.navigate(if lines > 0.0 { Navigation::Up } else { Navigation::Down });
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if events.exiting() {
            return;
        }
        match self.update() {
            Ok(drew) if !self.game.is_over() && (!drew || self.host.drew(&self.game)) => {
                events.set_control_flow(if drew { ControlFlow::Poll } else { ControlFlow::wait_duration(IDLE) });
            }
            outcome => {
                self.failure = outcome.err();
                events.exit();
            }
        }
    }
}

impl Window<'_> {
    fn key(&mut self, event: &KeyEvent) {
        match event.physical_key {
            PhysicalKey::Code(code) if !event.state.is_pressed() => self.game.release(code.into()),
            PhysicalKey::Code(code) if !event.repeat => self.game.press(code.into(), Instant::now()),
            _ => {}
        }
    }
}
