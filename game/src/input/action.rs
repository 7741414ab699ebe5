use super::{Control, KeyCode, Pad};
use labrys_core::console::Move;
use labrys_core::{Button, Ticks};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

/// What a control can be bound to. It prints as its name on screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Sprint,
    Attack,
    Dash,
    Thread,
    Menu,
    Restart,
    #[strum(to_string = "Save the run")]
    Save,
    #[strum(to_string = "Stop time")]
    Pause,
    #[strum(to_string = "Back a tick")]
    Back,
    #[strum(to_string = "On a tick")]
    Step,
    #[strum(to_string = "Back 10 ticks")]
    BackTen,
    #[strum(to_string = "On 10 ticks")]
    StepTen,
    #[strum(to_string = "Back a second")]
    BackSixty,
    #[strum(to_string = "On a second")]
    StepSixty,
    Overlay,
    Fullscreen,
}

impl Action {
    /// The hero's button that it holds, if it is one.
    pub fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::Up => Button::Up,
            Self::Down => Button::Down,
            Self::Jump => Button::Jump,
            Self::Sprint => Button::Sprint,
            Self::Attack => Button::Attack,
            Self::Dash => Button::Dash,
            _ => return None,
        })
    }

    /// How it moves the cursor, if it does.
    pub fn movement(self) -> Option<Move> {
        Some(match self {
            Self::Back => Move::Back(Ticks(1)),
            Self::Step => Move::Step(Ticks(1)),
            Self::BackTen => Move::Back(Ticks(10)),
            Self::StepTen => Move::Step(Ticks(10)),
            Self::BackSixty => Move::Back(Ticks(60)),
            Self::StepSixty => Move::Step(Ticks(60)),
            _ => return None,
        })
    }

    pub(super) fn usual_controls(self) -> (&'static [KeyCode], &'static [Pad]) {
        use KeyCode::*;
        match self {
            Self::Left => (&[KeyA, ArrowLeft], &[Pad::StickLeft, Pad::PadLeft]),
            Self::Right => (&[KeyD, ArrowRight], &[Pad::StickRight, Pad::PadRight]),
            Self::Up => (&[KeyW, ArrowUp], &[Pad::StickUp, Pad::PadUp]),
            Self::Down => (&[KeyS, ArrowDown], &[Pad::StickDown, Pad::PadDown]),
            Self::Jump => (&[Space], &[Pad::South]),
            Self::Sprint => (&[ShiftLeft], &[Pad::RightTrigger, Pad::RightBumper]),
            Self::Attack => (&[KeyJ, KeyX], &[Pad::West]),
            Self::Dash => (&[KeyK, KeyC], &[Pad::East]),
            Self::Thread => (&[KeyL, KeyZ], &[Pad::LeftTrigger, Pad::LeftBumper]),
            Self::Menu => (&[Escape], &[Pad::Start]),
            Self::Restart => (&[KeyR], &[Pad::Select]),
            Self::Save => (&[F5], &[]),
            Self::Pause => (&[KeyP], &[]),
            Self::Back => (&[KeyN], &[]),
            Self::Step => (&[KeyM], &[]),
            // From here to the overlay, the keys are the inspector's own.
            Self::BackTen => (&[Comma], &[]),
            Self::StepTen => (&[Period], &[]),
            Self::BackSixty => (&[BracketLeft], &[]),
            Self::StepSixty => (&[BracketRight], &[]),
            Self::Overlay => (&[KeyB], &[]),
            Self::Fullscreen => (&[F11], &[]),
        }
    }
}

/// What a control does in a menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Navigation {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Navigation {
    /// The controls that always work in menus, so that no binding can lock a player out.
    pub(super) fn fixed(control: Control) -> Option<Self> {
        use KeyCode::*;
        match control {
            Control::Key(key) => match key.0 {
                ArrowUp => Some(Self::Up),
                ArrowDown => Some(Self::Down),
                ArrowLeft => Some(Self::Left),
                ArrowRight => Some(Self::Right),
                Enter | NumpadEnter => Some(Self::Confirm),
                Escape => Some(Self::Back),
                _ => None,
            },
            Control::Pad(pad) => match pad {
                Pad::PadUp | Pad::StickUp => Some(Self::Up),
                Pad::PadDown | Pad::StickDown => Some(Self::Down),
                Pad::PadLeft | Pad::StickLeft => Some(Self::Left),
                Pad::PadRight | Pad::StickRight => Some(Self::Right),
                Pad::South => Some(Self::Confirm),
                Pad::East => Some(Self::Back),
                _ => None,
            },
        }
    }

    pub(super) fn like(action: Action) -> Option<Self> {
        Some(match action {
            Action::Up => Self::Up,
            Action::Down => Self::Down,
            Action::Left => Self::Left,
            Action::Right => Self::Right,
            Action::Jump => Self::Confirm,
            Action::Menu => Self::Back,
            _ => return None,
        })
    }

    /// Whether holding it down repeats it.
    pub fn repeats(self) -> bool {
        !matches!(self, Self::Confirm | Self::Back)
    }
}
