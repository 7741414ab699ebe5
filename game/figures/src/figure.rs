//! A loaded figure, and the set of them all.

use glam::{Affine2, Vec2};
use labrys_core::Refusal;

use crate::animations::Animations;
use crate::error;
use crate::format::{Reader, RigFile, read_text};
use crate::inks::Inks;
use crate::motion::Motion;
use crate::pose::{MAX_BONES, Pose};
use crate::sheet::{Sheet, Sprite};
use crate::skeleton::{BoneTransform, Skeleton};

/// A part that is shrunk to less than this is not drawn. That hides an arrow once it is shot.
const SMALLEST_STRETCH: f32 = 0.05;
/// Clear pixels round a sprite. A thin stroke can spill over the first.
const MARGIN: f32 = 2.0;

/// Every figure in `assets/figures/`, in order of name.
pub struct Figures(Vec<Figure>);

impl Figures {
    pub fn load() -> Result<Self, Refusal> {
        let read = |path: &str| labrys_assets::read(&format!("figures/{path}")).map(Vec::from);
        labrys_assets::figures().iter().map(|name| Figure::load(name, read)).collect::<Result<_, _>>().map(Self)
    }

    pub fn all(&self) -> &[Figure] {
        &self.0
    }

    pub fn find(&self, name: &str) -> Option<&Figure> {
        self.0.iter().find(|figure| figure.name == name)
    }
}

/// One quad of a posed figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// An index into [`Figure::parts`] and into the sprites of [`Figure::rasterise`].
    pub part: usize,
    /// From the part's space, whose origin is its pivot, to the figure's.
    pub transform: Affine2,
}

pub struct Part {
    pub name: String,
    /// Its top left and bottom right, in heights from the pivot.
    pub corners: [Vec2; 2],
}

pub struct Figure {
    name: String,
    /// The height of its box, in the units of the art.
    height: f32,
    /// The path and text of each SVG file. A later file's part replaces an earlier one's.
    svgs: Vec<(String, String)>,
    parts: Vec<Part>,
    /// Bones and the parts that they carry, back to front.
    layers: Vec<(usize, usize)>,
    skeleton: Skeleton,
    animations: Animations,
}

impl Figure {
    /// Loads `<name>/rig.json`. `read` gives the bytes of a file by its path below the folder of figures.
    pub fn load(name: &str, read: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Self, Refusal> {
        Self::assemble(name, &read).map_err(|error| Refusal::of(error.kind, format!("figure {name}: {error}")))
    }

    fn assemble(name: &str, reader: Reader) -> Result<Self, Refusal> {
        let rig = RigFile::read(&format!("{name}/rig.json"), reader)?;
        let skeleton = Skeleton::new(&rig.bones)?;
        let animations = Animations::new(&rig, &skeleton)?;
        let svgs = rig.art.iter().map(|path| Ok((path.clone(), read_text(path, reader)?)));
        let svgs: Vec<_> = svgs.collect::<Result<_, Refusal>>()?;
        let sheets = parse(&svgs, &Inks::BLACK_FIGURE)?;

        let mut drawn: Vec<_> = (rig.bones.iter())
            .filter_map(|(name, bone)| Some((bone.layer, skeleton.find(name)?, bone.part.as_deref()?)))
            .collect();
        drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut part_names: Vec<_> = drawn.iter().map(|&(_, _, part)| part).collect();
        part_names.sort_unstable();
        part_names.dedup();
        let layers =
            drawn.iter().map(|&(_, bone, part)| (bone, part_names.partition_point(|&name| name < part))).collect();
        let part = |&name: &&str| {
            let corners = sheet_with(&sheets, name)?.corners(name);
            let corners = corners.ok_or_else(|| error::invalid(name, "to be a group with something to draw"))?;
            Ok(Part { name: name.into(), corners: corners.map(|corner| corner * Vec2::new(1.0, -1.0) / rig.height) })
        };
        let parts = part_names.iter().map(part).collect::<Result<_, Refusal>>()?;
        Ok(Self { name: name.into(), height: rig.height, svgs, parts, layers, skeleton, animations })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// A sprite for each of [`Self::parts`], sized for an actor whose box is `pixels_per_height` tall.
    pub fn rasterise(&self, inks: &Inks, pixels_per_height: f32) -> Result<Vec<Sprite>, Refusal> {
        let (sheets, zoom) = (parse(&self.svgs, inks)?, pixels_per_height / self.height);
        let sprite = |Part { name, .. }: &Part| {
            let sprite = sheet_with(&sheets, name)?.cut_out(name, zoom, MARGIN);
            sprite.ok_or_else(|| error::invalid(name, "a size from 1 to 8192 pixels"))
        };
        self.parts.iter().map(sprite).collect()
    }

    /// The parts to draw, back to front. It allocates nothing.
    pub fn pose(&self, motion: &Motion) -> impl Iterator<Item = Placed> + use<'_> {
        let (pose, transforms) = self.solve(motion);
        self.layers.iter().filter_map(move |&(bone, part)| {
            let stretch = pose.joints[bone].stretch();
            let Affine2 { matrix2, translation } = transforms[bone].placing * Affine2::from_scale(stretch);
            let transform = Affine2 { matrix2, translation: translation * self.height.recip() };
            (stretch.abs().max_element() >= SMALLEST_STRETCH).then_some(Placed { part, transform })
        })
    }

    /// Where each foot touches the ground, or would. A foot is planted when its y is 0.
    pub fn toes(&self, motion: &Motion) -> impl Iterator<Item = Vec2> + use<'_> {
        let (_, transforms) = self.solve(motion);
        self.skeleton.toes().map(move |(foot, toe)| transforms[foot].apply(toe) * self.height.recip())
    }

    fn solve(&self, motion: &Motion) -> (Pose, [BoneTransform; MAX_BONES]) {
        let mut pose = self.animations.pose(motion);
        self.skeleton.sway(&mut pose, motion.tick);
        let transforms = self.skeleton.solve(&pose);
        (pose, transforms)
    }
}

fn parse(svgs: &[(String, String)], inks: &Inks) -> Result<Vec<Sheet>, Refusal> {
    svgs.iter().map(|(path, svg)| Sheet::new(svg, inks).map_err(|error| error.in_file(path))).collect()
}

fn sheet_with<'a>(sheets: &'a [Sheet], part: &str) -> Result<&'a Sheet, Refusal> {
    sheets.iter().rfind(|sheet| sheet.0.node_by_id(part).is_some()).ok_or_else(|| error::unknown("part", part))
}
