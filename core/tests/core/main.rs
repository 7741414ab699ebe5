//! The core, tested through its command language wherever that can say it.

mod cases;
mod support;
