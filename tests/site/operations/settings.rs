//! The example file, faults in the settings, secrets, and `parlor doctor`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use parlor_backup::Keys;

use super::{Machine, fails, succeeds};
use crate::support::{PASSWORD, Served, free_port};

const EXAMPLE: &str = include_str!("../../../deploy/parlor.example.toml");
const STRONG: &str = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";

#[test]
fn the_example_file_has_every_setting_and_each_of_its_values_is_valid() {
    let machine = Machine::new();
    let help = succeeds(&mut machine.command("serve -h"));
    let flags = help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split_whitespace().next());
    let flags: BTreeSet<_> = flags.filter(|&flag| flag != "config").collect();
    let lines: Vec<_> = EXAMPLE
        .lines()
        .filter_map(|line| line.strip_prefix('#'))
        .filter(|line| line.starts_with(char::is_alphabetic))
        .collect();
    let keys: BTreeSet<_> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
    let odd: Vec<_> = flags.symmetric_difference(&keys).collect();
    assert!(odd.is_empty(), "deploy/parlor.example.toml and `parlor serve --help` differ in {odd:?}");
    for flag in flags {
        assert!(help.contains(&format!("PARLOR_{}", flag.to_uppercase().replace('-', "_"))), "{flag} has no variable");
    }
    fs::write(machine.path("parlor.toml"), lines.join("\n")).unwrap();
    succeeds(&mut machine.command("backup list --backup-dir none --backup-key="));
}

#[test]
fn settings_that_do_not_fit_are_named_before_anything_is_made_and_no_secret_is_quoted() {
    let machine = Machine::new();
    fs::write(machine.path("empty.pem"), "").unwrap();
    let https = "--public-url https://parlor.test";
    for (flags, cause) in [
        ("--tls-cert empty.pem", "`tls-cert` and `tls-key` go together"),
        ("--tls-cert empty.pem --tls-key empty.pem", "`tls-cert` needs a `public-url`"),
        (&format!("--tls-cert empty.pem --tls-key empty.pem {https}"), "cannot use `tls-cert`, empty.pem: it holds no"),
        ("--redirect-from 127.0.0.1:0", "`redirect-from` needs"),
        ("--database-url mysql://parlor:hunter2@db/parlor", "`database-url` is wrong"),
        ("--nats-url nats://parlor:hunter2@127.0.0.1", "`nats-url` needs `database-url`"),
        ("--nats-url http://parlor:hunter2@127.0.0.1", "`nats-url` is wrong"),
        ("--roles web,hearts", "`roles` needs `nats-url`"),
        ("--roles web,poker", "there is no role `poker`"),
        ("--backup-key hunter2", "`backup-key`"),
        ("--sessions-secret hunter2", "`sessions-secret` is too weak"),
        (&format!("--push-secret {}", &STRONG[1..]), "`push-secret` is too weak"),
        (&format!("--luck-secret {}", "hunter2".repeat(20)), "`luck-secret` is too weak"),
    ] {
        assert!(!fails(&mut machine.server(flags), cause).contains("hunter2"));
    }
    fails(machine.command("serve").env("PORT", "eighty"), "`PORT` must be a number");
    assert!(!machine.path("data").exists());
}

#[test]
fn the_port_of_a_hosting_platform_counts_unless_an_address_is_set() {
    let (machine, port) = (Machine::new(), free_port());
    assert_eq!(Served::start(machine.command("serve").env("PORT", port.to_string())).address.port(), port);
    Served::start(machine.server("").env("PORT", "unused"));
}

#[tokio::test]
async fn a_supplied_secret_is_kept_and_a_change_of_it_signs_everyone_out() {
    let (machine, supplied) = (Machine::new(), format!("--sessions-secret {STRONG}"));
    let server = machine.serve(&supplied);
    let ann = machine.stranger().as_account("Ann").await;
    drop(server);
    let server = machine.serve("");
    let push_key = ann.get("/api/me/community").await.ok()["push_key"].take();
    drop(server);

    fails(&mut machine.command(&format!("admin rotate sessions --yes {supplied}")), "this secret is supplied");
    fails(&mut machine.command("admin rotate sessions"), "not confirmed");
    succeeds(&mut machine.command("admin rotate push --yes"));
    let server = machine.serve(&supplied);
    assert_ne!(ann.get("/api/me/community").await.ok()["push_key"], push_key);
    drop(server);

    succeeds(&mut machine.command("admin rotate sessions --yes"));
    let _server = machine.serve("");
    assert_eq!(ann.get("/api/me").await.status, 401);
    let ann = machine.stranger().signed_in_by(machine.stranger().sign_in("Ann", PASSWORD).await);
    assert_eq!(ann.get("/api/sessions").await.ok()["sessions"].as_array().unwrap().len(), 1);
}

/// Says yes to all that one client asks, and gives back what it heard.
fn smtp_server() -> (u16, std::thread::JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let talk = move || {
        let (mut stream, mut heard, mut in_mail) = (listener.accept().unwrap().0, String::new(), false);
        stream.write_all(b"220 ready\r\n").unwrap();
        for line in BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok) {
            in_mail = line == "DATA" || (in_mail && line != ".");
            let answer = if line == "DATA" {
                "354 go on\r\n"
            } else if in_mail {
                ""
            } else {
                "250 ok\r\n"
            };
            stream.write_all(answer.as_bytes()).ok();
            heard += &line;
        }
        heard
    };
    (port, std::thread::spawn(talk))
}

#[test]
fn the_doctor_passes_a_sound_site_and_names_each_part_that_is_not() {
    let (machine, port, (smtp, heard)) = (Machine::new(), free_port(), smtp_server());
    assert!(succeeds(&mut machine.command("doctor")).contains("no site has run"));
    assert!(!machine.path("data").exists());
    let settings = format!(
        "listen = '127.0.0.1:{port}'\npublic-url = 'http://127.0.0.1:{port}/games/'\nbackup-key = '{}'\n\
         mail-from = 'parlor@club.example'\nsmtp-host = '127.0.0.1'\nsmtp-port = {smtp}\nsmtp-security = 'none'",
        Keys::generate()
    );
    fs::write(machine.path("parlor.toml"), settings).unwrap();
    let server = Served::start(&mut machine.command("serve"));
    succeeds(&mut machine.command("backup create"));
    let report = succeeds(&mut machine.command("doctor --mail-to host@club.example"));
    for finding in ["parlor.db is sound", "took a mail for host@club.example", "and so does its socket", "is whole"] {
        assert!(report.contains(finding), "{report}");
    }
    assert!(!report.contains("at 4.00 KiB"), "the size leaves out the write-ahead log: {report}");
    assert!(heard.join().unwrap().contains("A test from Parlor"));

    drop(server);
    fs::write(machine.path("data/backups/parlor-29990101T020000Z.age"), "rot").unwrap();
    fs::remove_file(machine.path("data/parlor.db-wal")).ok();
    fs::write(machine.path("data/parlor.db"), [7; 8192]).unwrap();
    let report = fails(&mut machine.command("doctor"), "these checks failed: storage, mail, address, backups");
    assert!(report.contains("is the server running?"), "{report}");
}
