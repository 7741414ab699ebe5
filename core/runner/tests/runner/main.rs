//! The runner, as a client sees it. These wait for conditions, and never assert on time.

mod nothing_lost;
mod service;
#[allow(dead_code, reason = "the core's tests use the rest")]
#[path = "../../../tests/core/support.rs"]
mod support;
