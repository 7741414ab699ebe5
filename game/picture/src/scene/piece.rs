use super::Moment;
use crate::area::Area;
use labrys_core::level::{BlockId, BlockKind};

/// Ornament depends on the rock this far beyond the view.
pub const SURROUNDINGS: f32 = 5.0;
/// Ticks in which a door opens or a secret wall fades.
const OPENING: f32 = 30.0;

/// A block near the view.
#[derive(Clone, Copy)]
pub struct Piece {
    pub id: BlockId,
    pub kind: BlockKind,
    pub area: Area,
    /// How far it has gone since it was smashed, opened or found, from 0 to 1.
    pub gone: Option<f32>,
}

impl Piece {
    pub fn is_hidden(&self) -> bool {
        self.kind == BlockKind::Secret && self.gone.is_none()
    }
}

pub fn near(moment: &Moment, view: Area) -> Vec<Piece> {
    let terrain = &moment.world.terrain;
    let piece = |(id, block): (BlockId, &labrys_core::level::Block)| {
        let gone = terrain.cleared_at(id).map(|tick| (moment.since(tick) / OPENING).min(1.0));
        Piece { id, kind: block.kind, area: block.area.into(), gone }
    };
    terrain.within(view.grown(SURROUNDINGS).into()).map(piece).collect()
}
