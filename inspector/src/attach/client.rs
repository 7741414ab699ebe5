//! The side of `labrys-inspect`: it finds a game, and relays a terminal or a dialogue.

use super::socket;
use super::wire::{self, Greeting, Hello, Input, PROTOCOL, Screen};
use crate::dialogue::read_line;
use crate::terminal::{self, POLL_INTERVAL};
use crossbeam_channel::{bounded, select};
use interprocess::local_socket::Stream;
use labrys_core::Refusal;
use labrys_core::text::printable;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// How long a game has to greet. One that is stopped never does.
const GREETING_TIMEOUT: Duration = Duration::from_secs(10);

struct Game {
    id: u32,
    greeting: Greeting,
    input: BufReader<socket::Reader>,
    output: Arc<Stream>,
}

impl Game {
    /// `None` if nobody listens there, as after a crash.
    fn at(id: u32, file: &Path) -> Option<Result<Self, Refusal>> {
        let ((mut input, output), (sender, greeted)) = (socket::split(socket::connect(file).ok()?), bounded(1));
        std::thread::spawn(move || {
            sender.send(wire::receive(&mut input).map(|greeting| Self { id, greeting, input, output })).ok();
        });
        let game = greeted.recv_timeout(GREETING_TIMEOUT).ok().and_then(Result::ok);
        Some(game.ok_or_else(|| Refusal::new(format!("game {id} does not answer; it may be stopped or busy"))))
    }

    fn find(folders: &[PathBuf], wanted: Option<u32>) -> Result<Self, Refusal> {
        let files = socket::files(folders).into_iter().filter(|&(id, _)| wanted.is_none_or(|wanted| wanted == id));
        let mut games: Vec<_> = files.filter_map(|(id, file)| Self::at(id, &file)).collect();
        if games.len() > 1 {
            let named = |game: &Result<Self, Refusal>| match game {
                Ok(Self { id, greeting, .. }) => {
                    format!("{id} ({}, tick {})", printable(&greeting.level), greeting.tick)
                }
                Err(refusal) => refusal.to_string(),
            };
            let all: Vec<_> = games.iter().map(named).collect();
            return Err(Refusal::new(format!("several games are running; give the PID of one: {}", all.join(", "))));
        }
        let none = || wanted.map_or("no game is running".into(), |id| format!("no running game has the PID {id}"));
        let game = games.pop().ok_or_else(|| Refusal::new(none()))??;
        if game.greeting.protocol != PROTOCOL {
            return Err(Refusal::new(format!("game {} is another version of Labrys", game.id)));
        }
        Ok(game)
    }

    fn greet(&self, screen: Option<Screen>) -> io::Result<()> {
        wire::send(&*self.output, &Hello { folder: std::env::current_dir()?.into(), screen })
    }
}

/// Makes this terminal the inspector of a running game, until the user detaches or the game ends.
///
/// With no process id, there must be just one game in these folders.
pub fn attach(folders: &[PathBuf], id: Option<u32>) -> Result<(), Refusal> {
    let game = Game::find(folders, id)?;
    if !terminal::has_terminal() {
        return Err(Refusal::new("`attach` needs a terminal; `labrys-inspect serve --attach` works without one"));
    }
    let (id, mut detached) = (game.id, true);
    let outcome = terminal::take_over(|is_open| relay(game, is_open).map(|left| detached = left));
    outcome.map(drop).map_err(|error| Refusal::new(error).about("the terminal failed"))?;
    let news = if detached { "plays on" } else { "has ended" };
    writeln!(io::stderr(), "Detached. Game {id} {news}.").ok();
    Ok(())
}

/// Tells whether the game is still there.
fn relay(game: Game, is_open: &dyn Fn() -> bool) -> io::Result<bool> {
    game.greet(Some(Screen { size: crossterm::terminal::size()?, colour: terminal::wants_colour() }))?;
    let (Game { mut input, output, .. }, (sender, screens)) = (game, bounded(1));
    std::thread::spawn(move || {
        while let Ok(bytes @ [_, ..]) = input.fill_buf() {
            let bytes = bytes.to_vec();
            input.consume(bytes.len());
            sender.send(bytes).ok()?;
        }
        Some(())
    });
    let keys = terminal::Reader::start()?;
    while is_open() {
        select! {
            recv(keys.events) -> event => if let Some(input) = event.ok().and_then(Input::of) {
                // If the game has ended, the other thread finds that too.
                wire::send(&*output, &input).ok();
            },
            recv(screens) -> bytes => match bytes {
                Ok(bytes) if let Some(&last @ (wire::DETACHED | wire::GAME_ENDED)) = bytes.last() => {
                    return Ok(last == wire::DETACHED);
                }
                Ok(bytes) => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?,
                Err(_) => return Ok(false),
            },
            default(POLL_INTERVAL) => {}
        }
    }
    Ok(true)
}

/// Has a running game answer each line of standard input, as `serve` does.
pub fn serve_attached(folders: &[PathBuf], id: Option<u32>) -> Result<(), Refusal> {
    let mut game = Game::find(folders, id)?;
    game.greet(None).map_err(Refusal::new)?;
    let (mut line, mut lines) = (Vec::new(), io::stdin().lock());
    while read_line(&mut lines, &mut line).map_err(Refusal::new)? {
        if !line.ends_with(b"\n") {
            // Only part of a line that is too long is sent, and the game refuses it.
            lines.skip_until(b'\n').map_err(Refusal::new)?;
            line.push(b'\n');
        }
        let answered = (&*game.output).write_all(&line).and_then(|()| {
            line.clear();
            game.input.read_until(b'\n', &mut line)
        });
        if answered.is_err() || !line.ends_with(b"\n") {
            return Err(Refusal::new(format!("game {} has ended", game.id)));
        }
        if let Err(error) = io::stdout().write_all(&line) {
            return crate::written(Err(error));
        }
    }
    Ok(())
}
