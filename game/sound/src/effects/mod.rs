//! The list of effects: how loud each is, and which recipe makes it.

mod combat;
mod creatures;
mod devices;
mod movement;
mod signals;
mod world;

use std::sync::OnceLock;

use strum::{EnumCount, EnumIter};

use crate::synth::{Clip, frames};

/// Declares [`Effect`] and its recipes from one list of `Name => synthesis function, loudness, pitch;`.
macro_rules! effects {
    ($($(#[$doc:meta])* $name:ident => $clip:path, $decibels:ident, $pitch:ident;)*) => {
        /// A sound that marks something happening.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
        pub enum Effect { $($(#[$doc])* $name),* }

        const RECIPES: [Recipe; Effect::COUNT] = [$(Recipe { clip: $clip, decibels: $decibels, pitch: Pitch::$pitch }),*];
    };
}

effects! {
    /// A charge winds up.
    Snort => creatures::snort, LOUD, Varied;
    /// One stride of a gallop. Hold it for a rush.
    Hooves => creatures::hooves, CLEAR, Varied;
    Stamp => creatures::stamp, LOUD, Varied;
    /// A charge is blocked.
    Thud => creatures::thud, LOUD, Varied;
    Pant => creatures::pant, SOFT, Varied;
    /// A bolt is coming.
    Rumble => world::rumble, CLEAR, Varied;
    Zap => world::zap, LOUD, Varied;
    /// Hold it while frozen.
    Hum => world::hum, SOFT, Fixed;
    Thaw => world::thaw, SOFT, Varied;
    Footstep => movement::footstep, FAINT, Varied;
    QuickStep => movement::quick_step, FAINT, Varied;
    Jump => movement::jump, SOFT, Varied;
    Land => movement::land, SOFT, Varied;
    Dash => movement::dash, CLEAR, Varied;
    AxeSwing => combat::axe_swing, CLEAR, Varied;
    MeleeWindup => combat::melee_windup, CLEAR, Varied;
    MeleeSwing => combat::melee_swing, CLEAR, Varied;
    /// A light hit.
    Crack => combat::crack, CLEAR, Varied;
    HeavyHit => combat::heavy_hit, LOUD, Varied;
    PlayerHurt => combat::player_hurt, LOUD, Varied;
    /// A creature dies, or an urn breaks.
    Shatter => combat::shatter, LOUD, Varied;
    /// Masonry gives way.
    Crumble => world::crumble, LOUD, Varied;
    BowDraw => combat::bow_draw, SOFT, Varied;
    BowLoose => combat::bow_loose, CLEAR, Varied;
    ArrowThunk => combat::arrow_thunk, SOFT, Varied;
    BoulderThrow => creatures::boulder_throw, CLEAR, Varied;
    BoulderBounce => world::boulder_bounce, CLEAR, Varied;
    Gaze => creatures::gaze, CLEAR, Varied;
    Petrify => creatures::petrify, CLEAR, Varied;
    Fire => world::fire, CLEAR, Varied;
    /// A hazard hurts.
    Burn => world::burn, SOFT, Varied;
    GuardClang => combat::guard_clang, CLEAR, Varied;
    GaugeEmpty => signals::gauge_empty, SOFT, Fixed;
    SprintRefill => signals::sprint_refill, SOFT, Fixed;
    Heal => signals::heal, CLEAR, Fixed;
    Haste => signals::haste, CLEAR, Fixed;
    /// A key or another item is taken.
    Pickup => signals::pickup, CLEAR, Fixed;
    Checkpoint => signals::checkpoint, CLEAR, Fixed;
    Door => world::door, CLEAR, Varied;
    DoorShut => devices::door_shut, CLEAR, Varied;
    PlateDown => devices::plate_down, CLEAR, Fixed;
    PlateUp => devices::plate_up, SOFT, Fixed;
    /// A lift sets off.
    Winch => devices::winch, SOFT, Varied;
    LiftStop => devices::lift_stop, SOFT, Varied;
    /// A floor is about to crumble.
    Creak => devices::creak, SOFT, Varied;
    /// A column is about to fall.
    Groan => devices::groan, LOUD, Varied;
    /// A column lands.
    Crash => devices::crash, LOUD, Varied;
    /// Two rushes meet.
    HornsClash => combat::horns_clash, LOUD, Varied;
    Bounce => combat::bounce, CLEAR, Varied;
    /// The storm axe takes a bolt.
    BoltCatch => combat::bolt_catch, LOUD, Fixed;
    BoltThrow => combat::bolt_throw, LOUD, Varied;
    Secret => signals::secret, CLEAR, Fixed;
    /// A named attack winds up.
    Growl => creatures::growl, LOUD, Varied;
    /// A wave runs along the floor.
    Tremor => creatures::tremor, LOUD, Varied;
    /// A boss wakes, or enters a new phase.
    BossRoar => creatures::boss_roar, LOUD, Varied;
    PlayerDeath => signals::player_death, LOUD, Fixed;
    Respawn => signals::respawn, CLEAR, Fixed;
    /// Time is wound back.
    Thread => signals::thread, CLEAR, Fixed;
    LevelComplete => signals::level_complete, LOUD, Fixed;
    MenuMove => signals::menu_move, SOFT, Fixed;
    MenuConfirm => signals::menu_confirm, SOFT, Fixed;
    MenuBack => signals::menu_back, SOFT, Fixed;
}

// Loudness in decibels. Frequent sounds are faint, and warnings are loud.
const FAINT: f32 = -27.0;
const SOFT: f32 = -21.0;
const CLEAR: f32 = -16.0;
const LOUD: f32 = -12.0;

/// Whether each playing may shift a little in pitch, so that repeats do not sound mechanical.
#[derive(PartialEq)]
enum Pitch {
    Varied,
    Fixed,
}

struct Recipe {
    clip: fn() -> Clip,
    decibels: f32,
    pitch: Pitch,
}

type Cache = [OnceLock<Vec<f32>>; Effect::COUNT];

impl Effect {
    pub(crate) fn decibels(self) -> f32 {
        RECIPES[self as usize].decibels
    }

    pub(crate) fn is_tuned(self) -> bool {
        RECIPES[self as usize].pitch == Pitch::Fixed
    }

    pub(crate) fn belongs_to_menu(self) -> bool {
        matches!(self, Self::MenuMove | Self::MenuConfirm | Self::MenuBack)
    }

    pub(crate) fn samples(self) -> &'static [f32] {
        static CACHE: Cache = [const { OnceLock::new() }; Effect::COUNT];
        CACHE[self as usize].get_or_init(|| (RECIPES[self as usize].clip)().finished(self.decibels()))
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
