use signal_hook::{consts, flag};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

#[cfg(unix)]
const ENDINGS: &[i32] = &[consts::SIGTERM, consts::SIGINT, consts::SIGQUIT, consts::SIGHUP];
#[cfg(not(unix))]
const ENDINGS: &[i32] = consts::TERM_SIGNALS;

/// While this lives, a signal to end is only noted, so that the terminal and the journal can be put in order.
#[derive(Default)]
pub struct Signals {
    caught: Arc<AtomicBool>,
    released: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for &signal in ENDINGS {
            flag::register_conditional_default(signal, signals.released.clone())?;
            flag::register(signal, signals.caught.clone())?;
        }
        Ok(signals)
    }

    pub fn caught(&self) -> bool {
        self.caught.load(SeqCst)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        // A closing terminal often signals twice, and the second must not cut short the ending that the first began.
        self.released.store(!self.caught(), SeqCst);
    }
}
