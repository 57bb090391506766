//! Reads records, one a line, and answers each with one line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlor_base::upload;
use parlor_rules::{RecordFault, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// The longest record, in bytes: room for the largest inline map.
const LINE_LIMIT: u64 = 16 << 20;
const HEAVIEST_TREE: usize = 64 << 20;

pub fn bad_record(message: impl Into<String>) -> RecordFault {
    Refusal::new("bad_record", message).into()
}

/// Reads a line as JSON, naming the place of a fault.
pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, RecordFault> {
    if !line.starts_with(b"{") {
        return Err(bad_record("a record is one JSON object on one line"));
    }
    if upload::tree_weight(line) > HEAVIEST_TREE {
        return Err(bad_record(format!("the record holds more values than fit in {} MiB", HEAVIEST_TREE >> 20)));
    }
    let mut reader = serde_json::Deserializer::from_slice(line);
    let value =
        serde_path_to_error::deserialize(&mut reader).map_err(|error| match error.path().to_string().as_str() {
            "." | "?" => bad_record(error.inner().to_string()),
            path => bad_record(format!("at {path}: {}", error.inner())),
        })?;
    reader.end().map_err(|error| bad_record(format!("a line holds one record: {error}")))?;
    Ok(value)
}

/// Answers every record of a file, or of standard input, in order. Each answer is flushed as soon as it is ready, so
/// that a program can keep the command open and ask it one question after another.
pub fn answer_each<A: Serialize>(
    file: Option<&Path>,
    threads: usize,
    answer: impl Fn(&[u8]) -> Result<A, RecordFault> + Sync,
) -> anyhow::Result<()> {
    let source: Box<dyn Read + Send> = match file.filter(|&path| path != "-") {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    // A byte-order mark is dropped, and UTF-16 is read as such.
    let mut source = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source));

    let (ask, questions) = mpsc::sync_channel::<(Result<Vec<u8>, RecordFault>, mpsc::Sender<String>)>(threads);
    let (expect, answers) = mpsc::sync_channel::<mpsc::Receiver<String>>(4 * threads);
    let questions = Mutex::new(questions);
    let work = || {
        while let Some((line, reply)) = questions.lock().ok().and_then(|questions| questions.recv().ok()) {
            let failed = |_| Err(Refusal::new("internal", "Parlor failed on this record; please report it").into());
            let answered =
                line.and_then(|line| catch_unwind(AssertUnwindSafe(|| answer(&line))).unwrap_or_else(failed));
            let text = match answered {
                Ok(answer) => serde_json::to_string(&answer).expect("an answer is plain data"),
                Err(fault) => json!({ "error": fault }).to_string(),
            };
            reply.send(text).ok();
        }
    };
    thread::scope(|scope| {
        (0..threads).for_each(|_| drop(scope.spawn(work)));
        let writer = scope.spawn(move || {
            let mut out = io::stdout().lock();
            answers.iter().filter_map(|answer| answer.recv().ok()).try_for_each(|text| {
                writeln!(out, "{text}")?;
                out.flush()
            })
        });
        let (ask, expect) = (ask, expect);
        while let Some(line) = next_line(&mut source).context("cannot read the records")? {
            let (reply, answer) = mpsc::channel();
            if expect.send(answer).is_err() || ask.send((line, reply)).is_err() {
                break;
            }
        }
        drop((ask, expect));
        Ok(writer.join().expect("writing does not panic")?)
    })
}

/// The next line that is not blank, trimmed.
fn next_line(source: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, RecordFault>>> {
    loop {
        let mut line = Vec::new();
        let length = source.take(LINE_LIMIT + 1).read_until(b'\n', &mut line)? as u64;
        if length == 0 {
            return Ok(None);
        }
        if length > LINE_LIMIT && !line.ends_with(b"\n") {
            source.skip_until(b'\n')?;
            return Ok(Some(Err(bad_record(format!("a record may have at most {} MiB", LINE_LIMIT >> 20)))));
        }
        // Files that were joined together can have a byte-order mark at the start of any line.
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !line.is_empty() {
            return Ok(Some(Ok(line.into())));
        }
    }
}
