//! The real program under a cap on its memory, which ends it if it asks for more.

use std::fs;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use image::ImageFormat;
use parlor_backup::Keys;
use serde_json::json;

use crate::accounts::avatars::picture;
use crate::maps::strip;
use crate::support::{Caller, Served, eventually, gzip, parlor, seal};

const MIB: usize = 1 << 20;

/// The program, with at most this many MiB of heap and stacks.
fn capped(folder: &Path, mib: usize, words: &str) -> Command {
    let plain = parlor(folder, &words.split(' ').collect::<Vec<_>>());
    let mut command = Command::new("prlimit");
    command.arg(format!("--data={}", mib * MIB)).arg(plain.get_program()).args(plain.get_args());
    command.env_clear().envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // Each thread's stack counts, so their number must not depend on the machine.
    command.env("TOKIO_WORKER_THREADS", "2").env("PATH", std::env::var_os("PATH").unwrap());
    let piped = std::process::Stdio::piped;
    command.current_dir(folder).stdin(piped()).stdout(piped()).stderr(piped());
    command
}

fn serve(folder: &Path) -> (Served, Caller) {
    let server = Served::start(&mut capped(folder, 320, "serve --listen 127.0.0.1:0 --no-rate-limits --bot-workers 1"));
    let stranger = Caller::at(Arc::new(Mutex::new(server.address)));
    (server, stranger)
}

