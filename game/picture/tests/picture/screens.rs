use crate::fixtures::{SMALL, menus, painter, play, scene};
use labrys_core::level::CAMPAIGN;
use labrys_picture::{Message, Scene, Size, View};

#[test]
fn every_size_from_nothing_draws() {
    let (console, menus, mut painter) = (play("level gates; spawn zeus 9 9; step 30"), menus(), painter());
    let scene = Some(Scene { overlay: true, ..scene(&console) });
    let message = Some(Message { text: "Saved", bad: false, opacity: 1.0 });
    for [width, height] in [[0, 0], [0, 90], [90, 0], [1, 1], [2, 900], [900, 2], [37, 23], [333, 777]] {
        for menu in menus.iter().map(Some).chain([None]) {
            let image = painter.render(&View { scene, menu, message }, Size { width, height });
            assert_eq!(
                image.map(|image| [image.width(), image.height()]),
                (width * height > 0).then_some([width, height])
            );
        }
    }
    assert!(painter.render(&View::default(), Size { width: u32::MAX, height: u32::MAX }).is_none());
}

#[test]
fn any_shape_of_window_shows_eleven_units_to_each_side_and_fifteen_of_height() {
    let console = play("arena 400; set player.x 200; step 200");
    for [width, height] in [[640, 360], [800, 600], [720, 1280], [3440, 1440], [3840, 2160]] {
        let corner = |point| scene(&console).to_world(Size { width, height }, point);
        let seen = (corner([width as f32, height as f32]) - corner([0.0, 0.0])).abs();
        assert!(seen.x >= 22.0 && seen.y >= 14.99, "{seen} at {width}x{height}");
        assert!(seen.x < 27.0 || seen.y < 16.5, "{seen} at {width}x{height}");
    }
}

#[test]
fn a_4k_picture_holds_all_that_a_smaller_one_does() {
    let (console, mut painter) = (play("level zeus; step 5"), painter());
    let view = View { scene: Some(scene(&console)), ..View::default() };
    let small = painter.paint(&view, SMALL).quads.len();
    assert!(painter.paint(&view, Size { width: 3840, height: 2160 }).quads.len() >= small);
}

#[test]
fn the_art_of_every_level_bakes_once() {
    let mut painter = painter();
    for name in CAMPAIGN {
        let console = play(&format!("level {name}"));
        let view = View { scene: Some(scene(&console)), ..View::default() };
        let first = (painter.paint(&view, SMALL), painter.atlas().revision());
        assert!(first == (painter.paint(&view, SMALL), painter.atlas().revision()), "{name}");
        assert!(painter.error().is_none(), "{name}: {:?}", painter.error());
    }
}

#[test]
fn any_text_stays_on_the_screen() {
    let mut painter = painter();
    let unknown: String = ('\u{4E00}'..'\u{5E00}').collect();
    for text in ["\u{1b}[31m\0\t{jump", "Ωμέγα é 🐂 \u{202E}", &"W".repeat(100_000), &"a\n".repeat(500), &unknown]
    {
        let message = Some(Message { text, bad: true, opacity: 1.0 });
        let quads = painter.paint(&View { message, ..View::default() }, SMALL).quads;
        assert!(quads.len() > 6, "letters are drawn, besides their plate");
        assert!(
            quads.iter().all(|quad| quad.origin[0] >= 0.0 && quad.origin[0] + quad.across[0] <= SMALL.width as f32)
        );
    }
}

#[test]
fn accents_look_the_same_however_they_were_typed() {
    let mut painter = painter();
    let [joined, apart] = ["Θησεύς café", "Θησευ\u{301}ς cafe\u{301}"].map(|text| {
        let message = Some(Message { text, bad: false, opacity: 1.0 });
        painter.paint(&View { message, ..View::default() }, SMALL)
    });
    assert_eq!(joined, apart);
}

#[test]
fn a_click_finds_the_actor_under_it() {
    let console = play("arena 26; spawn skeleton 20 0 as bones");
    let scene = scene(&console);
    let pixels =
        (0..SMALL.width).step_by(4).flat_map(|x| (0..SMALL.height).step_by(4).map(move |y| [x as f32, y as f32]));
    let hits: Vec<_> =
        pixels.filter_map(|pixel| Some((scene.pick(SMALL, pixel)?, scene.to_world(SMALL, pixel)))).collect();
    for (name, x) in [("player", 2.0), ("bones", 20.0)] {
        let points: Vec<_> = hits.iter().filter(|hit| hit.0 == name).map(|hit| hit.1).collect();
        assert!(!points.is_empty() && points.iter().all(|point| (point.x - x).abs() < 1.0 && point.y < 2.5), "{name}");
    }
}
