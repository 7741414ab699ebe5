//! Times an input edit from its key to the repainted screen, and `serve` against `cat`.
//!
//! `cargo build --release --bins --example workbench_bench`, then run it from where it was built.

use crossterm::event::{Event, KeyCode};
use labrys_core::level::built_in_levels;
use labrys_inspector::Inspector;
use labrys_runner::{Launch, Runner};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const MINUTE: u32 = 3_600;
const LINES: u32 = 20_000;

fn main() -> Outcome {
    println!("\nMoving a press a minute behind the cursor, at 160x50. Milliseconds to repaint: median (worst)");
    for level in built_in_levels() {
        let times = move_a_press(level)?;
        println!("{level:>16} {:.1} ({:.1})", times[times.len() / 2], times[times.len() - 1]);
    }
    let inspect = std::env::current_exe()?.with_file_name("../labrys-inspect");
    println!("\nLines a second, each waiting for its answer (target 0.5 of cat)");
    for line in ["print player.x", "step", "hold right"] {
        let round = |_| Ok([rate(&mut Command::new("cat"), line)?, rate(Command::new(&inspect).arg("serve"), line)?]);
        let mut rounds = (0..5).map(round).collect::<Outcome<Vec<_>>>()?;
        rounds.sort_by(|[one, own], [other, theirs]| (own / one).total_cmp(&(theirs / other)));
        let [cat, serve] = rounds[2];
        println!("{line:>16} cat {cat:.0}, serve {serve:.0}: {:.2}", serve / cat);
    }
    Ok(())
}

/// The level's walkthrough, played on to a minute, with a press of `up` in its first second.
fn move_a_press(level: &str) -> Outcome<Vec<f64>> {
    let (folder, root) = (tempfile::tempdir()?, env!("CARGO_MANIFEST_DIR"));
    let walkthrough = std::fs::read_to_string(format!("{root}/../assets/walkthroughs/{level}.lab"))?;
    let file = folder.path().join("run.lab");
    std::fs::write(
        &file,
        format!("{walkthrough}\ngoto {0}\ntrim\nhold\nrelease up 1 {0}\npress up 10 11\n", MINUTE + 10),
    )?;
    let runner = Runner::start(Launch { file: Some(file), ..Launch::default() })?;
    let mut inspector = Inspector::new(runner.link()).ok_or("the runner stopped")?;
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 160, 50)) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(std::io::sink()), options)?;
    let mut press = |keys: &[KeyCode]| -> Outcome<f64> {
        let began = Instant::now();
        keys.iter().for_each(|&key| inspector.handle(&Event::Key(key.into())));
        inspector.wait_for_answers();
        terminal.draw(|screen| inspector.draw(screen))?;
        Ok(began.elapsed().as_secs_f64() * 1e3)
    };
    press(&[KeyCode::End, KeyCode::Char('i'), KeyCode::PageDown, KeyCode::Up])?;
    let mut times = (0..15).map(|_| press(&[KeyCode::Char('>')])).collect::<Outcome<Vec<_>>>()?;
    let moved = runner.link().frames.recv()?.script.press_at(labrys_core::Button::Up, 25);
    moved.filter(|press| *press == (25..=26)).ok_or("the press did not move")?;
    times.sort_by(f64::total_cmp);
    Ok(times)
}

fn rate(program: &mut Command, line: &str) -> Outcome<f64> {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let (line, mut answers) = (format!("{line}\n"), BufReader::new(output).lines());
    let mut ask = || input.write_all(line.as_bytes()).and_then(|()| answers.next().transpose());
    ask()?;
    let began = Instant::now();
    for _ in 0..LINES {
        ask()?.ok_or("it stopped answering")?;
    }
    let seconds = began.elapsed().as_secs_f64();
    drop(input);
    child.wait()?;
    Ok(f64::from(LINES) / seconds)
}
