//! The format of `rig.json`, and how one file extends others.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use glam::Vec2;
use labrys_core::{Refusal, config, text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error;
use crate::inks::Colours;
use crate::motion::Gesture;

/// Gives the bytes of a file by its path below `assets/figures/`.
pub(crate) type Reader<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

pub(crate) fn read_text(path: &str, reader: Reader) -> Result<String, Refusal> {
    let bytes = reader(path).ok_or_else(|| Refusal::new(format!("{path} is missing")))?;
    text::decode(&bytes).map_err(|refusal| refusal.in_file(path))
}

type Poses = BTreeMap<String, PoseFile>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RigFile {
    /// The height of the collision box, in the units of the art.
    pub height: f32,
    pub bones: BTreeMap<String, BoneFile>,
    pub poses: Poses,
    pub clips: BTreeMap<String, ClipEntry>,
    #[serde(default)]
    pub gestures: BTreeMap<Gesture, GestureFile>,
    #[serde(default)]
    pub colours: Colours,
    /// The SVG files of this rig and of all that it extends, the most specific last.
    #[serde(skip)]
    pub art: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoneFile {
    pub parent: Option<String>,
    #[serde(default)]
    pub at: Vec2,
    pub part: Option<String>,
    #[serde(default)]
    pub layer: f32,
    /// Its angle is measured from the ground and not from its parent.
    #[serde(default)]
    pub free: bool,
    /// Makes the bone a foot: a pose places this point of it, and the two bones above bend forward to suit.
    pub toe: Option<Vec2>,
    pub sway: Option<Sway>,
}

/// A sine wave added to a joint in every stance.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sway {
    pub by: Vec<f32>,
    pub ticks: NonZeroU32,
    #[serde(default)]
    pub phase: f32,
}

#[derive(Deserialize)]
pub(crate) struct PoseFile {
    #[serde(default)]
    pub from: Vec<String>,
    #[serde(flatten)]
    pub joints: BTreeMap<String, JointFile>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected an angle or [angle, x, y, stretch x, stretch y]")]
pub(crate) enum JointFile {
    Angle(f32),
    Numbers(Vec<f32>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a clip with keys, or the name of another clip")]
pub(crate) enum ClipEntry {
    SameAs(String),
    Clip(ClipFile),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClipFile {
    pub keys: Vec<KeyFile>,
    #[serde(default)]
    pub play: Play,
    pub gait: Option<GaitFile>,
    pub blend: Option<f32>,
    pub sway: Option<f32>,
    /// The legs walk, jump and fall under this clip when the actor moves.
    #[serde(default)]
    pub carried: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GestureFile {
    pub bones: Vec<String>,
    /// The name of the clip that moves them.
    pub clip: String,
}

/// A time, a pose, and the easing towards that pose.
#[derive(Deserialize)]
pub(crate) struct KeyFile(pub f32, pub String, #[serde(default)] pub Ease);

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ease {
    #[default]
    Smooth,
    Linear,
    In,
    Out,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Play {
    #[default]
    Once,
    Stretch,
    LoopFrom(f32),
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GaitFile {
    /// The ground covered by one round of the keys.
    pub cycle: f32,
    /// The share of the cycle that a foot spends on the ground.
    pub contact: f32,
    pub lift: f32,
    /// How far a foot flies out behind after leaving the ground, and ahead before it lands.
    pub kick: f32,
    /// Degrees that a foot tips onto its toe.
    pub roll: f32,
    /// When in the cycle each foot lands.
    pub feet: BTreeMap<String, f32>,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    extends: Vec<String>,
    art: Option<String>,
    #[serde(flatten)]
    body: serde_json::Map<String, Value>,
}

impl RigFile {
    pub fn read(path: &str, reader: Reader) -> Result<Self, Refusal> {
        let (mut merged, mut art) = (Value::Null, Vec::new());
        let own_poses = merge_file(path, reader, &[], &mut merged, &mut art)?;
        let rig: Self = serde_path_to_error::deserialize(merged).map_err(|error| Refusal::new(error).in_file(path))?;
        if rig.height < 1.0 {
            return Err(error::invalid("height", "to be at least 1"));
        }
        // Inherited poses may move bones that this rig lacks, but in its own file that is a typo.
        let mut moved = own_poses.values().flat_map(|pose| pose.joints.keys());
        match moved.find(|&bone| !rig.bones.contains_key(bone)) {
            Some(bone) => Err(error::unknown("bone", bone)),
            None => Ok(Self { art, ..rig }),
        }
    }
}

/// Merges a file over all that it extends, and returns the poses that the file itself sets.
fn merge_file(
    path: &str,
    reader: Reader,
    stack: &[&str],
    merged: &mut Value,
    art: &mut Vec<String>,
) -> Result<Poses, Refusal> {
    if stack.contains(&path) {
        return Err(error::circular("file", path));
    }
    let json = config::read_json(&read_text(path, reader)?, &json!({}));
    let json = json.map_err(|refusal| refusal.in_file(path))?;
    let file =
        serde_path_to_error::deserialize::<_, Header>(json).map_err(|error| Refusal::new(error).in_file(path))?;
    for base in &file.extends {
        merge_file(base, reader, &[stack, &[path]].concat(), merged, art)?;
    }
    art.extend(file.art);
    let poses = file.body.get("poses").map(serde_path_to_error::deserialize).transpose();
    json_patch::merge(merged, &Value::Object(file.body));
    poses.map(Option::unwrap_or_default).map_err(|error| Refusal::new(format!("poses.{error}")).in_file(path))
}
