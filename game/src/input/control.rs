use labrys_core::text;
use schemars::JsonSchema;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

/// Something to press.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Control {
    Key(Key),
    Pad(Pad),
}

/// What a control belongs to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

impl Control {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
        }
    }

    /// Its name on screen.
    pub fn label(self) -> String {
        match self {
            Self::Key(key) => key.label(),
            Self::Pad(pad) => pad.to_string(),
        }
    }
}

impl From<KeyCode> for Control {
    fn from(code: KeyCode) -> Self {
        Self::Key(Key(code))
    }
}

impl From<Pad> for Control {
    fn from(pad: Pad) -> Self {
        Self::Pad(pad)
    }
}

/// A place on the keyboard, whatever the layout prints on it and whether or not Shift is down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Key(pub KeyCode);

impl Key {
    fn label(self) -> String {
        use KeyCode::*;
        let name = format!("{:?}", self.0);
        let label = match self.0 {
            Escape => "Esc",
            ShiftLeft => "Shift",
            ShiftRight => "Right Shift",
            ControlLeft => "Ctrl",
            ControlRight => "Right Ctrl",
            AltLeft => "Alt",
            AltRight => "Right Alt",
            BracketLeft => "[",
            BracketRight => "]",
            ArrowLeft => "Left arrow",
            ArrowRight => "Right arrow",
            ArrowUp => "Up arrow",
            ArrowDown => "Down arrow",
            Comma => ",",
            Period => ".",
            _ => ["Key", "Digit"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name),
        };
        label.to_owned()
    }
}

impl TryFrom<String> for Key {
    type Error = labrys_core::Refusal;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let parse = |name: &str| KeyCode::deserialize(name.into_deserializer());
        let known = parse("").err().map_or(&[][..], |KeyNames(names)| names);
        let name = text::choose("key", word.trim(), known.iter().copied())?;
        parse(name).map(Self).map_err(Self::Error::new)
    }
}

/// winit lists its keys in one place only: the error for a name that it does not know.
#[derive(Debug, thiserror::Error)]
#[error("not a key")]
struct KeyNames(&'static [&'static str]);

impl serde::de::Error for KeyNames {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, names: &'static [&'static str]) -> Self {
        Self(names)
    }
}

/// A gamepad's button, or a direction of its left stick. It prints as on an Xbox pad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "title_case")]
pub enum Pad {
    #[strum(to_string = "A")]
    South,
    #[strum(to_string = "B")]
    East,
    #[strum(to_string = "X")]
    West,
    #[strum(to_string = "Y")]
    North,
    #[strum(to_string = "LB")]
    LeftBumper,
    #[strum(to_string = "RB")]
    RightBumper,
    #[strum(to_string = "LT")]
    LeftTrigger,
    #[strum(to_string = "RT")]
    RightTrigger,
    #[strum(to_string = "L3")]
    LeftThumb,
    #[strum(to_string = "R3")]
    RightThumb,
    Select,
    Start,
    PadLeft,
    PadRight,
    PadUp,
    PadDown,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
}
