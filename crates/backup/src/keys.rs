//! The keys of backups, which are age identities.

use std::fmt;

use age::secrecy::ExposeSecret;
use age::x25519::Identity;
use anyhow::{anyhow, ensure};

/// The first encrypts, and any may decrypt, so that older backups still open after a change of key.
///
/// A key's public half is never shown or stored. Only a holder of the key can therefore make a file that it opens.
#[derive(Clone)]
pub struct Keys(Vec<Identity>);

impl Keys {
    pub fn generate() -> String {
        Identity::generate().to_string().expose_secret().into()
    }

    /// An error does not quote the text.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        // The lines of a key file may come along, as from `age-keygen`.
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim_start().starts_with('#'));
        let words = lines.flat_map(|line| line.split(|c: char| c == ',' || c.is_whitespace()));
        let wrong = |_| anyhow!("it must be a key from `parlor backup keygen`, which begins with AGE-SECRET-KEY-1");
        let keys = words.filter(|word| !word.is_empty()).map(|word| word.parse().map_err(wrong));
        let keys: Vec<Identity> = keys.collect::<anyhow::Result<_>>()?;
        ensure!(!keys.is_empty(), "it is empty; `parlor backup keygen` makes a key");
        Ok(Self(keys))
    }

    pub(crate) fn encryptor(&self) -> age::Encryptor {
        let recipient = self.0[0].to_public();
        age::Encryptor::with_recipients(std::iter::once(&recipient as _)).expect("there is one recipient")
    }

    pub(crate) fn identities(&self) -> impl Iterator<Item = &dyn age::Identity> {
        self.0.iter().map(|identity| identity as _)
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Keys")
    }
}
