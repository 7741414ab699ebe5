use glam::Vec2;
use labrys_core::world::Stance;
use labrys_figures::{Figure, Gesture, Motion, Phase};
use strum::VariantArray;

use crate::{FIGURES, figure, motion_in};

/// Two opposite corners of each part that is drawn.
fn corners(figure: &Figure, motion: &Motion) -> Vec<Vec2> {
    let corners = figure
        .pose(motion)
        .flat_map(|placed| figure.parts()[placed.part].corners.map(|corner| placed.transform.transform_point2(corner)));
    corners.collect()
}

/// The furthest that any part moves between two moments, unless a prop appears or vanishes between them.
fn travel(figure: &Figure, from: &Motion, to: &Motion) -> Option<f32> {
    let same_parts = figure.pose(from).map(|placed| placed.part).eq(figure.pose(to).map(|placed| placed.part));
    let pairs = corners(figure, from).into_iter().zip(corners(figure, to));
    same_parts.then(|| pairs.map(|(a, b)| a.distance(b)).fold(0.0, f32::max))
}

fn differs(figure: &Figure, from: &Motion, to: &Motion) -> bool {
    travel(figure, from, to).is_none_or(|distance| distance > 0.04)
}

fn every_figure_in(stances: &[Stance]) -> impl Iterator<Item = (&'static Figure, Stance)> {
    FIGURES.all().iter().flat_map(move |figure| stances.iter().map(move |&stance| (figure, stance)))
}

#[test]
fn every_stance_keeps_a_figure_near_its_box() {
    for (figure, stance) in every_figure_in(Stance::VARIANTS) {
        for age in [0.0, 3.0, 9.0, 17.0, 40.0, 1e6] {
            for length in [None, Some(0.0), Some(18.0)] {
                let corners = corners(figure, &Motion { stride: age, ..motion_in(stance, age, length) });
                let near = corners.iter().all(|Vec2 { x, y }| x.abs() < 1.4 && (-0.5..2.0).contains(y));
                assert!(near && corners.len() >= 24, "{} in {stance} at {age}: {corners:?}", figure.name());
            }
        }
    }
}

#[test]
fn every_stance_looks_different_from_standing() {
    for (figure, stance) in every_figure_in(Stance::VARIANTS).filter(|&(_, stance)| stance != Stance::Idle) {
        let standing = motion_in(Stance::Idle, 6.0, None);
        assert!(differs(figure, &standing, &motion_in(stance, 6.0, Some(18.0))), "{} in {stance}", figure.name());
    }
}

#[test]
fn windups_stretch_to_their_length() {
    for (figure, stance) in every_figure_in(&[Stance::MeleeWindup, Stance::RangedWindup, Stance::ChargeWindup]) {
        let name = figure.name();
        for share in [0.25, 0.5, 1.0] {
            let [short, long] = [20.0, 150.0].map(|length| motion_in(stance, share * length, Some(length)));
            assert!(travel(figure, &short, &long).unwrap() < 1e-4, "{name} in {stance} at {share}");
        }
        let [finished, begun] = [20.0, 150.0].map(|length| motion_in(stance, 20.0, Some(length)));
        assert!(differs(figure, &finished, &begun), "{name} in {stance}");
    }
}

#[test]
fn a_change_of_stance_moves_without_a_jump() {
    const STEP: f32 = 0.02;
    for (figure, stance) in every_figure_in(Stance::VARIANTS) {
        for before in [Stance::Idle, Stance::Rush, Stance::MeleeWindup] {
            let mut last = motion_in(before, 12.0, Some(18.0));
            let previous = Some(last.current);
            // The last tick of the old stance is tick -1 of the new one.
            for step in 0..700 {
                let next = Motion { previous, ..motion_in(stance, step as f32 * STEP - 1.0, Some(18.0)) };
                let distance = travel(figure, &last, &next).unwrap_or(0.0);
                assert!(distance < 0.12, "{} from {before} to {:?}: {distance}", figure.name(), next.current);
                last = next;
            }
            assert_eq!(travel(figure, &last, &Motion { previous: None, ..last }), Some(0.0));
        }
    }
}

