//! The wording of the mistakes that a figure's files can have.

use labrys_core::{Refusal, RefusalKind};

pub(crate) fn unknown(kind: &str, name: &str) -> Refusal {
    Refusal::of(RefusalKind::Unknown, format!("there is no {kind} named {name}"))
}

pub(crate) fn circular(kind: &str, name: &str) -> Refusal {
    Refusal::new(format!("the {kind} {name} depends on itself"))
}

pub(crate) fn invalid(name: &str, needs: &str) -> Refusal {
    Refusal::new(format!("{name} needs {needs}"))
}
