use axum::http::HeaderName;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{Caller, PATIENCE, Table};

pub struct Socket(WebSocketStream<TcpStream>);

impl Caller {
    pub async fn socket(&self) -> Socket {
        self.try_socket().await.unwrap()
    }

    /// A socket that has been greeted, or the status with which it was refused.
    pub async fn try_socket(&self) -> Result<Socket, u16> {
        self.socket_with("").await
    }

    pub async fn socket_with(&self, query: &str) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/api/socket{query}", self.address()).into_client_request().unwrap();
        for (name, value) in self.headers() {
            request.headers_mut().insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address()).await.unwrap();
        stream.set_nodelay(true).unwrap();
        match client_async(request, stream).await {
            Ok((stream, _)) => {
                let mut socket = Socket(stream);
                socket.expect("hello").await;
                Ok(socket)
            }
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A new socket that watches a table, and the snapshot that it got.
    pub async fn watch(&self, table: &Table) -> (Socket, Value) {
        let mut socket = self.socket().await;
        socket.send(json!({"type": "watch", "table": table.id})).await;
        let snapshot = socket.expect("snapshot").await;
        (socket, snapshot)
    }
}

impl Socket {
    pub async fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn send_bytes(&mut self, message: Vec<u8>) {
        self.0.send(Message::binary(message)).await.unwrap();
    }

    /// The next message, or `None` once the server has hung up.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) =
                tokio::time::timeout(PATIENCE, self.0.next()).await.expect("a message comes")?.ok()?
            {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    /// The next binary message, passing over any text.
    pub async fn next_binary(&mut self) -> Vec<u8> {
        loop {
            let message = tokio::time::timeout(PATIENCE, self.0.next()).await.expect("a message comes");
            if let Message::Binary(bytes) = message.expect("the socket stays open").unwrap() {
                return bytes.into();
            }
        }
    }

    /// Sends a ping or a close, and gives the next frame that is no message.
    pub async fn control(&mut self, frame: Message) -> Message {
        self.0.send(frame).await.unwrap();
        loop {
            let frame = tokio::time::timeout(PATIENCE, self.0.next()).await.expect("an answer comes").unwrap().unwrap();
            if frame.is_pong() || frame.is_close() {
                return frame;
            }
        }
    }

    /// The next message of a type, passing over any others.
    pub async fn expect(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await.expect("the socket stays open");
            if wanted(&message) {
                return message;
            }
        }
    }

    /// Every message that the server has sent so far.
    pub async fn drain(&mut self) -> Vec<Value> {
        self.send(json!({"type": "ping"})).await;
        let mut messages = Vec::new();
        while let Some(message) = self.next().await.filter(|message| message["type"] != "pong") {
            messages.push(message);
        }
        messages
    }
}
