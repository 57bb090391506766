//! What a search has learnt about positions. Each search has its own, so no answer depends on an earlier question.

use crate::moves::Move;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub depth: i8,
    /// The value lies between these.
    pub lower: i16,
    pub upper: i16,
    pub best: Option<Move>,
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    /// A table for a search that goes no deeper than this.
    pub fn new(depth: i8) -> Self {
        Self(vec![None; 1 << (4 * depth.clamp(0, 4))])
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.place(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let place = self.place(entry.key);
        self.0[place] = Some(entry);
    }
}
