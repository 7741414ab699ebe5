use labrys::input::{Action, Device, KeyCode};
use labrys::storage::{Folders, LevelInfo, Progress, Record, Settings, SprintMode, Store, Stored, version};
use labrys_core::Ticks;
use labrys_core::config::Config;
use labrys_core::config::Difficulty::{Easy, Hard, Normal};
use labrys_core::level::{CAMPAIGN, Level};
use labrys_picture::Medal;
use std::fs;
use tempfile::{TempDir, tempdir};

const SETTINGS: &str = include_str!("../fixtures/settings.json");
pub const PROGRESS: &str = include_str!("../fixtures/progress.json");

fn open<T: Stored>(folder: &TempDir) -> Store<T> {
    Store::open(Some(folder.path().to_owned()))
}

fn holding<T: Stored>(bytes: impl AsRef<[u8]>) -> (Store<T>, TempDir) {
    let folder = tempfile::Builder::new().prefix("ο Μίνως ").tempdir().unwrap();
    fs::write(folder.path().join(format!("{}.json", T::NAME)), bytes).unwrap();
    (open(&folder), folder)
}

fn run(ticks: u32) -> Record {
    Record { ticks: Ticks(ticks), deaths: 0, secrets: 0 }
}

#[test]
fn settings_of_version_1_open() {
    let (mut settings, _folder) = holding::<Settings>(SETTINGS);
    assert_eq!(settings.take_problems(), [""; 0]);
    let shares = [settings.music_volume.share(), settings.effects_volume.share(), settings.game_speed.share()];
    assert_eq!(shares, [0.4, 1.0, 0.8]);
    assert_eq!([settings.fullscreen, settings.shake, settings.flashes, settings.ghost], [true, false, false, false]);
    assert_eq!((settings.sprint, settings.difficulty), (SprintMode::Toggle, Hard));
    assert_eq!(settings.controls.label(Action::Jump, Device::Keyboard), "V");
    assert_eq!(settings.controls.label(Action::Dash, Device::Gamepad), "Y");
}

#[test]
fn progress_of_version_1_opens() {
    let (progress, _folder) = holding::<Progress>(PROGRESS);
    assert_eq!([Easy, Hard].map(|difficulty| progress.earlier_best("gates", difficulty)), [Some(run(5400)), None]);
    assert_eq!(progress.best("gates", Easy), None);
    assert!(progress.knows_secret("gates") && !progress.knows_secret("bull-run"));
    assert_eq!(CAMPAIGN.iter().filter(|level| progress.is_open(level)).count(), 3);
    assert_eq!(progress.first_unfinished(), Some("potters-hall"));
}

