//! `cargo xtask codegen`

use crate::shell::{self, Outcome};
use crate::tools;

/// The client cannot be built until its types are right, so this builds the program without it.
pub fn run() -> Outcome {
    shell::run("", "cargo run --no-default-features -- codegen web/src")?;
    tools::node_modules("web")?;
    shell::run("web", "npm run codegen")
}
