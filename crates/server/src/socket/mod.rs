//! The WebSocket: the operations of HTTP, and pushed updates.

mod conversation;
mod gate;
mod messages;
mod packing;

use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use conversation::Conversation;
use futures_util::SinkExt;
pub use gate::Gate;
use messages::SocketPush;
pub use messages::{ClientMessage, ServerMessage};
use packing::{Packer, Packing};
use parlor_accounts::{Caller, Visitor};
use parlor_base::{ApiError, ApiResult, BODY_LIMIT, ClientAddress, Inbox, Outlet, Query};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use utoipa::IntoParams;

use crate::Site;

/// Proxies cut a connection that is idle for a minute, and a hidden tab's timers cannot be trusted to prevent that.
const PING_EVERY: Duration = Duration::from_secs(20);
/// A peer that has answered nothing, or has read nothing, for this long is gone.
const SILENCE_LIMIT: Duration = Duration::from_secs(50);
/// Messages are small, and the default of 128 KiB would be most of a socket's memory.
const READ_BUFFER: usize = 2 << 10;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Manner {
    /// Sends each `update` as a binary message: its length in four little-endian bytes, and an LZ4 block whose dictionary
    /// is the last 1,024 bytes of the earlier updates.
    #[param(inline)]
    pack: Option<Packing>,
}

/// The WebSocket. It takes `ClientMessage` and sends `ServerMessage`.
#[utoipa::path(get, path = "/api/socket", tag = "site", params(Manner), responses((status = SWITCHING_PROTOCOLS)))]
pub async fn connect(
    State(site): State<Site>,
    visitor: Visitor,
    from: ClientAddress,
    Query(Manner { pack }): Query<Manner>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> ApiResult<Response> {
    let upgrade = upgrade.map_err(|rejection| ApiError::invalid("not_a_socket", rejection.body_text()))?;
    if site.0.node.as_ref().is_some_and(|node| !node.is_ready()) {
        return Err(ApiError::unavailable("the server is cut off from its cluster"));
    }
    let (pass, stopping) = (site.0.sockets.enter(from)?, site.0.shutdown.notice());
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(BODY_LIMIT).max_frame_size(BODY_LIMIT);
    Ok(upgrade.on_upgrade(async move |socket| {
        let (outlet, inbox) = Outlet::open();
        let guarding = close_when_revoked(site.clone(), visitor.0.clone(), outlet.clone());
        tokio::select! {
            biased;
            () = guarding => {}
            _ = carry(socket, inbox, Packer::new(pack), stopping, Conversation::begin(site, visitor, pass, outlet)) => {}
        }
    }))
}

/// Never returns: the socket ends when its last message is out.
async fn close_when_revoked(site: Site, caller: Option<Caller>, outlet: Outlet) {
    if let Some(caller) = caller {
        site.0.accounts.until_revoked(&caller).await;
        outlet.send_json(&SocketPush::Revoked);
        outlet.close();
    }
    std::future::pending().await
}

/// Carries messages both ways until either end stops.
async fn carry(
    mut socket: WebSocket,
    mut inbox: Inbox,
    mut packer: Packer,
    mut stopping: watch::Receiver<bool>,
    mut conversation: Conversation,
) -> Option<()> {
    let mut heard_at = Instant::now();
    let mut pings = interval_at(heard_at + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let outgoing: Vec<Message> = tokio::select! {
            // What is queued goes out before more is read, so a peer cannot fill its own queue.
            biased;
            texts = inbox.take() => texts?.into_iter().map(|text| packer.message(&text)).collect(),
            () = async { drop(stopping.wait_for(|&begun| begun).await) } => {
                let farewell = CloseFrame { code: close_code::RESTART, reason: "the server is stopping".into() };
                return socket.send(Message::Close(Some(farewell))).await.ok();
            }
            message = socket.recv() => {
                heard_at = Instant::now();
                match message?.ok()? {
                    message @ (Message::Text(_) | Message::Binary(_)) => {
                        Box::pin(conversation.hear(&message.into_data())).await;
                    }
                    Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                }
                continue;
            }
            _ = pings.tick() => vec![(heard_at.elapsed() < SILENCE_LIMIT).then(|| Message::Ping([].as_slice().into()))?],
        };
        // All that is waiting goes in one write.
        let write = async {
            for message in outgoing {
                socket.feed(message).await?;
            }
            socket.flush().await
        };
        timeout(SILENCE_LIMIT, write).await.ok()?.ok()?;
    }
}