/// An object with a list of this value in `key`, of almost this many bytes.
fn stuffed(key: &str, value: &str, bytes: usize) -> Vec<u8> {
    let values = format!("{value},").repeat((bytes - 100) / (value.len() + 1));
    format!(r#"{{"game":"golf","players":2,"{key}":[{values}0]}}"#).into_bytes()
}

fn deep(key: &str) -> Vec<u8> {
    format!(r#"{{"game":"golf","players":2,"{key}":{}"#, "[".repeat(60_000)).into_bytes()
}

/// A small PNG with this chunk after its header, or in place of it.
fn png_with(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let (png, mut sum) = (picture(4, 4, ImageFormat::Png), Crc::new());
    sum.update(&[kind, data].concat());
    let start = if kind == b"IHDR" { 8 } else { 33 };
    [&png[..start], &(data.len() as u32).to_be_bytes(), kind, data, &sum.sum().to_be_bytes(), &png[33..]].concat()
}

/// The start of a zlib stream that unpacks to this many MiB.
fn zlib_bomb(mib: usize) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut pack =
        || packer.write_all(&vec![0; MIB]).and_then(|()| packer.flush()).map(|()| std::mem::take(packer.get_mut()));
    let (first, next) = (pack().unwrap(), pack().unwrap());
    [first, next.repeat(mib - 1)].concat()
}

#[tokio::test]
async fn the_server_refuses_huge_deep_and_swelling_input_within_320_mib() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, stranger) = serve(folder.path());
    let ann = stranger.as_account("Ann").await;
    let vast = png_with(b"IHDR", &[0, 0, 255, 255, 0, 0, 255, 255, 8, 2, 0, 0, 0]);
    let cases = [
        ("POST /api/tables", vec![b' '; 40 * MIB], "at most 64 KiB"),
        ("POST /api/maps", vec![b' '; 40 * MIB], "at most 10 MB"),
        ("POST /api/records", vec![b' '; 40 * MIB], "at most 4 MiB"),
        ("PUT /api/me/avatar", vec![b' '; 40 * MIB], "at most 2 MB"),
        ("POST /api/maps", deep("features"), "recursion limit"),
        ("POST /api/records", deep("deal"), "recursion limit"),
        ("POST /api/maps", stuffed("features", r#"{"":0}"#, 10 * MIB), "too many values"),
        ("POST /api/maps", stuffed("territories", "[[[[0]]]]", 10 * MIB), "too many values"),
        ("POST /api/records", stuffed("deal", r#"{"":0}"#, 4 * MIB), "too many values"),
        // Just light enough to be parsed.
        ("POST /api/maps", stuffed("features", r#"{"":0}"#, MIB), "there must be 6 to 500"),
        ("POST /api/records", stuffed("deal", r#"{"":0}"#, MIB / 4), "in the deal"),
        ("PUT /api/me/avatar", vast, "at most 4096 pixels"),
    ];
    for (request, body, cause) in cases {
        let (method, path) = request.split_once(' ').unwrap();
        let answer = ann.send(method, path, &body).await.unwrap();
        assert!(
            (400..500).contains(&answer.status) && answer.message().contains(cause),
            "{request}: {}",
            answer.text()
        );
    }
    // A colour profile is of no use here, and one that does not fit is passed over.
    ann.upload(&png_with(b"iCCP", &[b"bomb\0\0", &zlib_bomb(500)[..]].concat())).await.ok();
    let swelling = ann.with("content-encoding", "gzip").send("POST", "/api/maps", &gzip(&vec![b' '; MIB])).await;
    assert_eq!(swelling.unwrap().refusal(), (400, "bad_map"));
    assert_eq!(ann.with("x-long", &"x".repeat(MIB)).get("/api/me").await.status, 431);

    let mut socket = ann.socket().await;
    socket.send(format!(r#"{{"type":"ping","more":{}"#, "[".repeat(60_000))).await;
    assert!(socket.expect("refused").await["error"]["message"].as_str().unwrap().contains("recursion limit"));
    socket.send(" ".repeat(70_000)).await;
    assert_eq!(socket.next().await, None);
    ann.post("/api/maps", strip("Isles", 6)).await.ok();
}

#[tokio::test]
async fn uploads_that_never_finish_hold_a_bounded_room_and_give_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let (server, stranger) = serve(folder.path());
    let ann = stranger.as_guest("Ann").await;
    let headers: String = ann.headers().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!("POST /api/maps HTTP/1.0\r\n{headers}content-length: {}\r\n\r\n", 10 * MIB);
    let request = [head.as_bytes(), &vec![b' '; 10 * MIB - 1]].concat();
    let stall = |_| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.write_all(&request).ok();
        stream
    };
    let stalled: Vec<_> = (0..40).map(stall).collect();
    let large = strip("Isles", 6).to_string() + &" ".repeat(9 * MIB);
    let upload = async || ann.send("POST", "/api/maps", large.as_bytes()).await.unwrap();
    assert!(upload().await.message().contains("busy with other uploads"));
    ann.open(json!({"game": "snell", "seats": ["me", "open"]})).await;
    drop(stalled);
    eventually(async || (upload().await.status == 200).then_some(())).await;
}

/// All that a command prints on this input, with 128 MiB. It must end in the ordinary way.
fn printed(folder: &Path, words: &str, mut input: impl Read + Send) -> String {
    let mut child = capped(folder, 128, words).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    });
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{words}: {text}");
    text
}

#[test]
fn the_commands_refuse_huge_deep_and_swelling_input_within_128_mib() {
    let folder = tempfile::tempdir().unwrap();
    let refuses = |words: &str, input: &mut (dyn Read + Send), cause: &str| {
        let text = printed(folder.path(), words, input);
        assert!(text.contains(cause), "{words}: {text}");
    };
    let settings = "backup list --config /dev/stdin";
    refuses("referee", &mut io::repeat(b'x').take(150 * MIB as u64), "at most 16 MiB");
    refuses("map check -", &mut io::repeat(b' '), "at most 10 MB");
    refuses(settings, &mut io::repeat(b'#'), "larger than 1 MiB");
    refuses("referee", &mut &deep("deal")[..], "recursion limit");
    refuses("map check -", &mut &deep("features")[..], "recursion limit");
    refuses(settings, &mut format!("roles = {}", "[".repeat(60_000)).as_bytes(), "line 1");
    refuses("referee", &mut &stuffed("deal", r#"{"":0}"#, 16 * MIB)[..], "more values than fit in 64 MiB");
    refuses("map check -", &mut &stuffed("features", r#"{"":0}"#, 10 * MIB)[..], "too many values");
}

#[test]
fn a_backup_that_unpacks_to_one_endless_row_is_refused_within_640_mib() {
    let (folder, key) = (tempfile::tempdir().unwrap(), Keys::generate());
    fs::write(folder.path().join("bomb.age"), seal(&gzip(&vec![b' '; 4 * MIB]).repeat(200), &key)).unwrap();
    let output = capped(folder.path(), 640, "backup restore bomb.age").env("PARLOR_BACKUP_KEY", key).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(error.contains("a row of a backup has at most 256 MiB"), "{error}");
}
