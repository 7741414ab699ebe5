use crossbeam_channel::{Receiver, Sender, bounded};
use labrys_core::config::ConfigFiles;
use labrys_core::console::{Command, Move};
use labrys_core::world::Player;
use labrys_core::{Console, World};
use std::path::{Path, PathBuf};

/// How many ticks the replay may run ahead of the window.
const LEAD: usize = 256;

/// The ghost of a best run.
pub(super) struct BestRunGhost {
    /// Holds the ghost as its player. Nothing else in it is drawn.
    shown: World,
    /// The hero at each time on the level's clock, as far as the replay has come.
    path: Vec<Player>,
    replayed: Receiver<Player>,
}

impl BestRunGhost {
    /// Replays a recording on another thread. One that is missing or plays differently now makes no ghost.
    pub fn replay(recording: PathBuf, world: &World) -> Self {
        let (sender, replayed) = bounded(LEAD);
        std::thread::Builder::new().name("ghost".into()).spawn(move || trace(&recording, &sender)).ok();
        let mut shown = world.clone();
        shown.player = None;
        Self { shown, path: Vec::new(), replayed }
    }

    /// Puts the ghost where it was at this world's time.
    pub fn follow(&mut self, world: &World) {
        let time = world.progress.clock.0 as usize;
        self.path.extend(self.replayed.try_iter().take((time + 1).saturating_sub(self.path.len())));
        self.shown.player = self.path.get(time).cloned();
        self.shown.tick = world.tick;
    }

    pub fn world(&self) -> Option<&World> {
        self.shown.player.is_some().then_some(&self.shown)
    }
}

/// Sends the hero once for each time on the clock, until the exit or until nobody is listening.
fn trace(recording: &Path, path: &Sender<Player>) -> Option<()> {
    let mut console = Console::new(ConfigFiles::new(None)).ok()?;
    console.execute(Command::Open(recording.into()), &mut drop).ok()?;
    let end = console.world().progress.completed?;
    console.execute(Move::Goto(0), &mut drop).ok()?;
    let mut sent = 0;
    while console.world().tick <= end {
        while sent <= console.world().progress.clock.0 {
            path.send(console.world().player.clone()?).ok()?;
            sent += 1;
        }
        console.tick().ok()?;
    }
    Some(())
}
