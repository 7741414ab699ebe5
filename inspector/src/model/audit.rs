//! An audit as a table.

use super::words::count;
use labrys_core::search::audit::{PlayerReport, Report};
use labrys_core::text::printable;
use labrys_core::{TICK_RATE, Ticks};

/// The lines of a report, each at most 100 cells wide unless a name is long.
pub fn audit_lines(report: &Report) -> Vec<String> {
    let way = report.ticks.map_or("no way to the exit".into(), |ticks| format!("{} to the exit", whole_seconds(ticks)));
    let findings =
        if report.findings.is_empty() { "no findings".into() } else { count(report.findings.len(), "finding") };
    let mut lines = vec![format!("{}: {way}, {findings}", report.level)];
    lines.extend(report.findings.iter().map(|it| format!("  {} at {}, {}: {}", it.finding, it.x, it.y, it.text)));
    for (number, stretch) in (1..).zip(&report.stretches) {
        let needs: Vec<_> = stretch.needs.iter().map(ToString::to_string).collect();
        let needs = if needs.is_empty() { String::new() } else { format!(", needs {}", needs.join(", ")) };
        let (from, to) = (stretch.from, stretch.to);
        lines.push(format!("  stretch {number}, from {:.0}, {:.0} to {:.0}, {:.0}{needs}", from.x, from.y, to.x, to.y));
        lines.extend((number == 1).then(|| row(["simulated", "passed", "tries", "deaths", "time", "damage a run"])));
        lines.extend(stretch.players.iter().map(player_row));
        lines.extend(stretch.players.iter().filter_map(|it| {
            let at = it.gave_up.first()?;
            Some(format!(
                "    {} gave up in {}, first at {:.0}, {:.0}",
                it.player,
                count(it.gave_up.len(), "run"),
                at.x,
                at.y
            ))
        }));
    }
    lines.iter().map(|line| printable(line).to_string()).collect()
}

fn player_row(player: &PlayerReport) -> String {
    let mut damage: Vec<_> = player.damage.iter().collect();
    damage.sort_by_key(|&(_, &points)| std::cmp::Reverse(points));
    let damage: Vec<_> =
        damage.iter().map(|(source, points)| format!("{source} {}", points.div_ceil(player.runs))).collect();
    row([
        &player.player.to_string(),
        &format!("{}/{}", player.passed, player.runs),
        &player.tries.to_string(),
        &player.deaths.len().to_string(),
        &player.ticks.map_or("-".into(), whole_seconds),
        &damage.join(", "),
    ])
}

fn row([player, passed, tries, deaths, time, damage]: [&str; 6]) -> String {
    format!("    {player:<10}{passed:>7}{tries:>7}{deaths:>8}{time:>7}  {damage}").trim_end().to_owned()
}

fn whole_seconds(ticks: Ticks) -> String {
    format!("{} s", (ticks.0 + TICK_RATE / 2) / TICK_RATE)
}
