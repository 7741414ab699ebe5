//! Colours. They are written in sRGB and blended as they are written, as in SVG.

/// An sRGB colour and its opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [f32; 3],
    pub alpha: f32,
}

impl Colour {
    pub(crate) const WHITE: Self = Self::hex(0xFFFFFF);

    pub(crate) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { rgb: [red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0], alpha: 1.0 }
    }

    /// Red, green and blue, each times the opacity, and then the opacity.
    pub fn premultiplied(self) -> [f32; 4] {
        let [red, green, blue] = self.rgb.map(|part| part * self.alpha);
        [red, green, blue, self.alpha]
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { alpha: self.alpha * opacity.clamp(0.0, 1.0), ..self }
    }

    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        Self { rgb: [0, 1, 2].map(|part| self.rgb[part] + (other.rgb[part] - self.rgb[part]) * share), ..self }
    }

    pub(crate) fn bytes(self) -> [u8; 3] {
        self.rgb.map(to_byte)
    }
}

pub(crate) fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl From<[u8; 3]> for Colour {
    fn from(bytes: [u8; 3]) -> Self {
        Self { rgb: bytes.map(|byte| f32::from(byte) / 255.0), alpha: 1.0 }
    }
}
