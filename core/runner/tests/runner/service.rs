use crate::support::play;
use labrys_core::console::{Command, quote};
use labrys_core::{Button, Buttons, RefusalKind};
use labrys_runner::{Clock, Frame, Launch, Link, Request, Runner};
use std::sync::Arc;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Client {
    link: Link,
    pub frame: Arc<Frame>,
    runner: Runner,
}

impl Client {
    pub fn start(launch: Launch) -> Self {
        let runner = Runner::start(launch).unwrap();
        let link = runner.link();
        let mut client = Self { frame: link.frames.try_recv().unwrap(), link, runner };
        client.run("arena 200");
        client
    }

    pub fn run(&mut self, script: &str) {
        for line in script.lines() {
            let answer = self.link.call(command(line)).unwrap();
            answer.outcome.unwrap();
            self.frame = answer.frame;
        }
    }

    fn send(&self, requests: impl IntoIterator<Item = Request>) {
        assert!(requests.into_iter().all(|request| self.link.send(request).is_some()));
    }

    #[track_caller]
    pub fn wait_for(&mut self, condition: impl Fn(&Frame) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !condition(&self.frame) {
            self.frame = self.link.frames.recv_deadline(deadline).unwrap();
        }
    }
}

fn command(line: &str) -> Request {
    Request::Command(Command::parse(line).unwrap().unwrap())
}

fn eventually(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn keys(button: Button) -> [Request; 2] {
    [Request::Buttons(button.into()), Request::Buttons(Buttons::NONE)]
}

#[test]
fn a_client_that_never_reads_or_has_gone_stalls_nothing_and_loses_no_event() {
    let mut client = Client::start(Launch::default());
    let asleep = client.runner.link();
    drop(client.runner.link());
    client.run("tap jump\nbreak tick == 90");
    client.send([Request::Speed(8.0), Request::Play]);
    client.wait_for(|frame| frame.world.tick == 90 && frame.clock == Clock::Paused);
    assert_eq!(client.frame.breakpoints[0].hits, 1);
    drop(client);
    let newest = asleep.frames.recv().unwrap();
    assert_eq!((newest.world.tick, newest.log.get(0).unwrap().name()), (90, "jumped"));
    assert!(asleep.frames.recv().is_err() && asleep.answers.recv().is_err());
}

#[test]
fn a_press_shorter_than_a_tick_counts_once_and_takes_over_a_replay() {
    let mut client = Client::start(Launch::default());
    client.run("hold right\nstep 100\ngoto 10");
    client.send(keys(Button::Jump));
    client.run("step\nstep\nstep 60\nexpect player.x < 4");
    assert_eq!(client.frame.log.during(0..=99).filter(|event| event.name() == "jumped").count(), 1);
    assert_eq!(client.frame.branches.len(), 2);
}

#[test]
fn moving_the_cursor_pauses_and_a_watch_gets_its_plot() {
    let mut client = Client::start(Launch { playing: true, ..Launch::default() });
    client.run("watch tick * 2\ngoto 1000");
    assert_eq!(client.frame.clock, Clock::Paused);
    client.wait_for(|frame| frame.watches[0].plot.last() == Some(&Some(2000.0)));
    assert_eq!(client.frame.watches[0].plot[0], Some(1402.0));
}

#[test]
fn long_work_shows_progress_and_can_be_cancelled() {
    let mut client = Client::start(Launch::default());
    client.run(&"spawn minotaur 90 0\n".repeat(500));
    client.send([command("step 10000000")]);
    eventually(|| client.link.monitor.progress().is_some());
    client.link.monitor.cancel();
    assert_eq!(client.link.answers.recv().unwrap().outcome.unwrap_err().into_cause().kind, RefusalKind::Cancelled);
    client.run("expect tick < 10000000\nstep");
}

#[test]
fn holding_the_thread_shows_the_past_and_releasing_it_records_an_edit() {
    let mut client = Client::start(Launch::default());
    client.run("set config.player.thread.seconds 0.5\nhold right\nstep 100");
    client.send([Request::Play, Request::Thread(true)]);
    client.wait_for(|frame| frame.clock == Clock::Rewinding(labrys_core::Ticks(30)));
    assert_eq!(client.frame.world.tick + 30, client.frame.script.end);
    assert_eq!(client.frame.world.progress.clock.0, client.frame.script.end);
    client.send([Request::Thread(false)]);
    client.wait_for(|frame| frame.world.threads_left() == 2);
}

#[test]
fn a_saved_config_reloads_as_an_edit_and_a_bad_one_leaves_the_last_good_in_force() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::start(Launch { configs: Some(folder.path().into()), ..Launch::default() });
    let speed = |frame: &Frame| frame.world.config.player().speed.get();
    client.run("set config.player.health 77\nstep 10");
    std::fs::write(folder.path().join("player.json"), "{\"speed\": 9}").unwrap();
    client.wait_for(|frame| speed(frame) == 9.0);
    std::fs::write(folder.path().join("player.json"), "{\"speed\": -9}").unwrap();
    client.wait_for(|frame| {
        frame.notice.as_ref().is_some_and(|notice| notice.bad && notice.text.contains("player.json:1"))
    });
    client.run("expect config.player.speed == 9 && config.player.health == 77\nback\nexpect config.player.speed != 9");
}

