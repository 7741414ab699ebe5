use super::audit::audit_lines;
use super::cursor::Cursor;
use super::words::count;
use labrys_core::console::{Command, Question, Reply};
use labrys_runner::Answer;
use serde_json::Value;
use std::collections::VecDeque;

const MOST_ROWS: usize = 3 * Answer::MOST_REPLIES;
/// The most of one value that is spread over rows.
const MOST_BYTES: usize = 64 << 10;
/// A value longer than this is spread over rows.
const SHORT: usize = 160;

/// A row of the transcript.
#[derive(Debug)]
pub enum Row {
    Command(String),
    Printed(Value),
    Text(String),
    Problem(String),
    /// The head of a sweep's table: the path that was set, and the expression that was read.
    SweepHead(String, String),
    /// `share` is the result against the largest of the sweep, if they are numbers.
    Sweep {
        value: Value,
        result: Value,
        share: Option<f64>,
    },
}

/// Commands and what they printed, and the runner's news.
#[derive(Debug, Default)]
pub struct Transcript {
    pub rows: VecDeque<Row>,
    pub cursor: Cursor,
}

impl Transcript {
    pub fn push(&mut self, row: Row) {
        if self.rows.len() == MOST_ROWS {
            self.rows.pop_front();
        }
        self.rows.push_back(row);
        self.cursor.row = self.rows.len() - 1;
    }

    /// Adds an answer, and tells how many rows its output took.
    pub fn record(&mut self, command: &Command, label: &str, answer: &Answer) -> usize {
        let mut rows = match (command, &answer.replies[..]) {
            (Command::Ask(Question::Sweep { path, result, .. }), replies @ [_, ..]) => {
                sweep(path, result.text(), replies)
            }
            (_, [Reply::Value(value)]) => spread(value),
            (_, [Reply::Audit(report)]) => audit_lines(report).into_iter().map(Row::Text).collect(),
            (_, replies) => replies.iter().map(|reply| Row::Printed(reply.clone().into_json())).collect(),
        };
        if answer.omitted > 0 {
            rows.push(Row::Text(format!(
                "and {} more, which `labrys-inspect run` prints",
                count(answer.omitted, "line")
            )));
        }
        let printed = rows.len();
        self.push(Row::Command(label.into()));
        rows.into_iter().for_each(|row| self.push(row));
        printed
    }
}

fn spread(value: &Value) -> Vec<Row> {
    let mut buffer = std::io::Cursor::new(vec![0; MOST_BYTES].into_boxed_slice());
    let whole = serde_json::to_writer_pretty(&mut buffer, value).is_ok();
    let text = String::from_utf8_lossy(&buffer.get_ref()[..buffer.position() as usize]);
    if text.len() <= SHORT {
        return vec![Row::Printed(value.clone())];
    }
    let rest = (!whole).then_some("and more, which the State view can browse");
    text.lines().chain(rest).map(|line| Row::Text(line.into())).collect()
}

fn sweep(path: &str, expression: &str, replies: &[Reply]) -> Vec<Row> {
    let rows = replies
        .iter()
        .filter_map(|it| if let Reply::Swept { value, result } = it { Some((value, result)) } else { None });
    let largest =
        rows.clone().filter_map(|(_, result)| result.as_f64()).map(f64::abs).fold(f64::MIN_POSITIVE, f64::max);
    let row = |(value, result): (&Value, &Value)| Row::Sweep {
        value: value.clone(),
        result: result.clone(),
        share: result.as_f64().map(|size| size.abs() / largest),
    };
    [Row::SweepHead(path.into(), expression.into())].into_iter().chain(rows.map(row)).collect()
}
