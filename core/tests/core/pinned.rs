//! One long run that uses every rule, with its result pinned. `scripts/cross` plays it on another processor, which
//! shows that recordings replay there. It holds its own map and config, so tuning the game does not change it.

use crate::support::{play, shipped};
use labrys_core::config::ProjectileKind;
use labrys_core::world::{ChargeEnding, EventKind, Weapon};
use std::collections::HashSet;
use strum::VariantNames;
use xxhash_rust::xxh3::Xxh3;

/// A change to the rules or to the world's fields changes this too. If that is meant, pin the new value.
const PINNED: &str = "04fc65385222ae04cfce4ce07215721c";

#[test]
fn a_run_that_uses_every_rule_has_the_same_hash_on_every_machine() {
    let mut console = play(&format!("open {}", shipped("tests/fixtures/every-rule.lab")));
    let events = console.run("events");
    let kinds = [
        ("event", EventKind::VARIANTS),
        ("weapon", Weapon::VARIANTS),
        ("projectile", ProjectileKind::VARIANTS),
        ("reason", ChargeEnding::VARIANTS),
    ];
    for (field, names) in kinds {
        let seen: HashSet<_> = events.iter().filter_map(|event| event[field].as_str()).collect();
        let missing: Vec<_> = names.iter().filter(|name| !seen.contains(**name)).collect();
        assert!(missing.is_empty(), "add to the run, which has no {field} of {missing:?}");
    }

    // The last world alone would miss a difference in an actor that has since been removed.
    let (end, mut hashes) = (console.0.world().tick, Xxh3::new());
    for tick in (0..end).step_by(60).chain([end]) {
        console.run(&format!("goto {tick}"));
        hashes.update(console.hash().as_bytes());
    }
    assert_eq!(format!("{:032x}", hashes.digest128()), PINNED);
}
