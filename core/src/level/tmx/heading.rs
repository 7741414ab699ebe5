//! What a map's own properties say.

use super::element::Element;
use super::properties::{Given, Properties, tidy, words};
use super::report::{Place, Report};
use crate::config::{Amount, Gifts};
use crate::level::{Crumbling, Level};
use crate::{Refusal, text};

const PLACE: &str = "map properties";

/// An empty level with those properties.
pub(super) fn read(map: &Element, name: &str, report: &mut Report) -> Level {
    let (given, usual) = (Given::of(map), Level { name: name.into(), title: tidy(name), ..Level::arena(1.0) });
    let known =
        Properties::new(&given, &["title", "act", "gifts", "crumbleDelay", "crumbleGone", "activeRadius", "river"]);
    given.report_unread(&[], Place::layer(PLACE), report);
    let Some(properties) = report.keep(PLACE, known) else { return usual };
    let Crumbling { delay, gone } = usual.crumbling;
    Level {
        title: tidy(report.keep(PLACE, properties.text("title")).flatten().unwrap_or(name)),
        act: report.keep(PLACE, properties.word("act", usual.act)).unwrap_or(usual.act),
        active_radius: report.keep(PLACE, properties.number("activeRadius", 0.0)).filter(|it: &Amount| it.get() > 0.0),
        gifts: report.keep(PLACE, gifts(&properties)).unwrap_or_default(),
        crumbling: Crumbling {
            delay: report.keep(PLACE, properties.number("crumbleDelay", delay.get())).unwrap_or(delay),
            gone: report.keep(PLACE, properties.number("crumbleGone", gone.get())).unwrap_or(gone),
        },
        river: report.keep(PLACE, properties.flag("river", usual.river)).unwrap_or(usual.river),
        ..usual
    }
}

fn gifts(properties: &Properties) -> Result<Gifts, Refusal> {
    words(properties.text("gifts")?.unwrap_or_default()).try_fold(Gifts::default(), |gifts, word| {
        let gift = text::choose("gift", word, ["horns", "stormAxe"].into_iter())?;
        Ok(gifts.with(text::variant("gift", gift)?))
    })
}
