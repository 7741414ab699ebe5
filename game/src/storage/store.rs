use super::folders::reserve;
use labrys_core::{Refusal, config, text};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const VERSION: u32 = 1;
/// How long to wait for another game's save. One that has hung must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Something kept in a JSON file of its own.
pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned + JsonSchema {
    /// The name of the file, without `.json`.
    const NAME: &str;

    /// Takes in what another game, or a person, has saved since the file held `base`.
    fn merge(&mut self, base: &Self, theirs: Self);
}

/// A value and its file. Trouble with the file never stops play: it is kept for [`Store::take_problems`].
#[derive(Debug)]
pub struct Store<T: Stored> {
    value: T,
    /// What the file held when it was last read or written.
    base: T,
    folder: Option<PathBuf>,
    problems: Vec<String>,
}

impl<T: Stored> Store<T> {
    /// Reads the file in a folder. With no folder, the value lasts as long as the game.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut store = Self { value: T::default(), base: T::default(), folder: folder.clone(), problems: Vec::new() };
        if let Some(folder) = folder.filter(|folder| Self::path(folder).exists()) {
            // A read-only folder cannot be locked, and can still be read.
            let _lock = Self::lock(&folder);
            if let Err(refusal) = store.catch_up(&folder) {
                store.problems.push(format!("Your {} could not be read. {refusal}", T::NAME));
            }
        }
        store
    }

    /// Changes the value and saves it.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        if !self.is_saved()
            && let Err(refusal) = self.save()
        {
            self.problems.push(format!("Your {} could not be saved. {refusal}", T::NAME));
        }
    }

    /// Whether the file has every change.
    pub fn is_saved(&self) -> bool {
        self.value == self.base
    }

    /// What has gone wrong since the last call, in words for the player.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn path(folder: &Path) -> PathBuf {
        folder.join(format!("{}.json", T::NAME))
    }

    fn save(&mut self) -> Result<(), Refusal> {
        let folder = self.folder.clone().ok_or_else(|| Refusal::new("There is no home folder."))?;
        let path = Self::path(&folder);
        let _lock = Self::lock(&folder).map_err(|error| text::unwritable(&path, error))?;
        let bytes = match self.catch_up(&folder)? {
            // Only what has changed is rewritten, so that a person's comments stay.
            Some(old) => match config::difference(&json!(self.base), &json!(self.value)) {
                Some(change) => config::patch_json(&old, &change)?,
                None => old,
            },
            None => format!("{:#}\n", json!(Versioned { version: VERSION, value: &self.value })).into_bytes(),
        };
        text::write(&path, &bytes)?;
        self.base = self.value.clone();
        Ok(())
    }

    /// The lock is a file of its own, because saving replaces the other.
    fn lock(folder: &Path) -> io::Result<File> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(format!(".{}.lock", T::NAME)))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => return Err(io::Error::other("another game has it locked")),
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => return Err(error),
                _ => return Ok(file),
            }
        }
    }

    /// Merges in what the file holds now, and returns its bytes if it is there and sound. If this works, nothing
    /// is lost by writing the file.
    fn catch_up(&mut self, folder: &Path) -> Result<Option<Vec<u8>>, Refusal> {
        let path = Self::path(folder);
        if !path.try_exists().map_err(|error| Refusal::new(error).in_file(&path))? {
            return Ok(None);
        }
        let bytes = text::read_bytes(&path)?;
        match parse::<T>(&bytes) {
            Ok(theirs) => {
                self.value.merge(&self.base, theirs.clone());
                self.base = theirs;
                Ok(Some(bytes))
            }
            Err(mistake) => {
                let aside = reserve(folder, |number| format!("{}.set-aside-{number}.json", T::NAME))
                    .and_then(|aside| fs::rename(&path, &aside).map(|()| aside))
                    .map_err(|_| mistake.clone().in_file(&path))?;
                self.problems.push(format!("Your {} file was set aside as {} ({mistake}).", T::NAME, aside.display()));
                self.base = T::default();
                Ok(None)
            }
        }
    }
}

impl<T: Stored> Drop for Store<T> {
    /// A last try for changes that could not be saved before.
    fn drop(&mut self) {
        self.change(|_| ());
    }
}

impl<T: Stored> std::ops::Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    value: T,
}

fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Refusal> {
    let text = text::decode(bytes)?;
    // The version comes first, because a newer file is likely to have keys that this version would refuse.
    let anything = config::read_json(&text, &json!({}))?;
    let mut fields = anything.as_object().into_iter().flatten();
    let version = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case("version"));
    if let Some(newer) = version.and_then(|(_, version)| version.as_f64()).filter(|&version| version > VERSION.into()) {
        return Err(Refusal::new(format!("its format {newer} is from a newer Labrys")));
    }
    let mut schema = schemars::schema_for!(T).to_value();
    schema["properties"]["version"] = json!({ "type": "integer", "minimum": 1 });
    serde_path_to_error::deserialize(config::read_json(&text, &schema)?).map_err(Refusal::new)
}
