//! A throwaway PostgreSQL and NATS on loopback. They end with the process of the tests, however that ends.

use std::net::TcpStream;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

use super::{PATIENCE, free_port};

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;
const NATS_LOGIN: (&str, &str) = ("parlor", "p@ss word");

/// A shell that does its last deed when its input closes.
struct Keeper(Child);

impl Keeper {
    fn of(mut shell: Command) -> Self {
        Self(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh"]);
    shell
}

/// Takes a program and its arguments, and ends it with a signal.
fn daemon(signal: &str) -> Command {
    shell(&format!(r#""$@" & read _; kill -{signal} $!; wait"#))
}

/// Looks on the path, and where Debian puts servers.
fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>().into_iter();
    let folders = folders.chain(versions.map(|version| version.path().join("bin"))).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(name)).find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("this test needs {name}, which `cargo xtask test cluster` installs"))
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "{what} did not start");
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Postgres {
    running: Option<Keeper>,
    port: u16,
    folder: PathBuf,
    _sweeper: Keeper,
}

impl Postgres {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap().keep();
        if folder.metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut init = Command::new(program("initdb"));
        init.args(["--username=parlor", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync", "data"]);
        let made = as_owner(init, &folder).output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let mut sweeper = shell(r#"read _; rm -rf "$1" || { sleep 2; rm -rf "$1"; }"#);
        sweeper.arg(&folder);
        let mut postgres = Self { running: None, port: free_port(), folder, _sweeper: Keeper::of(sweeper) };
        postgres.start();
        postgres
    }

    pub fn start(&mut self) {
        let (mut server, port) = (daemon("QUIT"), self.port.to_string());
        server.arg(program("postgres")).args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-N", "500", "-p", &port]);
        self.running = Some(Keeper::of(as_owner(server, &self.folder)));
        let mut ask = Command::new(program("pg_isready"));
        ask.args(["-q", "-h", "127.0.0.1", "-U", "parlor", "-d", "postgres", "-p", &port]);
        wait_until("PostgreSQL", || ask.status().unwrap().success());
    }

    /// As in a crash: its next start recovers from its log.
    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn url(&self) -> String {
        format!("postgres://parlor:hunter2@127.0.0.1:{}/postgres", self.port)
    }
}

fn as_owner(mut command: Command, folder: &Path) -> Command {
    let owner = folder.metadata().unwrap();
    command.current_dir(folder).uid(owner.uid()).gid(owner.gid());
    command
}

pub struct Nats {
    running: Option<Keeper>,
    port: u16,
}

impl Nats {
    pub fn new() -> Self {
        let mut nats = Self { running: None, port: free_port() };
        nats.start();
        nats
    }

    pub fn start(&mut self) {
        let mut server = daemon("KILL");
        server.arg(program("nats-server")).args(["-a", "127.0.0.1", "-p", &self.port.to_string()]);
        server.args(["--user", NATS_LOGIN.0, "--pass", NATS_LOGIN.1]);
        self.running = Some(Keeper::of(server));
        wait_until("NATS", || TcpStream::connect(("127.0.0.1", self.port)).is_ok());
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn url(&self) -> String {
        let password = NATS_LOGIN.1.replace('@', "%40").replace(' ', "%20");
        format!("nats://{}:{password}@127.0.0.1:{}", NATS_LOGIN.0, self.port)
    }
}
