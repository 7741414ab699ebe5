//! The colours of each act, after three styles of pottery: black-figure, red-figure and white-ground.

use crate::{Colour, Motif};
use labrys_core::level::Act;
use labrys_figures::Inks;

pub const GLAZE: Colour = Colour::hex(0x1A120E);
pub const CLAY: Colour = Colour::hex(0xD9803A);
pub const CREAM: Colour = Colour::hex(0xF3E3C3);
pub const WINE: Colour = Colour::hex(0x7A2320);
pub const GOLD: Colour = Colour::hex(0xE8B84A);
/// Wine that is bright enough to read on glaze.
pub const BLOOD: Colour = Colour::hex(0xC93A2B);
/// What is disabled or empty, on glaze.
pub const ASH: Colour = Colour::hex(0x7D6652);
pub const SOOT: Colour = Colour::hex(0x3A2A20);
pub const STONE: Colour = Colour::hex(0xA9A59A);
/// The only cold colours, kept for lightning.
pub const LIGHTNING: Colour = Colour::hex(0xCFEFFF);
pub const STORM: Colour = Colour::hex(0x24507A);

/// The inks of a figure that lightning has frozen.
pub const FROZEN: Inks = Inks {
    glaze: [0x16, 0x32, 0x52],
    clay: [0xCF, 0xEF, 0xFF],
    cream: [0xF0, 0xFA, 0xFF],
    wine: [0x4F, 0x8F, 0xC4],
    gold: [0x9F, 0xD4, 0xF2],
};
/// The inks of a figure that has been turned to stone.
pub const PETRIFIED: Inks = Inks {
    glaze: [0x9A, 0x97, 0x8C],
    clay: [0x3A, 0x38, 0x33],
    cream: [0xCB, 0xC8, 0xBC],
    wine: [0x77, 0x75, 0x6C],
    gold: [0xB4, 0xB1, 0xA5],
};

pub struct Palette {
    pub ground: Colour,
    /// The vignette, and the dark at the bottom of a pit.
    pub shade: Colour,
    /// The body of each layer of scenery, from the back.
    layers: [Colour; 3],
    /// The body of a landmark, and its accent.
    landmark: [Colour; 2],
    /// Suns, flames and blossom in the scenery.
    light: Colour,
    pub figures: Inks,
    /// Words and marks that lie straight on the ground.
    pub ink: Colour,
    /// Dust, streaks and arcs.
    pub dust: Colour,
    /// The sky during a lightning flash.
    pub flash: Colour,
    /// A figure that has just been hit.
    pub hit_flash: Colour,
    /// Warnings.
    pub danger: Colour,
    /// The joints of the terrain. Its stones are a little darker.
    pub rock: Colour,
    /// The ornament along a floor, its colour, and the colour behind it.
    pub frieze: (Motif, Colour, Option<Colour>),
    /// The line round the terrain.
    pub trim: Colour,
    /// The lesser ornament, on walls and ceilings and below the frieze.
    pub undertone: Colour,
}

const LABYRINTH: Palette = Palette {
    ground: Colour::hex(0xE08C42),
    shade: Colour::hex(0x5E1C0C),
    layers: [Colour::hex(0xD27B38), Colour::hex(0xC0672E), Colour::hex(0xA85226)],
    landmark: [Colour::hex(0xA04A24), Colour::hex(0xE89F54)],
    light: Colour::hex(0xF2BC72),
    figures: Inks::BLACK_FIGURE,
    ink: GLAZE,
    dust: CREAM,
    flash: Colour::hex(0xFFF8DC),
    hit_flash: CREAM,
    danger: Colour::hex(0x8A1712),
    rock: Colour::hex(0x2C1D15),
    frieze: (Motif::Meander, CLAY, None),
    trim: CLAY,
    undertone: Colour::hex(0x8A3A22),
};

const UNDERWORLD: Palette = Palette {
    ground: Colour::hex(0x150E0F),
    shade: Colour::hex(0x030203),
    layers: [Colour::hex(0x271416), Colour::hex(0x3A1B1B), Colour::hex(0x502621)],
    landmark: [Colour::hex(0x5C2B26), Colour::hex(0x763326)],
    light: Colour::hex(0x963A24),
    figures: Inks {
        glaze: [0xE2, 0x88, 0x40],
        clay: [0x1A, 0x12, 0x0E],
        wine: [0xA3, 0x2E, 0x26],
        ..Inks::BLACK_FIGURE
    },
    ink: CREAM,
    dust: Colour::hex(0xD8B890),
    flash: Colour::hex(0x5A82A8),
    hit_flash: Colour::WHITE,
    danger: Colour::hex(0xF04A32),
    rock: Colour::hex(0x8F3A24),
    frieze: (Motif::Waves, GLAZE, Some(CLAY)),
    trim: CLAY,
    undertone: Colour::hex(0x24110E),
};

const OLYMPUS: Palette = Palette {
    ground: Colour::hex(0xF6EBD2),
    shade: Colour::hex(0xB8761A),
    layers: [Colour::hex(0xECDBB4), Colour::hex(0xE3CA93), Colour::hex(0xD4AF68)],
    landmark: [Colour::hex(0xC69A4E), Colour::hex(0xE9D4A4)],
    light: Colour::hex(0xFFFCF2),
    figures: Inks {
        clay: [0xF3, 0xE3, 0xC3],
        cream: [0xFF, 0xFA, 0xEE],
        gold: [0xDD, 0xA2, 0x2C],
        ..Inks::BLACK_FIGURE
    },
    ink: GLAZE,
    dust: Colour::hex(0xA8702A),
    flash: STORM,
    hit_flash: BLOOD,
    danger: Colour::hex(0xA8211A),
    rock: Colour::hex(0x33261C),
    frieze: (Motif::Palmettes, GLAZE, Some(GOLD)),
    trim: GOLD,
    undertone: Colour::hex(0xA88B58),
};

impl Palette {
    pub fn of(act: Act) -> &'static Self {
        match act {
            Act::Labyrinth => &LABYRINTH,
            Act::Underworld => &UNDERWORLD,
            Act::Olympus => &OLYMPUS,
        }
    }

    /// The inks of a layer of scenery, counted from the back: all close to the ground, so that none looks solid.
    pub fn scenery(&self, depth: usize) -> Inks {
        let body = self.layers[depth];
        Inks {
            glaze: body.bytes(),
            clay: body.mixed(self.ground, 0.8).bytes(),
            wine: body.mixed(self.ground, 0.33).bytes(),
            cream: self.light.bytes(),
            gold: body.mixed(self.light, 0.45).bytes(),
        }
    }

    /// The inks of a landmark: a step stronger than the nearest scenery, and still far from those of the figures.
    pub fn landmark(&self) -> Inks {
        let [body, accent] = self.landmark;
        Inks {
            glaze: body.bytes(),
            clay: self.ground.bytes(),
            wine: body.mixed(self.ground, 0.42).bytes(),
            cream: self.light.bytes(),
            gold: accent.bytes(),
        }
    }

    /// The colour of a figure's body, and so of its shards.
    pub fn body(&self) -> Colour {
        Colour::from(self.figures.glaze)
    }
}
