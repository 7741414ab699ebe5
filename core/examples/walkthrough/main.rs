//! Finds a run through each level and writes it as a script.
//!
//! `cargo run --example walkthrough [LEVEL...]` rewrites the stored runs of those built-in levels, or of all.
//! Given a `.tmx` file, it writes the runs beside it.

mod errand;
mod frontier;
mod moves;
mod reach;
mod search;
mod stretch;

use errand::{Errand, Guide};
use labrys_core::config::Config;
use labrys_core::level::{BlockKind, Level, built_in_levels};
use labrys_core::{Refusal, World, console, text};
use reach::Pace;
use search::{Run, Spending};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The seed that the `level` command starts with.
const SEED: u64 = 1;

/// What a run shows.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Style {
    /// The level can be finished.
    Quick,
    /// It can be finished with an empty gauge.
    Walking,
    /// Its secrets can be found on the way.
    Secret,
}

fn main() -> ExitCode {
    let mut levels: Vec<String> = std::env::args().skip(1).collect();
    if levels.is_empty() {
        levels = built_in_levels().map(String::from).collect();
    }
    let mut code = ExitCode::SUCCESS;
    for level in &levels {
        for style in [Style::Quick, Style::Walking, Style::Secret] {
            if let Err(refusal) = write(level, style) {
                eprintln!("{}", refusal.about(format!("{level}, {style:?}")));
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn write(level: &str, style: Style) -> Result<(), Refusal> {
    let world = World::new(Level::load(level)?.into(), Config::built_in()?.into(), SEED)?;
    let secrets = errand::blocks(&world, BlockKind::Secret).filter(|_| style == Style::Secret);
    let mut aims: Vec<_> = secrets.map(Errand::Clear).collect();
    if style == Style::Secret && aims.is_empty() {
        return Ok(());
    }
    let exit = errand::blocks(&world, BlockKind::Exit).next().ok_or_else(|| Refusal::new("it has no exit"))?;
    aims.push(Errand::Leave(exit));

    let pace = if style == Style::Secret { Pace::Sprint } else { Pace::Walk };
    let spending = if style == Style::Quick { Spending::Freely } else { Spending::WhenNeeded };
    let mut run = Run::new(world);
    for aim in aims {
        while !aim.done(&run.world) {
            let guide = Guide::toward(aim, &run.world, pace)?;
            run = run.pursue(guide, spending)?;
        }
    }

    let (argument, file) = destination(level, &run.world.level.name, style);
    text::write(&file, format!("level {argument}\n{}", run.script()).as_bytes())?;
    let (seconds, health) = (run.world.progress.clock.seconds(), moves::hero(&run.world).actor.health);
    println!("{level}, {style:?}: {seconds:.1} s, with {health} health left");
    Ok(())
}

/// How a script names the level, and where that script goes.
fn destination(level: &str, name: &str, style: Style) -> (String, PathBuf) {
    let file = match style {
        Style::Quick => format!("{name}-quick.lab"),
        Style::Walking => format!("{name}-walking.lab"),
        Style::Secret => format!("{name}-secret.lab"),
    };
    let (map, core) = (Path::new(level), Path::new(env!("CARGO_MANIFEST_DIR")));
    match style {
        _ if map.extension().is_some() => (console::quote(map), map.with_file_name(file)),
        Style::Quick => (name.into(), core.join(format!("../assets/walkthroughs/{name}.lab"))),
        Style::Walking | Style::Secret => (name.into(), core.join("tests/levels/runs").join(file)),
    }
}
