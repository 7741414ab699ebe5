//! The colours that the art is drawn in, and what a caller puts in their place.

use serde::Deserialize;

pub type Rgb = [u8; 3];

/// Pupils, and lines on cream, wine or gold. They must stay dark even where the body turns pale.
const INK: Rgb = [0x12, 0x0C, 0x09];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inks {
    /// The body.
    pub glaze: Rgb,
    /// Incised lines and the hairline round each part. It should be the colour of the ground.
    pub clay: Rgb,
    pub cream: Rgb,
    pub wine: Rgb,
    pub gold: Rgb,
}

/// The inks that a rig sets, which are the same in every act.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Colours {
    glaze: Option<Hex>,
    clay: Option<Hex>,
    cream: Option<Hex>,
    wine: Option<Hex>,
    gold: Option<Hex>,
}

impl Colours {
    pub fn over(&self, inks: &Inks) -> Inks {
        let or = |own: Option<Hex>, usual| own.map_or(usual, |Hex(colour)| colour);
        Inks {
            glaze: or(self.glaze, inks.glaze),
            clay: or(self.clay, inks.clay),
            cream: or(self.cream, inks.cream),
            wine: or(self.wine, inks.wine),
            gold: or(self.gold, inks.gold),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Hex(Rgb);

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        let digits = code.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = number.ok_or("expected a colour such as #27502F")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl Inks {
    /// The colours in the SVG files.
    pub const BLACK_FIGURE: Self = Self {
        glaze: [0x1A, 0x12, 0x0E],
        clay: [0xD9, 0x80, 0x3A],
        cream: [0xF3, 0xE3, 0xC3],
        wine: [0x7A, 0x23, 0x20],
        gold: [0xE8, 0xB8, 0x4A],
    };

    /// A silhouette in one colour, for flashes, ghosts and stone.
    pub const fn flat(colour: Rgb) -> Self {
        Self { glaze: colour, clay: colour, cream: colour, wine: colour, gold: colour }
    }

    fn hex_codes(&self, ink: Rgb) -> [String; 6] {
        [self.glaze, self.clay, self.cream, self.wine, self.gold, ink].map(|[r, g, b]| format!("{r:02x}{g:02x}{b:02x}"))
    }

    /// Substitutes in one pass, so that two colours can change places.
    pub(crate) fn recolour(&self, svg: &str) -> String {
        let darker = std::cmp::min_by_key(self.glaze, self.clay, |colour| colour.map(u16::from).iter().sum::<u16>());
        let (drawn, wanted) = (Self::BLACK_FIGURE.hex_codes(INK), self.hex_codes(darker));
        let pieces = svg.split('#').map(|piece| {
            let swapped = piece.split_at_checked(6).and_then(|(code, rest)| {
                let index = drawn.iter().position(|colour| colour.eq_ignore_ascii_case(code))?;
                Some(format!("{}{rest}", wanted[index]))
            });
            swapped.unwrap_or_else(|| piece.into())
        });
        pieces.collect::<Vec<_>>().join("#")
    }
}
