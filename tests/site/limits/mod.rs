//! Input past the limits of `docs/limits.md`.

mod counts;
#[cfg(target_os = "linux")]
mod memory;
