//! A clip for every stance, and how they mix into the pose of one moment.

use labrys_core::{Refusal, world::Stance};
use strum::VariantArray;

use crate::clip::Clip;
use crate::error;
use crate::format::{ClipEntry, ClipFile, GestureFile, RigFile};
use crate::motion::{Gesture, Motion, Phase};
use crate::pose::{Pose, smooth};
use crate::skeleton::Skeleton;

/// The speed, in heights a second, at which the legs of a `carried` clip wholly walk, jump or fall.
const FULL_GAIT_SPEED: f32 = 1.5;

/// The shares of its windup and of its follow-through in which a gesture blends in and out.
const GESTURE_BLEND: [f32; 2] = [0.25, 0.4];

pub(crate) struct Animations {
    /// In the order of `Stance`.
    clips: Vec<Clip>,
    /// Each gesture that the rig has, with its clip and its bones.
    gestures: Vec<(Gesture, Clip, Vec<usize>)>,
    gait_bones: Vec<usize>,
    art_height: f32,
}

impl Animations {
    pub fn new(rig: &RigFile, skeleton: &Skeleton) -> Result<Self, Refusal> {
        let clip = |stance: &Stance| {
            let name = stance.to_string();
            Clip::new(&name, resolve_clip(rig, &name)?, rig, skeleton)
        };
        let clips = Stance::VARIANTS.iter().map(clip).collect::<Result<_, _>>()?;
        let gesture = |(&gesture, GestureFile { bones, clip }): (&Gesture, &GestureFile)| {
            let bones = bones.iter().map(|bone| skeleton.find(bone).ok_or_else(|| error::unknown("bone", bone)));
            Ok((gesture, Clip::new(clip, resolve_clip(rig, clip)?, rig, skeleton)?, bones.collect::<Result<_, _>>()?))
        };
        let gestures = rig.gestures.iter().map(gesture).collect::<Result<_, Refusal>>()?;
        Ok(Self { clips, gestures, gait_bones: skeleton.gait_bones().collect(), art_height: rig.height })
    }

    pub fn pose(&self, motion: &Motion) -> Pose {
        let Motion { current, previous, .. } = motion;
        let mut pose = self.sample(current, motion);
        // The blend starts one tick in, so that a figure reacts to input at once.
        let arrived = smooth((current.age + 1.0) / (self.clip(current.stance).blend + 1.0));
        if let Some(previous) = previous.filter(|_| arrived < 1.0) {
            pose.blend(&self.sample(&previous, motion), 1.0 - arrived);
        }
        for (gesture, clip, bones) in &self.gestures {
            let Some(time) = motion.gestures[*gesture as usize] else { continue };
            let (made, weight) =
                (clip.at(time), smooth((time / GESTURE_BLEND[0]).min((2.0 - time) / GESTURE_BLEND[1])));
            bones.iter().for_each(|&bone| pose.joints[bone].blend(&made.joints[bone], weight));
        }
        pose
    }

    fn clip(&self, stance: Stance) -> &Clip {
        &self.clips[stance as usize]
    }

    fn sample(&self, phase: &Phase, motion: &Motion) -> Pose {
        let height = motion.height.max(f32::EPSILON);
        let walked = motion.stride / height * self.art_height;
        let clip = self.clip(phase.stance);
        let mut pose = clip.sample(phase, walked);
        if clip.carried {
            let [across, up] = motion.velocity.map(|speed| speed / height / FULL_GAIT_SPEED);
            for (stance, pull) in [(Stance::Walk, across.abs()), (Stance::Jump, up), (Stance::Fall, -up)] {
                if pull > 0.0 {
                    let legs = self.clip(stance).sample(&Phase { stance, length: None, ..*phase }, walked);
                    self.gait_bones.iter().for_each(|&bone| pose.joints[bone].blend(&legs.joints[bone], smooth(pull)));
                }
            }
        }
        pose
    }
}

/// The clip that a name stands for, through any number of fallbacks.
fn resolve_clip<'a>(rig: &'a RigFile, mut name: &'a str) -> Result<&'a ClipFile, Refusal> {
    for _ in 0..=rig.clips.len() {
        match rig.clips.get(name).ok_or_else(|| error::unknown("clip", name))? {
            ClipEntry::Clip(clip) => return Ok(clip),
            ClipEntry::SameAs(other) => name = other,
        }
    }
    Err(error::circular("clip", name))
}
