//! What is said on the socket: one JSON object in each text message.

use parlor_base::Problem;
use parlor_community::{Channel, CommunityPush};
use parlor_console::ConsolePush;
use parlor_honours::HonoursPush;
use parlor_ledger::LedgerPush;
use parlor_tables::wire::{Action, Reply, TablePush};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Get a snapshot of a table, and then its changes. Watching again replaces the earlier watch.
    Watch {
        table: String,
        /// Which of my seats to look from; by default, the first that is to move.
        seat: Option<usize>,
        /// The `seq` that I have, so that the snapshot brings only the events after it.
        since: Option<u32>,
    },
    Unwatch {
        table: String,
    },
    /// Whether to be told when the lobby changes.
    Lobby {
        on: bool,
    },
    /// Whether to be sent the chat of `lobby` or `table:ID`. Friends' messages always come.
    Follow {
        #[schema(value_type = String)]
        channel: Channel,
        on: bool,
    },
    /// Answered with `reply` or `refused`, carrying the same `id`.
    Act {
        id: u64,
        table: String,
        action: Action,
    },
    Ping,
}

/// What the socket says for itself.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SocketPush {
    /// The first message. A page whose `build` differs from the one that it first heard is out of date.
    Hello {
        build: String,
    },
    Pong,
    /// The last message: the session or token that opened this socket has ended.
    Revoked,
    Reply {
        id: u64,
        result: Reply,
    },
    /// With an `id` it answers an action; with a `table` alone, a watch.
    Refused {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        id: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        table: Option<String>,
        error: Problem,
    },
}

/// Everything that the server sends. Each feature writes its own messages, so this exists to describe them together.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it is only ever described, never built")]
pub enum ServerMessage {
    Socket(SocketPush),
    Table(TablePush),
    Community(CommunityPush),
    Honours(HonoursPush),
    Ledger(LedgerPush),
    Console(ConsolePush),
    Queue(parlor_ratings::QueuePush),
    Tournament(parlor_tournaments::TournamentPush),
}
