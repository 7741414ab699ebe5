use clap::{CommandFactory, Parser};
use labrys::Error;
use labrys::launch::Session;
use labrys::render::Render;
use labrys::storage::Folders;
use labrys_core::Refusal;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  labrys                                  Start at the title screen
  labrys --inspect                        Play the proving ground, with the inspector in this terminal
  labrys --level my.tmx --configs tuning  Play your own map with your own numbers
  labrys run.lab                          Watch a recording, and take over at its end
  labrys render run.lab --tick 90 -o hit.png
  labrys render run.lab --tick 0..240 --every 2 --size 640x360 -o frame.png";

/// A Greek-myth action platformer
#[derive(Debug, Parser)]
#[command(name = "labrys", version, after_help = EXAMPLES)]
struct CommandLine {
    /// Turn this terminal into the inspector
    #[arg(long)]
    inspect: bool,
    #[command(flatten)]
    start: labrys_inspector::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Draw ticks of a recording or script to PNG files, with no display
    Render(Render),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    match run(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "labrys: {error}").ok();
            error.exit_code().into()
        }
    }
}

fn run(CommandLine { inspect, start, command }: CommandLine) -> Result<(), Error> {
    let Some(command) = command else {
        return Session { launch: start.launch(false), inspect, folders: Folders::of_user(), vsync: true }
            .play(|_| true);
    };
    if inspect {
        return Err(Refusal::new("--inspect does not go with a command").into());
    }
    let configs = start.configs_only()?;
    match command {
        Command::Render(render) => render.run(configs),
        Command::Completions { shell } => Ok(labrys_inspector::print_completions(shell, CommandLine::command())?),
    }
}
