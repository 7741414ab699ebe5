//! The inspector with no window, and the command language with no terminal.

mod audit;
mod batch;

use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use labrys_core::config::{ConfigFiles, Difficulty, schemas};
use labrys_core::console::Failure;
use labrys_core::text::printable;
use labrys_core::{Refusal, limits};
use labrys_inspector::{Arguments, attach};
use labrys_runner::Runner;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  labrys-inspect                              play and inspect the proving ground
  labrys-inspect --level gates --configs .    another level, with the configs of this folder
  labrys-inspect bug.lab                      open a recording, paused at its end
  labrys-inspect test --configs . tests       run a folder of them against these configs
  labrys-inspect audit my.tmx                 play a level, and report its faults and its difficulty
  labrys-inspect attach                       inspect the game that is running now
  echo 'print player.x' | labrys-inspect run -
  labrys-inspect check configs my.tmx         name every mistake in these files

Exit status: 0 if all went well, 1 if a check failed, 2 if a command or file was refused.";

/// A time-travel gameplay debugger for Labrys. It needs no window, GPU or sound card.
#[derive(Parser)]
#[command(name = "labrys-inspect", version, after_help = EXAMPLES)]
struct CommandLine {
    #[command(subcommand)]
    job: Option<Job>,
    #[command(flatten)]
    arguments: Arguments,
}

#[derive(Subcommand)]
enum Job {
    /// Run a script or recording, and print its answers as lines of JSON
    Run {
        /// The script, or - for standard input
        #[arg(value_name = "FILE.lab|-", value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Answer each line of standard input with one line of JSON, and go on after an error
    Serve {
        /// Send the lines to a running game: the only one, or the one with this process id
        #[arg(long, value_name = "PID")]
        attach: Option<Option<u32>>,
    },
    /// Inspect a game that is already running, with all of its past
    Attach {
        /// The game's process id, if several are running
        pid: Option<u32>,
    },
    /// Run every .lab file in these files and folders against today's configs and built-in levels
    Test {
        /// Files and folders
        #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
        /// Mend the input of each file that fails, and write it back. No `expect` is changed
        #[arg(long)]
        repair: bool,
    },
    /// Play levels on the real rules, and report their faults and what they ask of a player
    Audit(audit::Options),
    /// Print a script of input that finishes a level, or reaches another goal in it
    Solve {
        /// A built-in level or a Tiled map
        #[arg(value_hint = ValueHint::FilePath)]
        level: String,
        /// EXPR [avoiding EXPR] [without BUTTON...] [within TICKS], as one argument
        #[arg(default_value = "level.complete")]
        goal: String,
        /// easy, normal or hard
        #[arg(long, default_value_t)]
        difficulty: Difficulty,
        /// The simulated ticks after which it gives up
        #[arg(long, value_name = "TICKS", default_value_t = limits::SEARCH_TICKS)]
        budget: u64,
    },
    /// Report every problem in configs, maps and scripts, or in mods and other folders of them
    Check {
        /// Files and folders
        #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
    },
    /// Write a small mod to start from: a kind, its figure, a level, and the files for Tiled
    New {
        /// A new or empty folder
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// Print the JSON Schemas of the config files, by file name
    Schema {
        /// Print only this schema
        #[arg(value_parser = schemas().map(|(file, _)| file))]
        file: Option<String>,
    },
    /// Print a script that completes these arguments in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let CommandLine { job, arguments } = CommandLine::parse();
    let outcome = match job {
        None => inspect(arguments).map_err(Failure::Refused),
        Some(job) => arguments.configs_only().map_err(Failure::Refused).and_then(|configs| work(job, configs)),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    writeln!(std::io::stderr(), "{failure}").ok();
    ExitCode::from(failure.exit_code())
}

fn work(job: Job, configs: ConfigFiles) -> Result<(), Failure> {
    match job {
        Job::Run { file } => batch::run(configs, &file),
        Job::Serve { attach: None } => batch::serve(configs),
        Job::Serve { .. } | Job::Attach { .. } if configs.folder.is_some() => {
            Err(Refusal::new("--configs does not go with attaching; the game has its own").into())
        }
        Job::Serve { attach: Some(pid) } => Ok(attach::serve_attached(&attach::socket_folders(), pid)?),
        Job::Attach { pid } => Ok(attach::attach(&attach::socket_folders(), pid)?),
        Job::Test { paths, repair } => batch::test(&configs, &paths, repair),
        Job::Audit(options) => audit::audit(configs, &options),
        Job::Solve { level, goal, difficulty, budget } => {
            batch::solve(&ConfigFiles { difficulty, ..configs }, &level, &goal, budget)
        }
        Job::Check { paths } => batch::check(&configs, &paths),
        Job::New { folder } => batch::new_mod(&folder),
        Job::Schema { file } => batch::schema(file.as_deref()),
        Job::Completions { shell } => Ok(labrys_inspector::print_completions(shell, CommandLine::command())?),
    }
}

fn inspect(arguments: Arguments) -> Result<(), Refusal> {
    if !labrys_inspector::has_terminal() {
        return Err(Refusal::new(
            "the inspector needs a terminal; `labrys-inspect run FILE.lab` runs a script without one",
        ));
    }
    let playing = arguments.file.is_none();
    let runner = Runner::start(arguments.launch(playing))?;
    let journal = runner.journal();
    labrys_inspector::install_panic_hook(journal.clone());
    let listener = attach::listen(&runner);
    let outcome = labrys_inspector::run(runner.link());
    drop((listener, runner));
    if let Some(path) = journal.path() {
        writeln!(std::io::stderr(), "The run is kept for a while in {}", printable(&path.to_string_lossy())).ok();
    }
    outcome.map_err(|error| Refusal::new(error).about("the terminal failed"))
}
