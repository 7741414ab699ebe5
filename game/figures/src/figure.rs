//! A loaded figure, and the set of them all.

use glam::{Affine2, Vec2};

use crate::art::{Art, Part};
use crate::error::{Fault, FigureError};
use crate::format::{Reader, RigFile};
use crate::geometry::Frame;
use crate::joint::{MAX_BONES, Pose};
use crate::motion::Motion;
use crate::palette::Palette;
use crate::repertoire::Repertoire;
use crate::sheet::Sprite;
use crate::skeleton::Skeleton;

/// A part that is shrunk to less than this is put away, like an arrow that has been shot.
const SMALLEST_STRETCH: f32 = 0.05;

/// Every figure in `assets/figures/`, in order of name.
pub struct Figures(Vec<Figure>);

impl Figures {
    pub fn load() -> Result<Self, FigureError> {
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

pub struct Figure {
    name: String,
    /// The length of one unit of the art, in heights.
    unit: f32,
    art: Art,
    parts: Vec<Part>,
    /// Bones and the parts that they carry, back to front.
    layers: Vec<(usize, usize)>,
    skeleton: Skeleton,
    repertoire: Repertoire,
}

impl Figure {
    /// Loads `<name>/rig.json`. `read` gives the bytes of a file by its path below the folder of figures.
    pub fn load(name: &str, read: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Self, FigureError> {
        Self::assemble(name, &read).map_err(|fault| FigureError { figure: name.into(), fault })
    }

    fn assemble(name: &str, reader: Reader) -> Result<Self, Fault> {
        let rig = RigFile::read(&format!("{name}/rig.json"), reader)?;
        let skeleton = Skeleton::new(&rig.bones)?;
        let repertoire = Repertoire::new(&rig, &skeleton)?;
        let art = Art::read(&rig.art, rig.height, reader)?;
        let painted = art.paint(&Palette::BLACK_FIGURE)?;

        let mut drawn: Vec<_> = (rig.bones.iter())
            .filter_map(|(name, bone)| Some((bone.layer, skeleton.find(name)?, bone.part.as_deref()?)))
            .collect();
        drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut part_names: Vec<_> = drawn.iter().map(|&(_, _, part)| part).collect();
        part_names.sort_unstable();
        part_names.dedup();
        let layers =
            drawn.iter().map(|&(_, bone, part)| (bone, part_names.partition_point(|&name| name < part))).collect();
        let parts = part_names.iter().map(|name| painted.part(name)).collect::<Result<_, _>>()?;
        Ok(Self { name: name.into(), unit: rig.height.recip(), art, parts, layers, skeleton, repertoire })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// A sprite for each of [`Self::parts`], sized for an actor whose box is `pixels_per_height` tall.
    pub fn rasterise(&self, palette: &Palette, pixels_per_height: f32) -> Result<Vec<Sprite>, FigureError> {
        (self.art.paint(palette))
            .and_then(|painted| self.parts.iter().map(|part| painted.rasterise(part, pixels_per_height)).collect())
            .map_err(|fault| FigureError { figure: self.name.clone(), fault })
    }

    /// The parts to draw, back to front. It allocates nothing.
    pub fn pose(&self, motion: &Motion) -> impl Iterator<Item = Placed> + use<'_> {
        let (pose, frames) = self.solve(motion);
        self.layers.iter().filter_map(move |&(bone, part)| {
            let stretch = pose.joints[bone].stretch();
            let Affine2 { matrix2, translation } = frames[bone].placing * Affine2::from_scale(stretch);
            let transform = Affine2 { matrix2, translation: translation * self.unit };
            (stretch.abs().max_element() >= SMALLEST_STRETCH).then_some(Placed { part, transform })
        })
    }

    /// Where each foot touches the ground, or would. A foot is planted when its y is 0.
    pub fn toes(&self, motion: &Motion) -> impl Iterator<Item = Vec2> + use<'_> {
        let (_, frames) = self.solve(motion);
        self.skeleton.toes().map(move |(foot, toe)| frames[foot].apply(toe) * self.unit)
    }

    fn solve(&self, motion: &Motion) -> (Pose, [Frame; MAX_BONES]) {
        let mut pose = self.repertoire.pose(motion);
        self.skeleton.sway(&mut pose, motion.tick);
        let frames = self.skeleton.solve(&pose);
        (pose, frames)
    }
}
