//! From a line of text to a command.

use super::words::{self, Words};
use super::{COMMANDS, Usage};
use crate::base::refusal::refuse;
use crate::config::{self, Difficulty, Document, Points, Side, TickCount, TickSpan};
use crate::edit::{Edit, SETTABLE};
use crate::level::{Block, BlockKind};
use crate::query::Expression;
use crate::{Button, Buttons, Name, Rect, Refusal, Tick, Ticks, Vec2, text};
use serde_json::Value;
use std::path::PathBuf;

/// Long enough to see, and short enough to be a tap.
const TAP_TICKS: f64 = 6.0;
const MOST_SWEPT: usize = 10_000;

#[derive(Debug, Clone)]
pub(crate) enum Command {
    Start(Start),
    Difficulty(Difficulty),
    Edit(Edit),
    /// A `spawn` that leaves the name to the console.
    Spawn {
        kind: Name,
        at: Vec2,
    },
    Hold(Buttons),
    Tap(Button, Ticks),
    Move(Move),
    WatchlistChange(WatchlistChange),
    Ask(Question),
    Branch(BranchCommand),
    Expect(Expression),
    Unexpect,
    Save(PathBuf),
    Open(PathBuf),
    WriteBack,
}

/// Ways to begin a new history.
#[derive(Debug, Clone)]
pub(crate) enum Start {
    Arena(f64),
    Level(String),
    /// The same level, with a new seed if one is given.
    Again(Option<u64>),
}

/// Ways to move the cursor.
#[derive(Debug, Clone)]
pub(crate) enum Move {
    Step(Ticks),
    Back(Ticks),
    Goto(Tick),
    Until(Expression),
    Find(Expression),
    Rfind(Expression),
}

/// Changes to the watches and breakpoints, which are numbered from 1.
#[derive(Debug, Clone)]
pub(crate) enum WatchlistChange {
    Watch(Expression),
    Unwatch(usize),
    Break(Expression),
    Unbreak(usize),
    Enable(usize, bool),
}

#[derive(Debug, Clone)]
pub(crate) enum Question {
    Print(Expression),
    Events,
    Hash,
    Why(Name),
    Diff(Option<String>),
    Sweep { values: Vec<Value>, edits: Vec<Edit>, result: Expression },
    Branches,
}

#[derive(Debug, Clone)]
pub(crate) enum BranchCommand {
    Switch(String),
    Rename(String, String),
    Delete(String),
    Compare(Option<String>),
}

impl Command {
    /// `None` for a line with only blanks or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Refusal> {
        let mut words = Words(words::without_comment(line));
        if words.0.contains(|letter: char| letter.is_control() && letter != '\t') {
            refuse!("a command cannot hold a control character");
        }
        let Some(first) = words.next() else { return Ok(None) };
        let Some(Usage { name, arguments, .. }) = COMMANDS.iter().find(|usage| usage.name.eq_ignore_ascii_case(first))
        else {
            return Err(Refusal::unknown("command", first, COMMANDS.iter().map(|usage| usage.name)));
        };
        let command = parse_arguments(name, &mut words).and_then(|command| words.finish().map(|()| Some(command)));
        command.map_err(|refusal| Refusal::new(refusal.cause).about(format!("{name} {arguments}").trim_end()))
    }
}

fn parse_arguments(name: &str, words: &mut Words) -> Result<Command, Refusal> {
    let expression = |words: &mut Words| Expression::parse(words.rest("EXPR")?);
    let ticks = |words: &mut Words| words.number_or::<TickCount>("N", 1.0).map(|count| Ticks(count.get()));
    let index = |words: &mut Words| words.number::<Points>("N").map(|number| number.get() as usize);
    let branch = |words: &mut Words| words.word("BRANCH").map(String::from);
    Ok(match name {
        "arena" => Command::Start(Start::Arena(words.number::<Side>("W")?.get())),
        "level" => Command::Start(Start::Level(words.path("NAME")?)),
        "restart" => Command::Start(Start::Again(None)),
        "seed" => Command::Start(Start::Again(Some(seed(words.word("N")?)?))),
        "difficulty" => Command::Difficulty(text::variant("difficulty", words.word("the difficulty")?)?),
        "spawn" => spawn(words)?,
        "hold" => Command::Hold(std::iter::from_fn(|| words.next()).map(button).collect::<Result<_, _>>()?),
        "tap" => {
            Command::Tap(button(words.word("BUTTON")?)?, Ticks(words.number_or::<TickSpan>("TICKS", TAP_TICKS)?.get()))
        }
        "step" => Command::Move(Move::Step(ticks(words)?)),
        "back" => Command::Move(Move::Back(ticks(words)?)),
        "goto" => Command::Move(Move::Goto(words.number::<TickCount>("TICK")?.get())),
        "until" => Command::Move(Move::Until(expression(words)?)),
        "find" => Command::Move(Move::Find(expression(words)?)),
        "rfind" => Command::Move(Move::Rfind(expression(words)?)),
        "break" => Command::WatchlistChange(WatchlistChange::Break(expression(words)?)),
        "enable" | "disable" => Command::WatchlistChange(WatchlistChange::Enable(index(words)?, name == "enable")),
        "unbreak" => Command::WatchlistChange(WatchlistChange::Unbreak(index(words)?)),
        "watch" => Command::WatchlistChange(WatchlistChange::Watch(expression(words)?)),
        "unwatch" => Command::WatchlistChange(WatchlistChange::Unwatch(index(words)?)),
        "print" => Command::Ask(Question::Print(expression(words)?)),
        "expect" => Command::Expect(expression(words)?),
        "unexpect" => Command::Unexpect,
        "events" => Command::Ask(Question::Events),
        "hash" => Command::Ask(Question::Hash),
        "why" => Command::Ask(Question::Why(words.name("NAME")?)),
        "diff" => Command::Ask(Question::Diff(words.next().map(String::from))),
        "sweep" => Command::Ask(sweep(words)?),
        "branches" => Command::Ask(Question::Branches),
        "branch" => Command::Branch(BranchCommand::Switch(branch(words)?)),
        "rename" => Command::Branch(BranchCommand::Rename(branch(words)?, words.word("NEW")?.into())),
        "drop" => Command::Branch(BranchCommand::Delete(branch(words)?)),
        "compare" => Command::Branch(BranchCommand::Compare(words.next().map(String::from))),
        "save" => Command::Save(words.path("FILE")?.into()),
        "open" => Command::Open(words.path("FILE")?.into()),
        "writeback" => Command::WriteBack,
        _ => Command::Edit(edit(name, words)?),
    })
}

