//! From files to a config: the built-in ones, then the user's, then the difficulty.

use super::folder::{Layer, files_in};
use super::{Config, ConfigError, Document, KnownFigures};
use crate::base::text;
use crate::{PLAYER, Refusal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use strum::{Display, EnumIter, EnumString, VariantNames};

/// An overlay on the config.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Where a config comes from.
#[derive(Debug, Clone, Default)]
pub struct ConfigFiles {
    /// A folder whose `NPCs.json`, `player.json` and `difficulty/` are laid over the built-in ones.
    pub folder: Option<PathBuf>,
    /// The overlay on top of those.
    pub difficulty: Difficulty,
}

impl ConfigFiles {
    /// The built-in configs with a folder's laid over them, at normal difficulty.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, difficulty: Difficulty::Normal }
    }

    /// Reads and checks the files.
    pub fn load(&self) -> Result<Config, Refusal> {
        Sources::read(self)?.config(self.difficulty)
    }

    /// The config files that the folder has.
    pub(crate) fn present(&self) -> Result<Vec<(Layer, PathBuf)>, Refusal> {
        self.folder.as_deref().map_or(Ok(Vec::new()), files_in)
    }
}

/// The path and bytes of each of the user's files, and the figures that they may name.
#[derive(Clone, Default)]
pub(super) struct Sources(pub BTreeMap<Layer, (PathBuf, Vec<u8>)>, KnownFigures);

impl Sources {
    pub fn read(files: &ConfigFiles) -> Result<Self, Refusal> {
        let read = |(layer, path): (Layer, PathBuf)| text::read_bytes(&path).map(|bytes| (layer, (path, bytes)));
        files.present()?.into_iter().map(read).collect::<Result<_, _>>().map(|read| Self(read, KnownFigures::of(files)))
    }

    pub fn config(&self, difficulty: Difficulty) -> Result<Config, Refusal> {
        self.apply(Layer::Overlay(difficulty), self.below(Layer::Overlay(difficulty))?).map_err(first)
    }

    /// The config that a layer's file is laid over.
    pub fn below(&self, layer: Layer) -> Result<Config, Refusal> {
        let Layer::Overlay(_) = layer else { return shipped() };
        let config =
            [Layer::Player, Layer::Kinds].into_iter().try_fold(shipped()?, |config, it| self.apply(it, config));
        let (config, mut overlay) = (config.map_err(first)?, built_in(layer)?);
        skip_removed(&mut overlay, &config.to_json(), &shipped()?.to_json());
        config.patched(&overlay).map_err(|errors| ConfigError::first(errors).in_file(layer.file()))
    }

    /// Lays a layer's file, if there is one, over a config.
    fn apply(&self, layer: Layer, config: Config) -> Result<Config, Vec<Refusal>> {
        let Some((path, bytes)) = self.0.get(&layer) else { return Ok(config) };
        let parsed = text::decode(bytes).and_then(|text| Document::parse(&text, layer.root()));
        let mut document = parsed.map_err(|refusal| vec![refusal.in_file(path)])?;
        let mut value = document.value.take();
        let stray = value.as_object().and_then(|keys| keys.keys().find(|key| text::same_word(key.trim(), PLAYER)));
        let unknown = self.1.mistakes(&if layer == Layer::Player { json!({ PLAYER: value }) } else { value.clone() });
        let patched = match (layer, stray) {
            (Layer::Player, _) => config.patched(&json!({ PLAYER: value })),
            (Layer::Kinds, Some(key)) => {
                Err(vec![ConfigError::new(key, "the player is not a kind; it goes in player.json")])
            }
            (Layer::Kinds, None) => config.patched(&value),
            (Layer::Overlay(_), _) => {
                skip_removed(&mut value, &config.to_json(), &shipped().map_err(|refusal| vec![refusal])?.to_json());
                config.patched(&value)
            }
        };
        let patched = match patched {
            Ok(config) if unknown.is_empty() => Ok(config),
            other => Err([other.err().unwrap_or_default(), unknown].concat()),
        };
        patched.map_err(|errors| errors.into_iter().map(|error| document.locate(error).in_file(path)).collect())
    }
}

fn first(mut problems: Vec<Refusal>) -> Refusal {
    problems.swap_remove(0)
}

/// Everything that is wrong with one config file. One with a name of its own is taken to hold kinds.
pub(crate) fn problems_in(path: &Path) -> Result<Vec<Refusal>, Refusal> {
    let layer = Layer::of(path).unwrap_or(Layer::Kinds);
    let up = if let Layer::Overlay(_) = layer { ".." } else { "." };
    let figures = KnownFigures::of(&ConfigFiles::new(path.parent().map(|folder| folder.join(up))));
    let own = Sources([(layer, (path.to_owned(), text::read_bytes(path)?))].into(), figures);
    // An overlay may tune the kinds of its folder. Mistakes in those are reported with their own file.
    let folder = ConfigFiles::new(path.parent().map(|overlays| overlays.join("..")));
    let below = Sources::read(&folder).and_then(|sources| sources.below(layer)).or_else(|_| own.below(layer))?;
    Ok(own.apply(layer, below).err().unwrap_or_default())
}

fn shipped() -> Result<Config, Refusal> {
    static SHIPPED: LazyLock<Result<Config, Refusal>> = LazyLock::new(|| {
        let mut whole = built_in(Layer::Kinds)?;
        json_patch::merge(&mut whole, &json!({ PLAYER: built_in(Layer::Player)? }));
        Config::from_json(&whole).map_err(|errors| ConfigError::first(errors).about("built-in config"))
    });
    SHIPPED.clone()
}

fn built_in(layer: Layer) -> Result<Value, Refusal> {
    let read = || {
        let bytes = labrys_configs::read(&layer.file()).ok_or_else(|| Refusal::new("no such built-in file"))?;
        Document::parse(&text::decode(&bytes)?, layer.root())
    };
    read().map(|document| document.value).map_err(|refusal| refusal.in_file(layer.file()))
}

/// Drops the parts of an overlay that tune a shipped kind or block which the user has removed.
fn skip_removed(overlay: &mut Value, config: &Value, shipped: &Value) {
    if let Value::Object(keys) = overlay {
        keys.retain(|key, inner| !inner.is_object() || config.get(key).is_some() || shipped.get(key).is_none());
        keys.iter_mut().for_each(|(key, inner)| skip_removed(inner, &config[key], &shipped[key]));
    }
}
