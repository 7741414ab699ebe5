use gilrs::{Axis, EventType};
use labrys::input::{Action, Bindings, Control, Device, InputState, KeyCode, Navigation, Pad, PadId, PadState, Wheel};
use labrys_core::{Button, Buttons};
use std::time::{Duration, Instant};
use strum::IntoEnumIterator;
use winit::event::MouseScrollDelta;

fn keys(bindings: &Bindings, action: Action) -> Vec<String> {
    bindings.controls(action, Device::Keyboard).into_iter().map(Control::label).collect()
}

#[test]
fn every_action_has_a_key_and_no_control_does_two_things() {
    let bindings = Bindings::default();
    for action in Action::iter() {
        assert!(!keys(&bindings, action).is_empty(), "{action}");
        for control in [Device::Keyboard, Device::Gamepad].into_iter().flat_map(|on| bindings.controls(action, on)) {
            assert_eq!(bindings.actions(control).collect::<Vec<_>>(), [action]);
        }
    }
}

#[test]
fn binding_replaces_the_main_key_and_keeps_the_spare() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Left, KeyCode::KeyQ.into());
    assert_eq!(keys(&bindings, Action::Left), ["Q", "Left arrow"]);
    assert_eq!(bindings.label(Action::Left, Device::Gamepad), "Stick Left");
}

#[test]
fn taking_the_only_key_of_another_action_swaps_them() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Jump, KeyCode::ShiftLeft.into());
    assert_eq!([keys(&bindings, Action::Jump), keys(&bindings, Action::Sprint)], [["Shift"], ["Space"]]);
}

#[test]
fn no_binding_takes_the_menus_away() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Left, KeyCode::Enter.into());
    bindings.bind(Action::Down, Pad::South.into());
    assert_eq!(bindings.navigation(KeyCode::Enter.into()), Some(Navigation::Confirm));
    assert_eq!(bindings.navigation(Pad::South.into()), Some(Navigation::Confirm));
    assert_eq!(bindings.navigation(KeyCode::KeyW.into()), Some(Navigation::Up));
}

#[test]
fn a_button_stays_down_until_its_last_control_is_released() {
    let (bindings, mut input_state) = (Bindings::default(), InputState::default());
    input_state.press(KeyCode::KeyD.into());
    input_state.press(Pad::PadRight.into());
    input_state.release(KeyCode::KeyD.into());
    assert_eq!(input_state.buttons(&bindings, false), Button::Right.into());
    input_state.release(Pad::PadRight.into());
    assert_eq!(input_state.buttons(&bindings, false), Buttons::NONE);
}

const PADS: [PadId; 2] = [PadId::Gilrs(0), PadId::Gilrs(1)];

fn moved(axis: Axis, to: f32) -> EventType {
    EventType::AxisChanged(axis, to, gilrs::Button::South.to_nec().unwrap())
}

fn pressed(button: gilrs::Button) -> EventType {
    EventType::ButtonPressed(button, button.to_nec().unwrap())
}

#[test]
fn a_trembling_stick_presses_once() {
    let mut pads = PadState::default();
    for tilt in [0.2, 0.55, 0.45, 0.6, 0.4, -0.9] {
        pads.hear(PADS[0], moved(Axis::LeftStickX, tilt), true);
    }
    assert_eq!(pads.take_changes(), [(Pad::StickRight, true), (Pad::StickLeft, true), (Pad::StickRight, false)]);
}

#[test]
fn one_pad_never_releases_what_another_holds() {
    let mut pads = PadState::default();
    pads.hear(PADS[0], moved(Axis::LeftStickX, 1.0), true);
    pads.hear(PADS[0], pressed(gilrs::Button::South), true);
    pads.hear(PADS[1], pressed(gilrs::Button::South), true);
    pads.hear(PADS[1], pressed(gilrs::Button::East), true);
    pads.hear(PADS[1], moved(Axis::LeftStickX, 0.1), true);
    assert_eq!(pads.take_changes(), [(Pad::StickRight, true), (Pad::South, true), (Pad::East, true)]);
    pads.hear(PADS[1], EventType::Disconnected, true);
    assert_eq!(pads.take_changes(), [(Pad::East, false)]);
    pads.hear(PADS[0], EventType::Disconnected, true);
    assert_eq!(pads.take_changes(), [(Pad::StickRight, false), (Pad::South, false)]);
}

#[test]
fn the_z_axes_are_triggers_only_on_a_pad_that_has_no_others() {
    let pull = |has_triggers| {
        let mut pads = PadState::default();
        for (axis, to) in [(Axis::LeftZ, -1.0), (Axis::RightZ, 0.9), (Axis::LeftZ, 1.0), (Axis::RightZ, -1.0)] {
            pads.hear(PADS[0], moved(axis, to), has_triggers);
        }
        pads.take_changes()
    };
    assert_eq!(pull(false), [(Pad::RightTrigger, true), (Pad::LeftTrigger, true), (Pad::RightTrigger, false)]);
    assert_eq!(pull(true), []);
}

#[test]
fn a_trackpad_steps_by_distance_and_a_wheel_by_notches() {
    let steps = |by: MouseScrollDelta, times: u32, milliseconds_apart: u64| -> Vec<Navigation> {
        let (mut wheel, start) = (Wheel::default(), Instant::now());
        let at = |turn| start + Duration::from_millis(milliseconds_apart) * turn;
        (0..times).flat_map(|turn| wheel.turn(by, 2.0, at(turn))).collect()
    };
    assert_eq!(steps(MouseScrollDelta::PixelDelta((0.0, -10.0).into()), 25, 10), [Navigation::Down; 3]);
    assert_eq!(steps(MouseScrollDelta::PixelDelta((90.0, 0.0).into()), 25, 10), []);
    assert_eq!(steps(MouseScrollDelta::LineDelta(0.0, 0.125), 17, 10), [Navigation::Up; 3]);
    assert_eq!(steps(MouseScrollDelta::LineDelta(0.0, 1.0), 4, 10), [Navigation::Up; 4]);
    assert_eq!(steps(MouseScrollDelta::LineDelta(0.0, -0.1), 4, 500), [Navigation::Down; 4]);
}
