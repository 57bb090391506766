//! The WebSocket: the operations of HTTP, and pushed updates.

mod conversation;
mod gate;
mod line;
mod messages;
mod packing;

use std::pin::pin;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::response::Response;
use conversation::Conversation;
pub use gate::Gate;
use line::{Heard, Line};
use messages::SocketPush;
pub use messages::{ClientMessage, ServerMessage};
use packing::{Packer, Packing};
use parlor_accounts::{Caller, Visitor};
use parlor_base::{ApiError, ApiResult, ClientAddress, Inbox, Outlet, Query};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};
use utoipa::IntoParams;

use crate::Site;

/// Proxies cut a connection that is idle for a minute, and a hidden tab's timers cannot be trusted to prevent that.
const PING_EVERY: Duration = Duration::from_secs(20);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Manner {
    /// Sends each `update` as a binary message: its length in four little-endian bytes, and an LZ4 block whose dictionary
    /// is the last 384 bytes of the earlier updates.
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
    request: Request,
) -> ApiResult<Response> {
    let (response, upgrade) = line::accept(request)?;
    if site.0.node.as_ref().is_some_and(|node| !node.is_ready()) {
        return Err(ApiError::unavailable("the server is cut off from its cluster"));
    }
    let (pass, stopping) = (site.0.sockets.enter(from)?, site.0.shutdown.notice());
    // A task is as large as its largest moment, so the one that lasts is not the one that opens the line.
    tokio::spawn(async move {
        let Some(line) = Line::open(upgrade, Packer::new(pack)).await else { return };
        let (outlet, inbox) = Outlet::open();
        let guard = visitor.0.clone().map(|caller| Guard::post(site.clone(), caller, outlet.clone()));
        let conversation = Box::new(Conversation::begin(site, visitor, pass, outlet));
        tokio::spawn(carry(line, inbox, stopping, conversation, guard));
    });
    Ok(response)
}

/// Closes the outlet when the caller's session or token ends, unless it is dropped first.
struct Guard(tokio::task::AbortHandle);

impl Guard {
    fn post(site: Site, caller: Caller, outlet: Outlet) -> Self {
        let task = tokio::spawn(async move {
            site.0.accounts.until_revoked(&caller).await;
            outlet.send_json(&SocketPush::Revoked);
            outlet.close();
        });
        Self(task.abort_handle())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Carries messages both ways until either end stops.
async fn carry(
    mut line: Box<Line>,
    mut inbox: Inbox,
    mut stopping: watch::Receiver<bool>,
    mut conversation: Box<Conversation>,
    _guard: Option<Guard>,
) -> Option<()> {
    let mut stop = pin!(async { drop(stopping.wait_for(|&begun| begun).await) });
    let mut next_ping = pin!(sleep(PING_EVERY));
    loop {
        tokio::select! {
            // What is queued goes out before more is read, so a peer cannot fill its own queue.
            biased;
            texts = inbox.take() => line.send(texts?.into()).await?,
            () = &mut stop => return Box::pin(line.close_for_restart()).await,
            heard = line.listen() => match heard? {
                Heard::Message(message) => Box::pin(conversation.hear(&message)).await,
                Heard::Control { closing } => Box::pin(line.answer()).await.filter(|()| !closing)?,
            },
            () = &mut next_ping => {
                Box::pin(line.ping()).await?;
                next_ping.as_mut().reset(Instant::now() + PING_EVERY);
            }
        }
    }
}
