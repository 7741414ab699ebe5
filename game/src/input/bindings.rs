use super::{Action, Control, Device, Key, Navigation, Pad};
use labrys_picture::Keys;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// The controls of each action. An action that is not listed has its usual ones, less any that are taken.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Bindings {
    keyboard: Chosen<Key>,
    gamepad: Chosen<Pad>,
}

type Chosen<T> = BTreeMap<Action, Vec<T>>;

impl Bindings {
    /// An action's controls on one device, the main one first.
    pub fn controls(&self, action: Action, device: Device) -> Vec<Control> {
        match device {
            Device::Keyboard => bound(&self.keyboard, action).into_iter().map(Control::Key).collect(),
            Device::Gamepad => bound(&self.gamepad, action).into_iter().map(Control::Pad).collect(),
        }
    }

    /// What a control does in play.
    pub fn actions(&self, control: Control) -> impl Iterator<Item = Action> {
        Action::iter().filter(move |&action| self.controls(action, control.device()).contains(&control))
    }

    /// What a control does in a menu.
    pub fn navigation(&self, control: Control) -> Option<Navigation> {
        Navigation::fixed(control).or_else(|| self.actions(control).find_map(Navigation::like))
    }

    /// Makes `control` the main one of an action. An action that loses its only control gets the one given up.
    ///
    /// It returns the other actions that have lost `control`.
    pub fn bind(&mut self, action: Action, control: Control) -> Vec<Action> {
        let losers = self.actions(control).filter(|&other| other != action).collect();
        match control {
            Control::Key(key) => bind(&mut self.keyboard, action, key),
            Control::Pad(pad) => bind(&mut self.gamepad, action, pad),
        }
        losers
    }

    /// The name of an action's main control, on this device if it has one there.
    pub fn label(&self, action: Action, device: Device) -> String {
        let main = |device| self.controls(action, device).first().copied();
        main(device).or_else(|| main(Device::Keyboard)).map_or_else(|| "unbound".into(), Control::label)
    }

    /// The name of every action's main control, for the signs on the walls.
    pub fn keys(&self, device: Device) -> Keys {
        Keys(Action::iter().map(|action| (format!("{action:?}"), self.label(action, device))).collect())
    }
}

trait Bindable: Copy + PartialEq {
    fn usual(action: Action) -> Vec<Self>;
}

impl Bindable for Key {
    fn usual(action: Action) -> Vec<Self> {
        action.usual_controls().0.iter().copied().map(Key).collect()
    }
}

impl Bindable for Pad {
    fn usual(action: Action) -> Vec<Self> {
        action.usual_controls().1.to_vec()
    }
}

fn bound<T: Bindable>(chosen: &Chosen<T>, action: Action) -> Vec<T> {
    let free = |control: &T| !chosen.values().flatten().any(|taken| taken == control);
    chosen.get(&action).cloned().unwrap_or_else(|| T::usual(action).into_iter().filter(free).collect())
}

fn bind<T: Bindable>(chosen: &mut Chosen<T>, action: Action, control: T) {
    let mut own = bound(chosen, action);
    let given_up = (!own.contains(&control) && !own.is_empty()).then(|| own.remove(0));
    for other in Action::iter().filter(|&other| other != action) {
        let mut theirs = bound(chosen, other);
        if theirs.contains(&control) {
            theirs.retain(|&kept| kept != control);
            theirs.extend(given_up.filter(|_| theirs.is_empty()));
            chosen.insert(other, theirs);
        }
    }
    own.retain(|&kept| kept != control);
    own.insert(0, control);
    chosen.insert(action, own);
}
