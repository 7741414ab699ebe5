//! Scripts that must pass: those in `tests/cases`, and those that the manual shows.

use crate::support::{Folder, play};
use std::path::{Path, PathBuf};

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    let paths: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
fn every_case_passes() {
    for path in files("tests/cases", "lab") {
        let outcome = play("").0.run_script(&path, &std::fs::read_to_string(&path).unwrap(), &mut drop);
        assert_eq!(outcome.map_err(|failure| failure.to_string()), Ok(()));
    }
}

/// Runs the `console` blocks of a page in a folder, which is also its config folder, and counts their lines.
fn run_page(page: &Path, folder: &Folder) -> usize {
    let (text, mut console) = (std::fs::read_to_string(page).unwrap(), folder.play(""));
    let lines = text.split("```lab\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
    let run = |line: &str| {
        let line = match line.split('#').next().unwrap().trim().split_once(' ') {
            Some((command @ ("save" | "open"), file)) => format!("{command} {}", folder.quoted(file)),
            _ => line.to_owned(),
        };
        console.attempt(&line).unwrap_or_else(|failure| panic!("{}: `{line}`: {failure}", page.display()));
    };
    lines.map(run).count()
}

#[test]
fn the_commands_in_the_manual_run() {
    let pages = [files("..", "md"), files("../docs", "md")].concat();
    assert!(pages.iter().map(|page| run_page(page, &Folder::with(&[]))).sum::<usize>() > 0);
}

#[test]
fn the_tutorials_test_fails_when_its_tuning_is_taken_out_of_the_file() {
    let folder = Folder::with(&[]);
    run_page(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/tutorial.md"), &folder);
    let test = || labrys_core::console::test(&folder.path("run-1.lab"), &folder.configs());
    assert_eq!(test(), Ok(()));
    folder.write("NPCs.json", "{}");
    let failure = test().unwrap_err().to_string();
    assert!(failure.contains("minotaur.charge.windupDuration was 3.9 and is now 2.5"), "{failure}");
}
