use super::stderr::Muted;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use labrys_core::text::printable;
use labrys_runner::Journal;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Holds something while the terminal is in the inspector's modes.
static ENTERED: Mutex<Option<Muted>> = Mutex::new(None);

fn entered() -> MutexGuard<'static, Option<Muted>> {
    ENTERED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether there is a terminal to read keys from and to draw on.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    *entered() = Some(Muted::stderr()?);
    enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, EnableMouseCapture)?;
    // On Windows, crossterm would not understand the marks round a paste.
    if !cfg!(windows) {
        execute!(out, EnableBracketedPaste)?;
    }
    Ok(())
}

/// Whether the terminal is still in the inspector's modes.
pub(super) fn is_entered() -> bool {
    entered().is_some()
}

/// Paints, unless the terminal has been restored. No other thread can restore it meanwhile.
pub(super) fn while_entered<T>(paint: impl FnOnce() -> T) -> Option<T> {
    // This lock is re-entrant, so a panic in `paint` can still restore the terminal.
    let _out = io::stdout().lock();
    is_entered().then(paint)
}

/// Puts every mode of the terminal back, and makes a running inspector return. Any thread may call it, at any time.
pub fn restore_terminal() {
    let mut out = io::stdout().lock();
    let Some(_muted) = entered().take() else { return };
    // Each step is tried whatever became of the one before: the terminal may be gone.
    execute!(out, DisableBracketedPaste).ok();
    execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
    disable_raw_mode().ok();
}

/// Makes a panic on any thread restore the terminal, print as usual, and name the file that holds the run.
pub fn install_panic_hook(journal: Journal) {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        journal.note_crash();
        restore_terminal();
        print_panic(panic);
        if let Some(path) = journal.path() {
            let path = path.to_string_lossy();
            writeln!(io::stderr(), "The run so far is in {}; labrys-inspect opens it.", printable(&path)).ok();
        }
    }));
}
