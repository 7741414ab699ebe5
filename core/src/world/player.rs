use super::{Actor, Charge, ChargeEnding, Facing};
use crate::PLAYER;
use crate::config::PlayerConfig;
use crate::level::BlockId;
use crate::{Buttons, Name, Rect, Tick, Ticks, Timer, Vec2};
use serde::Serialize;

/// The hero.
#[derive(Debug, Clone, Serialize)]
pub struct Player {
    /// Body, health and effects.
    pub actor: Actor,
    /// The buttons of this tick.
    pub held: Buttons,
    /// The limited sprint.
    pub sprint: Sprint,
    /// The dodge.
    pub dash: Dash,
    /// The swing of the axe that is under way.
    pub swing: Option<Swing>,
    /// His own charge. Always ready without the horns.
    pub charge: Charge,
    /// When and why his last charge ended.
    pub last_charge: Option<(Tick, ChargeEnding)>,
    /// While it runs, the buttons do not move him.
    pub stun: Timer,
    /// Whether the storm axe is held up, so that it catches a bolt.
    pub raised: bool,
    /// Whether the axe holds a bolt, which the next swing lets go.
    pub holds_bolt: bool,
    /// The lift that he stands on, or has jumped from and is still above.
    pub ride: Option<BlockId>,
    /// While it runs, a jump is allowed though the ground is gone.
    pub coyote: Timer,
    /// While it runs, an early press of jump waits for the ground.
    pub jump_buffer: Timer,
    /// While it runs, holding jump keeps the hero rising.
    pub rising: Timer,
    /// While it runs, an early press of attack waits for the swing before it.
    pub attack_buffer: Timer,
    /// While it runs, nobody fires a shot that freezes. It starts again in each tick that such a shot holds the hero.
    pub freeze_grace: Timer,
    /// Where the hero last stood unhurt by the ground.
    pub last_ground: Vec2,
}

impl Player {
    pub(crate) fn new(config: &PlayerConfig, at: Vec2, gauge: u32, tick: Tick) -> Self {
        Self {
            actor: Actor::new(PLAYER.into(), at, config.size(), config.health.get(), Facing::Right, tick),
            held: Buttons::NONE,
            sprint: Sprint { gauge, active: false, owed: 0 },
            dash: Dash::Ready,
            swing: None,
            charge: Charge::Ready,
            last_charge: None,
            stun: Timer::default(),
            raised: false,
            holds_bolt: false,
            ride: None,
            coyote: Timer::default(),
            jump_buffer: Timer::default(),
            rising: Timer::default(),
            attack_buffer: Timer::default(),
            freeze_grace: Timer::default(),
            last_ground: at,
        }
    }

    /// Whether everything but lightning and hazards misses the hero now.
    pub fn dashing(&self) -> bool {
        matches!(self.dash, Dash::Dodging(_))
    }

    /// Whether a charge or a stun has taken him out of the buttons' control.
    pub fn committed(&self) -> bool {
        self.charge.under_way() || self.stun.running()
    }

    /// What the axe hits in this tick, if its blade is live.
    pub fn blade(&self, config: &PlayerConfig) -> Option<Rect> {
        const ABOVE: f64 = 0.7;
        let swing = self.swing.as_ref().filter(|swing| Swing::LIVE.contains(&swing.timer.elapsed().0))?;
        let (body, reach) = (&self.actor.body, config.axe.reach.get());
        let upright = Vec2::new(body.size.x + reach * 2.0 / 3.0, body.size.y / 2.0 + reach);
        Some(match swing.aim {
            Aim::Ahead => {
                let size = Vec2::new(body.size.x / 2.0 + reach, body.size.y + ABOVE);
                Rect::standing(body.at + Vec2::X * body.facing.sign() * size.x / 2.0, size)
            }
            Aim::Up => Rect::standing(body.rect().centre(), upright),
            Aim::Down => Rect::standing(body.at - Vec2::Y * reach, upright),
        })
    }
}

/// The limited sprint.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Sprint {
    /// What is left.
    pub gauge: u32,
    /// Whether the key is held with gauge left.
    pub active: bool,
    /// Drain that does not yet make a whole point, so that tapping earns nothing.
    pub(crate) owed: u64,
}

/// The phases of the dodge.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Dash {
    Ready,
    Dodging(Timer),
    Cooldown(Timer),
}

impl Dash {
    /// The timer of this phase.
    pub fn timer(self) -> Timer {
        match self {
            Self::Ready => Timer::default(),
            Self::Dodging(timer) | Self::Cooldown(timer) => timer,
        }
    }
}

/// One swing of the axe.
#[derive(Debug, Clone, Serialize)]
pub struct Swing {
    /// The time until the next can begin.
    pub timer: Timer,
    /// The way that it goes.
    pub aim: Aim,
    /// Whom it has hit. It hits each enemy once.
    pub(crate) struck: std::collections::BTreeSet<Name>,
}

/// The way that a swing goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Aim {
    Ahead,
    Up,
    Down,
}

impl Swing {
    /// How long a swing lasts.
    pub const LENGTH: Ticks = Ticks(18);
    /// The ticks of a swing in which the blade hits.
    pub const LIVE: std::ops::Range<u32> = 4..10;
}
