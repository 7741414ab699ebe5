use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantNames};

/// One of the player's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumIter, EnumString, VariantNames)]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Sprint,
    Attack,
    Dash,
}

/// The buttons that are down in one tick. It prints as the words of a `hold` command.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Buttons(u8);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);

    /// Whether `button` is down.
    pub fn has(self, button: Button) -> bool {
        self.0 & Self::from(button).0 != 0
    }

    /// These buttons, less those in `other`.
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    /// Each button that is down.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |&button| self.has(button))
    }

    /// -1 for left, 1 for right, and 0 for both or neither.
    pub(crate) fn direction(self) -> f64 {
        f64::from(i8::from(self.has(Button::Right)) - i8::from(self.has(Button::Left)))
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self(1 << button as u8)
    }
}

impl<T: Into<Buttons>> std::ops::BitOr<T> for Buttons {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl std::ops::BitAnd for Buttons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, |all, button| all | button)
    }
}

impl std::fmt::Display for Buttons {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.iter().map(|button| button.to_string()).collect::<Vec<_>>().join(" ").fmt(out)
    }
}
