//! `cargo xtask dev`

use std::process::Child;

use crate::shell::{self, Outcome};
use crate::tools;

/// Runs the API on its usual port, with data of its own, and Vite in front of it.
pub fn run(flags: &[String]) -> Outcome {
    tools::node_modules("web")?;
    shell::run("", "cargo build --no-default-features")?;
    let binary = shell::binary("debug");
    let mut server = std::process::Command::new(&binary);
    server.arg("serve").args(flags).env("PARLOR_DATA", binary.with_file_name("dev-data"));
    let _server = Stopped(server.spawn().map_err(|error| format!("the server could not start: {error}"))?);
    shell::run("web", "npm run dev")
}

/// A child that does not outlive this program.
pub struct Stopped(pub Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
