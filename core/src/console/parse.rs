//! From a line of text to a command.

use super::words::{self, Words};
use super::{BranchCommand, COMMANDS, Command, Move, Question, Search, Start, Usage, Verb, WatchlistChange};
use crate::base::refusal::refuse;
use crate::config::{self, Document, Health, Points, Side, TickCount, TickSpan};
use crate::edit::{Edit, SETTABLE};
use crate::history::{Bookmarks, InputEdit};
use crate::level::{Block, BlockKind};
use crate::query::Expression;
use crate::search::Solve;
use crate::{Button, Buttons, Rect, Refusal, Ticks, text};
use serde_json::Value;

/// Long enough to see, and short enough to be a tap.
const TAP_TICKS: f64 = 6.0;
const MOST_SWEPT: usize = 10_000;

impl Command {
    /// `None` for a line with only blanks or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Refusal> {
        let mut words = Words(words::without_comment(line));
        if words.0.contains(|letter: char| letter.is_control() && letter != '\t') {
            refuse!("a command cannot hold a control character");
        }
        let Some(first) = words.next() else { return Ok(None) };
        let Some(&Usage { verb, name, arguments, .. }) =
            COMMANDS.iter().find(|usage| usage.name.eq_ignore_ascii_case(first))
        else {
            return Err(Refusal::unknown("command", first, COMMANDS.iter().map(|usage| usage.name)));
        };
        let command = parse_arguments(verb, &mut words).and_then(|command| words.finish().map(|()| Some(command)));
        command
            .map_err(|refusal| Refusal::of(refusal.kind, refusal.cause).about(format!("{name} {arguments}").trim_end()))
    }
}

