use fundsp::math::rnd1;
use labrys_sound::{Command, Effect, Placement, Theme, mixer};
use strum::{EnumCount, IntoEnumIterator};

use crate::recording::{hold, play, record};

const MUSIC: Command = Command::Theme(Some(Theme::Asterion));

#[test]
fn twenty_copies_at_once_sound_as_one() {
    assert!(record(2.0, [(0.0, play(Effect::Zap)); 20]) == record(2.0, [(0.0, play(Effect::Zap))]));
}

#[test]
fn copies_on_both_sides_meet_in_the_middle() {
    let both = record(1.0, [-1.0, 1.0].map(|pan| (0.0, Command::Play(Effect::Crack, Placement::new(pan, 1.0)))));
    assert!(both.balance().abs() < 0.5);
}

#[test]
fn everything_at_once_is_little_louder_than_one_heavy_hit() {
    let everything = record(4.0, Effect::iter().map(play).chain([MUSIC]).map(|command| (0.0, command)));
    everything.assert_clean("everything");
    let excess = everything.loudest() - record(1.0, [(0.0, play(Effect::HeavyHit))]).loudest();
    assert!(excess < 4.0, "{excess} dB louder");
}

#[test]
fn a_storm_of_effects_steals_voices_without_clicks_or_pile_up() {
    for seed in 0..4_u64 {
        let storm = (0..1200).map(|index| {
            let random = |stream| rnd1(seed * 10_000 + index * 2 + stream) as f32;
            let effect = Effect::iter().nth((random(0) * Effect::COUNT as f32) as usize).unwrap();
            (index as f32 / 300.0, Command::Play(effect, Placement::new(2.0 * random(1) - 1.0, 1.0)))
        });
        let mix = record(6.0, [(0.0, MUSIC)].into_iter().chain(storm));
        mix.assert_clean(seed);
        assert!(mix.during(0.0..4.0).decibels() < -14.0, "{} dB", mix.during(0.0..4.0).decibels());
    }
}

#[test]
fn stealing_a_voice_at_its_loudest_does_not_click() {
    let roars = (0..30_u8).map(|index| (f32::from(index) * 0.13, play(Effect::BossRoar)));
    record(6.0, roars).assert_clean("roars");
}

#[test]
fn a_warning_is_not_stolen_by_lesser_sounds() {
    let quiet = Effect::iter().filter(|&effect| effect != Effect::Snort);
    let quiet = quiet.map(|effect| (0.01, Command::Play(effect, Placement::new(0.0, 0.01))));
    let crowded = record(1.0, [(0.0, play(Effect::Snort))].into_iter().chain(quiet));
    assert!((crowded.decibels() - record(1.0, [(0.0, play(Effect::Snort))]).decibels()).abs() < 0.5);
}

#[test]
fn music_ducks_under_a_loud_effect() {
    let roar = Command::Hold(Effect::BossRoar, Placement::new(1.0, 1.0));
    let ducked = record(4.0, [(0.0, MUSIC), (0.0, roar)]).without(&record(4.0, [(0.0, roar)]));
    let drop = record(4.0, [(0.0, MUSIC)]).decibels() - ducked.decibels();
    assert!((2.0..7.0).contains(&drop), "{drop} dB");
}

#[test]
fn a_mute_is_quick_clean_and_total() {
    let sound = record(
        4.0,
        [
            (0.0, MUSIC),
            (0.0, hold(Effect::Hum)),
            (0.5, play(Effect::BossRoar)),
            (1.0, Command::Mute(true)),
            (1.5, play(Effect::Zap)),
            (2.0, Command::Mute(false)),
        ],
    );
    sound.assert_clean("a mute");
    assert_eq!(sound.during(1.06..2.0).peak(), 0.0);
    assert!(sound.during(2.1..4.0).decibels() > -28.0);
}

#[test]
fn only_held_effects_come_back_after_a_mute() {
    let after = |command| {
        let script =
            [(0.0, command), (0.4, Command::Mute(true)), (0.6, play(Effect::Zap)), (1.0, Command::Mute(false))];
        record(2.0, script).during(1.0..2.0).peak()
    };
    assert!(after(play(Effect::BossRoar)) < 1e-6);
    assert!(after(hold(Effect::Hum)) > 0.05);
}

#[test]
fn a_stuttering_mute_does_not_click() {
    let stutter = (1..100_u8).map(|index| (f32::from(index) * 0.031, Command::Mute(index % 4 != 0)));
    record(4.0, [(0.0, MUSIC), (0.0, hold(Effect::Hum))].into_iter().chain(stutter)).assert_clean("a stutter");
}

#[test]
fn the_menu_is_heard_through_a_mute() {
    assert!(record(1.0, [(0.0, Command::Mute(true)), (0.2, play(Effect::MenuMove))]).peak() > 0.05);
}

#[test]
fn each_volume_governs_only_its_own_sounds() {
    let volumes: [fn(f32) -> Command; 2] = [Command::MusicVolume, Command::EffectsVolume];
    for (own, sound) in [MUSIC, hold(Effect::Hum)].into_iter().enumerate() {
        let with = |command| {
            let recording = record(4.0, [(0.0, sound), (1.0, command)]);
            recording.assert_clean(command);
            recording.during(3.0..4.0).decibels()
        };
        let full = with(volumes[own](1.0));
        assert!((full - with(volumes[own](0.5)) - 12.0).abs() < 0.5);
        assert!(with(volumes[own](0.0)) < -90.0);
        assert_eq!(with(volumes[1 - own](0.0)), full);
    }
}

#[test]
fn out_of_range_numbers_are_clamped() {
    for number in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3.0, 1e30] {
        let zap = Command::Play(Effect::Zap, Placement::new(number, number));
        let commands = [MUSIC, zap, zap, Command::MusicVolume(number), Command::EffectsVolume(number)];
        record(2.0, commands.map(|command| (0.0, command))).assert_clean(number);
    }
}

#[test]
fn the_mixer_runs_on_another_thread_and_outlives_its_handle() {
    let (handle, mixer) = mixer();
    handle.warm_up();
    handle.send(play(Effect::Zap));
    drop(handle);
    let peak = std::thread::spawn(|| mixer.take(20_000).fold(0.0, f32::max)).join().unwrap();
    assert!(peak > 0.1);
}
