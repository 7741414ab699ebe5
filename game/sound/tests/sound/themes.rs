use labrys_sound::{Command, Theme};
use strum::IntoEnumIterator;

use crate::recording::{Recording, record};

fn start(theme: Theme) -> Command {
    Command::Theme(Some(theme))
}

/// The share of the strings' power that falls on the pitch classes of the theme's mode, with C as 0.
fn share_in_mode(music: &Recording, theme: Theme) -> f32 {
    let classes = match theme {
        Theme::Title | Theme::Labyrinth | Theme::Underworld | Theme::Olympus | Theme::Cerberus => {
            [0, 2, 4, 5, 7, 9, 11]
        }
        Theme::Zeus => [9, 11, 0, 2, 4, 6, 7],
        Theme::Asterion => [2, 3, 6, 7, 9, 10, 0],
        Theme::Ending => [2, 4, 6, 7, 9, 11, 1],
    };
    let (mut inside, mut all) = (0.0, 0.0);
    for (hertz, share) in music.spectrum().into_iter().filter(|bin| (280.0..1400.0).contains(&bin.0)) {
        let class = (69.0 + 12.0 * (hertz / 440.0).log2()).round() as i32 % 12;
        all += share;
        inside += if classes.contains(&class) { share } else { 0.0 };
    }
    inside / all
}

#[test]
fn every_theme_is_long_clean_in_tune_and_seamless() {
    for theme in Theme::iter() {
        let length = theme.duration().as_secs_f32();
        assert!(length >= 40.0, "{theme:?} lasts {length} s");
        let music = record(length + 6.0, [(0.0, start(theme))]);
        music.assert_clean(theme);
        assert!((-30.0..-22.0).contains(&music.decibels()), "{theme:?} averages {} dB", music.decibels());
        assert!(music.balance().abs() < 2.0, "{theme:?} leans {} dB", music.balance());
        assert!(music.share(50.0..130.0) > 0.03, "{theme:?} has no drum");
        // Some overtones fall outside the mode; pitches drawn at random would score 7 in 12.
        assert!(share_in_mode(&music, theme) > 0.85, "{theme:?}: {}", share_in_mode(&music, theme));
        for time in (0..length as u16 + 5).map(f32::from) {
            assert!(music.during(time..time + 1.0).decibels() > -48.0, "{theme:?} has a gap at {time} s");
        }
        // The second time round keeps the beat of the first, with no time lost or gained at the seam.
        for time in (10..50_u8).map(|tenth| f32::from(tenth) / 10.0) {
            let [first, second] = [time, length + time].map(|time| music.during(time..time + 0.2).decibels());
            assert!((first - second).abs() < 4.0, "{theme:?} at {time} s: {first} dB, then {second} dB");
        }
    }
}

#[test]
fn a_crossfade_is_clean_and_leaves_only_the_new_theme() {
    let music = record(14.0, [(0.0, start(Theme::Asterion)), (4.0, start(Theme::Labyrinth))]);
    music.assert_clean("a crossfade");
    assert!((-32.0..-22.0).contains(&music.during(4.3..5.3).decibels()));
    assert!(share_in_mode(&music.during(0.0..4.0), Theme::Labyrinth) < 0.9);
    assert!(share_in_mode(&music.during(6.0..14.0), Theme::Labyrinth) > 0.95);
}

#[test]
fn asking_for_the_current_theme_changes_nothing() {
    let again = record(3.0, [(0.0, start(Theme::Title)), (1.0, start(Theme::Title))]);
    assert!(again == record(3.0, [(0.0, start(Theme::Title))]));
}

#[test]
fn flicking_through_themes_stays_clean_and_can_end_in_silence() {
    let flicks = (0..40_u8).map(|index| f32::from(index) * 0.1).zip(Theme::iter().cycle().map(start));
    let music = record(8.0, flicks.chain([(4.0, Command::Theme(None))]));
    music.assert_clean("flicking");
    assert!((-40.0..-15.0).contains(&music.loudest()));
    assert!(music.during(7.5..8.0).peak() < 1e-4);
}
