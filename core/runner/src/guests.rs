//! Clients that attach to a running game. When one leaves, the game goes on as its player had it.

use crate::service::Service;
use crate::{Clock, Request};
use labrys_core::Buttons;
use labrys_core::console::{Command, WatchlistChange};
use std::path::PathBuf;

/// What an attached client has done that would get in the player's way.
pub(crate) struct Guest {
    /// What the paths in its commands are relative to.
    pub folder: PathBuf,
    speed_before: Option<f64>,
    holds_buttons: bool,
    set_breakpoints: bool,
}

impl Guest {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, speed_before: None, holds_buttons: false, set_breakpoints: false }
    }

    pub fn note(&mut self, request: &Request, speed: f64) {
        match request {
            Request::Speed(_) => self.speed_before = self.speed_before.or(Some(speed)),
            Request::Command(Command::Hold(_) | Command::Trim | Command::Undo) => self.holds_buttons = true,
            Request::Command(Command::Watchlist(WatchlistChange::Break(_) | WatchlistChange::Enable(_, true))) => {
                self.set_breakpoints = true
            }
            _ => {}
        }
    }
}

/// What stopped the clock last.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PausedBy {
    Client(usize),
    Breakpoint,
}

impl Service {
    pub(crate) fn disconnect(&mut self, client: usize) {
        self.clients.remove(&client);
        let Some(guest) = self.guests.remove(&client) else { return };
        self.speed = guest.speed_before.unwrap_or(self.speed);
        let history = self.console.history();
        if guest.holds_buttons && history.cursor() >= history.input_end() {
            self.console.play(Command::Hold(Buttons::NONE)).ok();
            self.controls.restart();
        }
        let breakpoints = if guest.set_breakpoints { self.console.watchlist().breakpoints.len() } else { 0 };
        (1..=breakpoints).for_each(|number| drop(self.console.play(WatchlistChange::Enable(number, false))));
        let own_pause = |by| by == PausedBy::Client(client) || (by == PausedBy::Breakpoint && guest.set_breakpoints);
        if self.clock == Clock::Paused && self.paused_by.is_some_and(own_pause) {
            self.play();
        }
        self.publish();
    }
}
