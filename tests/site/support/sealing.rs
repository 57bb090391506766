//! The layers of a backup file, so that a test can put in it what no dump would.

use std::io::{Read, Write};

use age::x25519::Identity;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(bytes).and_then(|()| packed.finish()).unwrap()
}

pub fn seal(packed: &[u8], key: &str) -> Vec<u8> {
    age::encrypt(&key.parse::<Identity>().unwrap().to_public(), packed).unwrap()
}

pub fn unseal(file: &[u8], key: &str) -> String {
    let (packed, mut text) = (age::decrypt(&key.parse::<Identity>().unwrap(), file).unwrap(), String::new());
    GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    text
}
