//! What can be wrong with a figure's files.

use labrys_core::Refusal;

use crate::joint::MAX_BONES;

/// A fault, and the figure that has it.
#[derive(Debug, thiserror::Error)]
#[error("figure {figure}: {fault}")]
pub struct FigureError {
    pub figure: String,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0} is missing")]
    Missing(String),
    #[error(transparent)]
    File(Refusal),
    #[error("there is no {kind} named {name}")]
    Unknown { kind: &'static str, name: String },
    #[error("the {kind} {name} depends on itself")]
    Circular { kind: &'static str, name: String },
    #[error("a rig has at most {MAX_BONES} bones")]
    TooManyBones,
    #[error("{name} needs {needs}")]
    Invalid { name: String, needs: &'static str },
}

impl Fault {
    pub(crate) fn file(path: &str, cause: impl std::fmt::Display) -> Self {
        Self::File(Refusal::new(cause).in_file(path))
    }

    pub(crate) fn unknown(kind: &'static str, name: &str) -> Self {
        Self::Unknown { kind, name: name.into() }
    }

    pub(crate) fn circular(kind: &'static str, name: &str) -> Self {
        Self::Circular { kind, name: name.into() }
    }

    pub(crate) fn invalid(name: &str, needs: &'static str) -> Self {
        Self::Invalid { name: name.into(), needs }
    }
}
