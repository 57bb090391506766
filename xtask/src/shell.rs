//! Running other programs from the project's root.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Outcome<T = ()> = Result<T, String>;

pub fn root() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().expect("xtask lies in the project's root").into()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The `parlor` that Cargo builds under a profile's folder, `debug` or `release`.
pub fn binary(profile: &str) -> PathBuf {
    target().join(profile).join(format!("parlor{}", env::consts::EXE_SUFFIX))
}

/// A command of plain words, to run in a folder of the project.
pub fn command(folder: impl AsRef<Path>, words: &str) -> Command {
    let mut words = words.split_whitespace();
    let program = words.next().expect("a command names its program");
    // On Windows, npm is a script that only a search of the path finds.
    let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
    command.args(words).current_dir(root().join(folder));
    // Cargo describes this package in the environment. Build scripts that watch those variables would run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let text = words.join(" ");
    eprintln!("$ {text}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`{text}` failed")),
        Err(error) => Err(format!("`{text}` could not start: {error}")),
    }
}

/// What a command prints, without the space around it.
pub fn output(command: &mut Command) -> Outcome<String> {
    let program = command.get_program().display().to_string();
    match command.output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).trim().into()),
        Ok(output) => Err(format!("`{program}` failed: {}", String::from_utf8_lossy(&output.stderr).trim())),
        Err(error) => Err(format!("`{program}` could not start: {error}")),
    }
}

pub fn run(folder: &str, words: &str) -> Outcome {
    finish(&mut command(folder, words))
}
