use super::{Expression, Node, Scope};
use crate::{Refusal, World};
use serde::Serialize;
use serde_json::Value;

/// Fields that only echo the config or another field, or count down to a change that is still to come.
const NOT_PLAY: [&str; 9] =
    ["ticksLeft", "damageMultiplier", "maxHealth", "max", "width", "height", "stance", "hitBy", "hitWith"];

/// A field that differs between two worlds.
#[derive(Debug, Clone, Serialize)]
pub struct Change {
    /// The field.
    pub path: String,
    /// Its value on the other branch.
    pub was: Value,
    /// Its value on this one.
    pub now: Value,
}

/// The fields in which two worlds have played out differently. States come before the positions that they cause.
pub(crate) fn changes(was: &World, now: &World) -> Vec<Change> {
    let mut found = Vec::new();
    let gone = was.names().filter(|&name| Node::World(now).get(&name).is_none());
    let untouched = |name| was.enemies.get(name).is_some_and(|enemy| Some(enemy) == now.enemies.get(name));
    let others =
        now.names().chain(gone).filter(|&name| name != crate::PLAYER && !untouched(name)).map(|name| name.as_str());
    for root in ["player"].into_iter().chain(others).chain(["projectiles", "level"]) {
        let [was, now] = [was, now].map(|world| Node::from(Node::World(world).get(root)));
        compare(was, now, &|| root.to_owned(), &mut found);
    }
    // The uses left also follow the config, so only the uses spent count.
    found.retain(|change| change.path != "level.threads" || was.progress.threads != now.progress.threads);
    found.sort_by_key(|change| change.now.is_number());
    found
}

/// The same, for one part of the world.
pub(crate) fn changes_in(part: &Expression, was: Scope, now: Scope) -> Result<Vec<Change>, Refusal> {
    let mut found = Vec::new();
    compare(part.node(was)?, part.node(now)?, &|| part.text().to_owned(), &mut found);
    found.sort_by_key(|change| change.now.is_number());
    Ok(found)
}

fn compare(was: Node, now: Node, path: &dyn Fn() -> String, found: &mut Vec<Change>) {
    if was.is_leaf() || now.is_leaf() || was.len() != now.len() {
        // A block that only one config has is no difference until it does something.
        let idle = |node: Node| {
            matches!(node, Node::Null) || node.get("phase").is_some_and(|phase| phase.equals(Node::Text("ready")))
        };
        if !(was.equals(now) || (idle(was) && idle(now))) {
            found.push(Change { path: path(), was: was.to_json(), now: now.to_json() });
        }
        return;
    }
    for (index, (was, now)) in was.items().zip(now.items()).enumerate() {
        compare(was, now, &|| format!("{}[{index}]", path()), found);
    }
    for key in now.field_names().into_iter().filter(|key| !NOT_PLAY.contains(key)) {
        compare(was.get(key).into(), now.get(key).into(), &|| format!("{}.{key}", path()), found);
    }
}
