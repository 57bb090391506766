//! Where shuffles and dice come from.

use rand::SeedableRng;
use rand::rngs::StdRng;

/// Names one chance event of a game. No two events of a game share a key.
///
/// A seeded game derives each event's generator from its key, so that one extra reshuffle shifts no later deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChanceKey {
    /// Such as `"deal"` or `"dice"`.
    pub kind: &'static str,
    /// The hand, hole or round, from 0.
    pub round: u32,
    /// The seat that it concerns, or 0.
    pub seat: u8,
    /// Counts events that are alike in all else.
    pub ordinal: u32,
}

impl ChanceKey {
    pub const fn new(kind: &'static str, round: u32) -> Self {
        Self { kind, round, seat: 0, ordinal: 0 }
    }
}

/// Gives the generator for each chance event.
pub trait Luck {
    fn generator(&self, key: ChanceKey) -> StdRng;
}

/// Live chance: cryptographic, seeded by the operating system, and unrelated to anything else.
pub struct FreshLuck;

impl Luck for FreshLuck {
    fn generator(&self, _: ChanceKey) -> StdRng {
        StdRng::from_rng(&mut rand::rng())
    }
}

/// Repeatable chance, for the arena and for tests.
pub struct SeededLuck(pub u64);

impl Luck for SeededLuck {
    fn generator(&self, key: ChanceKey) -> StdRng {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.0.to_le_bytes());
        seed[8..12].copy_from_slice(&key.round.to_le_bytes());
        seed[12..16].copy_from_slice(&key.ordinal.to_le_bytes());
        seed[16] = key.seat;
        for (place, byte) in key.kind.bytes().enumerate() {
            seed[17 + place % 15] ^= byte;
        }
        StdRng::from_seed(seed)
    }
}
