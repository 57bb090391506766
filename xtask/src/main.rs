//! Project chores. Run them as `cargo xtask NAME`.

mod codegen;
mod dev;
mod dist;
mod fixtures;
mod full;
mod shell;
mod test;
mod tools;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask CHORE

  test [--full] [PART...]  run every check and test, or only these parts: lint, rust, cluster, web, browser
                           --full adds the slow parts: slow, mobile, release, install
  codegen                  refresh the client's generated types
  fixtures NAME            add what this version makes and promises to the compatibility tests
  dist [--binary FILE] [--out DIR]
                           make the archive and the .deb, of a release build or of this binary
  dev [FLAG...]            run the server, with these flags, behind a client that reloads as you edit";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.split_first().map(|(chore, rest)| (chore.as_str(), rest)) {
        Some(("test", rest)) => test::run(rest),
        Some(("codegen", [])) => codegen::run(),
        Some(("fixtures", [name])) => fixtures::run(name),
        Some(("dist", flags)) => dist::run(flags),
        Some(("dev", flags)) => dev::run(flags),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map_or_else(
        |problem| {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
