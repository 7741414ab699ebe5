//! Worlds and menus to draw.

use labrys_core::config::ConfigFiles;
use labrys_core::{Console, Ticks};
use labrys_picture::{
    Award, Card, Frieze, Hint, Keys, Layout, Medal, Menu, Painter, Picture, Pixmap, Row, Scene, Shard, Size, Stat,
    Value, View,
};

pub const SMALL: Size = Size { width: 640, height: 360 };
static NO_KEYS: Keys = Keys(Vec::new());

/// A console that has run these commands, which are separated by semicolons.
pub fn play(commands: &str) -> Console {
    let mut console = Console::new(ConfigFiles::new(None)).unwrap();
    run(&mut console, commands);
    console
}

pub fn run(console: &mut Console, commands: &str) {
    for line in commands.split(';') {
        console.run(line.trim(), &mut |_| {}).unwrap_or_else(|failure| panic!("{line}: {failure}"));
    }
}

pub fn scene(console: &Console) -> Scene<'_> {
    Scene::new(console.world(), console.history().log(), &NO_KEYS)
}

pub fn painter() -> Painter {
    Painter::new().unwrap()
}

pub fn paint(painter: &mut Painter, scene: Scene) -> Picture {
    painter.paint(&View { scene: Some(scene), ..View::default() }, SMALL)
}

pub fn render(painter: &mut Painter, scene: Scene) -> Pixmap {
    painter.render(&View { scene: Some(scene), ..View::default() }, SMALL).unwrap()
}

/// One menu of each layout.
pub fn menus() -> Vec<Menu> {
    let plain = |labels: &[&str]| labels.iter().map(|&label| Row::new(label, Value::None)).collect();
    let card = |number: u32| Card {
        title: ["The Gates of Knossos", "Bull Run", "The Potters' Hall", "Asterion"][number as usize % 4].into(),
        best: (number < 8).then_some(Ticks(4000 + 777 * number)),
        earlier: number == 2,
        medals: [Medal::Time, Medal::NoHit, Medal::NoAxe].into_iter().zip((0..).map(|it| it < number % 4)).collect(),
        secret: number.is_multiple_of(3),
        locked: number > 9,
    };
    let stat = |label: &str, value: &str, highlighted| Stat { label: label.into(), value: value.into(), highlighted };
    let stats = vec![stat("Time", "1:07.25", true), stat("Deaths", "2", false), stat("Secret", "Not found", false)];
    let story = vec!["The last bolt falls wide, and for the first time the sky over Olympus is quiet.".into(); 3];
    let award = |medal, won| Award { medal, won, name: "Swift".into(), condition: "Within 1:05".into() };
    let awards = vec![award(Medal::Time, true), award(Medal::NoHit, false)];
    let menus = [
        Menu::new(Layout::Title, "Labrys", plain(&["Continue", "Levels", "Proving ground", "Options", "Quit"])),
        Menu::new(Layout::Levels((0..12).map(card).collect()), "Levels", plain(&["Back"])),
        options(),
        Menu::new(
            Layout::Results(stats.clone(), awards),
            "The Gates of Knossos",
            plain(&["Next level", "Play again", "Title"]),
        ),
        Menu::new(Layout::Difficulty(story.clone()), "Begin", plain(&["Easy", "Normal", "Hard"])),
        Menu::new(Layout::Frieze(Frieze::Prologue, story), "The thread", plain(&["Go on"])),
        vase(|number| number % 2 == 0),
        Menu::new(Layout::Totals(stats.clone()), "The end", plain(&["Credits", "The vase", "Title"])),
        Menu::new(Layout::Credits(stats), "Labrys", plain(&["Back"])),
    ];
    let hints = vec![Hint { key: "Enter".into(), action: "Choose".into() }];
    menus
        .map(|menu| Menu { caption: "A line below the heading".into(), hints: hints.clone(), selected: 1, ..menu })
        .into()
}

pub fn vase(found: impl Fn(usize) -> bool) -> Menu {
    let shards = (0..12).map(|number| Shard { found: found(number), text: "A line of the story".into() });
    Menu::new(Layout::Vase(shards.collect()), "The vase", vec![Row::new("Back", Value::None)])
}

/// A list that is longer than the screen.
pub fn options() -> Menu {
    let values = [
        Value::Slider(0.7),
        Value::Choice("Normal".into()),
        Value::Keys(vec!["Space".into(), "←".into()]),
        Value::Text("Press a key".into()),
        Value::None,
    ];
    let row = |(number, value)| Row { enabled: number != 4, ..Row::new(format!("Option {number}"), value) };
    Menu::new(Layout::List, "Options", values.into_iter().cycle().take(30).enumerate().map(row).collect())
}