#[test]
fn a_saved_map_reloads_around_the_player() {
    let folder = tempfile::tempdir().unwrap();
    for path in labrys_assets::list("levels") {
        std::fs::write(folder.path().join(path.rsplit('/').next().unwrap()), labrys_assets::read(&path).unwrap())
            .unwrap();
    }
    let (map, mut client) = (folder.path().join("proving-ground.tmx"), Client::start(Launch::default()));
    client.run(&format!("level {}\nstep 5\nset player.health 42", quote(&map)));
    std::fs::write(&map, std::fs::read_to_string(&map).unwrap().replace("name=\"minotaur\"", "name=\"bull\"")).unwrap();
    client.wait_for(|frame| frame.world.actor("bull".into()).is_some());
    client.run("expect minotaur == null && player.health == 42\nback\nexpect bull == null && minotaur.alive");
}

#[test]
fn the_journal_holds_every_branch_watch_and_expect() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::start(Launch { journal: Some(folder.path().into()), ..Launch::default() });
    let journal = client.runner.journal();
    let open = || journal.path().and_then(|path| std::fs::read_to_string(path).ok()).map(|text| play(&text));
    for script in [
        "hold right\nstep 70\nexpect player.x > 8",
        "set player.health 5\nwatch player.x\nbreak died",
        "step 9\ntap jump\nstep 3000",
        "goto 20\nset player.x 9\ngoto 130\nrename b1 moved",
        "goto 1\nhold left\nstep",
    ] {
        client.run(script);
        eventually(|| open().is_some_and(|console| console.hash() == client.frame.world.hash()));
    }
    let branches = client.frame.branches.to_vec();
    drop(client);
    let mut opened = open().unwrap();
    assert_eq!(opened.0.history().branches().collect::<Vec<_>>(), branches);
    opened.run("branch main\ngoto 3079\nexpect player.health == 5");
    let text = crate::support::saved(&mut opened);
    assert!(["expect player.x > 8", "watch player.x", "break died"].iter().all(|line| text.contains(line)));
}

#[test]
fn restarts_cost_no_older_journal() {
    let folder = tempfile::tempdir().unwrap();
    let launch = Launch { journal: Some(folder.path().into()), ..Launch::default() };
    let mut first = Client::start(launch.clone());
    first.run("step 5000");
    let journal = first.runner.journal();
    drop(first);
    Client::start(launch).run(&"restart\nstep\n".repeat(40));
    play(&std::fs::read_to_string(journal.path().unwrap()).unwrap()).run("expect tick == 5000");
}

#[test]
#[cfg(unix)]
fn a_linked_config_a_tileset_and_a_remade_folder_all_reload() {
    let folder = crate::support::Folder::with(&[("elsewhere/hero.json", "{}"), ("c/NPCs.json", "{}")]);
    std::os::unix::fs::symlink(folder.path("elsewhere/hero.json"), folder.path("c/player.json")).unwrap();
    let shipped = |name| String::from_utf8(labrys_assets::read(name).unwrap().into()).unwrap();
    let tileset = shipped("levels/terrain.tsx");
    folder.write("terrain.tsx", &tileset);
    folder.write("my.tmx", &shipped("levels/proving-ground.tmx"));
    let mut client = Client::start(Launch { configs: Some(folder.path("c")), ..Launch::default() });
    client.run(&format!("level {}", folder.quoted("my.tmx")));
    let speed = |frame: &Frame| frame.world.config.player().speed.get();

    folder.write("elsewhere/hero.json", "{\"speed\": 9}");
    client.wait_for(|frame| speed(frame) == 9.0);
    folder.write("terrain.tsx", &tileset.replace("\"hazard\"", "\"slow\""));
    client.wait_for(|frame| frame.world.level.blocks.iter().all(|block| block.kind.to_string() != "hazard"));
    std::fs::remove_dir_all(folder.path("c")).unwrap();
    std::fs::create_dir(folder.path("c")).unwrap();
    client.wait_for(|frame| frame.notice.as_ref().is_some_and(|notice| notice.bad));
    assert_eq!(speed(&client.frame), 9.0);
    folder.write("c/NPCs.json", "{}");
    folder.write("c/player.json", "{\"speed\": 4}");
    client.wait_for(|frame| speed(frame) == 4.0);
}

#[test]
fn a_journal_that_cannot_be_written_is_reported_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut client = Client::start(Launch { journal: Some(file.path().join("journal")), ..Launch::default() });
    client.run("step 5");
    client.wait_for(|frame| frame.notice.as_ref().is_some_and(|notice| notice.text.contains("not being journalled")));
    client.run("step 5\nexpect tick == 10");
}

#[test]
fn the_next_start_offers_a_run_that_crashed_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let launch = Launch { journal: Some(folder.path().into()), ..Launch::default() };
    let mut crashing = Client::start(launch.clone());
    let journal = crashing.runner.journal();
    crashing.run("step 500");
    eventually(|| journal.path().is_some());
    assert_eq!(Client::start(launch.clone()).frame.crashed, None, "it is still running");
    journal.note_crash();
    drop(crashing);

    let mut next = Client::start(launch.clone());
    assert_eq!(next.frame.crashed, journal.path());
    next.run(&format!("open {}\nexpect tick == 500", quote(&journal.path().unwrap())));
    drop(next);
    assert_eq!(Client::start(launch).frame.crashed, None);
}

#[test]
fn the_window_plays_on_during_a_find_which_then_moves_the_cursor() {
    let mut client = Client::start(Launch::default());
    client.run(&format!("{}step 60000\ngoto 0", "spawn minotaur 90 0\n".repeat(20)));
    let (inspector, slow) = (client.runner.link(), "size(enemies) + ".repeat(400));
    inspector.send(command(&format!("find {slow}tick == 68000")));
    client.send([Request::Play]);
    client.wait_for(|frame| frame.world.tick > 3);
    assert!(client.frame.world.tick < 60000 && inspector.answers.is_empty());
    let answer = inspector.answers.recv().unwrap();
    assert_eq!((answer.frame.world.tick, answer.frame.clock), (60000, Clock::Paused));
}
