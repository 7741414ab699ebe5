//! Moves the feet by the distance walked, so that a planted foot keeps still on the ground.

use std::f32::consts::{PI, TAU};

use labrys_core::Refusal;

use crate::error;
use crate::format::GaitFile;
use crate::pose::{Pose, smooth};
use crate::skeleton::Skeleton;

pub(crate) struct Gait {
    shape: GaitFile,
    /// Each foot's bone, and when in the cycle it lands.
    feet: Vec<(usize, f32)>,
}

impl Gait {
    pub fn new(clip: &str, file: &GaitFile, skeleton: &Skeleton) -> Result<Self, Refusal> {
        if file.cycle <= 0.0 || file.contact <= 0.0 || file.contact >= 1.0 {
            return Err(error::invalid(clip, "a cycle above 0 and a contact between 0 and 1"));
        }
        let bone = |name: &str| skeleton.find(name).ok_or_else(|| error::unknown("bone", name));
        let feet = file.feet.iter().map(|(name, &lands)| Ok((bone(name)?, lands))).collect::<Result<_, Refusal>>()?;
        Ok(Self { shape: file.clone(), feet })
    }

    /// The progress through the cycle, from 0 to 1.
    pub fn progress(&self, walked: f32) -> f32 {
        (walked / self.shape.cycle).rem_euclid(1.0)
    }

    pub fn step(&self, pose: &mut Pose, progress: f32) {
        for &(foot, lands) in &self.feet {
            pose.joints[foot].add(&self.foot_offset((progress - lands).rem_euclid(1.0)), 1.0);
        }
    }

    /// A foot's angle, x and y at some share of the cycle after it landed.
    fn foot_offset(&self, since: f32) -> [f32; 3] {
        let GaitFile { cycle, contact, lift, kick, roll, .. } = self.shape;
        let reach = cycle * contact / 2.0;
        if since < contact {
            return [-roll * (since / contact).powi(4), reach - cycle * since, 0.0];
        }
        let swing = (since - contact) / (1.0 - contact);
        let arc = (swing * PI).sin();
        [
            -roll * (1.0 - smooth(swing) + arc * (1.0 - swing)),
            reach * (2.0 * smooth(swing) - 1.0) - kick * (swing * TAU).sin(),
            lift * arc * (1.5 - swing),
        ]
    }
}
