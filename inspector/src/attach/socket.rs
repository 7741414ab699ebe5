//! Where games listen: a file for each, named by its process id, in a folder of the user's own.
//!
//! On Unix that file is the socket. On Windows it is empty, and stands for a named pipe.

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{Listener, ListenerOptions, Name, Stream};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

/// A younger file may belong to a game that is about to listen.
const LEAST_STALE_AGE: Duration = Duration::from_secs(60);

/// The folders in which a game tries to listen, in order.
pub fn socket_folders() -> Vec<PathBuf> {
    [labrys_runner::runtime_folder(), labrys_runner::data_folder()]
        .into_iter()
        .flatten()
        .map(|it| it.join("games"))
        .collect()
}

/// The file of each game, alive or not, with its process id.
pub fn files(folders: &[PathBuf]) -> Vec<(u32, PathBuf)> {
    let entries = folders.iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
    let game = |path: PathBuf| Some((path.file_name()?.to_str()?.strip_suffix(".sock")?.parse().ok()?, path));
    let mut files: Vec<_> = entries.filter_map(|entry| game(entry.path())).collect();
    files.sort();
    // The folders may be the same one.
    files.dedup();
    files
}

/// The end of a connection that is read, which may be on another thread than the one that writes.
pub struct Reader(Arc<Stream>);

impl io::Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self.0).read(buffer)
    }
}

pub fn split(stream: Stream) -> (io::BufReader<Reader>, Arc<Stream>) {
    let stream = Arc::new(stream);
    (io::BufReader::new(Reader(stream.clone())), stream)
}

pub fn connect(file: &Path) -> io::Result<Stream> {
    Stream::connect(name(file)?)
}

/// Listens as this process, and clears away what crashed games have left.
pub fn listen(folder: &Path) -> io::Result<(Listener, PathBuf)> {
    fs::create_dir_all(folder)?;
    let options = only_this_user(folder)?;
    for (id, file) in files(&[folder.to_owned()]) {
        let age = file.metadata().and_then(|about| about.modified()).map(|time| time.elapsed().unwrap_or_default());
        let is_dead = || {
            let dead = [io::ErrorKind::ConnectionRefused, io::ErrorKind::NotFound];
            connect(&file).is_err_and(|error| dead.contains(&error.kind()))
        };
        if (id == std::process::id() || age.is_ok_and(|age| age > LEAST_STALE_AGE)) && is_dead() {
            fs::remove_file(file).ok();
        }
    }
    let file = folder.join(format!("{}.sock", std::process::id()));
    let listener = options.name(name(&file)?).reclaim_name(false).create_sync()?;
    show(&file).map(|()| (listener, file))
}

#[cfg(unix)]
use unix::{name, only_this_user, show};
#[cfg(windows)]
use windows::{name, only_this_user, show};

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    pub fn name(file: &Path) -> io::Result<Name<'_>> {
        file.to_fs_name::<interprocess::local_socket::GenericFilePath>()
    }

    /// Some systems ignore the mode of a socket, and none that of its folder.
    pub fn only_this_user<'n>(folder: &Path) -> io::Result<ListenerOptions<'n>> {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o700)).map(|()| ListenerOptions::new())
    }

    pub fn show(file: &Path) -> io::Result<()> {
        fs::set_permissions(file, fs::Permissions::from_mode(0o600))
    }
}

#[cfg(windows)]
mod windows {
    use super::*;
    use interprocess::os::windows::local_socket::ListenerOptionsExt;
    use interprocess::os::windows::security_descriptor::SecurityDescriptor;

    pub fn name(file: &Path) -> io::Result<Name<'_>> {
        let pipe = format!("labrys-{}", file.file_name().unwrap_or_default().to_string_lossy());
        pipe.to_ns_name::<interprocess::local_socket::GenericNamespaced>()
    }

    /// The descriptor grants everything to the pipe's owner, and nothing to anyone else.
    pub fn only_this_user<'n>(_: &Path) -> io::Result<ListenerOptions<'n>> {
        let descriptor = SecurityDescriptor::deserialize(widestring::u16cstr!("D:P(A;;GA;;;OW)"))?;
        Ok(ListenerOptions::new().security_descriptor(descriptor))
    }

    pub fn show(file: &Path) -> io::Result<()> {
        fs::write(file, "")
    }
}
