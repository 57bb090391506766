//! This node's tables, as the other nodes reach them.

use axum::body::Bytes;
use parlor_base::ApiError;
use parlor_cluster::{Incoming, Node};
use tokio::sync::oneshot;

use super::roaming::until_evicted;
use super::{BOTS, Errand, TABLES, encode};
use crate::{Answer, Tables};

impl Tables {
    pub(crate) fn take_calls(&self, node: &Node) {
        let tables = self.clone();
        node.serve(TABLES, move |call, errand| tables.clone().run_errand(call, errand));
        let tables = self.clone();
        node.serve(BOTS, move |call, _| {
            call.answer(serde_json::to_vec(&tables.0.pool.report()).expect("a report is plain data"));
            async {}
        });
        tokio::spawn(self.clone().follow_terms(node.clone()));
    }

    async fn run_errand(self, mut call: Incoming, errand: Bytes) {
        match serde_json::from_slice(&errand) {
            Ok(Errand::Ask { table, request }) => call.answer(encode(Box::pin(self.ask_here(&table, request)).await)),
            Ok(Errand::Watch { table, viewing, outlet }) => {
                let (tell, mut evicted) = oneshot::channel();
                let _place = match self.watch_here(&table, viewing, call.outlet(outlet), Some(tell)).await {
                    Ok(place) => place,
                    Err(error) => return call.answer(encode(Err(error))),
                };
                call.answer_and_go_on(encode(Ok(Answer::DONE)));
                tokio::select! {
                    () = call.abandoned() => {}
                    () = until_evicted(&mut evicted) => {}
                }
            }
            Err(_) => call.answer(encode(Err(ApiError::internal("another node's request cannot be read")))),
        }
    }

    /// The tables of an earlier term may have other owners by now, and their watchers must be sent there.
    async fn follow_terms(self, node: Node) {
        let (mut changes, mut term) = (node.changes(), node.term());
        while changes.changed().await.is_ok() {
            if std::mem::replace(&mut term, node.term()) != term {
                self.0.registry.wake_all();
            }
        }
    }
}
