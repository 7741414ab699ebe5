//! The recent values of each watch.

use crate::Watch;
use labrys_core::query::{Expression, Node, Scope};
use labrys_core::{Console, Tick, World};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How long after a seek the plots are replayed, so that scrubbing does not replay them at every tick.
const REPLAY_DELAY: Duration = Duration::from_millis(40);
/// How long a replay runs before the runner looks for requests.
const SLICE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(crate) struct Plots {
    series: Vec<Series>,
    /// The history, revision and tick of the last samples.
    sampled: (u64, u64, Tick),
    replay_at: Option<Instant>,
    replay: Option<PlotReplay>,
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
    (console.histories(), console.history().revision(), console.history().cursor())
}

fn same_watches(series: &[Series], console: &Console) -> bool {
    series.iter().map(|series| series.text.as_str()).eq(console.watchlist().watches.iter().map(Expression::text))
}

impl Plots {
    /// Adds the tick that has just run.
    pub fn sample(&mut self, console: &Console) {
        let (history, revision, tick) = self.sampled;
        if position(console) == (history, revision, tick + 1) && same_watches(&self.series, console) {
            self.sampled = position(console);
            for (series, watch) in self.series.iter_mut().zip(&console.watchlist().watches) {
                series.sample(watch, console.history().scope());
            }
        }
    }

    /// The watches as they are now. A plot that is out of date stays until it has been replayed.
    pub fn watches(&mut self, console: &Console) -> Vec<Watch> {
        if !console.watchlist().watches.is_empty()
            && (self.sampled != position(console) || !same_watches(&self.series, console))
        {
            self.replay_at.get_or_insert_with(|| Instant::now() + REPLAY_DELAY);
        }
        let watch = |watch: &Expression| {
            let series = self.series.iter().find(|series| series.text == watch.text());
            Watch {
                text: watch.text().to_owned(),
                value: watch.value(console.history().scope()).map_err(|refusal| refusal.to_string()),
                plot: series.map_or(Vec::new(), |series| series.samples.iter().copied().collect()),
                words: series.map_or(Vec::new(), |series| series.words.clone()),
            }
        };
        console.watchlist().watches.iter().map(watch).collect()
    }

    pub fn due(&self) -> Option<Instant> {
        self.replay_at
    }

    /// Replays a slice of the ticks before the cursor if that is due, and tells whether the plots are now new.
    pub fn replay_if_due(&mut self, console: &mut Console) -> bool {
        let began = Instant::now();
        if self.replay_at.take_if(|due| *due <= began).is_none() {
            return false;
        }
        let resumed = self.replay.take().filter(|replay| replay.is_current(console));
        let mut replay = resumed.unwrap_or_else(|| PlotReplay::new(console));
        // Two ticks at a time, so that it gains on a running clock however slow a tick is.
        while !(replay.advance(console) || replay.advance(console)) {
            if began.elapsed() > SLICE {
                (self.replay, self.replay_at) = (Some(replay), Some(began));
                return false;
            }
        }
        (self.series, self.sampled) = (replay.series, position(console));
        true
    }
}

/// A replay that is under way. It runs in slices, so that no request waits for it.
struct PlotReplay {
    series: Vec<Series>,
    world: World,
    /// The history, revision and cursor that it began with.
    began: (u64, u64, Tick),
}

impl PlotReplay {
    fn new(console: &mut Console) -> Self {
        let fresh = |watch: &Expression| Series { text: watch.text().to_owned(), ..Series::default() };
        let first = console.history().cursor().saturating_sub(Watch::PLOT_TICKS - 1);
        let world = console.history_mut().keyframe_before(first);
        Self { series: console.watchlist().watches.iter().map(fresh).collect(), world, began: position(console) }
    }

    fn is_current(&self, console: &Console) -> bool {
        let ((history, revision, from), cursor) = (self.began, console.history().cursor());
        let within_reach = (from.max(self.world.tick)..=from + 4 * Watch::PLOT_TICKS).contains(&cursor);
        position(console) == (history, revision, cursor) && within_reach && same_watches(&self.series, console)
    }

    /// Samples a tick and plays the next, unless it has reached the cursor, which it then tells.
    fn advance(&mut self, console: &mut Console) -> bool {
        for (series, watch) in self.series.iter_mut().zip(&console.watchlist().watches) {
            series.sample(watch, Scope { world: &self.world, ..console.history().scope() });
        }
        let next = self.world.tick + 1;
        next > console.history().cursor() || console.history_mut().peek(&mut self.world, next).is_err()
    }
}
