//! The numbers on the screens: cards, shards, results and totals.

use super::{Context, Outcome, Standing, story};
use crate::storage::{LevelInfo, Progress};
use labrys_core::Ticks;
use labrys_core::level::CAMPAIGN;
use labrys_picture::{Award, Card, Medal, Shard, Stat, clock_text};
use strum::IntoEnumIterator;

pub fn stat(label: &str, value: impl Into<String>, highlighted: bool) -> Stat {
    Stat { label: label.into(), value: value.into(), highlighted }
}

fn title(level: &str) -> String {
    LevelInfo::of(level).map_or(level, |info| &info.title).into()
}

/// A time without its hundredths, such as `1:05`.
fn whole_seconds(time: Ticks) -> String {
    clock_text(time).split('.').take(1).collect()
}

/// Each medal that a level offers or that was won in it, and whether it was won.
fn medals(level: &str, won: &[Medal]) -> Vec<(Medal, bool)> {
    let offered = |medal| LevelInfo::of(level).is_some_and(|info| info.medals.contains(&medal));
    Medal::iter().map(|medal| (medal, won.contains(&medal))).filter(|&(medal, won)| won || offered(medal)).collect()
}

pub fn cards(Context { settings, progress, .. }: &Context) -> Vec<Card> {
    let card = |name| {
        let best = progress.best(name, settings.difficulty);
        Card {
            title: title(name),
            best: best.or(progress.earlier_best(name, settings.difficulty)).map(|record| record.ticks),
            earlier: best.is_none(),
            medals: medals(name, &progress.medals(name, settings.difficulty)),
            secret: progress.knows_secret(name),
            locked: !progress.is_open(name),
        }
    };
    CAMPAIGN.map(card).into()
}

/// The line below the cards, about the selected level.
pub fn card_caption(level: &str, Context { settings, progress, .. }: &Context) -> String {
    let medals = LevelInfo::of(level).and_then(|info| {
        let axe = if info.medals.contains(&Medal::NoAxe) { ", for no wound by the axe," } else { "," };
        Some(format!(" Medals are for {} or less{axe} and for no hit.", whole_seconds(info.par?)))
    });
    let earlier = progress.earlier_best(level, settings.difficulty);
    let earlier = earlier.map(|best| format!(" Best on an earlier version: {}.", clock_text(best.ticks)));
    format!("On {}.{}{}", settings.difficulty, medals.unwrap_or_default(), earlier.unwrap_or_default())
}

pub fn shards(progress: &Progress) -> Vec<Shard> {
    let shard = |(level, line): (&str, &str)| match (progress.knows_secret(level), progress.is_open(level)) {
        (true, _) => Shard { found: true, text: line.into() },
        (false, true) => Shard { found: false, text: format!("Hidden in {}", title(level)) },
        (false, false) => Shard { found: false, text: "Further on".into() },
    };
    CAMPAIGN.into_iter().zip(story::SHARDS).map(shard).collect()
}

pub fn results(outcome: &Outcome) -> Vec<Stat> {
    let (Outcome { run, standing, has_secret, earlier, .. }, place) = (outcome, outcome.place());
    let before = match *standing {
        Standing::Beat(old) => Some(stat("Previous best", clock_text(old), false)),
        Standing::Behind(best) => Some(stat("Best", clock_text(best), false)),
        Standing::First | Standing::Unranked(_) => {
            earlier.map(|old| stat("Earlier version", clock_text(old.ticks), false))
        }
    };
    let (label, found) = (if place.is_some() { "Shard" } else { "Secret" }, run.secrets > 0);
    let secret = has_secret.then(|| stat(label, if found { "Found" } else { "Not found" }, found));
    let time = stat("Time", clock_text(run.ticks), matches!(standing, Standing::First | Standing::Beat(_)));
    [Some(time), before, Some(stat("Deaths", run.deaths.to_string(), false)), secret].into_iter().flatten().collect()
}

pub fn awards(outcome: &Outcome) -> Vec<Award> {
    let Some((won, level)) = outcome.medals.as_ref().zip(outcome.level) else { return Vec::new() };
    let Some(par) = LevelInfo::of(level).and_then(|info| info.par) else { return Vec::new() };
    let award = |(medal, won)| {
        let (name, condition) = match medal {
            Medal::Time => ("Swift", format!("{} or less", whole_seconds(par))),
            Medal::NoHit => ("Unhurt", "Never hit".into()),
            Medal::NoAxe => ("Unarmed", "No axe wound".into()),
        };
        Award { medal, won, name: name.into(), condition }
    };
    medals(level, won).into_iter().map(award).collect()
}

pub fn totals(Context { settings, progress, .. }: &Context) -> Vec<Stat> {
    let out_of = |label, count: usize, all: usize| stat(label, format!("{count}/{all}"), count == all);
    let best = |name| progress.best(name, settings.difficulty).map(|record| record.ticks.0);
    let sum = CAMPAIGN.into_iter().try_fold(0, |sum: u32, name| sum.checked_add(best(name)?));
    let medals: Vec<_> =
        CAMPAIGN.iter().flat_map(|level| medals(level, &progress.medals(level, settings.difficulty))).collect();
    let won = medals.iter().filter(|&&(_, won)| won).count();
    let totals = progress.totals();
    let stats = [
        Some(stat("All finished runs", whole_seconds(totals.ticks), false)),
        sum.map(|ticks| stat("Sum of best times", whole_seconds(Ticks(ticks)), false)),
        Some(stat("Deaths", totals.deaths.to_string(), false)),
        Some(out_of("Shards", totals.secrets as usize, CAMPAIGN.len())),
        Some(out_of(&format!("Medals on {}", settings.difficulty), won, medals.len())),
    ];
    stats.into_iter().flatten().collect()
}
