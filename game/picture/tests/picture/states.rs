use crate::fixtures::{SMALL, paint, painter, play, render, run, scene};
use labrys_core::config::Config;
use labrys_core::history::Log;
use labrys_core::level::{Block, BlockKind, Level, Placement};
use labrys_core::{Rect, Vec2, World};
use labrys_picture::{Comfort, Keys, Scene, Size, View};

#[test]
fn the_mark_of_a_charge_fills_as_its_windup_runs_out() {
    let (mut console, mut painter) = (play("arena 26; spawn minotaur 24 0 as m; charge m 14 0"), painter());
    let red: Vec<usize> = (0..3)
        .map(|_| {
            run(&mut console, "step 40");
            let image = render(&mut painter, Scene { hud: None, ..scene(&console) });
            image.data().chunks(4).filter(|pixel| pixel[..3] == [0xC9, 0x3A, 0x2B]).count()
        })
        .collect();
    assert!(0 < red[0] && red[0] < red[1] && red[1] < red[2], "{red:?}");
}

#[test]
fn a_bolt_that_starts_above_the_screen_shows_its_warning() {
    let (mut console, mut painter) = (play("arena 26; step 200"), painter());
    let calm = paint(&mut painter, scene(&console)).quads.len();
    run(&mut console, "bolt 15 1 skyOffset=500");
    assert!(paint(&mut painter, scene(&console)).quads.len() > calm);
}

#[test]
fn each_freeze_has_a_ring() {
    let (mut console, mut painter) = (play("arena 26; set player.x 13; effect player 90 0"), painter());
    let one = paint(&mut painter, scene(&console)).quads.len();
    run(&mut console, "effect player 40 0");
    assert!(paint(&mut painter, scene(&console)).quads.len() > one);
}

#[test]
fn shake_can_be_turned_off() {
    let console = play(r#"arena 26; bolt 2 1; until event("zap")"#);
    let corner =
        |shake| Scene { comfort: Comfort { shake, flashes: true }, ..scene(&console) }.to_world(SMALL, [0.0; 2]);
    assert_eq!(corner(false), scene(&play("arena 26")).to_world(SMALL, [0.0; 2]));
    assert_ne!(corner(true), corner(false));
}

#[test]
fn a_secret_hides_what_is_in_it() {
    let (mut painter, log, keys) = (painter(), Log::default(), Keys::default());
    let mut picture = |kind, contents: &[&str]| {
        let mut level = Level::arena(26.0);
        level.blocks.push(Block { kind, area: Rect::new(10.0, 0.0, 6.0, 4.0) });
        let place = |&kind: &&str| Placement {
            kind: kind.into(),
            name: format!("a_{kind}").as_str().into(),
            at: Vec2::X * 13.0,
            origin: String::new(),
        };
        level.placements = contents.iter().map(place).collect();
        let world = World::new(level.into(), Config::built_in().unwrap().into(), 1).unwrap();
        render(&mut painter, Scene::new(&world, &log, &keys))
    };
    let contents = ["healing", "skeleton"];
    assert!(picture(BlockKind::Secret, &contents) == picture(BlockKind::Secret, &[]));
    assert!(picture(BlockKind::Checkpoint, &contents) != picture(BlockKind::Checkpoint, &[]));
}

#[test]
fn a_river_is_drawn_as_moving_water_in_place_of_fire() {
    let (mut painter, log, keys) = (painter(), Log::default(), Keys::default());
    let mut water = |river, tick| {
        let mut level = Level { river, ..Level::arena(26.0) };
        level.blocks.push(Block { kind: BlockKind::Hazard, area: Rect::new(6.0, 0.0, 16.0, 0.5) });
        let mut world = World::new(level.into(), Config::built_in().unwrap().into(), 1).unwrap();
        world.tick = tick;
        let image = render(&mut painter, Scene { hud: None, ..Scene::new(&world, &log, &keys) });
        let green = image.pixels().iter().enumerate().filter(|(_, pixel)| pixel.green() > pixel.red());
        green.map(|(place, _)| place).collect::<Vec<_>>()
    };
    let (fire, river) = (water(false, 0), water(true, 0));
    assert!(river.len() > fire.len() + 5000, "{} pixels, then {}", fire.len(), river.len());
    assert!(river != water(true, 30));
    assert_eq!(["styx", "cerberus"].map(|name| Level::load(name).unwrap().river), [true, false]);
}

#[test]
fn the_hero_has_a_pale_contour_only_against_a_monster() {
    let mut painter = painter();
    for (level, monster) in [("gates", "asterion"), ("styx", "cerberus"), ("storm", "zeus")] {
        let mut console = play(&format!("level {level}; step 30"));
        let feet = console.world().player.as_ref().unwrap().actor.body.at;
        let mut contour = |commands: &str| {
            run(&mut console, commands);
            let view = View { scene: Some(scene(&console)), ..View::default() };
            let image = painter.render(&view, Size { width: 1280, height: 720 }).unwrap();
            image.data().chunks(4).filter(|pixel| pixel[..3] == [0xFF, 0xF6, 0xE0]).count()
        };
        let apart = contour(&format!("spawn {monster} {} {} as m", feet.x + 5.0, feet.y));
        let overlapping = contour(&format!("remove m; spawn {monster} {} {}", feet.x, feet.y));
        assert!(overlapping > apart + 300, "{level}: {apart} pixels, then {overlapping}");
    }
}
