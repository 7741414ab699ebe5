//! What both programs print with no terminal.

use labrys_core::Refusal;
use std::io::{self, Write};

/// Judges a write to standard output. A reader that has seen enough, such as `head`, is no failure. A full disk is.
pub fn written(outcome: io::Result<()>) -> Result<(), Refusal> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Refusal::new(error).about("standard output cannot be written"))
        }
        _ => Ok(()),
    }
}

/// Prints a script that completes a program's arguments in a shell.
pub fn print_completions(shell: clap_complete::Shell, mut command: clap::Command) -> Result<(), Refusal> {
    // The generator panics if it cannot write, as when a pipe has closed.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    written(io::stdout().write_all(&script))
}
