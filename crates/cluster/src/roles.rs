//! What a node does for the site.

use std::collections::BTreeSet;
use std::fmt;

/// Serves the pages, the API and the sockets.
pub const WEB: &str = "web";
/// Registers people, signs them in, and changes their accounts.
pub const ACCOUNTS: &str = "accounts";
/// Does what no request waits for: results, mail, pairing, reviews and backups.
pub const JOBS: &str = "jobs";

/// Any of [`WEB`], [`ACCOUNTS`] and [`JOBS`], and the ids of the games whose tables the node runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Roles(BTreeSet<String>);

impl Roles {
    pub fn all<'a>(games: impl IntoIterator<Item = &'a str>) -> Self {
        Self([WEB, ACCOUNTS, JOBS].into_iter().chain(games).map(String::from).collect())
    }

    /// Those of these roles that are named.
    pub fn only(&self, names: &[impl AsRef<str>]) -> Result<Self, String> {
        let names: BTreeSet<_> = names.iter().map(|name| name.as_ref().trim().to_lowercase()).collect();
        match names.difference(&self.0).next() {
            Some(unknown) => Err(format!("there is no role `{unknown}`, only {self}")),
            None => Ok(Self(names)),
        }
    }

    pub fn has(&self, role: &str) -> bool {
        self.0.contains(role)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Reads what `to_string` wrote. Another release may have roles that this one does not know.
    pub(crate) fn stored(text: &str) -> Self {
        Self(text.split(", ").map(String::from).collect())
    }
}

impl fmt::Display for Roles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter()).join(", "))
    }
}
