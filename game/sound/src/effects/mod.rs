//! The catalogue of effects: how loud each is, and which recipe makes it.

mod combat;
mod creatures;
mod movement;
mod signals;
mod world;

use std::sync::OnceLock;

use strum::{EnumCount, EnumIter};

use crate::synth::{Clip, frames};

/// A sound that marks something happening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Effect {
    /// A charge winds up.
    Snort,
    /// One stride of a gallop. Hold it for a rush.
    Hooves,
    Stamp,
    /// A charge is blocked.
    Thud,
    Pant,
    /// A bolt is coming.
    Rumble,
    Zap,
    /// Hold it while frozen.
    Hum,
    Thaw,
    Footstep,
    QuickStep,
    Jump,
    Land,
    Dash,
    AxeSwing,
    MeleeWindup,
    MeleeSwing,
    /// A light hit.
    Crack,
    HeavyHit,
    PlayerHurt,
    /// A creature dies, or an urn breaks.
    Shatter,
    /// Masonry gives way.
    Crumble,
    BowDraw,
    BowLoose,
    ArrowThunk,
    BoulderThrow,
    BoulderBounce,
    Gaze,
    Petrify,
    Fire,
    /// A hazard hurts.
    Burn,
    GuardClang,
    GaugeEmpty,
    SprintRefill,
    Heal,
    Haste,
    /// A key or another item is taken.
    Pickup,
    Checkpoint,
    Door,
    Secret,
    /// A boss enters a new phase.
    BossRoar,
    PlayerDeath,
    Respawn,
    /// Time is wound back.
    Thread,
    LevelComplete,
    MenuMove,
    MenuConfirm,
    MenuBack,
}

// Loudness in decibels. What repeats all the time is faint; what must be answered is loud.
const FAINT: f32 = -27.0;
const SOFT: f32 = -21.0;
const CLEAR: f32 = -16.0;
const LOUD: f32 = -12.0;

/// Whether each playing may shift a little in pitch, so that repeats do not sound mechanical.
#[derive(PartialEq)]
enum Pitch {
    Loose,
    Tuned,
}

struct Recipe(fn() -> Clip, f32, Pitch);

type Cache = [OnceLock<Vec<f32>>; Effect::COUNT];

impl Effect {
    fn recipe(self) -> Recipe {
        use Pitch::{Loose, Tuned};
        match self {
            Self::Snort => Recipe(creatures::snort, LOUD, Loose),
            Self::Hooves => Recipe(creatures::hooves, CLEAR, Loose),
            Self::Stamp => Recipe(creatures::stamp, LOUD, Loose),
            Self::Thud => Recipe(creatures::thud, LOUD, Loose),
            Self::Pant => Recipe(creatures::pant, SOFT, Loose),
            Self::Rumble => Recipe(world::rumble, CLEAR, Loose),
            Self::Zap => Recipe(world::zap, LOUD, Loose),
            Self::Hum => Recipe(world::hum, SOFT, Tuned),
            Self::Thaw => Recipe(world::thaw, SOFT, Loose),
            Self::Footstep => Recipe(movement::footstep, FAINT, Loose),
            Self::QuickStep => Recipe(movement::quick_step, FAINT, Loose),
            Self::Jump => Recipe(movement::jump, SOFT, Loose),
            Self::Land => Recipe(movement::land, SOFT, Loose),
            Self::Dash => Recipe(movement::dash, CLEAR, Loose),
            Self::AxeSwing => Recipe(combat::axe_swing, CLEAR, Loose),
            Self::MeleeWindup => Recipe(combat::melee_windup, CLEAR, Loose),
            Self::MeleeSwing => Recipe(combat::melee_swing, CLEAR, Loose),
            Self::Crack => Recipe(combat::crack, CLEAR, Loose),
            Self::HeavyHit => Recipe(combat::heavy_hit, LOUD, Loose),
            Self::PlayerHurt => Recipe(combat::player_hurt, LOUD, Loose),
            Self::Shatter => Recipe(combat::shatter, LOUD, Loose),
            Self::Crumble => Recipe(world::crumble, LOUD, Loose),
            Self::BowDraw => Recipe(combat::bow_draw, SOFT, Loose),
            Self::BowLoose => Recipe(combat::bow_loose, CLEAR, Loose),
            Self::ArrowThunk => Recipe(combat::arrow_thunk, SOFT, Loose),
            Self::BoulderThrow => Recipe(creatures::boulder_throw, CLEAR, Loose),
            Self::BoulderBounce => Recipe(world::boulder_bounce, CLEAR, Loose),
            Self::Gaze => Recipe(creatures::gaze, CLEAR, Loose),
            Self::Petrify => Recipe(creatures::petrify, CLEAR, Loose),
            Self::Fire => Recipe(world::fire, CLEAR, Loose),
            Self::Burn => Recipe(world::burn, SOFT, Loose),
            Self::GuardClang => Recipe(combat::guard_clang, CLEAR, Loose),
            Self::GaugeEmpty => Recipe(signals::gauge_empty, SOFT, Tuned),
            Self::SprintRefill => Recipe(signals::sprint_refill, SOFT, Tuned),
            Self::Heal => Recipe(signals::heal, CLEAR, Tuned),
            Self::Haste => Recipe(signals::haste, CLEAR, Tuned),
            Self::Pickup => Recipe(signals::pickup, CLEAR, Tuned),
            Self::Checkpoint => Recipe(signals::checkpoint, CLEAR, Tuned),
            Self::Door => Recipe(world::door, CLEAR, Loose),
            Self::Secret => Recipe(signals::secret, CLEAR, Tuned),
            Self::BossRoar => Recipe(creatures::boss_roar, LOUD, Loose),
            Self::PlayerDeath => Recipe(signals::player_death, LOUD, Tuned),
            Self::Respawn => Recipe(signals::respawn, CLEAR, Tuned),
            Self::Thread => Recipe(signals::thread, CLEAR, Tuned),
            Self::LevelComplete => Recipe(signals::level_complete, LOUD, Tuned),
            Self::MenuMove => Recipe(signals::menu_move, SOFT, Tuned),
            Self::MenuConfirm => Recipe(signals::menu_confirm, SOFT, Tuned),
            Self::MenuBack => Recipe(signals::menu_back, SOFT, Tuned),
        }
    }

    pub(crate) fn decibels(self) -> f32 {
        self.recipe().1
    }

    pub(crate) fn is_tuned(self) -> bool {
        self.recipe().2 == Pitch::Tuned
    }

    pub(crate) fn belongs_to_menu(self) -> bool {
        matches!(self, Self::MenuMove | Self::MenuConfirm | Self::MenuBack)
    }

    pub(crate) fn samples(self) -> &'static [f32] {
        static CACHE: Cache = [const { OnceLock::new() }; Effect::COUNT];
        CACHE[self as usize].get_or_init(|| self.recipe().0().finished(self.decibels()))
    }

    /// One period of the effect repeating, with the tails of earlier repeats folded in.
    pub(crate) fn looped_samples(self) -> &'static [f32] {
        static CACHE: Cache = [const { OnceLock::new() }; Effect::COUNT];
        CACHE[self as usize].get_or_init(|| {
            let once = self.samples();
            let period = match self {
                Self::Hooves => frames(creatures::STRIDE_SECONDS),
                Self::Hum => frames(world::HUM_SECONDS / 2.0),
                _ => once.len(),
            };
            (0..period).map(|frame| once.iter().skip(frame).step_by(period).sum()).collect()
        })
    }
}
