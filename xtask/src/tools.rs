//! Sets up what the checks need.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use crate::shell::{self, Outcome};

/// Installs a Node package's dependencies, unless they match its lock file already.
pub fn node_modules(package: &str) -> Outcome {
    let folder = shell::root().join(package);
    let (lock, installed) = (folder.join("package-lock.json"), folder.join("node_modules/.installed-lock.json"));
    if fs::read(&lock).ok() != fs::read(&installed).ok() {
        shell::run(package, "npm ci --no-audit --no-fund --prefer-offline")?;
        fs::copy(lock, installed).map_err(|error| error.to_string())?;
    }
    Ok(())
}

/// A Chromium for the browser tests: the one named, one that is installed, or one that can be. Else, how to get one.
pub fn chromium() -> Outcome<PathBuf> {
    const NAMES: [&str; 5] = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];
    let installed = || NAMES.iter().find_map(|name| which::which(name).ok());
    env::var_os("PARLOR_CHROMIUM")
        .map(PathBuf::from)
        .or_else(installed)
        .or_else(|| debian_packages("chromium fonts-noto-cjk").ok().and_then(|()| installed()))
        .or_else(playwrights_chromium)
        .ok_or_else(|| "install Chromium or Chrome, and name it in PARLOR_CHROMIUM if it is not on the path".into())
}

/// A Python with aiosmtpd, the SMTP server of the browser tests. Else, how to get one.
pub fn smtp_python() -> Outcome<String> {
    let candidates = || env::var("PARLOR_PYTHON").into_iter().chain(["python3", "/usr/bin/python3"].map(String::from));
    let has_it = |python: &String| {
        Command::new(python).args(["-c", "import aiosmtpd"]).output().is_ok_and(|run| run.status.success())
    };
    candidates()
        .find(has_it)
        .or_else(|| debian_packages("python3-aiosmtpd").ok().and_then(|()| candidates().find(has_it)))
        .ok_or_else(|| "the mail journeys need aiosmtpd: install python3-aiosmtpd, or `pip install aiosmtpd`".into())
}

/// A program that is installed, or can be from a Debian package. Else, how to get it.
pub fn program(name: &str, package: &str) -> Outcome<PathBuf> {
    let installed = || which::which(name).or_else(|_| which::which(format!("/usr/sbin/{name}"))).ok();
    installed()
        .or_else(|| debian_packages(package).ok().and_then(|()| installed()))
        .ok_or_else(|| format!("some tests need {name}: on Debian, install {package}"))
}

/// PostgreSQL's server, on the path or where Debian puts it. Else, how to get it.
pub fn postgres() -> Outcome {
    let versions = || fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let is_there = || which::which("initdb").is_ok() || versions().any(|it| it.path().join("bin/initdb").is_file());
    if is_there() || (debian_packages("postgresql").is_ok() && is_there()) {
        return Ok(());
    }
    Err("some tests need PostgreSQL's `initdb` and `postgres`: on Debian, install postgresql".into())
}

/// Installs packages where that needs no password: as root, on Debian and its kin.
pub fn debian_packages(names: &str) -> Outcome {
    let is_root = shell::command("", "id -u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    if !is_root || which::which("apt-get").is_err() {
        return Err(format!("cannot install {names} here"));
    }
    shell::run("", "apt-get update -qq")?;
    let install = format!("apt-get install -qq --yes --no-install-recommends {names}");
    shell::finish(shell::command("", &install).env("DEBIAN_FRONTEND", "noninteractive"))
}

fn playwrights_chromium() -> Option<PathBuf> {
    shell::run("web", "npx playwright install chromium").ok()?;
    let path = shell::command("web", "node -p require('@playwright/test').chromium.executablePath()").output().ok()?;
    Some(PathBuf::from(String::from_utf8(path.stdout).ok()?.trim())).filter(|path| path.is_file())
}
