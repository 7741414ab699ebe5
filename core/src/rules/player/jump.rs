//! Jumping, and its tolerances: coyote time, the buffer and corner correction.

use crate::base::time::DT;
use crate::level::{Block, BlockKind, Terrain};
use crate::rules::TickContext;
use crate::rules::motion::{self, GRAVITY, PassThrough};
use crate::world::{Body, Enemy, EventKind, Player, Roster};
use crate::{Button, Buttons, Rect, Ticks, Timer, Vec2};

const COYOTE: Ticks = Ticks(6);
const BUFFER: Ticks = Ticks(5);
/// Slower than this, up or down, a held jump has half gravity.
const APEX_SPEED: f64 = 4.0;
/// How far the hero is nudged around a corner that they only just hit.
const CORNER: f64 = 0.3;

/// Tells whether a wall stopped him.
pub(super) fn jump_and_move(
    player: &mut Player,
    pressed: Buttons,
    enemies: &Roster<Enemy>,
    context: &mut TickContext,
) -> bool {
    let drops = take_off(player, pressed, context);
    let holding = player.held.has(Button::Jump) && !player.actor.effects.frozen();
    let body = &mut player.actor.body;
    if holding && player.rising.running() {
        player.rising.count();
    } else {
        player.rising = Timer::default();
        motion::apply_gravity(
            body,
            if holding && body.velocity.y.abs() < APEX_SPEED { GRAVITY / 2.0 } else { GRAVITY },
        );
    }

    motion::look_ahead(body, context.terrain);
    if !body.grounded && !player.actor.effects.frozen() {
        round_corners(body, context.terrain);
    }
    let (was_grounded, speed) = (body.grounded, -body.velocity.y);
    let path = body.rect().swept(Vec2::new(body.vx(), body.velocity.y) * DT).grown(1.0);
    let statues: smallvec::SmallVec<[_; 2]> = (enemies.iter().filter(|enemy| enemy.is_statue()))
        .map(|enemy| Block { kind: BlockKind::Platform, area: enemy.actor.body.rect() })
        .filter(|statue| statue.area.overlaps(path))
        .collect();
    let stopped =
        motion::advance_over(body, context.terrain, &statues, PassThrough { drops, smashes: player.charge.rushing() });
    if stopped.y {
        player.rising = Timer::default();
    }
    if body.grounded && !was_grounded {
        context.emit(&player.actor, EventKind::Landed { speed: speed.round() });
    }
    stopped.x
}

/// Starts a jump if one is wanted and allowed. Tells whether the hero drops through a platform instead.
fn take_off(player: &mut Player, pressed: Buttons, context: &mut TickContext) -> bool {
    let able = !player.actor.effects.frozen() && !player.committed();
    let body = &mut player.actor.body;
    let wanted = pressed.has(Button::Jump) || player.jump_buffer.running();
    let allowed = (body.grounded || player.coyote.running()) && able;
    player.jump_buffer.count();
    player.coyote.count();
    if body.grounded {
        player.coyote = Timer::new(COYOTE);
    }
    if pressed.has(Button::Jump) {
        player.jump_buffer = Timer::new(BUFFER);
    }
    if !(wanted && allowed) {
        return false;
    }
    (player.coyote, player.jump_buffer) = Default::default();
    if player.held.has(Button::Down) && only_on_platforms(body, context.terrain) {
        return true;
    }
    let config = &context.config.player().jump;
    body.velocity.y = config.speed.get();
    player.rising = Timer::new(config.hold.ticks());
    context.emit(&player.actor, EventKind::Jumped);
    false
}

fn only_on_platforms(body: &Body, terrain: &Terrain) -> bool {
    let soles = Rect::standing(body.at - Vec2::Y * 0.01, Vec2::new(body.size.x, 0.01));
    let mut floors = terrain.standing(soles).filter(|(_, block)| block.kind.is_floor() && block.area.overlaps(soles));
    body.grounded && floors.all(|(_, block)| block.kind == BlockKind::Platform)
}

/// Slips the head past the corner of a ceiling, and lifts the feet over the lip of a ledge.
fn round_corners(body: &mut Body, terrain: &Terrain) {
    let walls = terrain.around(&body.nearby).filter(|(_, block)| block.kind.is_wall()).map(|(_, block)| block.area);
    let first_hit = |rect: Rect| walls.clone().find(|wall| wall.overlaps(rect));
    let rect = body.rect();
    let (sideways, upward) = (Vec2::X * body.velocity.x * DT, Vec2::Y * body.velocity.y.max(0.0) * DT);
    let past_ceiling = first_hit(rect.swept(upward))
        .into_iter()
        .flat_map(|wall| [wall.min.x - rect.max.x, wall.max.x - rect.min.x].map(|nudge| (Vec2::X * nudge, upward)));
    let over_lip = first_hit(rect.swept(sideways)).map(|wall| (Vec2::Y * (wall.max.y - rect.min.y), sideways));
    let helps = |&(nudge, onward): &(Vec2, Vec2)| {
        let clear = first_hit(rect.swept(nudge)).or(first_hit(rect.moved(nudge).swept(onward))).is_none();
        nudge.length() <= CORNER && nudge.x * body.velocity.x >= 0.0 && clear
    };
    if let Some((nudge, _)) = past_ceiling.chain(over_lip).find(helps) {
        body.at += nudge;
    }
}
