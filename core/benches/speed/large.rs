//! Every other command, on a small input and on one ten times its size.

use crate::{console, history, timed, tower};
use labrys_core::console::quote;
use std::path::Path;

/// A job's name, its large size, and a function from a size to seconds.
type Job<'j> = (&'j str, usize, &'j dyn Fn(usize) -> f64);

pub fn inputs() {
    let folder = tempfile::tempdir().unwrap();
    let file = quote(&folder.path().join("run.lab"));
    let lines = ["hold right\n", "step\n", "print player.x + 1\n", "set player.x 9\n", "expect tick > 0\n"];
    let script = |count| timed(&mut console(""), &lines.into_iter().cycle().take(count).collect::<String>());
    let with_actors = |command: &'static str| move |count| timed(&mut console(&tower::script(count)), command);
    let branches = |count| {
        (1..=count).map(|tick| format!("branch main\ngoto {}\nset player.x 9\n", tick * 30)).collect::<String>()
    };
    let after_play = |ticks: usize, before: &str, command: &str| {
        let mut console = console(&tower::script(20));
        history::play(&mut console, ticks as u32);
        timed(&mut console, before);
        timed(&mut console, command)
    };
    let jobs: [Job; _] = [
        ("lines of script", 100_000, &script),
        ("config edits", 10_000, &|count| timed(&mut console(""), &"set config.zeus.speed 3\n".repeat(count))),
        ("tiles of map", 1_000_000, &|count| {
            timed(&mut console(""), &format!("level {}", quote(&map(folder.path(), count))))
        }),
        ("actors: spawn", 100_000, &|count| timed(&mut console(""), &tower::script(count))),
        ("actors: hash", 100_000, &with_actors("hash")),
        ("actors: print enemies", 100_000, &with_actors("print enemies")),
        ("actors: why", 100_000, &with_actors("why walker7")),
        ("events: print", 1_000_000, &|count| print_events(count)),
        ("branches: fork", 100, &|count| after_play(36_000, "", &branches(count))),
        ("ticks: save", 216_000, &|ticks| after_play(ticks, "", &format!("save {file}"))),
        ("ticks: open", 216_000, &|ticks| after_play(ticks, &format!("save {file}"), &format!("open {file}"))),
        ("ticks: rfind, no match", 216_000, &|ticks| after_play(ticks, "", "rfind player.health < 0")),
        ("ticks: diff, no match", 216_000, &|ticks| after_play(ticks, "goto 0\nset config.zeus.speed 1", "diff")),
    ];
    println!("\nLarge inputs, and a tenth of each, in milliseconds.");
    for (name, size, job) in jobs {
        let [small, large] = [size / 10, size].map(|size| job(size) * 1e3);
        println!("{size:>10} {name:<24} {large:>9.1} {small:>9.1}");
    }
}

fn print_events(count: usize) -> f64 {
    let mut console = console(&tower::script(2_000));
    while console.history().log().indices().end < count {
        timed(&mut console, "step 20");
    }
    timed(&mut console, "events")
}

/// A square map in which a scattered third of the tiles are solid, so that few of them merge.
fn map(folder: &Path, tiles: usize) -> std::path::PathBuf {
    let (side, path) = (tiles.isqrt(), folder.join("large.tmx"));
    let cells: Vec<_> = (0..side * side)
        .map(|cell| if cell >= 2 * side && (cell * cell / 7 + cell / 3) % 3 == 0 { "1" } else { "0" })
        .collect();
    let text = format!(
        r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="1" columns="0"><tile id="0" type="solid"/></tileset>
        <layer id="1" name="terrain" width="{side}" height="{side}"><data encoding="csv">{}</data></layer>
        <objectgroup id="2" name="actors"><object id="1" type="player" x="64" y="64"><point/></object></objectgroup></map>"#,
        cells.join(",")
    );
    std::fs::write(&path, text).unwrap();
    path
}
