//! The game's side: a thread that sleeps until someone connects, and then one for each client.

use super::socket;
use super::wire::{self, Greeting, Hello, Input, PROTOCOL, Screen};
use crate::terminal::{self, Pace};
use crate::{Inspector, dialogue};
use crossbeam_channel::bounded;
use crossterm::event::Event;
use crossterm::terminal::{Clear, ClearType};
use interprocess::local_socket::Stream;
use interprocess::local_socket::prelude::*;
use labrys_core::Refusal;
use labrys_core::console::Failure;
use labrys_runner::{Answer, Connector, Link, Request, Runner};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use std::io::{self, BufRead, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::Builder;
use std::time::Duration;

/// The most columns or rows that are drawn.
const LARGEST_SCREEN: u16 = 1_000;
const RETRY_DELAY: Duration = Duration::from_millis(100);

/// Listens in the user's folders. If it cannot, it says so on standard error, and the game runs all the same.
pub fn listen(runner: &Runner) -> Option<Listener> {
    let tell = |error: &io::Error| _ = writeln!(io::stderr(), "No inspector can attach to this run: {error}");
    Listener::start(runner.connector(), &socket::socket_folders()).inspect_err(tell).ok()
}

/// While this lives, `labrys-inspect attach` finds the runner.
#[derive(Debug)]
pub struct Listener {
    file: PathBuf,
    closed: Arc<AtomicBool>,
    /// Each attached client holds a copy.
    clients: Arc<()>,
}

impl Listener {
    /// Listens in the first of these folders where that is possible, normally [`socket_folders`](super::socket_folders).
    pub fn start(runner: Connector, folders: &[PathBuf]) -> io::Result<Self> {
        let none = Err(io::Error::other("the user has no home folder"));
        let (listener, file) = folders.iter().fold(none, |earlier, it| earlier.or_else(|_| socket::listen(it)))?;
        let own = Self { file, closed: Arc::default(), clients: Arc::new(()) };
        let (closed, clients) = (own.closed.clone(), Arc::downgrade(&own.clients));
        Builder::new().name("listener".into()).spawn(move || {
            for stream in listener.incoming().take_while(|_| !closed.load(SeqCst)) {
                let (runner, clients) = (runner.clone(), clients.clone());
                let host = |stream| move || welcome(stream, &runner, || clients.upgrade());
                if stream.and_then(|stream| Builder::new().name("attached".into()).spawn(host(stream))).is_err() {
                    std::thread::sleep(RETRY_DELAY);
                }
            }
        })?;
        Ok(own)
    }

    /// Whether anyone is attached.
    pub fn has_clients(&self) -> bool {
        Arc::strong_count(&self.clients) > 1
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.closed.store(true, SeqCst);
        // Wakes the thread, so that it ends.
        socket::connect(&self.file).ok();
        std::fs::remove_file(&self.file).ok();
    }
}

fn welcome<T>(stream: Stream, runner: &Connector, count: impl FnOnce() -> T) -> io::Result<()> {
    let (mut input, stream) = socket::split(stream);
    let (mut output, world) = (&*stream, runner.link().frames.recv().map_err(io::Error::other)?.world.clone());
    wire::send(output, &Greeting { protocol: PROTOCOL, level: world.level.name.clone(), tick: world.tick })?;
    let Hello { folder, screen } = wire::receive(&mut input)?;
    let (_counted, link) = (count(), runner.link());
    link.send(Request::Attach(folder.clone().into()));
    let outcome = match screen {
        Some(screen) => inspect(link, folder.into(), screen, input, output),
        None => return serve(link, input, output),
    };
    // The thread that reads keys keeps the socket open, so the end has a mark of its own.
    output.write_all(&[if outcome? { wire::DETACHED } else { wire::GAME_ENDED }])
}

fn serve(link: Link, mut input: impl BufRead, output: impl Write) -> io::Result<()> {
    dialogue::serve(&mut input, output, |command, output| {
        let answer = link.call(Request::Command(command)).ok_or_else(|| Refusal::new("the game has ended"))?;
        if answer.omitted > 0 {
            let cause = format!("an attached game answers with at most {} values", Answer::MOST_REPLIES);
            return Err(Failure::Refused(Refusal::new(cause)));
        }
        answer.replies.into_iter().for_each(output);
        answer.outcome
    })
}

/// Tells whether the game is still there.
fn inspect(
    link: Link,
    folder: PathBuf,
    screen: Screen,
    mut input: impl BufRead + Send + 'static,
    output: impl Write + Copy,
) -> io::Result<bool> {
    let Some(inspector) = Inspector::new(link) else { return Ok(false) };
    let mut inspector = inspector.with_colour(screen.colour).attached_from(folder);
    // It is the client's NO_COLOR that counts, and the inspector answers that itself.
    crossterm::style::force_color_output(true);
    let (sender, events) = bounded(terminal::MOST_WAITING);
    let reader = Builder::new().name("attached input".into()).spawn(move || {
        let inputs = std::iter::from_fn(|| wire::receive::<Input>(&mut input).ok());
        inputs.filter_map(Input::into_event).try_for_each(|event| sender.send(event))
    })?;
    let output = IgnoresErrors(output);
    let mut terminal = cleared(output, screen.size)?;
    let has_left = || reader.is_finished() && events.is_empty();
    while !inspector.finished() && !has_left() {
        let pace = Pace::begin();
        terminal.draw(|screen| inspector.draw(screen))?;
        pace.wait(&inspector, &events, || true);
        inspector.receive();
        for event in events.try_iter() {
            match event {
                Event::Resize(columns, rows) => terminal = cleared(output, (columns, rows))?,
                _ => inspector.handle(&event),
            }
        }
    }
    Ok(!inspector.link().frames.try_recv().is_err_and(|error| error.is_disconnected()))
}

/// The reading thread notices a client that has gone. Told of it, ratatui would write to the game's standard error.
#[derive(Clone, Copy)]
struct IgnoresErrors<W>(W);

impl<W: Write> Write for IgnoresErrors<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).ok();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Its size is fixed, because ratatui would otherwise ask the game's own terminal.
fn cleared<W: Write>(output: W, (columns, rows): (u16, u16)) -> io::Result<Terminal<CrosstermBackend<BufWriter<W>>>> {
    let mut output = BufWriter::with_capacity(terminal::SCREEN_BYTES, output);
    crossterm::queue!(output, Clear(ClearType::All))?;
    let viewport = Viewport::Fixed(Rect::new(0, 0, columns.min(LARGEST_SCREEN), rows.min(LARGEST_SCREEN)));
    Terminal::with_options(CrosstermBackend::new(output), TerminalOptions { viewport })
}
