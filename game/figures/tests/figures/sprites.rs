use std::collections::HashMap;

use labrys_figures::{Inks, Rgb, Sprite};

use crate::{FIGURES, figure};

fn solid_colours(sprites: &[Sprite]) -> HashMap<Rgb, usize> {
    let mut counts = HashMap::new();
    for pixel in sprites.iter().flat_map(|sprite| sprite.pixmap.pixels()).filter(|pixel| pixel.is_opaque()) {
        *counts.entry([pixel.red(), pixel.green(), pixel.blue()]).or_default() += 1;
    }
    counts
}

#[test]
fn every_part_is_drawn_whole_inside_a_clear_border() {
    for figure in FIGURES.all() {
        let sprites = figure.rasterise(&Inks::BLACK_FIGURE, 120.0).unwrap();
        assert_eq!(sprites.len(), figure.parts().len());
        for (Sprite { pixmap, offset }, part) in sprites.iter().zip(figure.parts()) {
            let (wide, tall) = (pixmap.width(), pixmap.height());
            let inked = |x, y| pixmap.pixel(x, y).unwrap().alpha() > 0;
            let clipped = (0..wide).any(|x| inked(x, 0) || inked(x, tall - 1))
                || (0..tall).any(|y| inked(0, y) || inked(wide - 1, y));
            let drawn = pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0);
            assert!(drawn && !clipped, "{} of {}", part.name, figure.name());
            assert!(offset.abs_diff_eq(part.corners[0] * glam::Vec2::new(120.0, -120.0), 3.01));
        }
    }
}

#[test]
fn flat_inks_leave_no_other_colour() {
    for figure in FIGURES.all() {
        let colours = solid_colours(&figure.rasterise(&Inks::flat([0, 0, 255]), 80.0).unwrap());
        assert!(colours.contains_key(&[0, 0, 255]), "{}", figure.name());
        assert!(colours.keys().all(|&[red, green, _]| red == 0 && green == 0), "{}: {colours:?}", figure.name());
    }
}

#[test]
fn glaze_and_clay_can_change_places() {
    let drawn = Inks::BLACK_FIGURE;
    let swapped = Inks { glaze: drawn.clay, clay: drawn.glaze, ..drawn };
    for inks in [drawn, swapped] {
        let colours = solid_colours(&figure("centaur").rasterise(&inks, 400.0).unwrap());
        assert!(colours[&inks.glaze] > 4 * colours[&inks.clay]);
    }
}

#[test]
fn a_skull_keeps_dark_sockets_in_red_figure() {
    let (skeleton, drawn) = (figure("skeleton"), Inks::BLACK_FIGURE);
    let head = skeleton.parts().iter().position(|part| part.name == "head").unwrap();
    let sprites = skeleton.rasterise(&Inks { glaze: drawn.clay, clay: [0, 0, 9], ..drawn }, 400.0).unwrap();
    assert!(solid_colours(&sprites[head..=head])[&[0, 0, 9]] > 200);
}

#[test]
fn an_impossible_size_is_an_error() {
    for size in [0.0, -5.0, f32::NAN, f32::INFINITY, 1e7] {
        assert!(figure("hero").rasterise(&Inks::BLACK_FIGURE, size).is_err(), "{size}");
    }
}
