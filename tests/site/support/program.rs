use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio};

/// The real binary, in a folder of the test's and with none of the developer's own settings.
pub fn parlor(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("PARLOR_") || name == "PORT" || name == "DATABASE_URL")
    {
        command.env_remove(name);
    }
    command.args(args).current_dir(folder).env("PARLOR_DATA", folder.join("data"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command to its end on this input.
pub fn run(args: &[&str], input: impl AsRef<[u8]> + Send) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut child = parlor(folder.path(), args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_ref()));
        child.wait_with_output().unwrap()
    })
}

/// For what must be told its port before it starts.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// A server in a process of its own. Dropping it sends SIGKILL.
pub struct Served {
    child: Child,
    output: BufReader<ChildStdout>,
    pub address: SocketAddr,
}

impl Served {
    pub fn start(command: &mut Command) -> Self {
        Self::logging(command.env("PARLOR_LOG", "warn").stderr(Stdio::inherit()))
    }

    /// Leaves its log as the command has set it up.
    pub fn logging(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut greeting = String::new();
        output.read_line(&mut greeting).unwrap();
        let address = greeting.split('/').nth(2).expect("the server prints its address").parse().unwrap();
        Self { child, output, address }
    }

    /// What it has printed after its address.
    pub fn next_line(&mut self) -> String {
        self.output.by_ref().lines().next().unwrap().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// `name` is such as `STOP`.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]).status();
        assert!(sent.unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