fn edit(name: &str, words: &mut Words) -> Result<Edit, Refusal> {
    Ok(match name {
        "solid" | "hazard" => {
            let (kind, corner) = (if name == "solid" { BlockKind::Solid } else { BlockKind::Hazard }, words.point()?);
            let (width, height) = (words.number::<Side>("W")?, words.number::<Side>("H")?);
            Edit::Terrain(Block { kind, area: Rect::new(corner.x, corner.y, width.get(), height.get()) })
        }
        "remove" => Edit::Remove(words.name("NAME")?),
        "set" => {
            let path = words.word("PATH")?;
            set(path, Document::parse(words.rest("JSON")?, path)?.value)?
        }
        "charge" => Edit::Charge { name: words.name("NAME")?, target: words.point()? },
        "endcharge" => Edit::EndCharge(words.name("NAME")?),
        "bolt" => bolt(words)?,
        "effect" => Edit::Effect {
            name: words.name("NAME")?,
            ticks: words.number("TICKS")?,
            multiplier: words.number("MULTIPLIER")?,
        },
        "reconfig" => Edit::Reconfig(Document::parse(words.rest("JSON")?, "")?.value.into()),
        "respawn" => Edit::Respawn,
        "thread" => Edit::Thread(Ticks(words.number::<TickSpan>("TICKS")?.get())),
        _ => Edit::Reload(serde_json::from_str(words.rest("JSON")?).map_err(Refusal::new)?),
    })
}

pub(super) fn seed(word: &str) -> Result<u64, Refusal> {
    word.parse().map_err(|_| Refusal::new(format!("a seed is a whole number from 0 to {}", u64::MAX)))
}

fn button(word: &str) -> Result<Button, Refusal> {
    text::variant("button", word)
}

fn spawn(words: &mut Words) -> Result<Command, Refusal> {
    let (kind, at) = (words.name("KIND")?, words.point()?);
    Ok(match words.next() {
        None => Command::Spawn { kind, at },
        Some(word) if word.eq_ignore_ascii_case("as") => {
            Command::Edit(Edit::Spawn { kind, at, name: words.name("NAME")? })
        }
        Some(_) => refuse!("a name needs `as` before it"),
    })
}

fn set(path: &str, value: Value) -> Result<Edit, Refusal> {
    let (root, below) = path.split_once('.').map_or((path, None), |(root, below)| (root, Some(below)));
    if root.eq_ignore_ascii_case("config") {
        return Edit::tuning(below, value);
    }
    let field = text::variant("field to set", below.unwrap_or_default()).map_err(|refusal| {
        Refusal::new(format!("{}. Only {} and config values can be set", refusal.cause, SETTABLE.join(", ")))
            .about(path)
    })?;
    let Some(value) = value.as_f64() else { refuse!("{path}: {value} is refused: it must be a number") };
    Ok(Edit::Set { name: words::name(root)?, field, value })
}

fn bolt(words: &mut Words) -> Result<Edit, Refusal> {
    let above = words.point()?;
    let (mut sky_offset, mut speed, mut freeze_ticks) =
        (config::SKY_OFFSET, config::PROJECTILE_SPEED, config::FREEZE_TICKS);
    let (mut damage, mut given) = (Points::try_from(0.0)?, Vec::new());
    let options = std::mem::take(&mut words.0).replace('=', " ");
    let mut options = Words(&options);
    while let Some(key) = options.next() {
        let key = text::choose("option", key, ["skyOffset", "speed", "damage", "freezeTicks"].into_iter())?;
        if given.contains(&key) {
            refuse!("`{key}` is given twice");
        }
        given.push(key);
        match key {
            "skyOffset" => sky_offset = options.number(key)?,
            "speed" => speed = options.number(key)?,
            "damage" => damage = options.number(key)?,
            _ => freeze_ticks = options.number(key)?,
        }
    }
    Ok(Edit::Bolt { above, sky_offset, speed, damage, freeze_ticks })
}

fn sweep(words: &mut Words) -> Result<Question, Refusal> {
    let path = words.word("PATH")?;
    let list = Document::parse(&format!("[{}]", words.list("the list of values")?), "")?.value;
    let values = list.as_array().filter(|values| values.len() <= MOST_SWEPT).cloned();
    let Some(values) = values else { refuse!("a sweep has at most {MOST_SWEPT} values") };
    let edits = values.iter().map(|value| set(path, value.clone())).collect::<Result<_, _>>()?;
    Ok(Question::Sweep { values, edits, result: Expression::parse(words.rest("EXPR")?)? })
}
