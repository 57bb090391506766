//! Writes `puzzles.txt` anew: `cargo run -p parlor-snell --example puzzles`.

use parlor_snell::puzzles::{PER_TIER, SEED, generate};

fn main() -> std::io::Result<()> {
    let text = generate(SEED, PER_TIER);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles.txt"), text)
}
