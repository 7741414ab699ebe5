//! The shape of an object, in pixels with y down.

use super::element::{Element, finite};
use crate::base::refusal::refuse;
use crate::{Rect, Refusal};
use glam::{Vec2, vec2};

const MOST_POINTS: usize = 2_000;
/// The sines of a quarter turn in even steps, which round a corner.
const QUARTER: [f32; 7] = [0.0, 0.2588, 0.5, std::f32::consts::FRAC_1_SQRT_2, 0.866, 0.9659, 1.0];

#[derive(Debug, Clone, Default)]
pub(super) enum Form {
    #[default]
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text(String),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Shape {
    pub form: Form,
    pub at: Vec2,
    pub size: Vec2,
    /// Degrees clockwise, about `at`.
    rotation: f32,
}

/// The corners of an area, or the points of a line.
#[derive(Debug, Clone)]
pub(super) struct Outline<P = Vec2> {
    pub points: Vec<P>,
    pub closed: bool,
}

impl<P: Copy> Outline<P> {
    pub fn map<Q>(&self, change: impl Fn(P) -> Q) -> Outline<Q> {
        Outline { points: self.points.iter().copied().map(change).collect(), closed: self.closed }
    }
}

impl Outline {
    pub fn rectangle(min: Vec2, max: Vec2) -> Self {
        Self { points: vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)], closed: true }
    }
}

impl Outline<crate::Vec2> {
    pub fn bounds(&self) -> Rect {
        self.points.iter().map(|&point| Rect { min: point, max: point }).reduce(Rect::union).unwrap_or_default()
    }
}

impl Shape {
    /// What `object` leaves out is as in its template.
    pub fn read(object: &Element, template: &Self) -> Result<Self, Refusal> {
        let number = |key, usual: f32| object.pixels(key).map(|number| number.unwrap_or(usual));
        let form = object.children.iter().find_map(|child| form(child).transpose()).transpose()?;
        Ok(Self {
            form: form.unwrap_or_else(|| template.form.clone()),
            at: vec2(number("x", 0.0)?, number("y", 0.0)?),
            size: vec2(number("width", template.size.x)?, number("height", template.size.y)?),
            rotation: number("rotation", template.rotation)?,
        })
    }

    pub fn outline(&self) -> Outline {
        let outline = match &self.form {
            Form::Rectangle | Form::Text(_) => Outline::rectangle(Vec2::ZERO, self.size),
            Form::Point => Outline::rectangle(Vec2::ZERO, Vec2::ZERO),
            Form::Ellipse => self.rounded(self.size / 2.0),
            Form::Capsule => self.rounded(Vec2::splat(self.size.min_element() / 2.0)),
            Form::Polygon(points) => Outline { points: points.clone(), closed: true },
            Form::Polyline(points) => Outline { points: points.clone(), closed: points.first() == points.last() },
        };
        outline.map(|point| self.place(point))
    }

    /// From a point of the shape to one of its layer.
    pub fn place(&self, point: Vec2) -> Vec2 {
        if self.rotation % 360.0 == 0.0 {
            return self.at + point;
        }
        // Rounded, so that a quarter turn is exact.
        let turn = crate::Vec2::from_angle(f64::from(self.rotation).to_radians());
        self.at + ((turn.rotate(point.as_dvec2()) * 256.0).round() / 256.0).as_vec2()
    }

    fn rounded(&self, radius: Vec2) -> Outline {
        let corner = |side: Vec2| {
            let centre = self.size / 2.0 + side * (self.size / 2.0 - radius);
            let arc = QUARTER.into_iter().zip(QUARTER.into_iter().rev());
            arc.map(move |(sine, cosine)| if side.x == side.y { vec2(cosine, sine) } else { vec2(sine, cosine) })
                .map(move |way| centre + way * side * radius)
        };
        let sides = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        Outline { points: sides.into_iter().flat_map(corner).collect(), closed: true }
    }
}

fn form(child: &Element) -> Result<Option<Form>, Refusal> {
    Ok(Some(match child.tag.as_str() {
        "point" => Form::Point,
        "ellipse" => Form::Ellipse,
        "capsule" => Form::Capsule,
        "polygon" => Form::Polygon(points(child)?),
        "polyline" => Form::Polyline(points(child)?),
        "text" => Form::Text(child.text.clone()),
        _ => return Ok(None),
    }))
}

fn points(line: &Element) -> Result<Vec<Vec2>, Refusal> {
    let pairs = line.get("points").unwrap_or_default().split_whitespace();
    if pairs.clone().count() > MOST_POINTS {
        refuse!(Limit: "it has more points than the limit of {MOST_POINTS}");
    }
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(vec2(finite(x)?, finite(y)?))
    };
    pairs.map(point).collect()
}
