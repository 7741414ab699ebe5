use labrys_core::World;
use labrys_core::console::{self, Completion};
use tui_input::{Input, InputRequest};

/// What the typed text is for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Purpose {
    Command,
    /// The filter of the list in view.
    Filter,
    /// A new value for this path.
    Value(String),
    /// Whether to replace a file, as this `save` or `export` would.
    Replace(String),
}

/// A line that is being typed.
pub struct Prompt {
    pub purpose: Purpose,
    pub input: Input,
    /// The byte from which the text is only a suggestion, which typing replaces.
    pub suggested: Option<usize>,
    /// The words that could stand at the caret.
    pub options: Vec<String>,
    /// The option that Tab put in.
    pub option: Option<usize>,
    word_start: usize,
    /// While an earlier command shows: its place in the history, and what had been typed.
    recalled: Option<(usize, String)>,
}

impl Prompt {
    pub fn new(purpose: Purpose, start: &str, suggestion: &str, world: &World) -> Self {
        let suggested = (!suggestion.is_empty()).then_some(start.len());
        let input = Input::new(format!("{start}{suggestion}"));
        let mut prompt =
            Self { purpose, input, suggested, options: Vec::new(), option: None, word_start: 0, recalled: None };
        prompt.find_options(world);
        prompt
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    fn caret(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at)
    }

    pub fn edit(&mut self, requests: impl IntoIterator<Item = InputRequest>, world: &World) {
        for request in requests {
            if let (Some(from), InputRequest::InsertChar(_)) = (self.suggested.take(), request) {
                self.input = self.text()[..from].into();
            }
            self.input.handle(request);
        }
        self.recalled = None;
        self.find_options(world);
    }

    fn find_options(&mut self, world: &World) {
        self.option = None;
        if self.purpose == Purpose::Command && self.suggested.is_none() {
            let Completion { start, options } = console::complete(&self.text()[..self.caret()], world);
            (self.word_start, self.options) = (start, options);
        }
    }

    /// Fills in as much as all the options share. If that adds nothing, it goes to the next or previous option.
    pub fn complete(&mut self, by: isize, world: &World) {
        if self.suggested.take().is_some() {
            return self.find_options(world);
        }
        let Some(first) = self.options.first() else { return };
        let common = |(at, letter): &(usize, char)| {
            self.options.iter().all(|other| other.get(*at..).is_some_and(|rest| rest.starts_with(*letter)))
        };
        let mut shared: String = first.char_indices().take_while(common).map(|(_, letter)| letter).collect();
        if self.options.len() == 1 && self.text()[..self.word_start].trim().is_empty() {
            shared.push(' ');
        }
        if self.option.is_none() && (self.options.len() == 1 || shared.len() > self.caret() - self.word_start) {
            self.replace_word(&shared);
            return self.find_options(world);
        }
        let next = self.option.map_or(by.min(0), |option| option as isize + by);
        let next = next.rem_euclid(self.options.len() as isize) as usize;
        self.option = Some(next);
        self.replace_word(&self.options[next].clone());
    }

    fn replace_word(&mut self, word: &str) {
        let head = format!("{}{word}", &self.text()[..self.word_start]);
        self.input = Input::new(format!("{head}{}", &self.text()[self.caret()..])).with_cursor(head.chars().count());
    }

    /// Shows an earlier or later command of `history`, and after the last, what had been typed.
    pub fn recall(&mut self, by: isize, history: &[String]) {
        let (place, typed) = self.recalled.take().unwrap_or_else(|| (history.len(), self.text().into()));
        let place = place.saturating_add_signed(by).min(history.len());
        self.input = history.get(place).unwrap_or(&typed).as_str().into();
        (self.suggested, self.options, self.recalled) = (None, Vec::new(), Some((place, typed)));
    }
}
