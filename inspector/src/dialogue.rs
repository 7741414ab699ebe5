//! Lines in and lines out, for programs: `serve` answers each line with one line of JSON.

use labrys_core::console::{Command, Failure, Output};
use labrys_core::{Refusal, RefusalKind, limits, text};
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};

/// Reads up to the end of a line into `line`, and tells whether there was any. It stops just past the size limit.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    input.take(limits::FILE_BYTES + 1).read_until(b'\n', line).map(|bytes| bytes > 0)
}

/// The text of a line from [`read_line`].
pub fn decode_line(line: &[u8]) -> Result<String, Refusal> {
    if line.len() as u64 > limits::FILE_BYTES {
        let cause = format!("a line is longer than the limit of {} MB", limits::FILE_BYTES >> 20);
        return Err(Refusal::of(RefusalKind::Limit, cause));
    }
    text::decode(line).map_err(|refusal| Refusal { line: None, ..refusal })
}

/// Answers each line until the input ends, and goes on after an error.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    mut execute: impl FnMut(Command, Output) -> Result<(), Failure>,
) -> io::Result<()> {
    let mut line = Vec::new();
    while read_line(&mut input, &mut line)? {
        if !line.ends_with(b"\n") && line.len() as u64 > limits::FILE_BYTES {
            input.skip_until(b'\n')?;
        }
        let mut values: Vec<Value> = Vec::new();
        let command = decode_line(&line).and_then(|line| Command::parse(&line)).map_err(Failure::Refused);
        let outcome = command
            .and_then(|command| command.map_or(Ok(()), |it| execute(it, &mut |reply| values.push(reply.into_json()))));
        let answer = match outcome {
            Ok(()) => format!("{{\"ok\":true,\"values\":{}}}\n", text::json_line(&values.into())),
            Err(failure) => text::json_line(&json!({ "ok": false, "error": failure.to_string() })) + "\n",
        };
        output.write_all(answer.as_bytes()).and_then(|()| output.flush())?;
    }
    Ok(())
}
