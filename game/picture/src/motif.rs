//! The small drawings, each a group in one of the sheets in `assets/scenery/`.

/// A motif's id in its sheet is its name in camelCase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Motif {
    // ornament.svg: white, and tiled from the top left corner.
    Meander,
    Waves,
    Palmettes,
    Tongues,
    Buds,
    Ivy,
    Ashlar,
    Billow,
    Rosette,
    Owl,
    Fade,
    Cap,
    // effects.svg: white, and pivoted in the middle or on the ground.
    Puff,
    Shard,
    Sliver,
    Burst,
    Star,
    Slash,
    Streak,
    Disc,
    Glow,
    Halo,
    Chevron,
    Pointer,
    Drop,
    Gust,
    Shell,
    Cracks,
    ChargeMark,
    ChargeMarkFill,
    Laurel,
    Ray,
    // icons.svg: the same colours in every act.
    Heart,
    Sandal,
    ThreadBall,
    Key,
    Skull,
    Lock,
    Shield,
    Alarm,
    Cup,
    Flame,
    Cloud,
    Eye,
    Labrys,
    Horns,
    StormAxe,
    PlateSign,
    ColumnSign,
    // props.svg: in the inks of the act's figures.
    Plank,
    Corbel,
    Masonry,
    Urn,
    Gate,
    Medallion,
    Spikes,
    Mire,
    Reeds,
    Wing,
    Tripod,
    Portal,
    Arrow,
    Boulder,
    Sherds,
    Drum,
    ColumnFoot,
    Capital,
    Slab,
    Deck,
    Hull,
    Prow,
    PlateTop,
    Rubble,
}

impl Motif {
    /// The size of one repeat of a motif that tiles.
    pub fn period(self) -> glam::Vec2 {
        match self {
            Self::Ashlar => [4.0, 4.0],
            Self::Masonry => [2.0, 2.0],
            Self::Meander | Self::Waves | Self::Palmettes | Self::Tongues | Self::Buds => [1.0, 0.5],
            Self::Billow => [2.0, 1.0],
            Self::Ivy => [0.5, 1.0],
            _ => [1.0, 1.0],
        }
        .into()
    }
}
