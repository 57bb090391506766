//! What one socket asks for, and what it is following.

use std::time::Instant;

use parlor_accounts::Visitor;
use parlor_base::{ApiError, ApiResult, Outlet, Subject, Subscription, parse_json};
use parlor_community::Connection;
use parlor_tables::{Viewing, Watch, lobby_subject};
use serde::Deserialize;

use super::gate::Pass;
use super::messages::{ClientMessage, SocketPush};
use crate::Site;

/// The most tables that one socket may watch at once.
const WATCH_LIMIT: usize = 32;

pub struct Conversation {
    site: Site,
    visitor: Visitor,
    pass: Pass,
    outlet: Outlet,
    watches: Vec<(String, Watch)>,
    lobby: Option<Subscription>,
    community: Connection,
    _personal: Option<Subscription>,
    _announcements: Subscription,
}

/// What a refusal repeats of a message, even of one that is otherwise unreadable.
#[derive(Default, Deserialize)]
struct Envelope {
    id: Option<u64>,
    table: Option<String>,
}

impl Conversation {
    pub fn begin(site: Site, visitor: Visitor, pass: Pass, outlet: Outlet) -> Self {
        outlet.send_json(&SocketPush::Hello { build: site.0.pages.build.clone() });
        let personal = visitor.id().map(|user| site.0.bus.subscribe(Subject::user(user.as_str()), outlet.clone()));
        let announcements = site.0.bus.subscribe(parlor_console::announcements(), outlet.clone());
        let community = site.0.community.connect(visitor.id(), outlet.clone());
        Self {
            site,
            visitor,
            pass,
            outlet,
            watches: Vec::with_capacity(1),
            lobby: None,
            community,
            _personal: personal,
            _announcements: announcements,
        }
    }

    pub async fn hear(&mut self, message: &[u8]) {
        if let Err(error) = self.answer(message).await {
            let Envelope { id, table } = parse_json(message).unwrap_or_default();
            self.outlet.send_json(&SocketPush::Refused { id, table, error: error.problem });
        }
    }

    async fn answer(&mut self, message: &[u8]) -> ApiResult<()> {
        self.pass.count_message()?;
        let site = &self.site.0;
        match parse_json(message)? {
            ClientMessage::Watch { table, seat, since } => {
                let earlier = take_watch(&mut self.watches, &table);
                if self.watches.len() >= WATCH_LIMIT {
                    let message = format!("a socket may watch at most {WATCH_LIMIT} tables");
                    return Err(ApiError::conflict("too_many_watches", message));
                }
                let viewing = Viewing { user: self.visitor.id(), seat, since: since.unwrap_or(0) };
                let watch = site.tables.watch(&table, viewing, self.outlet.clone(), earlier).await?;
                self.watches.push((table, watch));
            }
            ClientMessage::Unwatch { table } => drop(take_watch(&mut self.watches, &table)),
            ClientMessage::Lobby { on } => {
                self.lobby = on.then(|| site.bus.subscribe(lobby_subject(), self.outlet.clone()))
            }
            ClientMessage::Follow { channel, on } => self.community.follow(channel, on)?,
            ClientMessage::Act { id, table, action } => {
                let began = Instant::now();
                let result = site.tables.act(&table, &self.visitor.signed_in()?.user.id, action).await;
                site.metrics.acted(began, &result);
                self.outlet.send_json(&SocketPush::Reply { id, result: result? });
            }
            ClientMessage::Ping => self.outlet.send_json(&SocketPush::Pong),
        }
        Ok(())
    }
}

fn take_watch(watches: &mut Vec<(String, Watch)>, table: &str) -> Option<Watch> {
    watches.iter().position(|(id, _)| id == table).map(|index| watches.swap_remove(index).1)
}
