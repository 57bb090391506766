//! Updates in a third of the bytes, for a socket that asks for it.
//!
//! One update is much like the last few, so it goes as an LZ4 block with those as its dictionary. Deflate would cost each
//! socket a hundred times the memory. Nothing but updates is packed: they hold nothing that a person wrote, and so no
//! one can learn a card from how well a guess compresses.

use lz4_flex::block::compress_prepend_size_with_dict;
use serde::Deserialize;
use utoipa::ToSchema;

/// How much of the earlier updates both ends keep.
const WINDOW: usize = 384;
const UPDATE: &str = r#"{"type":"update""#;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Packing {
    Lz4,
}

pub struct Packer {
    packing: Option<Packing>,
    window: Vec<u8>,
}

impl Packer {
    pub fn new(packing: Option<Packing>) -> Self {
        Self { packing, window: Vec::new() }
    }

    /// `None` for a message that goes as it is.
    pub fn pack(&mut self, text: &str) -> Option<Vec<u8>> {
        if self.packing.is_none() || !text.starts_with(UPDATE) {
            return None;
        }
        let block = compress_prepend_size_with_dict(text.as_bytes(), &self.window);
        let added = &text.as_bytes()[text.len().saturating_sub(WINDOW)..];
        self.window.drain(..(self.window.len() + added.len()).saturating_sub(WINDOW));
        self.window.reserve_exact(WINDOW - self.window.len());
        self.window.extend_from_slice(added);
        Some(block)
    }
}
