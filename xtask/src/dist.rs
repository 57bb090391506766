//! `cargo xtask dist`: an archive of the binary, and on Debian and its kin a package.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{self, Outcome};

/// What both packages hold to be read. Each keeps its path, so that the links between them work.
const READING: [&str; 5] = ["README.md", "docs", "examples", "deploy/nginx.conf", "web/public/notices.txt"];

pub struct Packages {
    pub archive: PathBuf,
    /// `None` where there is no `dpkg-deb`.
    pub deb: Option<PathBuf>,
}

pub fn run(args: &[String]) -> Outcome {
    let (mut binary, mut out) = (None, shell::target().join("dist"));
    for pair in args.chunks(2) {
        let path = |text| std::path::absolute(text).map_err(|error| format!("{}: {error}", pair[0]));
        match pair {
            [flag, file] if flag == "--binary" => binary = Some(path(file)?),
            [flag, folder] if flag == "--out" => out = path(folder)?,
            _ => return Err("dist takes --binary FILE and --out DIR".into()),
        }
    }
    if binary.is_none() {
        shell::run("", "cargo build --locked --release")?;
    }
    let Packages { archive, deb } = pack(&binary.unwrap_or_else(|| shell::binary("release")), &out)?;
    println!("{}", archive.display());
    deb.map_or_else(
        || eprintln!("There is no .deb, as that takes Linux and dpkg-deb."),
        |deb| println!("{}", deb.display()),
    );
    Ok(())
}

pub fn pack(binary: &Path, out: &Path) -> Outcome<Packages> {
    let version = shell::output(Command::new(binary).arg("--version"))?;
    let version = version.strip_prefix("parlor ").ok_or_else(|| format!("{} is not Parlor", binary.display()))?;
    let stage = Stage(out.join(format!(".stage-{}", std::process::id())));
    let archive = archive(binary, version, &stage, out)?;
    let can_pack = OS == "linux" && which::which("dpkg-deb").is_ok();
    Ok(Packages { archive, deb: can_pack.then(|| deb(binary, version, &stage, out)).transpose()? })
}

fn archive(binary: &Path, version: &str, stage: &Stage, out: &Path) -> Outcome<PathBuf> {
    let name = format!("parlor-{version}-{ARCH}-{OS}");
    stage.copy(binary, &format!("{name}/parlor{EXE_SUFFIX}"), 0o755)?;
    for source in READING.into_iter().chain(["deploy/parlor.example.toml", "deploy/parlor.service"]) {
        stage.copy(Path::new(source), &format!("{name}/{source}"), 0o644)?;
    }
    let archive = out.join(format!("{name}.tar.gz"));
    let mut tar =
        shell::command(&stage.0, if OS == "linux" { "tar --owner=0 --group=0 --sort=name -czf" } else { "tar -czf" });
    shell::finish(tar.arg(&archive).arg(name)).map(|()| archive)
}

fn deb(binary: &Path, version: &str, stage: &Stage, out: &Path) -> Outcome<PathBuf> {
    let text =
        |source: &str| fs::read_to_string(shell::root().join(source)).map_err(|error| format!("{source}: {error}"));
    let program = fs::read(binary).map_err(|error| format!("{}: {error}", binary.display()))?;
    stage.write("deb/usr/bin/parlor", &program, 0o755)?;
    stage.copy(Path::new("deploy/parlor.service"), "deb/lib/systemd/system/parlor.service", 0o644)?;
    for source in READING {
        stage.copy(Path::new(source), &format!("deb/usr/share/doc/parlor/{source}"), 0o644)?;
    }
    let settings = text("deploy/parlor.example.toml")?.replacen("#data = ", "data = ", 1);
    stage.write("deb/etc/parlor/parlor.toml", settings.as_bytes(), 0o640)?;
    stage.write("deb/DEBIAN/conffiles", b"/etc/parlor/parlor.toml\n", 0o644)?;
    for script in ["postinst", "prerm", "postrm"] {
        stage.copy(&Path::new("deploy/debian").join(script), &format!("deb/DEBIAN/{script}"), 0o755)?;
    }

    // To Debian, `1.0.0~rc.1` comes before `1.0.0`.
    let (version, architecture) =
        (version.replacen('-', "~", 1), shell::output(&mut shell::command("", "dpkg --print-architecture"))?);
    let libraries = glibc_needed(&program).map(|minor| format!("libc6 (>= 2.{minor}), libgcc-s1, "));
    let control = text("deploy/debian/control")?
        .replace("{version}", &version)
        .replace("{architecture}", &architecture)
        .replace("{size}", &(program.len() >> 10).to_string())
        .replace("{depends}", &format!("{}passwd", libraries.unwrap_or_default()));
    stage.write("deb/DEBIAN/control", control.as_bytes(), 0o644)?;
    let deb = out.join(format!("parlor_{version}_{architecture}.deb"));
    shell::finish(shell::command(&stage.0, "dpkg-deb --root-owner-group -Zgzip --build deb").arg(&deb)).map(|()| deb)
}

/// The N of the newest `GLIBC_2.N` that a program names. A static one names none.
fn glibc_needed(program: &[u8]) -> Option<u32> {
    // The names of symbols' versions lie near the start.
    let start = String::from_utf8_lossy(&program[..program.len().min(1 << 20)]);
    start.split("GLIBC_2.").skip(1).filter_map(|rest| rest.split(['\0', '.']).next()?.parse().ok()).max()
}

/// A folder in which packages are laid out, with modes that do not depend on the umask. It goes when this is dropped.
struct Stage(PathBuf);

impl Stage {
    /// Copies a file or a folder of the project.
    fn copy(&self, from: &Path, to: &str, mode: u32) -> Outcome {
        let from = shell::root().join(from);
        let unreadable = |error| format!("{}: {error}", from.display());
        if !from.is_dir() {
            return self.write(to, &fs::read(&from).map_err(unreadable)?, mode);
        }
        fs::read_dir(&from).map_err(unreadable)?.try_for_each(|entry| {
            let entry = entry.map_err(unreadable)?;
            self.copy(&entry.path(), &format!("{to}/{}", entry.file_name().display()), mode)
        })
    }

    fn write(&self, to: &str, bytes: &[u8], mode: u32) -> Outcome {
        let file = self.0.join(to);
        let mut folders = file.ancestors().skip(1).take_while(|folder| *folder != self.0);
        file.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&file, bytes))
            .and_then(|()| set_mode(&file, mode))
            .and_then(|()| folders.try_for_each(|folder| set_mode(folder, 0o755)))
            .map_err(|error| format!("{}: {error}", file.display()))
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> std::io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> std::io::Result<()> {
    Ok(())
}
