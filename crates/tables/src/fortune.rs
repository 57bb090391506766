//! Where a table's chance comes from.

use hmac::{Hmac, KeyInit, Mac};
use parlor_rules::{ChanceKey, FreshLuck, Luck, SeededLuck};
use parlor_store::Secret;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Fresh,
    /// The same at every table of this site that has the same game and key, and unknowable without the site's secret.
    Keyed(String),
    /// The same everywhere, and no secret.
    Seeded(u64),
}

/// A fortune at one table.
pub struct TableLuck<'a> {
    pub fortune: &'a Fortune,
    pub game: &'a str,
    pub secret: &'a Secret,
}

impl Luck for TableLuck<'_> {
    fn generator(&self, chance: ChanceKey) -> StdRng {
        match self.fortune {
            Fortune::Fresh => FreshLuck.generator(chance),
            Fortune::Seeded(seed) => SeededLuck(*seed).generator(chance),
            Fortune::Keyed(key) => {
                let ChanceKey { kind, round, seat, ordinal } = chance;
                let mut mac = Hmac::<Sha256>::new_from_slice(self.secret.expose()).expect("HMAC takes any key");
                mac.update(format!("{key}\n{}\n{kind}\n{round}\n{seat}\n{ordinal}", self.game).as_bytes());
                StdRng::from_seed(mac.finalize().into_bytes().into())
            }
        }
    }
}
