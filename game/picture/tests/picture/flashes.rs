use crate::fixtures::{painter, play, run, scene};
use labrys_core::TICK_RATE;
use labrys_picture::{Comfort, Scene, Size, View};

/// The rise in the screen's mean brightness from one tick to the next, out of 255, that counts as a flash.
const FLASH: f32 = 8.0;

/// The ticks in which the screen flashes while a bolt strikes the player every `period` ticks.
fn flashes(period: u32, adjust: impl Fn(Scene) -> Scene) -> Vec<u32> {
    let (mut console, mut painter) = (play("level styx; step 200"), painter());
    let feet = console.world().player.as_ref().unwrap().actor.body.at;
    let mut brightness = Vec::new();
    for tick in 0..3 * TICK_RATE {
        if tick % period == 0 {
            run(&mut console, &format!("bolt {} {} skyOffset=4 speed=30", feet.x, feet.y));
        }
        run(&mut console, "step");
        let view = View { scene: Some(adjust(scene(&console))), ..View::default() };
        let image = painter.render(&view, Size { width: 160, height: 90 }).unwrap();
        let sum: f32 = image.pixels().iter().map(|pixel| f32::from(pixel.green())).sum();
        brightness.push(sum / image.pixels().len() as f32);
    }
    (0..).zip(brightness.windows(2)).filter(|(_, pair)| pair[1] - pair[0] > FLASH).map(|(tick, _)| tick).collect()
}

#[test]
fn a_storm_of_bolts_stays_within_three_flashes_a_second() {
    for period in [1, 5, 14, 19, 21, 22] {
        let ticks = flashes(period, |scene| scene);
        assert!(!ticks.is_empty(), "the first bolt flashes");
        assert!(ticks.windows(4).all(|four| four[3] - four[0] > TICK_RATE), "every {period} ticks: {ticks:?}");
    }
}

#[test]
fn bolts_that_are_far_apart_each_flash() {
    assert_eq!(flashes(60, |scene| scene).len(), 3);
}

#[test]
fn nothing_flashes_with_flashes_off_or_in_fast_forward() {
    assert_eq!(flashes(60, |scene| Scene { comfort: Comfort { flashes: false, shake: true }, ..scene }), [0; 0]);
    assert_eq!(flashes(60, |scene| Scene { speed: 8.0, ..scene }), [0; 0]);
}
