use labrys_sound::{Command, Effect, Placement};
use strum::IntoEnumIterator;

use crate::recording::{Recording, hold, play, record};

fn alone(effect: Effect) -> Recording {
    record(4.5, [(0.0, play(effect))])
}

#[test]
fn every_effect_is_clean_prompt_and_dies_away() {
    for effect in Effect::iter() {
        let sound = alone(effect);
        sound.assert_clean(effect);
        assert!((-34.0..-10.0).contains(&sound.loudest()), "{effect:?} reaches {} dB", sound.loudest());
        assert!(sound.during(0.0..0.2).peak() > 0.01, "{effect:?} starts late");
        assert!(sound.during(4.0..4.5).peak() < 1e-4, "{effect:?} lingers");
    }
}

#[test]
fn every_effect_suits_small_speakers_and_is_not_shrill() {
    for effect in Effect::iter() {
        let sound = alone(effect);
        let [subsonic, middle, shrill] = [0.0..25.0, 200.0..6000.0, 9000.0..22_050.0].map(|band| sound.share(band));
        assert!(subsonic < 0.01 && middle > 0.1 && shrill < 0.02, "{effect:?}: {subsonic}, {middle}, {shrill}");
    }
}

#[test]
fn warnings_stand_well_above_footsteps() {
    let steps = alone(Effect::Footstep).loudest().max(alone(Effect::QuickStep).loudest());
    for warning in [Effect::Snort, Effect::Rumble, Effect::MeleeWindup, Effect::Gaze] {
        assert!(alone(warning).loudest() > steps + 8.0, "{warning:?}");
    }
}

#[test]
fn the_warning_of_a_bolt_is_dark_and_the_bolt_is_bright() {
    assert!(alone(Effect::Rumble).share(1000.0..9000.0) < 0.05);
    assert!(alone(Effect::Zap).share(1000.0..9000.0) > 0.25);
}

#[test]
fn repeated_steps_differ_but_tuned_effects_keep_their_pitch() {
    let change = |effect| {
        let twice = record(6.0, [(0.0, play(effect)), (3.0, play(effect))]);
        let spectra = twice.during(0.0..3.0).spectrum().into_iter().zip(twice.during(3.0..6.0).spectrum());
        spectra.map(|(first, second)| (first.1 - second.1).abs()).sum::<f32>()
    };
    assert!(change(Effect::Footstep) > 0.05, "{}", change(Effect::Footstep));
    assert!(change(Effect::Pickup) < 0.03, "{}", change(Effect::Pickup));
}

#[test]
fn panning_moves_a_sound_without_changing_its_loudness() {
    let at = |pan| record(1.0, [(0.0, Command::Play(Effect::Crack, Placement::new(pan, 1.0)))]);
    let sweep = [-1.0, -0.5, 0.0, 0.5, 1.0].map(at);
    assert!(sweep[0].balance() < -12.0 && sweep[2].balance().abs() < 0.5 && sweep[4].balance() > 12.0);
    for pair in sweep.windows(2) {
        assert!(pair[1].balance() > pair[0].balance() + 4.0);
        assert!((pair[1].decibels() - pair[0].decibels()).abs() < 0.5);
    }
}

#[test]
fn half_the_gain_is_six_decibels_down() {
    let half = record(4.5, [(0.0, Command::Play(Effect::Land, Placement::new(0.0, 0.5)))]);
    assert!((alone(Effect::Land).decibels() - half.decibels() - 6.0).abs() < 0.1);
}

#[test]
fn every_effect_can_be_held_and_released_cleanly() {
    for effect in Effect::iter() {
        let sound = record(5.5, [(0.0, hold(effect)), (3.3, Command::Release(effect))]);
        sound.assert_clean(effect);
        assert!(sound.during(2.0..3.3).peak() > 0.02, "{effect:?} does not repeat");
        assert!(sound.during(5.0..5.5).peak() < 1e-3, "{effect:?} outlives its release");
    }
}

#[test]
fn a_held_hum_is_steady() {
    let hum = record(4.0, [(0.0, hold(Effect::Hum))]);
    for start in (2..18_u8).map(|index| f32::from(index) * 0.2) {
        assert!((hum.during(start..start + 0.2).decibels() - hum.decibels()).abs() < 1.5, "at {start} s");
    }
}

#[test]
fn holding_again_moves_a_sound_and_does_not_double_it() {
    let ticks = (0..120_u8).map(|tick| {
        let pan = if tick < 60 { -1.0 } else { 1.0 };
        (f32::from(tick) / 60.0, Command::Hold(Effect::Hum, Placement::new(pan, 1.0)))
    });
    let moved = record(2.0, ticks);
    moved.assert_clean("a moved hum");
    assert!(moved.during(0.2..1.0).balance() < -10.0 && moved.during(1.2..2.0).balance() > 10.0);
    assert!((moved.decibels() - record(2.0, [(0.0, hold(Effect::Hum))]).decibels()).abs() < 1.0);
}
