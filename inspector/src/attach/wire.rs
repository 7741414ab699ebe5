//! The messages on the socket, each a line of JSON.

use crate::dialogue::read_line;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use labrys_core::Tick;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{self, BufRead, Write};

/// Rises when a message changes.
pub const PROTOCOL: u32 = 1;

/// The last byte that a terminal gets. No screen holds either.
pub const DETACHED: u8 = 0;
pub const GAME_ENDED: u8 = 1;

/// What a game says to whoever connects.
#[derive(Serialize, Deserialize)]
pub struct Greeting {
    pub protocol: u32,
    pub level: String,
    pub tick: Tick,
}

/// What a client wants.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    /// Its working folder.
    pub folder: OsString,
    /// `None` for `serve`.
    pub screen: Option<Screen>,
}

#[derive(Serialize, Deserialize)]
pub struct Screen {
    pub size: (u16, u16),
    pub colour: bool,
}

/// The events of a terminal that the inspector acts on. Keys and mouse actions go by their place in the lists below.
#[derive(Serialize, Deserialize)]
pub enum Input {
    Letter(char, u8),
    Key(usize, u8),
    Mouse(usize, u16, u16),
    Paste(String),
    Resize(u16, u16),
}

const KEYS: [KeyCode; 14] = {
    use KeyCode::*;
    [Backspace, Enter, Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, BackTab, Delete, Esc]
};

const MOUSE: [MouseEventKind; 6] = {
    use {MouseButton::*, MouseEventKind::*};
    [Down(Left), Drag(Left), Down(Right), Drag(Right), ScrollUp, ScrollDown]
};

impl Input {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) | Event::FocusGained | Event::FocusLost => {
                return None;
            }
            Event::Key(KeyEvent { code: KeyCode::Char(letter), modifiers, .. }) => {
                Self::Letter(letter, modifiers.bits())
            }
            Event::Key(key) => Self::Key(KEYS.iter().position(|&code| code == key.code)?, key.modifiers.bits()),
            Event::Mouse(it) => Self::Mouse(MOUSE.iter().position(|&kind| kind == it.kind)?, it.column, it.row),
            Event::Paste(text) => Self::Paste(text),
            Event::Resize(columns, rows) => Self::Resize(columns, rows),
        })
    }

    pub fn into_event(self) -> Option<Event> {
        let key = |code, modifiers| Event::Key(KeyEvent::new(code, KeyModifiers::from_bits_truncate(modifiers)));
        Some(match self {
            Self::Letter(letter, modifiers) => key(KeyCode::Char(letter), modifiers),
            Self::Key(place, modifiers) => key(*KEYS.get(place)?, modifiers),
            Self::Mouse(place, column, row) => {
                Event::Mouse(MouseEvent { kind: *MOUSE.get(place)?, column, row, modifiers: KeyModifiers::NONE })
            }
            Self::Paste(text) => Event::Paste(text),
            Self::Resize(columns, rows) => Event::Resize(columns, rows),
        })
    }
}

pub fn send(mut output: impl Write, message: &impl Serialize) -> io::Result<()> {
    output.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// The end of the input is an error.
pub fn receive<T: DeserializeOwned>(input: &mut impl BufRead) -> io::Result<T> {
    let mut line = Vec::new();
    read_line(input, &mut line)?;
    Ok(serde_json::from_slice(&line)?)
}
