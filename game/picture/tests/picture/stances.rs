use labrys_core::world::Stance;
use strum::IntoEnumIterator;

/// The figures do not depend on the core, so the two lists of stances meet by name.
#[test]
fn the_figures_know_every_stance_of_the_core() {
    for name in Stance::iter().map(<&str>::from) {
        assert!(name.parse::<labrys_figures::Stance>().is_ok(), "{name}");
    }
}