#[test]
fn planted_feet_do_not_slide() {
    const HEIGHT: f32 = 2.4;
    for (figure, stance) in every_figure_in(&[Stance::Walk, Stance::Sprint, Stance::Rush]) {
        let moment = |stride| Motion { stride, height: HEIGHT, ..motion_in(stance, 30.0, None) };
        for foot in 0..figure.toes(&moment(0.0)).count() {
            let track = (0..1000).map(|step| step as f32 * 0.01).map(|stride| {
                let Vec2 { x, y } = figure.toes(&moment(stride)).nth(foot).unwrap();
                assert!(y > -1e-4, "{} in {stance} steps through the ground", figure.name());
                (y < 1e-5).then_some(stride + x * HEIGHT)
            });
            let track: Vec<_> = track.collect();
            let slips: Vec<_> = track.windows(2).filter_map(|pair| Some((pair[1]? - pair[0]?).abs())).collect();
            let worst = slips.iter().copied().fold(0.0, f32::max);
            assert!(
                slips.len() > 150 && worst < 1e-3,
                "{} in {stance}, foot {foot}: {} {worst}",
                figure.name(),
                slips.len()
            );
        }
    }
}

#[test]
fn the_hero_keeps_running_under_a_swing() {
    let moving = |stance| Motion { stride: 0.7, velocity: [4.0, 0.0], ..motion_in(stance, 6.0, Some(18.0)) };
    let hero = figure("hero");
    let gaps = hero.toes(&moving(Stance::Attack)).zip(hero.toes(&moving(Stance::Walk)));
    assert_eq!(gaps.filter(|(a, b)| a.distance(*b) < 1e-4).count(), 2);
    assert!(differs(hero, &moving(Stance::Attack), &moving(Stance::Walk)));
}

#[test]
fn the_axe_is_ahead_of_the_hero_while_it_is_live() {
    let hero = figure("hero");
    for tick in 4..=9 {
        let swing = motion_in(Stance::Attack, tick as f32, Some(18.0));
        let axe = hero.pose(&swing).find(|placed| hero.parts()[placed.part].name == "weapon").unwrap();
        let x = axe.transform.transform_point2(hero.parts()[axe.part].corners[0].with_x(0.0)).x;
        assert!(x > 0.6, "tick {tick}: {x}");
    }
}

#[test]
fn each_attack_of_cerberus_moves_its_own_head_and_no_other() {
    let (cerberus, running) = (figure("cerberus"), motion_in(Stance::Sprint, 9.0, None));
    for (gesture, head) in [(Gesture::Melee, "head"), (Gesture::Ranged, "redHead"), (Gesture::Special, "paleHead")] {
        let moved_heads = |time| {
            let mut attacking = running;
            attacking.gestures[gesture as usize] = Some(time);
            let posed: Vec<_> = cerberus.pose(&attacking).collect();
            let moved = cerberus.pose(&running).filter(|placed| !posed.contains(placed));
            let names = moved.map(|placed| cerberus.parts()[placed.part].name.as_str());
            names.filter(|name| name.to_lowercase().ends_with("head")).collect::<Vec<_>>()
        };
        assert_eq!([0.0, 0.7, 1.2, 2.0].map(moved_heads), [vec![], vec![head], vec![head], vec![]]);
    }
}

#[test]
fn flyers_flap_unless_frozen_or_dead() {
    for flyer in ["harpy", "harpyArcher", "stormHarpy"].map(figure) {
        for &stance in Stance::VARIANTS {
            let moment = Motion::new(Phase { stance, age: 30.0, length: None }, 1.3);
            let flaps = differs(flyer, &moment, &Motion { tick: 7, ..moment });
            assert_eq!(flaps, !matches!(stance, Stance::Frozen | Stance::Dead), "{} in {stance}", flyer.name());
        }
    }
}
