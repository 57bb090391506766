//! `parlor odds`

use std::io::{self, Write};

use clap::Args;
use parlor_eras::odds;

#[derive(Args)]
pub struct Odds {
    /// The attacking units, without the one that stays behind
    #[arg(value_parser = units, allow_negative_numbers = true)]
    attackers: u32,
    /// The defending units
    #[arg(value_parser = units, allow_negative_numbers = true)]
    defenders: u32,
}

fn units(text: &str) -> Result<u32, String> {
    let units = text.trim().parse().ok().filter(|units| (1..=odds::MOST_UNITS).contains(units));
    units.ok_or_else(|| format!("it must be a whole number from 1 to {}", odds::MOST_UNITS))
}

impl Odds {
    pub fn run(self) -> anyhow::Result<()> {
        Ok(writeln!(io::stdout(), "{:.12}", odds::plain(self.attackers, self.defenders))?)
    }
}