#[test]
fn progress_of_version_1_is_saved_as_version_2_with_nothing_lost() {
    let (mut progress, folder) = holding::<Progress>(PROGRESS);
    progress.change(|progress| progress.offer("gates", Easy, run(9000)));
    let saved = open::<Progress>(&folder);
    assert_eq!([saved.best("gates", Easy), saved.earlier_best("gates", Easy)], [Some(run(9000)), Some(run(5400))]);
    assert!(saved.knows_secret("gates") && saved.has_finished("bull-run"));
    assert!(fs::read_to_string(folder.path().join("progress.json")).unwrap().contains(r#""version": 2"#));
}

#[test]
fn progress_of_version_2_opens() {
    let (mut progress, _folder) = holding::<Progress>(include_str!("../fixtures/progress-v2.json"));
    assert_eq!(progress.take_problems(), [""; 0]);
    assert_eq!([Easy, Normal].map(|on| progress.earlier_best("gates", on)), [Some(run(5400)), Some(run(2900))]);
    assert_eq!(progress.medals("gates", Normal), [Medal::Time, Medal::NoHit, Medal::NoAxe]);
    assert_eq!(progress.totals(), Record { ticks: Ticks(15000), deaths: 7, secrets: 1 });
    assert_eq!(progress.first_unfinished(), Some("potters-hall"));
}

#[test]
fn the_version_of_a_level_follows_its_terrain_and_config_but_not_its_words() {
    let (level, config) = (Level::load("gates").unwrap(), Config::built_in().unwrap().to_json());
    let today = LevelInfo::version("gates", Normal);
    assert_eq!(version(&Level { title: "Renamed".into(), signs: Vec::new(), ..level.clone() }, &config), today);
    assert_ne!(version(&Level { blocks: level.blocks[1..].into(), ..level }, &config), today);
    assert_ne!(LevelInfo::version("gates", Hard), today);
}

#[test]
fn settings_read_the_same_however_an_editor_saved_them() {
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{SETTINGS}").encode_utf16().flat_map(order).collect();
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{SETTINGS}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        SETTINGS.replace('\n', " \r\n").replace("  ", "\t").into(),
        SETTINGS.replace(",\n", ", // mine\n/* too */").into(),
        SETTINGS.replace("]\n", ",],\n").into(),
        SETTINGS.to_lowercase().into(),
        SETTINGS.to_uppercase().replace("TRUE", "true").replace("FALSE", "false").into(),
    ];
    let (plain, _folder) = holding::<Settings>(SETTINGS);
    for variant in variants {
        let (mut settings, folder) = holding::<Settings>(&variant);
        assert_eq!((settings.take_problems(), &*settings), (vec![], &*plain));
        settings.change(|settings| drop(settings.controls.bind(Action::Jump, KeyCode::KeyJ.into())));
        assert_eq!(*open::<Settings>(&folder), *settings);
    }
}

#[test]
fn saving_keeps_comments() {
    let (mut settings, folder) = holding::<Settings>("{ \"version\": 1, // quiet at night\n \"shake\": true }");
    settings.change(|settings| settings.shake = false);
    let saved = fs::read_to_string(folder.path().join("settings.json")).unwrap();
    assert_eq!(saved, "{ \"version\": 1, // quiet at night\n \"shake\": false }");
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_changes_the_file_behind_it() {
    let ((_, dotfiles), folder) = (holding::<Settings>(SETTINGS), tempdir().unwrap());
    let link = folder.path().join("settings.json");
    std::os::unix::fs::symlink(dotfiles.path().join("settings.json"), &link).unwrap();
    open::<Settings>(&folder).change(|settings| settings.difficulty = Easy);
    assert!(link.is_symlink());
    assert_eq!(open::<Settings>(&dotfiles).difficulty, Easy);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_with_its_cause() {
    let cases = [
        (&SETTINGS[..60], "not JSON"),
        ("", "empty"),
        ("[1]", "must be an object"),
        (r#"{"version": "2"}"#, "must be a whole number"),
        ("\0\0\0", "not UTF-8"),
        (r#"{"version": 2, "novelty": 1}"#, "newer Labrys"),
        ("{\"version\": 1,\n\"shaek\": true}", "line 2: shaek: unknown key `shaek`; the nearest is `shake`"),
        (r#"{"version": 1, "shake": true, "Shake": false}"#, "duplicate key"),
        (r#"{"version": 1, "gameSpeed": 10}"#, "gameSpeed: 10 is not from 50 to 100"),
        (r#"{"version": 1, "controls": {"keyboard": {"jump": ["Spcae"]}}}"#, "the nearest is `Space`"),
        (r#"{"version": 1, "controls": {"keyboard": {"jmup": []}}}"#, "the nearest is `jump`"),
    ];
    let folder = tempdir().unwrap();
    for (text, cause) in cases {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut settings = open::<Settings>(&folder);
        let problems = settings.take_problems().concat();
        assert!(problems.contains("set aside") && problems.contains(cause), "{problems}");
        assert_eq!(*settings, Settings::default());
        settings.change(|settings| settings.shake = false);
    }
    for (number, (text, _)) in (1..).zip(cases) {
        assert_eq!(fs::read_to_string(folder.path().join(format!("settings.set-aside-{number}.json"))).unwrap(), text);
    }
}

#[test]
fn a_newer_file_that_appears_during_play_is_not_overwritten() {
    let (mut progress, folder) = holding::<Progress>(PROGRESS);
    fs::write(folder.path().join("progress.json"), r#"{"version": 7}"#).unwrap();
    progress.change(|progress| progress.offer("styx", Normal, run(9)));
    assert_eq!(fs::read_to_string(folder.path().join("progress.set-aside-1.json")).unwrap(), r#"{"version": 7}"#);
    assert_eq!(open::<Progress>(&folder).earlier_best("gates", Easy), Some(run(5400)));
}

#[test]
fn two_games_keep_each_others_settings() {
    let (mut one, folder) = holding::<Settings>(SETTINGS);
    let mut other = open::<Settings>(&folder);
    one.change(|settings| settings.controls = Default::default());
    other.change(|settings| settings.difficulty = Easy);
    let both = open::<Settings>(&folder);
    assert_eq!((both.difficulty, &both.controls), (Easy, &Default::default()));
}

#[test]
fn games_that_save_at_once_lose_no_record() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for (difficulty, ticks) in [(Easy, 1), (Normal, 2), (Normal, 3)] {
            let mut progress = open::<Progress>(&folder);
            scope.spawn(move || {
                for level in CAMPAIGN {
                    progress.change(|progress| progress.offer(level, difficulty, run(ticks)));
                }
            });
        }
    });
    let progress = open::<Progress>(&folder);
    for level in CAMPAIGN {
        assert_eq!([Easy, Normal].map(|difficulty| progress.best(level, difficulty)), [Some(run(1)), Some(run(2))]);
    }
}

#[test]
fn a_change_that_cannot_be_saved_is_reported_and_saved_with_the_next() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("labrys");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut settings = Store::<Settings>::open(Some(folder.clone()));
    settings.change(|settings| settings.shake = false);
    assert!(settings.take_problems().concat().contains("could not be saved") && !settings.shake);

    fs::remove_file(&folder).unwrap();
    settings.change(|settings| settings.ghost = false);
    let saved = Store::<Settings>::open(Some(folder));
    assert!(!saved.shake && !saved.ghost);
}

#[test]
fn a_level_name_cannot_lead_a_saved_run_out_of_its_folder() {
    let folder = tempdir().unwrap();
    let folders = Folders { config: folder.path().into(), data: folder.path().into() };
    assert_eq!(folders.reserve_run("../../up").unwrap(), folder.path().join("runs").join("up-001.lab"));
}
