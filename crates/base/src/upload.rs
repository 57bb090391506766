//! Files that people send: reading them, and weighing them, within a bound on memory.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::{ApiError, ApiResult};

/// The bytes of all the uploads that this process holds, arriving or waiting for their turn.
static ROOM: Semaphore = Semaphore::const_new(128 << 20);
/// An upload that stalls gives its room back after this long.
const PATIENCE: Duration = Duration::from_secs(180);

struct Held {
    bytes: Vec<u8>,
    room: SemaphorePermit<'static>,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// The whole body, or `None` if it has more than `limit` bytes. It counts against the room until it is dropped.
pub async fn read(body: Body, limit: usize) -> ApiResult<Option<Bytes>> {
    if body.size_hint().lower() > limit as u64 {
        return Ok(None);
    }
    let reading = async {
        let (mut held, mut chunks) = (Held { bytes: Vec::new(), room: take_room(0)? }, body.into_data_stream());
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| ApiError::invalid("bad_request", "the request's body could not be read"))?;
            if held.bytes.len() + chunk.len() > limit {
                return Ok(None);
            }
            held.room.merge(take_room(chunk.len())?);
            held.bytes.extend_from_slice(&chunk);
        }
        held.bytes.shrink_to_fit();
        Ok(Some(Bytes::from_owner(held)))
    };
    tokio::time::timeout(PATIENCE, reading).await.map_err(|_| {
        let message = format!("an upload may take at most {} seconds", PATIENCE.as_secs());
        ApiError::new(StatusCode::REQUEST_TIMEOUT, "upload_too_slow", message)
    })?
}

fn take_room(bytes: usize) -> ApiResult<SemaphorePermit<'static>> {
    let room = u32::try_from(bytes).ok().and_then(|bytes| ROOM.try_acquire_many(bytes).ok());
    room.ok_or_else(|| ApiError::unavailable("the server is busy with other uploads; try again shortly"))
}

/// About how many bytes a JSON text takes as a tree of values, found without building it. That can be a hundred times
/// the text's length, so a limit on the length alone is no limit on memory.
pub fn tree_weight(json: &[u8]) -> usize {
    let (mut weight, mut in_string, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => {
                in_string = !in_string;
                weight += 16;
            }
            (b'\\', true) => _ = bytes.next(),
            // The smallest node of a map, the smallest vector, and a value with room to grow.
            (b'{', false) => weight += 640,
            (b'[', false) => weight += 144,
            (b',' | b':', false) => weight += 48,
            _ => {}
        }
    }
    weight
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_weigh_only_outside_strings() {
        assert_eq!(tree_weight(br#"["{[,\"{", "\\"]"#), tree_weight(br#"["", ""]"#));
        assert!(tree_weight(br#"["\\", {}]"#) > tree_weight(br#"["\\", "{}"]"#));
    }

    #[tokio::test]
    async fn a_body_that_does_not_say_its_length_is_cut_off_at_the_limit() {
        let body = || Body::from_stream(futures_util::stream::iter(["ab", "cd"].map(Ok::<_, std::io::Error>)));
        assert_eq!(read(body(), 4).await, Ok(Some("abcd".into())));
        assert_eq!(read(body(), 3).await, Ok(None));
    }
}
