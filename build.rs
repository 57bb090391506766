//! Builds the web client, on a copy of `web/` in `OUT_DIR`, so that the source tree is left as it is.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// All that the client is built from. `node_modules` must never be watched: it is large, and changes by itself.
const SOURCES: [&str; 7] =
    ["package.json", "package-lock.json", "index.html", "vite.config.ts", "tsconfig.json", "src", "public"];
/// What Vite needs.
const OLDEST_NODE: (u32, u32) = (20, 19);

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CLIENT").is_some()
        && let Err(problem) = build_client()
    {
        problem.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build_client() -> Result<(), String> {
    let npm = find_npm()?;
    let web = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("web");
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        replace(&Path::new("web").join(name), &web.join(name))
            .map_err(|error| format!("cannot copy web/{name}: {error}"))?;
    }

    let (lock, installed) = (web.join("package-lock.json"), web.join("node_modules/.installed-lock.json"));
    if fs::read(&lock).ok() != fs::read(&installed).ok() {
        run(&npm, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"], &web)?;
        fs::copy(&lock, &installed).map_err(|error| error.to_string())?;
    }
    run(&npm, &["run", "build"], &web)
}

fn find_npm() -> Result<PathBuf, String> {
    let (major, minor) = OLDEST_NODE;
    let needs = |found: &str| {
        format!(
            "Parlor's web client is built with Node.js {major}.{minor} or newer and npm, but {found}: get them from https://nodejs.org"
        )
    };
    let node = Command::new("node").arg("--version").output().map_err(|_| needs("`node` was not found"))?;
    let version = String::from_utf8_lossy(&node.stdout);
    let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse().unwrap_or(0));
    if (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)) < OLDEST_NODE {
        return Err(needs(&format!("this is Node.js {}", version.trim())));
    }
    which::which("npm").map_err(|_| needs("`npm` was not found"))
}

/// Makes `to` a copy of the file or folder `from`.
fn replace(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Written rather than copied, as a read-only source would leave a copy that cannot be replaced.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::read_dir(from)?
        .try_for_each(|entry| entry.and_then(|entry| replace(&entry.path(), &to.join(entry.file_name()))))
}

fn run(npm: &Path, args: &[&str], folder: &Path) -> Result<(), String> {
    let failed =
        |cause: &str| format!("`npm {}` failed while building the web client:\n{}", args.join(" "), cause.trim());
    let output =
        Command::new(npm).args(args).current_dir(folder).output().map_err(|error| failed(&error.to_string()))?;
    if output.status.success() {
        Ok(())
    } else {
        Err(failed(&String::from_utf8_lossy(&[output.stdout, output.stderr].concat())))
    }
}
