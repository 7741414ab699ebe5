//! Times each view from a key to the bytes of the repainted screen, with a few actors and with a crowd.
//!
//! `cargo run --release --example inspector_bench`

use crossterm::event::{Event, KeyCode};
use labrys_inspector::Inspector;
use labrys_runner::{Launch, Runner};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use std::error::Error;
use std::time::{Duration, Instant};

const VIEWS: [&str; 10] = ["Live", "Meter", "Map", "Why", "State", "Actors", "Events", "Watch", "Branch", "Output"];
/// Each key and its presses. Those that step wait for the runner too, and more go back, so as to pass a keyframe.
const KEYS: [(&str, KeyCode, usize); 3] =
    [("down", KeyCode::Down, 15), ("back", KeyCode::Left, 45), ("step", KeyCode::Right, 15)];
/// The pace of a held key.
const REPEAT: Duration = Duration::from_millis(33);

struct Bench {
    inspector: Inspector,
    terminal: Terminal<CrosstermBackend<std::io::Sink>>,
}

impl Bench {
    fn press(&mut self, key: KeyCode) -> std::io::Result<Duration> {
        let began = Instant::now();
        self.inspector.handle(&Event::Key(key.into()));
        self.inspector.wait_for_answers();
        self.terminal.draw(|screen| self.inspector.draw(screen))?;
        let taken = began.elapsed();
        std::thread::sleep(REPEAT.saturating_sub(taken));
        Ok(taken)
    }
}

/// Enemies that charge again and again, which logs about a million events for 10,000 of them.
fn scene(actors: u32) -> String {
    let mut script = String::from(
        r#"arena 2000
set config.player.health 1000000000
set config.minotaur.charge {"duration": 0.5, "windupDuration": 0.2, "cooldown": 0.5, "aggroRadius": 5000, "knockback": 0}
set player.health 1000000000
set player.x 1000
watch player.health
"#,
    );
    script.extend(
        (0..actors).map(|place| format!("spawn minotaur {} 0\n", 10.0 + 1980.0 * f64::from(place) / f64::from(actors))),
    );
    script + "step 1500\n"
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    for actors in [20, 10_000] {
        let file = folder.path().join("scene.lab");
        std::fs::write(&file, scene(actors))?;
        let runner = Runner::start(Launch { file: Some(file), ..Launch::default() })?;
        let events = runner.link().frames.recv()?.log.indices().len();
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 160, 50)) };
        let terminal = Terminal::with_options(CrosstermBackend::new(std::io::sink()), options)?;
        let mut bench = Bench { inspector: Inspector::new(runner.link()).ok_or("the runner stopped")?, terminal };

        println!("\n{actors} actors, {events} events, 160x50. Milliseconds from key to repaint: median (worst)");
        println!("{:8}{:>8}{}", "view", "open", KEYS.map(|(name, ..)| format!("{name:>18}")).concat());
        for (view, digit) in VIEWS.into_iter().zip("1234567890".chars()) {
            print!("{view:8}{:8.2}", bench.press(KeyCode::Char(digit))?.as_secs_f64() * 1e3);
            while bench.inspector.indexing() {
                bench.press(KeyCode::Null)?;
            }
            for (_, key, presses) in KEYS {
                let mut times = (0..presses).map(|_| bench.press(key)).collect::<Result<Vec<_>, _>>()?;
                times.sort();
                let [median, worst] = [presses / 2, presses - 1].map(|place| times[place].as_secs_f64() * 1e3);
                print!("{:>18}", format!("{median:.2} ({worst:.2})"));
            }
            println!();
            // With nothing selected, the next view has to search for the actor to show.
            bench.press(KeyCode::Esc)?;
        }
    }
    Ok(())
}
