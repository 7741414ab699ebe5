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
    let Crumbling { delay, gone } = usual.crumbling;
    let level = known.and_then(|properties| {
        Ok(Level {
            title: tidy(report.keep(PLACE, properties.text("title")).flatten().unwrap_or(name)),
            act: properties.word("act", usual.act),
            active_radius: Some(properties.number("activeRadius", 0.0)?).filter(|it: &Amount| it.get() > 0.0),
            gifts: report.keep(PLACE, gifts(&properties)).unwrap_or_default(),
            crumbling: Crumbling {
                delay: properties.number("crumbleDelay", delay.get())?,
                gone: properties.number("crumbleGone", gone.get())?,
            },
            river: properties.flag("river", usual.river),
            ..usual.clone()
        })
    });
    given.report(&[], Place::layer(PLACE), report);
    report.keep(PLACE, level).unwrap_or(usual)
}

fn gifts(properties: &Properties) -> Result<Gifts, Refusal> {
    words(properties.text("gifts")?.unwrap_or_default()).try_fold(Gifts::default(), |gifts, word| {
        let gift = text::choose("gift", word, ["horns", "stormAxe"].into_iter())?;
        Ok(gifts.with(text::variant("gift", gift)?))
    })
}