fn parse_arguments(verb: Verb, words: &mut Words) -> Result<Command, Refusal> {
    let expression = |words: &mut Words| Expression::parse(words.rest("EXPR")?);
    let ticks = |words: &mut Words| words.number_or::<TickCount>("N", 1.0).map(|count| Ticks(count.get()));
    let index = |words: &mut Words| words.number::<Points>("N").map(|number| number.get() as usize);
    let branch = |words: &mut Words| words.word("BRANCH").map(String::from);
    Ok(match verb {
        Verb::Arena => Start::Arena(words.number::<Side>("W")?.get()).into(),
        Verb::Level => Start::Level(words.path("NAME")?).into(),
        Verb::Restart => Start::Again(None).into(),
        Verb::Seed => Start::Again(Some(seed(words.word("N")?)?)).into(),
        Verb::Difficulty => Command::Difficulty(text::variant("difficulty", words.word("the difficulty")?)?),
        Verb::Spawn => spawn(words)?,
        Verb::Hold => Command::Hold(std::iter::from_fn(|| words.next()).map(button).collect::<Result<_, _>>()?),
        Verb::Tap => {
            Command::Tap(button(words.word("BUTTON")?)?, Ticks(words.number_or::<TickSpan>("TICKS", TAP_TICKS)?.get()))
        }
        Verb::Press | Verb::Release => {
            let (button, from) = (button(words.word("BUTTON")?)?, words.number::<TickCount>("FROM")?.get());
            let edit = if verb == Verb::Press { InputEdit::Press } else { InputEdit::Release };
            edit(button, from..=words.number::<TickCount>("TO")?.get()).into()
        }
        Verb::Shift => shift(words)?.into(),
        Verb::Trim => Command::Trim,
        Verb::Undo => Command::Undo,
        Verb::Redo => Command::Redo,
        Verb::Mark => Command::Mark(words.word("NAME")?.into()),
        Verb::Unmark => Command::Unmark(words.word("NAME")?.into()),
        Verb::Goto if Bookmarks::is_name(words.0.trim_start()) => Move::Bookmark(words.word("NAME")?.into()).into(),
        Verb::Step => Move::Step(ticks(words)?).into(),
        Verb::Back => Move::Back(ticks(words)?).into(),
        Verb::Goto => Move::Goto(words.number::<TickCount>("TICK")?.get()).into(),
        Verb::Until => Move::Until(expression(words)?).into(),
        Verb::Find => Move::Find(expression(words)?).into(),
        Verb::Rfind => Move::Rfind(expression(words)?).into(),
        Verb::Break => WatchlistChange::Break(expression(words)?).into(),
        Verb::Enable | Verb::Disable => WatchlistChange::Enable(index(words)?, verb == Verb::Enable).into(),
        Verb::Unbreak => WatchlistChange::Unbreak(index(words)?).into(),
        Verb::Watch => WatchlistChange::Watch(expression(words)?).into(),
        Verb::Unwatch => WatchlistChange::Unwatch(index(words)?).into(),
        Verb::Print => Question::Print(expression(words)?).into(),
        Verb::Expect => Command::Expect(expression(words)?),
        Verb::Unexpect => Command::Unexpect,
        Verb::Events => Question::Events.into(),
        Verb::Hash => Question::Hash.into(),
        Verb::Why => Question::Why(words.name("NAME")?).into(),
        Verb::Diff => diff(words)?.into(),
        Verb::Count => Question::Count(expression(words)?).into(),
        Verb::Sum => {
            let amount = words.expression("EXPR")?;
            let key = words.keyword("by").then(|| words.word("FIELD")).transpose()?;
            Question::Sum(amount, key.map(String::from)).into()
        }
        Verb::Totals => Question::Totals.into(),
        Verb::Export => export(words)?,
        Verb::Sweep => sweep(words)?.into(),
        Verb::Solve => Search::Solve(solve(words)?.into()).into(),
        Verb::Escape => Search::Escape.into(),
        Verb::Shrink => Search::Shrink(expression(words)?).into(),
        Verb::Repair => Search::Repair.into(),
        Verb::Audit => Search::Audit.into(),
        Verb::Budget => Command::Budget(words.number::<Health>("TICKS")?.get().into()),
        Verb::Branches => Question::Branches.into(),
        Verb::Branch => BranchCommand::Switch(branch(words)?).into(),
        Verb::Rename => BranchCommand::Rename(branch(words)?, words.word("NEW")?.into()).into(),
        Verb::Drop => BranchCommand::Delete(branch(words)?).into(),
        Verb::Compare => BranchCommand::Compare(words.next().map(String::from)).into(),
        Verb::Save => Command::Save(words.path("FILE")?.into()),
        Verb::Open => Command::Open(words.path("FILE")?.into()),
        Verb::Writeback => Command::WriteBack,
        Verb::Reload => Command::Reload,
        Verb::Solid | Verb::Hazard => {
            let (kind, corner) =
                (if verb == Verb::Solid { BlockKind::Solid } else { BlockKind::Hazard }, words.point()?);
            let (width, height) = (words.number::<Side>("W")?, words.number::<Side>("H")?);
            Edit::Terrain(Block { kind, area: Rect::new(corner.x, corner.y, width.get(), height.get()) }).into()
        }
        Verb::Remove => Edit::Remove(words.name("NAME")?).into(),
        Verb::Set => {
            let path = words.word("PATH")?;
            set(path, Document::parse(words.rest("JSON")?, path)?.value)?.into()
        }
        Verb::Charge => Edit::Charge { name: words.name("NAME")?, target: words.point()? }.into(),
        Verb::Endcharge => Edit::EndCharge(words.name("NAME")?).into(),
        Verb::Bolt => bolt(words)?.into(),
        Verb::Effect => Edit::Effect {
            name: words.name("NAME")?,
            ticks: words.number("TICKS")?,
            multiplier: words.number("MULTIPLIER")?,
        }
        .into(),
        Verb::Reconfig => Edit::Reconfig(Document::parse(words.rest("JSON")?, "")?.value.into()).into(),
        Verb::Respawn => Edit::Respawn.into(),
        Verb::Thread => Edit::Thread(Ticks(words.number::<TickSpan>("TICKS")?.get())).into(),
        Verb::Relevel => Edit::Reload(serde_json::from_str(words.rest("JSON")?).map_err(Refusal::new)?).into(),
    })
}

pub(super) fn seed(word: &str) -> Result<u64, Refusal> {
    word.parse().map_err(|_| Refusal::new(format!("a seed is a whole number from 0 to {}", u64::MAX)))
}

