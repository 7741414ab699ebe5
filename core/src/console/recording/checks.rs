//! The values that a recording or a journal stores now and then, to notice when it plays differently.

use crate::base::text::json_number;
use crate::query::{Expression, Node, Scope};
use crate::{Tick, World};
use serde_json::{Map, Value};

pub(super) const CHECK_EVERY: Tick = 60;
/// The living enemies whose fields are checked: those nearest to the player.
const CHECKED_ENEMIES: usize = 3;

/// Values by their paths.
pub(super) type Fields = Map<String, Value>;

fn rounded(number: f64) -> Value {
    json_number((number * 1e4).round() / 1e4)
}

pub(super) fn fields(world: &World) -> Fields {
    let (player, centre) = (world.player.as_ref(), world.centre());
    let mut enemies: Vec<_> = world.enemies.iter().map(|enemy| &enemy.actor).filter(|actor| actor.alive()).collect();
    enemies.sort_by_key(|actor| actor.body.at.distance_squared(centre).to_bits());
    let mut fields = Map::new();
    for actor in player.map(|player| &player.actor).into_iter().chain(enemies.into_iter().take(CHECKED_ENEMIES)) {
        for (key, number) in [("x", actor.body.at.x), ("y", actor.body.at.y), ("health", actor.health.into())] {
            fields.insert(format!("{}.{key}", actor.name), rounded(number));
        }
    }
    fields.extend(player.map(|player| ("player.sprint.gauge".to_owned(), player.sprint.gauge.into())));
    fields
}

/// Describes the first of the fields that has another value now.
pub(super) fn mismatch(fields: &Fields, scope: Scope) -> Option<String> {
    fields.iter().find_map(|(path, was)| {
        let now = Expression::parse(path).and_then(|path| path.value(scope)).unwrap_or_default();
        let now = now.as_f64().map_or(now, rounded);
        let same = Node::from(was).to_json() == now;
        (!same).then(|| format!("at tick {}, {path} was {was} and is now {now}", scope.world.tick))
    })
}
