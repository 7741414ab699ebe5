//! A loaded figure, and the set of them all.

use glam::{Affine2, Vec2};
use labrys_core::Refusal;
use labrys_core::config::ConfigFiles;
use std::cell::Cell;
use std::collections::BTreeSet;

use crate::animations::Animations;
use crate::error;
use crate::format::{Reader, RigFile, read_text};
use crate::inks::{Colours, Inks};
use crate::motion::Motion;
use crate::pose::{MAX_BONES, Pose};
use crate::sheet::{Sheet, Sprite};
use crate::skeleton::{BoneTransform, Skeleton};

/// A part that is shrunk to less than this is not drawn. That hides an arrow once it is shot.
const SMALLEST_STRETCH: f32 = 0.05;
/// Clear pixels round a sprite. A thin stroke can spill over the first.
const MARGIN: f32 = 2.0;

/// Files that one figure may read. Rigs that each extend the next twice would otherwise take for ever.
const MOST_FILES: u32 = 256;

/// Every figure in `assets/figures/` in order of name, and then those of a mod.
pub struct Figures(Vec<Figure>);

impl Figures {
    pub fn load() -> Result<Self, Refusal> {
        let read = |path: &str| ConfigFiles::default().figure_file(path);
        labrys_assets::figures().iter().map(|name| Figure::load(name, read)).collect::<Result<_, _>>().map(Self)
    }

    /// Reads every figure again with a mod's files, and gives the mistakes. A figure with one stays as it was.
    pub fn reload(&mut self, files: &ConfigFiles) -> Vec<Refusal> {
        let mut problems = Vec::new();
        for loaded in Self::each_with(files) {
            match loaded.map(|figure| (self.0.iter().position(|old| old.name == figure.name), figure)) {
                Ok((Some(index), figure)) => self.0[index] = figure,
                Ok((None, figure)) => self.0.push(figure),
                Err(problem) => problems.push(problem),
            }
        }
        problems
    }

    /// The mistakes in a mod's figures.
    pub fn problems_in(files: &ConfigFiles) -> Vec<Refusal> {
        Self::each_with(files).filter_map(Result::err).collect()
    }

    /// The built-in figures are among them, because a mod can replace any of their files.
    fn each_with(files: &ConfigFiles) -> impl Iterator<Item = Result<Figure, Refusal>> {
        let names: BTreeSet<String> = labrys_assets::figures().into_iter().chain(files.figures()).collect();
        let in_mod = |refusal| files.folder.iter().fold(refusal, Refusal::in_file);
        names.into_iter().map(move |name| Figure::load(&name, |path| files.figure_file(path)).map_err(in_mod))
    }

    pub fn all(&self) -> &[Figure] {
        &self.0
    }

    /// The figure with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Figure> {
        self.0.iter().find(|figure| figure.name.eq_ignore_ascii_case(name))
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
    colours: Colours,
}

impl Figure {
    /// Loads `<name>/rig.json`. `read` gives the bytes of a file by its path below the folder of figures.
    pub fn load(name: &str, read: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Self, Refusal> {
        let reads = Cell::new(0);
        let counted = |path: &str| (reads.replace(reads.get() + 1) < MOST_FILES).then(|| read(path))?;
        let too_many = || Refusal::new(format!("it reads more files than the limit of {MOST_FILES}"));
        Self::assemble(name, &counted)
            .map_err(|error| if reads.get() > MOST_FILES { too_many() } else { error })
            .map_err(|error| Refusal::of(error.kind, format!("figure {name}: {error}")))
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
        Ok(Self {
            name: name.into(),
            height: rig.height,
            svgs,
            parts,
            layers,
            skeleton,
            animations,
            colours: rig.colours,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// An act's inks, with the colours that its rig sets in their place.
    pub fn coloured(&self, inks: &Inks) -> Inks {
        self.colours.over(inks)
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
