//! A Windows console gives pasted text as key presses, which differ from typing only in coming all at once.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::time::Duration;

/// Two keys may be struck together by hand.
const FEWEST_LETTERS: usize = 3;
/// How long to wait for the next event: briefly at first, and longer within a paste, which may come in pieces.
const FIRST_GAP: Duration = Duration::from_millis(2);
const LATER_GAP: Duration = Duration::from_millis(50);

/// Reads the keys that come together with this event, and makes them one paste if they cannot have been typed.
///
/// `next` gives the following event if it comes within a time.
pub fn gather_paste(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let (mut keys, mut text, mut is_paste) = (Vec::new(), String::new(), false);
    let mut event = Some(first);
    while let Some(Event::Key(key)) = event {
        match letter(key) {
            // A release, which Windows also reports.
            _ if key.kind == KeyEventKind::Release => {}
            Some(letter) => text.push(letter),
            None => break,
        }
        keys.push(Event::Key(key));
        // The repeats of a held key can pile up too.
        is_paste = is_paste || (text.chars().count() >= FEWEST_LETTERS && !text.chars().all(|it| text.starts_with(it)));
        event = next(if is_paste { LATER_GAP } else { FIRST_GAP });
    }
    let gathered = if is_paste { vec![Event::Paste(text)] } else { keys };
    gathered.into_iter().chain(event).collect()
}

fn letter(key: KeyEvent) -> Option<char> {
    // AltGr is reported as Ctrl with Alt.
    let is_shortcut = key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if !is_shortcut => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
