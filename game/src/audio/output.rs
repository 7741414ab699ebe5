use super::device::{Playback, SharedMixer, Trouble};
use crossbeam_channel::{Receiver, Sender, bounded, select, tick};
use labrys_sound::{Command, MixerHandle};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How often to look for a device that has come, or one that has stopped without a word.
const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// The sound that a device asks for at a time. It holds about two such pieces, which is the delay.
const SHORTEST_PERIOD: Duration = Duration::from_millis(10);
const LONGEST_PERIOD: Duration = Duration::from_millis(40);
/// Two gaps within this time show that the machine needs a longer period.
const GAP_MEMORY: Duration = Duration::from_secs(10);

/// The sound card. While there is none, commands go nowhere.
#[derive(Debug)]
pub struct Output {
    commands: Sender<Command>,
}

impl Output {
    /// Opens the default device on a thread of its own, because that and synthesis can take a while.
    pub fn open() -> Self {
        let (commands, inbox) = bounded(1024);
        std::thread::Builder::new().name("sound".into()).spawn(move || Player::new().run(&inbox)).ok();
        Self { commands }
    }

    pub fn send(&self, command: Command) {
        self.commands.try_send(command).ok();
    }
}

/// Keeps one mixer playing on whichever device there is.
struct Player {
    remote: MixerHandle,
    mixer: SharedMixer,
    playback: Option<Playback>,
    period: Duration,
    last_gap: Option<Instant>,
    is_warm: bool,
}

impl Player {
    fn new() -> Self {
        let (remote, mixer) = labrys_sound::mixer();
        let mixer = Arc::new(Mutex::new(mixer));
        Self { remote, mixer, playback: None, period: SHORTEST_PERIOD, last_gap: None, is_warm: false }
    }

    fn run(mut self, inbox: &Receiver<Command>) {
        // Another card is tried only now. Taking one later would keep it from a sound server that is restarting.
        let first = Playback::on_default(&self.mixer, self.period);
        self.play_on(first.or_else(|| Playback::on_any_card(&self.mixer)));
        let checks = tick(CHECK_PERIOD);
        loop {
            let troubles = self.playback.as_ref().map_or_else(crossbeam_channel::never, Playback::troubles);
            select! {
                recv(inbox) -> command => match command {
                    Ok(command) if self.playback.is_some() => self.remote.send(command),
                    // The game repeats every command that is a state, so nothing need be kept.
                    Ok(_) => {}
                    Err(_) => return,
                },
                recv(troubles) -> trouble => match trouble {
                    Ok(Trouble::Gap) => self.note_gap(),
                    // The next check opens it again, so a device that always fails costs little.
                    Ok(Trouble::Lost) | Err(_) => self.playback = None,
                },
                recv(checks) -> _ => self.check(),
            }
        }
    }

    fn check(&mut self) {
        self.playback.take_if(|playback| playback.has_stalled());
        if self.playback.as_ref().is_none_or(|playback| !playback.is_default) {
            self.play_on(Playback::on_default(&self.mixer, self.period));
        }
    }

    fn note_gap(&mut self) {
        let is_frequent = self.last_gap.replace(Instant::now()).is_some_and(|last| last.elapsed() < GAP_MEMORY);
        if is_frequent && self.period < LONGEST_PERIOD && self.playback.take_if(|it| it.is_default).is_some() {
            (self.period, self.last_gap) = (self.period * 2, None);
            self.check();
        }
    }

    fn play_on(&mut self, playback: Option<Playback>) {
        let Some(playback) = playback else { return };
        self.playback = Some(playback);
        if !std::mem::replace(&mut self.is_warm, true) {
            self.remote.warm_up();
        }
    }
}