fn button(word: &str) -> Result<Button, Refusal> {
    text::variant("button", word)
}

fn shift(words: &mut Words) -> Result<InputEdit, Refusal> {
    let (button, tick, by) =
        (button(words.word("BUTTON")?)?, words.number::<TickCount>("TICK")?.get(), words.word("BY")?);
    let (sign, ticks) = by.strip_prefix('-').map_or((1, by), |ticks| (-1, ticks));
    let ticks = words::number::<TickCount>(ticks).map_err(|refusal| refusal.about("BY"))?;
    Ok(InputEdit::Shift { button, tick, by: sign * ticks.get() as i32 })
}

fn diff(words: &mut Words) -> Result<Question, Refusal> {
    // A branch may be named `only`.
    let mut ahead = Words(words.0);
    let unnamed = ahead.keyword("only") && !ahead.is_empty() && !ahead.keyword("only");
    let other = if unnamed { None } else { words.next().map(String::from) };
    Ok(Question::Diff(other, words.keyword("only").then(|| words.expression("PATH")).transpose()?))
}

fn export(words: &mut Words) -> Result<Command, Refusal> {
    let (path, mut columns) = (words.leading_path("FILE")?, vec![words.expression("EXPR")?]);
    while let Some(rest) = words.0.strip_prefix(',') {
        words.0 = rest;
        columns.push(words.expression("EXPR")?);
    }
    Ok(Command::Export(path.into(), columns))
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
    let (mut damage, mut targets, mut given) = (Points::try_from(0.0)?, config::Targets::Player, Vec::new());
    let options = std::mem::take(&mut words.0).replace('=', " ");
    let mut options = Words(&options);
    while let Some(key) = options.next() {
        let key = text::choose("option", key, ["skyOffset", "speed", "damage", "freezeTicks", "targets"].into_iter())?;
        if given.contains(&key) {
            refuse!("`{key}` is given twice");
        }
        given.push(key);
        match key {
            "skyOffset" => sky_offset = options.number(key)?,
            "speed" => speed = options.number(key)?,
            "damage" => damage = options.number(key)?,
            "targets" => targets = text::variant(key, options.word(key)?)?,
            _ => freeze_ticks = options.number(key)?,
        }
    }
    Ok(Edit::Bolt { above, sky_offset, speed, damage, freeze_ticks, targets })
}

fn sweep(words: &mut Words) -> Result<Question, Refusal> {
    let path = words.word("PATH")?;
    let list = Document::parse(&format!("[{}]", words.list("the list of values")?), "")?.value;
    let values = list.as_array().filter(|values| values.len() <= MOST_SWEPT).cloned();
    let Some(values) = values else { refuse!("a sweep has at most {MOST_SWEPT} values") };
    let edits = values.iter().map(|value| set(path, value.clone())).collect::<Result<_, _>>()?;
    Ok(Question::Sweep { path: path.into(), values, edits, result: Expression::parse(words.rest("EXPR")?)? })
}

impl std::str::FromStr for Solve {
    type Err = Refusal;

    /// Reads what follows the word `solve`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        solve(&mut Words(text))
    }
}

fn solve(words: &mut Words) -> Result<Solve, Refusal> {
    const CLAUSES: [&str; 3] = ["avoiding", "without", "within"];
    let expression = |words: &mut Words| words.expression("EXPR");
    let mut solve = Solve { goal: expression(words)?, avoiding: None, without: Buttons::NONE, within: None };
    while let Some(clause) = words.next() {
        match text::choose("word", clause, CLAUSES.into_iter())? {
            "avoiding" if solve.avoiding.is_none() => solve.avoiding = Some(expression(words)?),
            "within" if solve.within.is_none() => solve.within = Some(Ticks(words.number::<TickCount>("TICKS")?.get())),
            "without" => {
                solve.without = solve.without | button(words.word("BUTTON")?)?;
                while Words(words.0).next().is_some_and(|word| !CLAUSES.iter().any(|it| it.eq_ignore_ascii_case(word)))
                {
                    solve.without = solve.without | button(words.word("BUTTON")?)?;
                }
            }
            twice => refuse!("`{twice}` is given twice"),
        }
    }
    Ok(solve)
}
