//! Sound and graphics libraries write straight to stderr, which would land on top of the inspector.

use std::io;

/// While this lives, a stderr that is a terminal leads nowhere. One that leads to a file is left alone.
pub struct Muted {
    #[cfg(unix)]
    original: Option<std::os::fd::OwnedFd>,
}

#[cfg(unix)]
impl Muted {
    pub fn stderr() -> io::Result<Self> {
        use std::io::IsTerminal;
        use std::os::fd::AsFd;
        if !io::stderr().is_terminal() {
            return Ok(Self { original: None });
        }
        let original = io::stderr().as_fd().try_clone_to_owned()?;
        rustix::stdio::dup2_stderr(std::fs::File::options().write(true).open("/dev/null")?)?;
        Ok(Self { original: Some(original) })
    }
}

#[cfg(unix)]
impl Drop for Muted {
    fn drop(&mut self) {
        if let Some(original) = &self.original {
            rustix::stdio::dup2_stderr(original).ok();
        }
    }
}

#[cfg(not(unix))]
impl Muted {
    pub fn stderr() -> io::Result<Self> {
        Ok(Self {})
    }
}
