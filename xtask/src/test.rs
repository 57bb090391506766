//! `cargo xtask test`

use std::env;
use std::path::PathBuf;
use std::time::Instant;

use crate::shell::{self, Outcome};
use crate::{full, tools};

/// How a part ended, short of failing.
pub enum Ran {
    Wholly,
    /// It needs something that could not be set up. The text says how to get that.
    Skipped(String),
}

type Part = (&'static str, fn() -> Outcome<Ran>);

const USUAL: [Part; 5] = [("lint", lint), ("rust", rust), ("cluster", cluster), ("web", web), ("browser", browser)];
const SLOW: [Part; 4] =
    [("slow", slow), ("mobile", full::mobile), ("release", full::release), ("install", full::install)];

/// The ignored tests that are not slow, but need PostgreSQL.
const CLUSTER_TESTS: [&str; 2] = ["operations::cluster", "operations::postgres"];

/// The modules of `tests/site` that open no `Site`, and so would only do on a cluster what they have done already.
const SAME_ON_A_CLUSTER: [&str; 12] = [
    "accounts::operator::",
    "command_line::",
    "compatibility::api::",
    "engines::",
    "fuzz::games::",
    "honours::crash::",
    "limits::memory::",
    "maps::geojson::",
    "operations::backups::",
    "operations::https::",
    "operations::upgrades::",
    "settings::",
];

/// The Node packages beside the client. Each has a `check` script.
const OTHER_PACKAGES: [&str; 2] = ["games/eras/mapgen", "bench/load"];

pub fn run(args: &[String]) -> Outcome {
    let all = || USUAL.iter().chain(&SLOW);
    let mut parts = Vec::new();
    for name in args.iter().filter(|arg| *arg != "--full") {
        let names = || all().map(|part| part.0).collect::<Vec<_>>().join(", ");
        parts.push(
            all().find(|part| part.0 == name).ok_or_else(|| format!("no part is called {name}; try {}", names()))?,
        );
    }
    if parts.is_empty() {
        parts = if args.is_empty() { USUAL.iter().collect() } else { all().collect() };
    }

    let strict = env::var("CI").is_ok_and(|ci| ci == "true");
    let (mut report, mut failed) = (Vec::new(), false);
    for (name, part) in parts {
        let started = Instant::now();
        let (passed, verdict) = match part() {
            Ok(Ran::Wholly) => (true, "passed".into()),
            Ok(Ran::Skipped(remedy)) if strict => (false, format!("FAILED, as CI may skip nothing: {remedy}")),
            Ok(Ran::Skipped(remedy)) => (true, format!("SKIPPED: {remedy}")),
            Err(problem) => (false, format!("FAILED: {problem}")),
        };
        failed |= !passed;
        report.push(format!("{name:<8}{:>5} s  {verdict}", started.elapsed().as_secs()));
    }
    eprintln!("\n{}", report.join("\n"));
    if failed { Err("some checks failed".into()) } else { Ok(()) }
}

fn lint() -> Outcome<Ran> {
    shell::run("", "cargo fmt --all --check")?;
    shell::run("", "cargo clippy --locked --workspace --all-targets -- --deny warnings")?;
    tools::node_modules("web")?;
    shell::run("web", "npm run check")?;
    shell::run("web", "npm run lint")?;
    Ok(Ran::Wholly)
}

fn rust() -> Outcome<Ran> {
    shell::run("", "cargo test --locked --workspace --no-fail-fast").map(|()| Ran::Wholly)
}

/// The tests of the site once more, on PostgreSQL and NATS, and those that need them.
fn cluster() -> Outcome<Ran> {
    if let Err(remedy) = tools::postgres().and_then(|()| tools::program("nats-server", "nats-server")) {
        return Ok(Ran::Skipped(remedy));
    }
    let site = "cargo test --locked --workspace --test site --";
    let skips = SAME_ON_A_CLUSTER.iter().flat_map(|module| ["--skip", module]);
    shell::finish(shell::command("", site).args(skips).env("PARLOR_TEST_CLUSTER", "1"))?;
    shell::run("", &format!("{site} --ignored {}", CLUSTER_TESTS.join(" "))).map(|()| Ran::Wholly)
}

fn web() -> Outcome<Ran> {
    tools::node_modules("web")?;
    shell::run("web", "npm run codegen -- --check")?;
    shell::run("web", "npm test")?;
    for package in OTHER_PACKAGES {
        tools::node_modules(package)?;
        shell::run(package, "npm run check")?;
    }
    Ok(Ran::Wholly)
}

fn browser() -> Outcome<Ran> {
    journeys(false)
}

/// The Rust tests that are marked `#[ignore]`, and the journeys that are tagged `@slow`.
fn slow() -> Outcome<Ran> {
    let pebble = tools::program("pebble", "pebble");
    let skip = if pebble.is_ok() { "" } else { "--skip by_acme" };
    let others = CLUSTER_TESTS.join(" --skip ");
    shell::run("", &format!("cargo test --locked --workspace --no-fail-fast -- --ignored --skip {others} {skip}"))?;
    let ran = journeys(true)?;
    Ok(pebble.map_or_else(Ran::Skipped, |_| ran))
}

fn journeys(slow: bool) -> Outcome<Ran> {
    tools::node_modules("web")?;
    let chromium = match tools::chromium() {
        Ok(path) => path,
        Err(remedy) => return Ok(Ran::Skipped(remedy)),
    };
    // Building the tests builds the binary with the same features, and so reuses all that they compiled.
    shell::run("", "cargo test --locked --workspace --no-run --quiet")?;
    let mut playwright = shell::command("web", "npm run e2e --");
    if slow {
        playwright.args(["--grep", "@slow"]).env("PARLOR_SLOW", "1");
    }
    let needs = [
        ("@smtp", "PARLOR_PYTHON", tools::smtp_python().map(PathBuf::from)),
        (
            "@nginx",
            "PARLOR_NGINX",
            tools::program("openssl", "openssl").and_then(|_| tools::program("nginx", "nginx-light")),
        ),
    ];
    let (mut tags, mut remedies) = (Vec::new(), Vec::new());
    for (tag, variable, found) in needs {
        match found {
            Ok(program) => _ = playwright.env(variable, program),
            Err(remedy) => {
                tags.push(tag);
                remedies.push(remedy);
            }
        }
    }
    if !tags.is_empty() {
        playwright.args(["--pass-with-no-tests", "--grep-invert", &tags.join("|")]);
    }
    shell::finish(playwright.env("PARLOR_CHROMIUM", chromium).env("PARLOR_BIN", shell::binary("debug")))?;
    Ok(if remedies.is_empty() { Ran::Wholly } else { Ran::Skipped(remedies.join("; ")) })
}
