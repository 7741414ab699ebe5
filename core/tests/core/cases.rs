//! Scripts that must pass: those in `tests/cases`, and those that the manual shows.

use crate::support::play;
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

#[test]
fn the_commands_in_the_manual_run() {
    let (folder, mut shown) = (tempfile::tempdir().unwrap(), 0);
    for page in [files("..", "md"), files("../docs", "md")].concat() {
        let (text, mut lab) = (std::fs::read_to_string(&page).unwrap(), play(""));
        for line in text.split("```lab\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines()) {
            let line = match line.split('#').next().unwrap().trim().split_once(' ') {
                Some((command @ ("save" | "open"), file)) => {
                    format!("{command} {}", folder.path().join(file).display())
                }
                _ => line.to_owned(),
            };
            lab.attempt(&line).unwrap_or_else(|failure| panic!("{}: `{line}`: {failure}", page.display()));
            shown += 1;
        }
    }
    assert!(shown > 0);
}
