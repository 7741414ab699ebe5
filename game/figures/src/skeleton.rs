//! The tree of bones, and where a pose puts each of them.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use labrys_core::Refusal;

use crate::error;
use crate::format::{BoneFile, Sway};
use crate::pose::{MAX_BONES, Pose};

/// Where a bone is, and its angle in radians anticlockwise.
#[derive(Clone, Copy)]
pub(crate) struct BoneTransform {
    angle: f32,
    pub placing: Affine2,
}

impl BoneTransform {
    const GROUND: Self = Self { angle: 0.0, placing: Affine2::IDENTITY };

    fn new(origin: Vec2, angle: f32) -> Self {
        Self { angle, placing: Affine2::from_angle_translation(angle, origin) }
    }

    pub fn apply(&self, point: Vec2) -> Vec2 {
        self.placing.transform_point2(point)
    }
}

struct Bone {
    name: String,
    parent: Option<usize>,
    at: Vec2,
    free: bool,
    sway: Option<Sway>,
    /// The leg that hangs from this bone, if it is a thigh.
    leg: Option<Leg>,
    /// A shin or a foot, which its thigh places.
    below_knee: bool,
}

struct Leg {
    shin: usize,
    foot: usize,
    toe: Vec2,
    /// Where the toe stands when a pose does not move it.
    home: Vec2,
}

/// Every bone comes after its parent.
pub(crate) struct Skeleton {
    bones: Vec<Bone>,
}

impl Skeleton {
    pub fn new(files: &BTreeMap<String, BoneFile>) -> Result<Self, Refusal> {
        if files.len() > MAX_BONES {
            return Err(Refusal::new(format!("a rig has at most {MAX_BONES} bones")));
        }
        let mut skeleton = Self { bones: Vec::new() };
        for name in files.keys() {
            skeleton.add(name, files, 0)?;
        }
        Ok(skeleton)
    }

    fn add(&mut self, name: &str, files: &BTreeMap<String, BoneFile>, depth: usize) -> Result<usize, Refusal> {
        if let Some(index) = self.find(name) {
            return Ok(index);
        }
        if depth > files.len() {
            return Err(error::circular("bone", name));
        }
        let file = files.get(name).ok_or_else(|| error::unknown("bone", name))?;
        let parent = file.parent.as_ref().map(|parent| self.add(parent, files, depth + 1)).transpose()?;
        let (at, free, sway) = (file.at, file.free, file.sway.clone());
        self.bones.push(Bone { name: name.into(), parent, at, free, sway, leg: None, below_knee: false });
        let index = self.bones.len() - 1;
        if let Some(toe) = file.toe {
            self.make_leg(index, toe).ok_or_else(|| error::invalid(name, "a shin and a thigh above it"))?;
        }
        Ok(index)
    }

    fn make_leg(&mut self, foot: usize, toe: Vec2) -> Option<()> {
        let shin = self.bones[foot].parent?;
        let thigh = self.bones[shin].parent?;
        let ancestors = std::iter::successors(Some(thigh), |&bone| self.bones[bone].parent);
        let home = Vec2::X * (ancestors.map(|bone| self.bones[bone].at.x).sum::<f32>() + toe.x);
        self.bones[thigh].leg = Some(Leg { shin, foot, toe, home });
        self.bones[shin].below_knee = true;
        self.bones[foot].below_knee = true;
        Some(())
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.bones.iter().position(|bone| bone.name == name)
    }

    /// The bones that walking moves: the root and the feet.
    pub fn gait_bones(&self) -> impl Iterator<Item = usize> {
        let roots = (0..self.bones.len()).filter(|&bone| self.bones[bone].parent.is_none());
        roots.chain(self.toes().map(|(foot, _)| foot))
    }

    /// Each foot's bone, and its toe as seen from that bone.
    pub fn toes(&self) -> impl Iterator<Item = (usize, Vec2)> {
        self.bones.iter().filter_map(|bone| bone.leg.as_ref()).map(|leg| (leg.foot, leg.toe))
    }

    pub fn sway(&self, pose: &mut Pose, tick: u64) {
        for (bone, joint) in self.bones.iter().zip(&mut pose.joints) {
            if let Some(sway) = &bone.sway {
                let round = (tick % u64::from(sway.ticks.get())) as f32 / sway.ticks.get() as f32;
                joint.add(&sway.by, ((round + sway.phase) * TAU).sin() * pose.sway);
            }
        }
    }

    pub fn solve(&self, pose: &Pose) -> [BoneTransform; MAX_BONES] {
        let mut transforms = [BoneTransform::GROUND; MAX_BONES];
        for (index, bone) in self.bones.iter().enumerate().filter(|(_, bone)| !bone.below_knee) {
            let joint = &pose.joints[index];
            let parent = bone.parent.map_or(BoneTransform::GROUND, |parent| transforms[parent]);
            let origin = parent.apply(joint.shifted(bone.at));
            let angle = joint.radians() + if bone.free { 0.0 } else { parent.angle };
            match &bone.leg {
                Some(leg) => {
                    [transforms[index], transforms[leg.shin], transforms[leg.foot]] = self.bend_leg(origin, leg, pose)
                }
                None => transforms[index] = BoneTransform::new(origin, angle),
            }
        }
        transforms
    }

    /// Bends a leg so that its toe is where the foot's joint says, or as near as it reaches.
    fn bend_leg(&self, hip: Vec2, leg: &Leg, pose: &Pose) -> [BoneTransform; 3] {
        let foot = &pose.joints[leg.foot];
        let ankle = BoneTransform::new(foot.shifted(leg.home), foot.radians()).apply(-leg.toe);
        let (upper, lower) = (self.bones[leg.shin].at, self.bones[leg.foot].at);
        let span = ankle - hip;
        let (thigh_length, shin_length, distance) = (upper.length(), lower.length(), span.length());
        let cosine = (thigh_length.powi(2) + distance.powi(2) - shin_length.powi(2))
            / (2.0 * thigh_length * distance).max(f32::EPSILON);
        let bend = cosine.clamp(-1.0, 1.0).acos();
        let thigh = BoneTransform::new(hip, span.to_angle() + bend - upper.to_angle());
        let knee = thigh.apply(upper);
        let shin = BoneTransform::new(knee, (ankle - knee).to_angle() - lower.to_angle());
        [thigh, shin, BoneTransform::new(shin.apply(lower), foot.radians())]
    }
}
