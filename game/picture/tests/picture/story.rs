use crate::fixtures::{SMALL, painter, render, vase};
use labrys_core::config::Config;
use labrys_core::history::Log;
use labrys_core::level::{Level, Sign};
use labrys_core::{Vec2, World};
use labrys_picture::{Frieze, Keys, Layout, Menu, Painter, Pixmap, Scene, View};
use strum::IntoEnumIterator;

fn show(painter: &mut Painter, menu: &Menu) -> Pixmap {
    painter.render(&View { menu: Some(menu), ..View::default() }, SMALL).unwrap()
}

/// An arena whose hero stands at x = 2, with signs at these distances from him.
fn with_signs(signs: &[(f64, &str)]) -> World {
    let mut level = Level::arena(26.0);
    level.signs = signs.iter().map(|&(x, text)| Sign { at: Vec2::new(2.0 + x, 4.0), text: text.into() }).collect();
    World::new(level.into(), Config::built_in().unwrap().into(), 1).unwrap()
}

#[test]
fn a_spoken_line_shows_only_near_the_hero() {
    let (mut painter, log, keys) = (painter(), Log::default(), Keys::default());
    let mut picture = |signs: &[(f64, &str)]| render(&mut painter, Scene::new(&with_signs(signs), &log, &keys));
    let bare = picture(&[]);
    assert!(picture(&[(4.0, "Ariadne: Go on")]) != bare);
    assert!(picture(&[(4.0, " ARIADNE :Go on")]) == picture(&[(4.0, "Ariadne: Go on")]));
    assert!(picture(&[(12.0, "Ariadne: Go on")]) == bare);
    assert!(picture(&[(12.0, "Warning: Go on")]) != bare, "an unknown name makes a plain sign");
}

#[test]
fn every_speaker_has_a_portrait() {
    let (mut painter, log, keys) = (painter(), Log::default(), Keys::default());
    let mut quads = |signs: &[(f64, &str)]| {
        let world = with_signs(signs);
        painter.paint(&View { scene: Some(Scene::new(&world, &log, &keys)), ..View::default() }, SMALL).quads.len()
    };
    let bare = quads(&[]);
    for name in ["Ariadne", "Asterion", "Athena", "Charon", "Hades", "Hermes", "Zeus"] {
        // A plate and its two borders, the letters of the name, and the portrait between a disc and a rim.
        assert_eq!(quads(&[(4.0, &format!("{name}:"))]) - bare, 9 + name.len() + 3, "{name}");
    }
}

#[test]
fn each_shard_uncovers_its_own_part_of_the_vase() {
    let mut painter = painter();
    let mut clay = |found: &dyn Fn(usize) -> bool| {
        let image = show(&mut painter, &Menu { selected: 12, ..vase(found) });
        let vase = image.data().chunks(4 * SMALL.width as usize).flat_map(|row| row[4 * 60..4 * 250].chunks(4));
        vase.skip(190 * 24).take(190 * 290).filter(|pixel| pixel[..3] == [0xD9, 0x80, 0x3A]).count()
    };
    let counts: Vec<usize> = (0..=12).map(|found| clay(&|number| number < found)).collect();
    assert!(counts[0] == 0 && counts.is_sorted_by(|before, after| before < after), "{counts:?}");
}

#[test]
fn a_frieze_brings_in_its_lines_one_by_one() {
    let mut painter = painter();
    for frieze in Frieze::iter() {
        let mut picture = |second_line: &str, age| {
            let layout = Layout::Frieze(frieze, vec!["One".into(), second_line.into()]);
            show(&mut painter, &Menu { age, ..Menu::new(layout, "", Vec::new()) })
        };
        assert!(picture("Two", 1.0) == picture("", 1.0) && picture("Two", 3.0) != picture("", 3.0), "{frieze:?}");
    }
}
