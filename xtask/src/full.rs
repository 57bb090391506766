//! The slow parts of `cargo xtask test --full`: the ways in which people really build Parlor.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::dev::Stopped;
use crate::shell::{self, Outcome};
use crate::test::Ran;

pub fn release() -> Outcome<Ran> {
    shell::run("", "cargo build --locked --release")?;
    serves(&shell::binary("release")).map(|()| Ran::Wholly)
}

/// Installs what is committed, from a Git address. An unoptimised build shows all the same that nothing is missing.
pub fn install() -> Outcome<Ran> {
    let home = env::temp_dir().join(format!("parlor-install-{}", std::process::id()));
    let url = format!("file:///{}", shell::root().display().to_string().trim_start_matches('/').replace('\\', "/"));
    let mut install = shell::command(env::temp_dir(), "cargo install --locked --debug parlor");
    let result = shell::finish(install.arg("--git").arg(url).arg("--root").arg(&home))
        .and_then(|()| serves(&home.join("bin").join(format!("parlor{}", env::consts::EXE_SUFFIX))));
    fs::remove_dir_all(home).ok();
    result.map(|()| Ran::Wholly)
}

/// Starts a binary away from the checkout, and asks it for the front page and the page's script.
fn serves(binary: &Path) -> Outcome {
    let data = env::temp_dir().join(format!("parlor-data-{}", std::process::id()));
    let ask = || -> std::io::Result<bool> {
        let mut command = Command::new(binary);
        command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(&data)
            .current_dir(env::temp_dir())
            .stdout(Stdio::piped());
        let mut server = Stopped(command.spawn()?);
        let mut greeting = String::new();
        BufReader::new(server.0.stdout.as_mut().expect("it is piped")).read_line(&mut greeting)?;
        let host = greeting.split('/').nth(2).unwrap_or_default();
        let page = get(host, "/")?;
        let script = page.split('"').find(|word| word.ends_with(".js")).unwrap_or_default().trim_start_matches('.');
        Ok(page.contains("<title>Parlor") && get(host, script)?.contains("javascript"))
    };
    let served = ask();
    fs::remove_dir_all(data).ok();
    match served {
        Ok(true) => Ok(()),
        Ok(false) => Err(format!("{} does not serve the web client", binary.display())),
        Err(error) => Err(format!("{} does not serve: {error}", binary.display())),
    }
}

fn get(host: &str, path: &str) -> std::io::Result<String> {
    let mut stream = TcpStream::connect(host)?;
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).map(|_| answer)
}
