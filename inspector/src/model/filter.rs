/// Words that must all be found, in any letter case. A word after `-` must not be.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    text: String,
    words: Vec<(String, bool)>,
}

impl Filter {
    pub fn new(text: &str) -> Self {
        let parse = |word: &str| (word.trim_start_matches('-').to_lowercase(), !word.starts_with('-'));
        let words = text.split_whitespace().map(parse).filter(|(word, _)| !word.is_empty()).collect();
        Self { text: text.into(), words }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn accepts(&self, fields: &[&str]) -> bool {
        self.words.iter().all(|(word, wanted)| fields.iter().any(|field| contains(field, word)) == *wanted)
    }

    /// Whether any wanted word is in the field.
    pub fn mentions(&self, field: &str) -> bool {
        self.words.iter().any(|(word, wanted)| *wanted && contains(field, word))
    }
}

fn contains(field: &str, lower_word: &str) -> bool {
    if field.is_ascii() {
        field.as_bytes().windows(lower_word.len()).any(|part| part.eq_ignore_ascii_case(lower_word.as_bytes()))
    } else {
        field.to_lowercase().contains(lower_word)
    }
}
