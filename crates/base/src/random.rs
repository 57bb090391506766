//! Ids, codes and tokens, all from the cryptographic generator.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::RngExt;

/// Letters and digits that are not mistaken for each other: no I, L, O, U, 0 or 1.
const PLAIN: &[u8] = b"ABCDEFGHJKMNPQRSTVWXYZ23456789";

/// A code for people to read out and type.
pub fn code(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).map(|_| char::from(PLAIN[rng.random_range(0..PLAIN.len())])).collect()
}

/// A public id, of 78 random bits.
pub fn id() -> String {
    code(16).to_ascii_lowercase()
}

/// A secret of 256 bits, safe in a cookie or an address.
pub fn token() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}
