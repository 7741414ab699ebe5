//! The recent values of each watch.

use super::Watch;
use crate::query::{Expression, Node, Scope};
use crate::{Console, Tick};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long the cursor must rest before plots are replayed, so that scrubbing never waits for them.
const REST: Duration = Duration::from_millis(40);

#[derive(Default)]
pub(super) struct Plots {
    series: Vec<Series>,
    /// The history, revision and tick of the last samples.
    sampled: (u64, u64, Tick),
    refill_at: Option<Instant>,
}

#[derive(Default)]
struct Series {
    text: String,
    samples: VecDeque<Option<f64>>,
    words: Vec<String>,
}

impl Series {
    fn sample(&mut self, watch: &Expression, scope: Scope) {
        let sample = match watch.node(scope) {
            Ok(Node::Number(number)) => Some(number),
            Ok(Node::Bool(truth)) => Some(truth.into()),
            Ok(Node::Text(word)) => {
                if !self.words.iter().any(|known| known == word) {
                    self.words.push(word.to_owned());
                }
                self.words.iter().position(|known| known == word).map(|index| index as f64)
            }
            Ok(list) if list.is_list() => Some(list.len() as f64),
            _ => None,
        };
        if self.samples.len() == Watch::PLOT_TICKS as usize {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
    }
}

fn position(console: &Console) -> (u64, u64, Tick) {
    (console.histories, console.history.revision(), console.history.cursor())
}

impl Plots {
    fn same_watches(&self, console: &Console) -> bool {
        self.series.iter().map(|series| series.text.as_str()).eq(console.pins.watches.iter().map(Expression::text))
    }

    /// Adds the tick that has just run.
    pub fn sample(&mut self, console: &Console) {
        let (history, revision, tick) = self.sampled;
        if position(console) == (history, revision, tick + 1) && self.same_watches(console) {
            self.sampled = position(console);
            for (series, watch) in self.series.iter_mut().zip(&console.pins.watches) {
                series.sample(watch, console.history.scope());
            }
        }
    }

    /// The watches as they are now. A plot that is out of date stays until it has been replayed.
    pub fn watches(&mut self, console: &Console) -> Vec<Watch> {
        if !console.pins.watches.is_empty() && (self.sampled != position(console) || !self.same_watches(console)) {
            self.refill_at.get_or_insert_with(|| Instant::now() + REST);
        }
        let watch = |watch: &Expression| {
            let series = self.series.iter().find(|series| series.text == watch.text());
            Watch {
                text: watch.text().to_owned(),
                value: watch.value(console.history.scope()).map_err(|refusal| refusal.to_string()),
                plot: series.map_or(Vec::new(), |series| series.samples.iter().copied().collect()),
                words: series.map_or(Vec::new(), |series| series.words.clone()),
            }
        };
        console.pins.watches.iter().map(watch).collect()
    }

    pub fn due(&self) -> Option<Instant> {
        self.refill_at
    }

    /// Replays the ticks before the cursor if that is due, and tells whether it was.
    pub fn refill_if_due(&mut self, console: &mut Console) -> bool {
        if self.refill_at.take_if(|due| *due <= Instant::now()).is_none() {
            return false;
        }
        let (watches, cursor) = (&console.pins.watches, console.history.cursor());
        self.series =
            watches.iter().map(|watch| Series { text: watch.text().to_owned(), ..Series::default() }).collect();
        let replayed =
            console.history.scan(cursor.saturating_sub(Watch::PLOT_TICKS - 1)..=cursor, &console.monitor, |scope| {
                self.series.iter_mut().zip(watches).for_each(|(series, watch)| series.sample(watch, scope));
                Ok(ControlFlow::Continue(()))
            });
        if replayed.is_err() {
            self.series.iter_mut().for_each(|series| series.samples.clear());
        }
        self.sampled = position(console);
        true
    }
}
