//! Keys and gamepad buttons, and what they are bound to.

mod action;
mod bindings;
mod control;
mod input_state;
mod pad_state;
mod wheel;

pub use action::{Action, Navigation};
pub use bindings::Bindings;
pub use control::{Control, Device, Key, Pad};
pub use input_state::InputState;
pub use pad_state::{PadId, PadState};
pub use wheel::Wheel;
pub use winit::keyboard::KeyCode;
