//! The real terminal: its modes, its input, and the loop that paints it.

mod input;
mod modes;
mod signals;
mod stderr;

pub use modes::{has_terminal, install_panic_hook, restore_terminal};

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
const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// The shortest time between repaints that no key asked for.
const MIN_REPAINT_GAP: Duration = Duration::from_millis(33);
/// It rests this many times as long as a repaint took, which leaves the processor to the game.
const GAP_PER_PAINT_TIME: u32 = 30;
/// Enough for a whole screen, so that the terminal never shows half of one.
const SCREEN_BYTES: usize = 1 << 18;

/// Takes over the terminal until the user quits or the link closes, and then restores it.
///
/// `q` leaves the runner going. Ctrl-C, a signal to end, or the closing of the terminal also stops the runner.
/// Until it returns, whatever else the process writes to a terminal through stderr is dropped.
pub fn run(link: Link) -> io::Result<()> {
    if !has_terminal() {
        return Err(io::Error::other("the inspector needs a terminal"));
    }
    let Some(inspector) = Inspector::new(link) else { return Ok(()) };
    let mut inspector = inspector.with_colour(std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
    let signals = Signals::catch()?;
    let outcome = modes::enter().and_then(|()| serve(&mut inspector, &signals));
    restore_terminal();
    if signals.caught() || !has_terminal() {
        inspector.link().send(Request::Quit);
        return Ok(());
    }
    outcome
}

fn serve(inspector: &mut Inspector, signals: &Signals) -> io::Result<()> {
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(SCREEN_BYTES, io::stdout())))?;
    let input = input::Reader::start()?;
    let serving =
        |inspector: &Inspector| !inspector.finished() && !signals.caught() && has_terminal() && modes::is_entered();
    while serving(inspector) {
        let began = Instant::now();
        modes::while_entered(|| terminal.draw(|screen| inspector.draw(screen)).map(drop)).transpose()?;
        let next_repaint =
            Instant::now() + (began.elapsed() * GAP_PER_PAINT_TIME).clamp(MIN_REPAINT_GAP, POLL_INTERVAL);
        while !wait(inspector, &input.events, next_repaint) && serving(inspector) {}
        inspector.receive();
        input.events.try_iter().for_each(|event| inspector.handle(&event));
    }
    Ok(())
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
