use super::folders::reserve;
use labrys_core::{Refusal, config, text};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Something kept in a JSON file of its own.
pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned + JsonSchema {
    /// The name of the file, without `.json`.
    const NAME: &str;
    /// The format that it is written in. Every earlier one must still open.
    const VERSION: u32 = 1;
}

/// A value and its file. A problem with the file never stops play: it is kept for [`Store::take_problems`].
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
        if let Some(Err(refusal)) = folder.map(|folder| store.catch_up(&folder)) {
            store.problems.push(format!("Your {} could not be read. {refusal}", T::NAME));
        }
        store
    }

    /// Changes the value as the file has it now, so that what another game or a person saved is kept, and saves it.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        let folder = self.folder.clone().ok_or_else(|| Refusal::new("There is no home folder."));
        let _lock = folder.as_ref().ok().and_then(|folder| Self::lock(folder).ok());
        let old = folder.and_then(|folder| Ok((Self::path(&folder), self.catch_up(&folder)?)));
        change(&mut self.value);
        if !self.is_saved()
            && let Err(refusal) = old.and_then(|(path, bytes)| self.save(&path, bytes))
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

    /// The changes that the file does not have yet.
    fn unsaved(&self) -> serde_json::Value {
        config::difference(&json!(self.base), &json!(self.value)).unwrap_or(json!({}))
    }

    fn save(&mut self, path: &Path, old: Option<Vec<u8>>) -> Result<(), Refusal> {
        // Only what has changed is rewritten, so that a person's comments stay.
        let whole = || Ok(format!("{:#}\n", json!(Versioned { version: T::VERSION, value: &self.value })).into_bytes());
        let mut change = self.unsaved();
        if T::VERSION > 1 {
            // The file may be of an earlier format until now.
            change["version"] = T::VERSION.into();
        }
        text::write(path, &old.map_or_else(whole, |old| config::patch_json(&old, &change))?)?;
        self.base = self.value.clone();
        Ok(())
    }

    /// Keeps another game from saving in between. The lock is a file of its own, because saving replaces the other.
    fn lock(folder: &Path) -> std::io::Result<File> {
        fs::create_dir_all(folder)?;
        File::create(folder.join(format!(".{}.lock", T::NAME))).and_then(|file| file.lock().map(|()| file))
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
                let mut value = json!(theirs);
                json_patch::merge(&mut value, &self.unsaved());
                (self.value, self.base) = (serde_json::from_value(value).map_err(Refusal::new)?, theirs);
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
        if !self.is_saved() {
            self.change(|_| ());
        }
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
    if let Some(newer) =
        version.and_then(|(_, version)| version.as_f64()).filter(|&version| version > T::VERSION.into())
    {
        return Err(Refusal::new(format!("its format {newer} is from a newer Labrys")));
    }
    let mut schema = schemars::schema_for!(T).to_value();
    schema["properties"]["version"] = json!({ "type": "integer", "minimum": 1 });
    serde_path_to_error::deserialize(config::read_json(&text, &schema)?).map_err(Refusal::new)
}
