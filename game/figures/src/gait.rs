//! Moves the feet by the distance walked, so that a planted foot keeps still on the ground.

use std::f32::consts::{PI, TAU};

use crate::error::Fault;
use crate::format::GaitFile;
use crate::geometry::smooth;
use crate::joint::Pose;
use crate::skeleton::Skeleton;

pub(crate) struct Gait {
    shape: GaitFile,
    /// Each foot's bone, and when in the cycle it lands.
    feet: Vec<(usize, f32)>,
}

impl Gait {
    pub fn new(clip: &str, file: &GaitFile, skeleton: &Skeleton) -> Result<Self, Fault> {
        if file.cycle <= 0.0 || file.contact <= 0.0 || file.contact >= 1.0 {
            return Err(Fault::invalid(clip, "a cycle above 0 and a contact between 0 and 1"));
        }
        let foot = |(name, &lands): (&String, _)| {
            Ok((skeleton.find(name).ok_or_else(|| Fault::unknown("bone", name))?, lands))
        };
        let feet = file.feet.iter().map(foot).collect::<Result<_, Fault>>()?;
        Ok(Self { shape: file.clone(), feet })
    }

    /// The progress through the cycle, from 0 to 1.
    pub fn progress(&self, walked: f32) -> f32 {
        (walked / self.shape.cycle).rem_euclid(1.0)
    }

    pub fn step(&self, pose: &mut Pose, progress: f32) {
        for &(foot, lands) in &self.feet {
            pose.joints[foot].add(&self.footfall((progress - lands).rem_euclid(1.0)), 1.0);
        }
    }

    /// A foot's angle, x and y at some share of the cycle after it landed.
    fn footfall(&self, since: f32) -> [f32; 3] {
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
