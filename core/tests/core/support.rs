use labrys_core::Console;
use labrys_core::config::ConfigFiles;
use labrys_core::console::{Failure, quote};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// A console whose every line is expected to work.
pub struct ConsoleHarness(pub Console);

/// Plays a script in a fresh console.
#[track_caller]
pub fn play(script: &str) -> ConsoleHarness {
    let mut console = ConsoleHarness(Console::new(ConfigFiles::default()).unwrap());
    console.run(script);
    console
}

impl ConsoleHarness {
    pub fn attempt(&mut self, script: &str) -> Result<Vec<Value>, Failure> {
        let mut printed = Vec::new();
        self.0.run_script(Path::new("test.lab"), script, &mut |reply| printed.push(reply.into_json())).map(|()| printed)
    }

    #[track_caller]
    pub fn run(&mut self, script: &str) -> Vec<Value> {
        self.attempt(script).unwrap_or_else(|failure| panic!("{failure}"))
    }

    /// The one value that a script prints.
    #[track_caller]
    pub fn ask(&mut self, script: &str) -> Value {
        let [value] = self.run(script).try_into().unwrap();
        value
    }

    pub fn hash(&self) -> String {
        self.0.world().hash()
    }

    /// The message with which a line is refused, after checking that it changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> String {
        let state = |console: &Self| (console.hash(), console.0.history().branches().collect::<Vec<_>>());
        let before = state(self);
        let failure = self.attempt(line).expect_err(line);
        assert_eq!(failure.exit_code(), 2, "{failure}");
        assert_eq!(state(self), before, "`{line}` changed something");
        failure.to_string()
    }

    #[track_caller]
    pub fn refuses(&mut self, line: &str, parts: &[&str]) {
        let message = self.refusal(line);
        assert!(
            parts.iter().all(|part| message.contains(part)),
            "`{line}` gave `{message}`, which lacks one of {parts:?}"
        );
    }

    /// One entity's events up to the cursor, such as `1 chargeStart, 151 chargeRushStart`.
    pub fn events_of(&mut self, entity: &str) -> String {
        let events = self.run("events").into_iter().filter(|event| event["entity"] == entity);
        events
            .map(|event| format!("{} {}", event["tick"], event["event"].as_str().unwrap()))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The ticks of every event with this name, up to the cursor.
    pub fn ticks_of(&mut self, name: &str) -> Vec<u64> {
        self.run("events")
            .iter()
            .filter(|event| event["event"] == name)
            .map(|event| event["tick"].as_u64().unwrap())
            .collect()
    }
}

/// A folder of configs, maps and scripts that is deleted afterwards.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A file's path as a command's argument.
    pub fn quoted(&self, name: &str) -> String {
        quote(&self.path(name))
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn configs(&self) -> ConfigFiles {
        ConfigFiles::new(Some(self.0.path().into()))
    }

    /// Plays a script with this as the config folder.
    #[track_caller]
    pub fn play(&self, script: &str) -> ConsoleHarness {
        let mut console = ConsoleHarness(Console::new(self.configs()).unwrap());
        console.run(script);
        console
    }
}

/// The path of a file in the checkout, from the core's folder, as a command's argument.
pub fn shipped(path: &str) -> String {
    quote(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

/// The text that `save` writes.
pub fn saved(console: &mut ConsoleHarness) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a \"run\" #1 Λ.lab");
    console.run(&format!("save {}", quote(&path)));
    std::fs::read_to_string(path).unwrap()
}
