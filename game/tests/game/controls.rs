use labrys::input::{Action, Bindings, Control, Device, InputState, KeyCode, Navigation, Pad, PadState};
use labrys_core::{Button, Buttons};
use strum::IntoEnumIterator;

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

#[test]
fn a_trembling_stick_presses_once_and_unplugging_releases_it() {
    let mut pad = PadState::default();
    for tilt in [0.2, 0.55, 0.45, 0.6, 0.4, -0.9] {
        pad.tilt([Pad::StickLeft, Pad::StickRight], tilt);
    }
    assert_eq!(pad.take_changes(), [(Pad::StickRight, true), (Pad::StickLeft, true), (Pad::StickRight, false)]);
    pad.release_all();
    assert_eq!(pad.take_changes(), [(Pad::StickLeft, false)]);
}
