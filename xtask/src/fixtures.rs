//! `cargo xtask fixtures`

use crate::shell::{self, Outcome};

/// Adds a folder to `tests/fixtures`. Those that are there stand for releases that people have, and never change.
pub fn run(name: &str) -> Outcome {
    let folder = shell::root().join("tests/fixtures").join(name);
    if folder.exists() {
        return Err(format!("{} exists, and fixtures are never replaced; choose another name", folder.display()));
    }
    let make = "cargo test --workspace --no-default-features --test site compatibility::making -- --ignored";
    shell::finish(shell::command("", make).env("PARLOR_NEW_FIXTURES", folder).env_remove("PARLOR_TEST_CLUSTER"))
}
