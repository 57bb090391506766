//! The file: lines of JSON, compressed with gzip and encrypted with age.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use age::stream::{StreamReader, StreamWriter};
use age::{DecryptError, Decryptor};
use anyhow::{Context, anyhow, bail, ensure};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use parlor_base::Millis;
use parlor_store::layout::Column;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Keys;

pub const FORMAT: u32 = 1;
const MAGIC: &[u8] = b"age-encryption.org/";
const LINE_LIMIT: u64 = 256 << 20;
const DAMAGED: &str = "the file is damaged or cut short";

/// The first line.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub parlor_backup: u32,
    pub release: String,
    pub taken_at: Millis,
    /// The migrations that the database had had.
    pub schema: Vec<String>,
}

/// Each line after it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    /// The rows up to the next such line belong to this table.
    Table {
        name: String,
        columns: Vec<Column>,
        last_id: Option<i64>,
    },
    /// A real number is in text, so that it comes back to the last bit, and a blob is in base64.
    Row(Vec<Value>),
    End {
        rows: u64,
    },
}

/// What a whole file holds.
#[derive(Debug)]
pub struct Contents {
    pub release: String,
    pub taken_at: Millis,
    pub tables: usize,
    pub rows: u64,
}

pub struct Writer<W: Write>(BufWriter<GzEncoder<StreamWriter<W>>>);

impl<W: Write> Writer<W> {
    pub fn begin(output: W, keys: &Keys) -> io::Result<Self> {
        Ok(Self(BufWriter::new(GzEncoder::new(keys.encryptor().wrap_output(output)?, Compression::default()))))
    }

    pub fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, line)?;
        self.0.write_all(b"\n")
    }

    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner()?.finish()?.finish()
    }
}

pub struct Reader {
    input: BufReader<MultiGzDecoder<StreamReader<BufReader<File>>>>,
    contents: Contents,
}

/// Whether a file starts as a backup does.
pub fn looks_encrypted(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(MAGIC.len() as u64).read_to_end(&mut start)?;
    Ok(start == MAGIC)
}

impl Reader {
    pub fn open(path: &Path, keys: &Keys) -> anyhow::Result<(Self, Header)> {
        ensure!(looks_encrypted(path)?, "the file is not a backup, or its beginning is damaged");
        let decryptor = Decryptor::new_buffered(BufReader::new(File::open(path)?));
        let plain = decryptor.and_then(|file| file.decrypt(keys.identities())).map_err(|error| match error {
            DecryptError::NoMatchingKeys => {
                anyhow!("the key does not open this file: it is the wrong key, or the file's beginning is damaged")
            }
            _ => anyhow!(DAMAGED),
        })?;
        let mut input = BufReader::new(MultiGzDecoder::new(plain));
        let first: Value = read_line(&mut input)?;
        let format = first["parlor_backup"].as_u64().context("the file is not a backup of Parlor")?;
        ensure!(format <= FORMAT.into(), "the file is from a newer Parlor, {}, which must open it", first["release"]);
        let header: Header = serde_json::from_value(first).map_err(|_| anyhow!(DAMAGED))?;
        let contents = Contents { release: header.release.clone(), taken_at: header.taken_at, tables: 0, rows: 0 };
        Ok((Self { input, contents }, header))
    }

    /// The next table or row. `None` comes only once all of the file has proved to be whole.
    pub fn next(&mut self) -> anyhow::Result<Option<Line>> {
        let line = read_line(&mut self.input)?;
        match line {
            Line::Table { .. } => self.contents.tables += 1,
            Line::Row(_) => self.contents.rows += 1,
            // Reading on is what makes age and gzip check their own ends.
            Line::End { rows } if rows == self.contents.rows && matches!(self.input.fill_buf(), Ok([])) => {
                return Ok(None);
            }
            Line::End { .. } => bail!(DAMAGED),
        }
        Ok(Some(line))
    }

    pub fn contents(self) -> Contents {
        self.contents
    }
}

/// The cause of an error is dropped, as it may quote what the line holds.
fn read_line<T: DeserializeOwned>(input: &mut impl BufRead) -> anyhow::Result<T> {
    let mut line = Vec::new();
    let read = input.take(LINE_LIMIT).read_until(b'\n', &mut line);
    ensure!((line.len() as u64) < LINE_LIMIT, "a row of a backup has at most {} MiB", LINE_LIMIT >> 20);
    read.ok().and_then(|_| serde_json::from_slice(&line).ok()).context(DAMAGED)
}

/// Reads a file to its end, which proves that the key opens it and that no byte has changed.
pub fn inspect(path: &Path, keys: &Keys) -> anyhow::Result<Contents> {
    let (mut reader, _) = Reader::open(path, keys)?;
    while reader.next()?.is_some() {}
    Ok(reader.contents())
}
