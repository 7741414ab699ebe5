use labrys_core::config::Config;
use labrys_core::console::{Checked, check};
use labrys_core::level::{Block, BlockKind, Level};
use labrys_core::{Refusal, World};

/// Tile numbers of the shipped tileset.
pub const SOLID: u32 = 1;
pub const PLATFORM: u32 = 2;
pub const URN: u32 = 4;
pub const HAZARD: u32 = 5;
pub const START: &str = r#"<object id="1" type="player" x="16" y="32"><point/></object>"#;

pub fn world_of(level: Level) -> Result<World, Refusal> {
    World::new(level.into(), Config::built_in()?.into(), 1)
}

pub fn hero(world: &World) -> &labrys_core::world::Player {
    world.player.as_ref().unwrap()
}

pub fn blocks(level: &Level, kind: BlockKind) -> impl Iterator<Item = &Block> {
    level.blocks.iter().filter(move |block| block.kind == kind)
}

/// A map of 4 by 3 tiles of 32 pixels, with these layers.
pub fn map(layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="32" infinite="0">
<tileset firstgid="1" source="terrain.tsx"/>
{layers}
</map>"#
    )
}

pub fn tile_layer(data: &str) -> String {
    format!(r#"<layer name="ground" width="4" height="3">{data}</layer>"#)
}

/// An object layer with the start and these objects.
pub fn actors(objects: &str) -> String {
    format!(r#"<objectgroup name="actors">{START}{objects}</objectgroup>"#)
}

pub fn csv(tiles: &[u32]) -> String {
    tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// A folder with this map, the shipped tileset and these other files.
fn folder_with(map: impl AsRef<[u8]>, others: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("terrain.tsx", &labrys_assets::read("levels/terrain.tsx").unwrap());
    write("cave.tmx", map.as_ref());
    others.iter().for_each(|(name, text)| write(name, text.as_bytes()));
    folder
}

pub fn load_with(map: impl AsRef<[u8]>, others: &[(&str, &str)]) -> Result<Level, Refusal> {
    Level::load(&folder_with(map, others).path().join("cave.tmx").to_string_lossy())
}

pub fn checked(map: &str) -> Checked {
    check(&[folder_with(map, &[]).path().join("cave.tmx")], &Default::default())
}

pub fn load(map: impl AsRef<[u8]>) -> Result<Level, Refusal> {
    load_with(map, &[])
}
