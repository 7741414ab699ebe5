//! The real terminal: its modes, its input, and the loop that paints it.

mod input;
mod modes;
mod paste;
mod signals;
mod stderr;

pub use input::{MOST_WAITING, Reader};
pub use modes::{has_terminal, install_panic_hook, restore_terminal};
pub use paste::gather_paste;

use crate::Inspector;
use crossbeam_channel::{Receiver, Select};
use crossterm::event::Event;
use labrys_runner::{Link, Request};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use signals::Signals;
use std::io::{self, BufWriter};
use std::time::{Duration, Instant};

/// How often an idle inspector looks for a signal, or a terminal that is closed or restored.
pub const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// The shortest time between repaints that no key asked for.
const MIN_REPAINT_GAP: Duration = Duration::from_millis(33);
/// It rests this many times as long as a repaint took, which leaves the processor to the game.
const GAP_PER_PAINT_TIME: u32 = 30;
/// Enough for a whole screen, so that the terminal never shows half of one.
pub const SCREEN_BYTES: usize = 1 << 18;

/// Takes over the terminal until the user quits or the link closes, and then restores it.
///
/// `q` leaves the runner going. Ctrl-C, a signal to end, or the closing of the terminal also stops the runner.
/// Until it returns, whatever else the process writes to a terminal through stderr is dropped.
pub fn run(link: Link) -> io::Result<()> {
    if !has_terminal() {
        return Err(io::Error::other("the inspector needs a terminal"));
    }
    let Some(inspector) = Inspector::new(link) else { return Ok(()) };
    let mut inspector = inspector.with_colour(wants_colour());
    if take_over(|is_open| serve(&mut inspector, is_open))? == Ending::Forced {
        inspector.link().send(Request::Quit);
    }
    Ok(())
}

pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

#[derive(PartialEq)]
pub enum Ending {
    Chosen,
    /// By a signal, or because the terminal has closed.
    Forced,
}

/// Does some work with the terminal in the inspector's modes. The work is given a way to ask whether to go on.
pub fn take_over(work: impl FnOnce(&dyn Fn() -> bool) -> io::Result<()>) -> io::Result<Ending> {
    let signals = Signals::catch()?;
    let is_forced = || signals.caught() || !has_terminal();
    let outcome = modes::enter().and_then(|()| work(&|| !is_forced() && modes::is_entered()));
    restore_terminal();
    if is_forced() { Ok(Ending::Forced) } else { outcome.map(|()| Ending::Chosen) }
}

fn serve(inspector: &mut Inspector, is_open: &dyn Fn() -> bool) -> io::Result<()> {
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(SCREEN_BYTES, io::stdout())))?;
    let input = Reader::start()?;
    while !inspector.finished() && is_open() {
        let pace = Pace::begin();
        modes::while_entered(|| terminal.draw(|screen| inspector.draw(screen)).map(drop)).transpose()?;
        pace.wait(inspector, &input.events, is_open);
        inspector.receive();
        input.events.try_iter().for_each(|event| inspector.handle(&event));
    }
    Ok(())
}

/// When a repaint began, which decides how soon the next may follow.
pub struct Pace(Instant);

impl Pace {
    pub fn begin() -> Self {
        Self(Instant::now())
    }

    /// Sleeps until the next repaint is due, or the inspector should end.
    pub fn wait(self, inspector: &Inspector, input: &Receiver<Event>, is_open: impl Fn() -> bool) {
        let rest = (self.0.elapsed() * GAP_PER_PAINT_TIME).clamp(MIN_REPAINT_GAP, POLL_INTERVAL);
        let next_repaint = Instant::now() + rest;
        while !wait(inspector, input, next_repaint) && !inspector.finished() && is_open() {}
    }
}

/// Sleeps until there is something to repaint, or for a heartbeat. Frames count only once the loop has rested.
fn wait(inspector: &Inspector, input: &Receiver<Event>, next_repaint: Instant) -> bool {
    let mut sources = Select::new();
    sources.recv(input);
    sources.recv(&inspector.link().answers);
    if inspector.indexing() || sources.ready_deadline(next_repaint).is_ok() || inspector.waiting() {
        return true;
    }
    sources.recv(&inspector.link().frames);
    sources.ready_timeout(POLL_INTERVAL).is_ok()
}
