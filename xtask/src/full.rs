//! The slow parts of `cargo xtask test --full`: the ways in which people really build Parlor.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::dev::Stopped;
use crate::shell::{self, Outcome};
use crate::test::Ran;
use crate::{dist, tools};

/// Packs a release build, or the one that `PARLOR_BIN` names, and plays on what each package unpacks to.
pub fn release() -> Outcome<Ran> {
    let binary = match env::var_os("PARLOR_BIN") {
        Some(given) => given.into(),
        None => shell::run("", "cargo build --locked --release").map(|()| shell::binary("release"))?,
    };
    let out = env::temp_dir().join(format!("parlor-packages-{}", std::process::id()));
    let unpack = |dist::Packages { archive, deb }| {
        fs::create_dir(out.join("archive")).map_err(|error| error.to_string())?;
        shell::finish(shell::command(&out, "tar --strip-components=1 -C archive -xzf").arg(archive))?;
        serves(&out.join(format!("archive/parlor{}", env::consts::EXE_SUFFIX)), &[])?;
        let Some(deb) = deb else { return Ok(Ran::Skipped("the .deb takes Linux and dpkg-deb".into())) };
        shell::finish(shell::command(&out, "dpkg-deb --extract").arg(deb).arg("deb"))?;
        let settings = out.join("deb/etc/parlor/parlor.toml");
        serves(&out.join("deb/usr/bin/parlor"), &["--config".as_ref(), settings.as_ref()]).map(|()| Ran::Wholly)
    };
    let result = dist::pack(&binary, &out).and_then(unpack);
    fs::remove_dir_all(&out).ok();
    result
}

/// Makes the Android project. Building it takes the Android SDK.
pub fn mobile() -> Outcome<Ran> {
    tools::node_modules("mobile")?;
    shell::run("mobile", "npm test").map(|()| Ran::Wholly)
}

/// Installs what is committed, from a Git address. An unoptimised build shows all the same that nothing is missing.
pub fn install() -> Outcome<Ran> {
    let home = env::temp_dir().join(format!("parlor-install-{}", std::process::id()));
    let url = format!("file:///{}", shell::root().display().to_string().trim_start_matches('/').replace('\\', "/"));
    let mut install = shell::command(env::temp_dir(), "cargo install --locked --debug parlor");
    let result = shell::finish(install.arg("--git").arg(url).arg("--root").arg(&home))
        .and_then(|()| serves(&home.join("bin").join(format!("parlor{}", env::consts::EXE_SUFFIX)), &[]));
    fs::remove_dir_all(home).ok();
    result.map(|()| Ran::Wholly)
}

/// Starts a binary away from the checkout, asks it for the front page and the page's script, and plays a game on it.
fn serves(binary: &Path, flags: &[&OsStr]) -> Outcome {
    let data = env::temp_dir().join(format!("parlor-data-{}", std::process::id()));
    let ask = || -> io::Result<bool> {
        let mut command = Command::new(binary);
        command
            .args(["--listen", "127.0.0.1:0", "--bot-pause-ms", "0", "--data"])
            .arg(&data)
            .args(flags)
            .current_dir(env::temp_dir())
            .stdout(Stdio::piped());
        let mut server = Stopped(command.spawn()?);
        let mut greeting = String::new();
        BufReader::new(server.0.stdout.as_mut().expect("it is piped")).read_line(&mut greeting)?;
        let host = greeting.split('/').nth(2).unwrap_or_default();
        let page = call(host, "", "/", None)?;
        let script = page.split('"').find(|word| word.ends_with(".js")).unwrap_or_default().trim_start_matches('.');
        Ok(page.contains("<title>Parlor") && call(host, "", script, None)?.contains("javascript") && plays(host)?)
    };
    let served = ask();
    fs::remove_dir_all(data).ok();
    match served {
        Ok(true) => Ok(()),
        Ok(false) => Err(format!("{} does not serve the web client, or a whole game", binary.display())),
        Err(error) => Err(format!("{} does not serve: {error}", binary.display())),
    }
}

/// Whether a guest gets to the end of a hand of Hearts against bots.
fn plays(host: &str) -> io::Result<bool> {
    let between = |text: &str, start: &str, end: char| Some(text.split_once(start)?.1.split_once(end)?.0.to_owned());
    let field = |text: &str, start: &str| between(text, start, '"').unwrap_or_default();
    let guest = call(host, "", "/api/guests", Some("{}"))?;
    let cookie = between(&guest, "set-cookie: ", ';').unwrap_or_default();
    let me = format!("Cookie: {cookie}\r\nX-CSRF-Token: {}\r\n", field(&guest, r#""csrf":""#));
    let new = r#"{"game":"hearts","options":{"hands":1},"seats":["me","bot:beginner","bot:beginner","bot:beginner"],"start":true}"#;
    let table = format!("/api/tables/{}", field(&call(host, &me, "/api/tables", Some(new))?, r#""id":""#));
    for _ in 0..1200 {
        let state = call(host, &me, &format!("{table}?moves=all"), None)?;
        if state.contains(r#""status":"over""#) {
            return Ok(true);
        }
        if let Some((_, decision)) = state.split_once(r#""decision":{"#) {
            let (id, first) = (field(decision, r#""id":""#), field(decision, r#""moves":[""#));
            call(host, &me, &format!("{table}/moves"), Some(&format!(r#"{{"decision":"{id}","move":"{first}"}}"#)))?;
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(false)
}

/// A POST if there is a body. Gives the whole answer, head and all.
fn call(host: &str, headers: &str, path: &str, body: Option<&str>) -> io::Result<String> {
    let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
    let head = format!("Host: {host}\r\nOrigin: http://{host}\r\n{headers}Content-Length: {}\r\n", body.len());
    let mut stream = TcpStream::connect(host)?;
    stream.write_all(format!("{method} {path} HTTP/1.0\r\n{head}\r\n{body}").as_bytes())?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).map(|_| answer)
}
