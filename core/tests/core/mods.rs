//! A folder with kinds, figures and levels of its own.

use crate::support::{Folder, play};
use labrys_core::console::check;

fn starter() -> Folder {
    let folder = Folder::with(&[]);
    labrys_core::mods::create(&folder.path("")).unwrap();
    folder
}

#[test]
fn a_new_mod_passes_check_with_no_other_flag_and_is_never_written_over() {
    let folder = starter();
    let checked = check(&[folder.path("")], &Default::default());
    assert_eq!((checked.problems, checked.notes), (vec![], vec![]));
    assert!(labrys_core::mods::create(&folder.path("")).is_err());

    folder.write("levels/marsh.tmx", &folder.read("levels/marsh.tmx").replace("marshBull", "marshBul"));
    folder.write("player.json", r#"{"figure": "marshBull"}"#);
    let problems = check(&[folder.path("")], &Default::default()).problems;
    assert!(problems[0].to_string().contains("the nearest is `marshBull`"), "{problems:?}");
}

#[test]
fn its_levels_and_figures_are_known_by_name() {
    let folder = starter();
    let mut console = folder.play("level marsh\nexpect keeper.health == 60\nset config.skeleton.figure \"marshBull\"");
    console.refuses("level mrash", &["the nearest is `marsh`"]);
    console.refuses("set config.skeleton.figure \"marshBul\"", &["the nearest is `marshBull`"]);
    play("").refuses("set config.skeleton.figure \"marshBull\"", &["unknown figure"]);
}

#[test]
fn a_recording_of_it_restarts_with_the_mod_or_without() {
    let folder = starter();
    let file = folder.quoted("run.lab");
    folder.play(&format!("level marsh\nhold right\nstep 90\nsave {file}"));
    for (mut console, figure) in [(folder.play(""), "marshBull"), (play(""), "skeleton")] {
        console.run(&format!("open {file}\nrestart\nrestart"));
        console.run(&format!("expect tick == 0 && keeper.health == 60 && config.marshBull.figure == \"{figure}\""));
    }
}

#[test]
fn a_rig_cannot_name_a_file_outside_the_figures() {
    let folder = starter();
    assert!(folder.configs().figure_file("marshBull/rig.json").is_some());
    for path in ["../NPCs.json", &folder.path("NPCs.json").to_string_lossy()] {
        assert_eq!(folder.configs().figure_file(path), None);
    }
}
