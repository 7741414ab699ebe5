//! Pasted text as a Windows console gives it.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use labrys_inspector::gather_paste;

/// A press and a release for each letter.
fn keys(text: &str) -> Vec<Event> {
    let strokes = |letter| {
        let (code, modifiers) = match letter {
            '\n' => (KeyCode::Enter, KeyModifiers::NONE),
            '\x03' => (KeyCode::Char('c'), KeyModifiers::CONTROL),
            '[' | ']' => (KeyCode::Char(letter), KeyModifiers::CONTROL | KeyModifiers::ALT),
            _ => (KeyCode::Char(letter), KeyModifiers::NONE),
        };
        [KeyEventKind::Press, KeyEventKind::Release].map(|kind| KeyEvent::new_with_kind(code, modifiers, kind))
    };
    text.chars().flat_map(strokes).map(Event::Key).collect()
}

fn all_at_once(text: &str) -> Vec<Event> {
    let mut events = keys(text).into_iter();
    gather_paste(events.next().unwrap(), |_| events.next())
}

#[test]
fn text_that_comes_at_once_is_one_paste() {
    let text = "print enemies[0]\nquit\n";
    assert_eq!(all_at_once(text), [Event::Paste(text.into())]);
}

#[test]
fn a_key_or_two_and_a_held_key_stay_keys() {
    for typed in ["q", "ad", "......"] {
        assert_eq!(all_at_once(typed), keys(typed));
    }
}

#[test]
fn ctrl_c_is_never_part_of_a_paste() {
    assert_eq!(all_at_once("step\x03"), [Event::Paste("step".into()), keys("\x03").remove(0)]);
}
