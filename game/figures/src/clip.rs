//! One animation: poses at times, and the clock that runs through them.

use labrys_core::Refusal;

use crate::error;
use crate::format::{ClipFile, Ease, JointFile, KeyFile, Play, RigFile};
use crate::gait::Gait;
use crate::motion::Phase;
use crate::pose::{Pose, smooth};
use crate::skeleton::Skeleton;

/// Every pose starts from this one.
const BASE_POSE: &str = "rest";
const DEFAULT_BLEND_TICKS: f32 = 6.0;

struct Key {
    time: f32,
    pose: Pose,
    ease: Ease,
}

pub(crate) struct Clip {
    /// At least one, in order of time.
    keys: Vec<Key>,
    play: Play,
    gait: Option<Gait>,
    /// Ticks taken to blend in from the stance before.
    pub blend: f32,
    pub carried: bool,
}

impl Clip {
    pub fn new(name: &str, file: &ClipFile, rig: &RigFile, skeleton: &Skeleton) -> Result<Self, Refusal> {
        if file.keys.is_empty() || !file.keys.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            return Err(error::invalid(name, "keys, in order of time"));
        }
        let key = |KeyFile(time, pose_name, ease): &KeyFile| {
            let mut pose = Pose { sway: file.sway.unwrap_or(1.0), ..Pose::REST };
            for name in [BASE_POSE, pose_name] {
                apply_pose(&mut pose, name, rig, skeleton, &[])?;
            }
            Ok(Key { time: *time, pose, ease: *ease })
        };
        Ok(Self {
            keys: file.keys.iter().map(key).collect::<Result<_, Refusal>>()?,
            play: file.play,
            gait: file.gait.as_ref().map(|gait| Gait::new(name, gait, skeleton)).transpose()?,
            blend: file.blend.unwrap_or(DEFAULT_BLEND_TICKS),
            carried: file.carried,
        })
    }

    /// `walked` is in the units of the art.
    pub fn sample(&self, phase: &Phase, walked: f32) -> Pose {
        let end = self.keys.last().map_or(0.0, |key| key.time);
        if let Some(gait) = &self.gait {
            let progress = gait.progress(walked);
            let mut pose = self.at(progress * end);
            gait.step(&mut pose, progress);
            return pose;
        }
        self.at(match (self.play, phase.length) {
            (Play::Stretch, Some(length)) if length > 0.0 => phase.age / length * end,
            (Play::LoopFrom(start), _) if phase.age > end && start < end => start + (phase.age - start) % (end - start),
            _ => phase.age,
        })
    }

    pub fn at(&self, time: f32) -> Pose {
        let passed = self.keys.partition_point(|key| key.time <= time);
        let from = &self.keys[passed.saturating_sub(1)];
        let mut pose = from.pose.clone();
        if let Some(to) = self.keys.get(passed).filter(|_| passed > 0) {
            let progress = (time - from.time) / (to.time - from.time);
            let weight = match to.ease {
                Ease::Smooth => smooth(progress),
                Ease::Linear => progress,
                Ease::In => progress * progress,
                Ease::Out => progress * (2.0 - progress),
            };
            pose.blend(&to.pose, weight);
        }
        pose
    }
}

/// Lays a named pose over `pose`. Poses are shared between rigs, so one may name bones that this rig lacks.
fn apply_pose(pose: &mut Pose, name: &str, rig: &RigFile, skeleton: &Skeleton, stack: &[&str]) -> Result<(), Refusal> {
    if stack.contains(&name) {
        return Err(error::circular("pose", name));
    }
    let file = rig.poses.get(name).ok_or_else(|| error::unknown("pose", name))?;
    for base in &file.from {
        apply_pose(pose, base, rig, skeleton, &[stack, &[name]].concat())?;
    }
    for (bone, joint) in file.joints.iter().filter_map(|(bone, joint)| Some((skeleton.find(bone)?, joint))) {
        let numbers = match joint {
            JointFile::Angle(angle) => std::slice::from_ref(angle),
            JointFile::Numbers(numbers) => numbers,
        };
        pose.joints[bone].0.iter_mut().zip(numbers).for_each(|(value, number)| *value = *number);
    }
    Ok(())
}
