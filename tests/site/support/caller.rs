use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{PASSWORD, PATIENCE};

/// Someone who calls a site as a browser does. A clone is a second tab.
#[derive(Clone)]
pub struct Caller {
    address: Arc<Mutex<SocketAddr>>,
    /// Sent with every request, on top of `Host` and `Origin`. `None` leaves one out.
    headers: BTreeMap<String, Option<String>>,
    /// The user's id, once signed in.
    pub id: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: BTreeMap<String, String>,
    pub bytes: Vec<u8>,
    /// `null` if the body is not JSON.
    pub json: Value,
}

impl Answer {
    /// The body of a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json
    }

    /// The status and the error code.
    pub fn refusal(&self) -> (u16, &str) {
        (self.status, self.json["error"]["code"].as_str().unwrap_or_default())
    }

    pub fn message(&self) -> &str {
        self.json["error"]["message"].as_str().unwrap_or_default()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }
}

impl Caller {
    pub fn at(address: Arc<Mutex<SocketAddr>>) -> Self {
        Self { address, headers: BTreeMap::new(), id: String::new() }
    }

    /// The same caller, at another server of the site.
    pub fn via(&self, address: Arc<Mutex<SocketAddr>>) -> Self {
        Self { address, ..self.clone() }
    }

    pub async fn as_guest(&self, name: &str) -> Self {
        self.signed_in_by(self.post("/api/guests", json!({ "name": name })).await)
    }

    /// Registers with [`PASSWORD`]. A guest stays the same user.
    pub async fn as_account(&self, username: &str) -> Self {
        self.signed_in_by(self.post("/api/accounts", json!({"username": username, "password": PASSWORD})).await)
    }

    pub async fn sign_in(&self, login: &str, password: &str) -> Answer {
        self.post("/api/sessions", json!({"login": login, "password": password})).await
    }

    /// This caller, with the cookie and the CSRF token of an answer that started a session.
    pub fn signed_in_by(&self, answer: Answer) -> Self {
        let cookie = answer.headers.get("set-cookie").and_then(|cookie| cookie.split(';').next()).map(String::from);
        let me = answer.ok();
        let caller = self.with("cookie", &cookie.unwrap()).with("x-csrf-token", me["csrf"].as_str().unwrap());
        Self { id: me["user"]["id"].as_str().unwrap().into(), ..caller }
    }

    /// Header names are in lower case.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.insert(name.into(), Some(value.into()));
        caller
    }

    pub fn without(&self, name: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.insert(name.into(), None);
        caller
    }

    pub fn address(&self) -> SocketAddr {
        *self.address.lock().unwrap()
    }

    pub fn headers(&self) -> impl Iterator<Item = (String, String)> {
        let address = self.address();
        let usual = [("host", address.to_string()), ("origin", format!("http://{address}"))];
        let mut headers: BTreeMap<_, _> = usual.map(|(name, value)| (name.to_owned(), Some(value))).into();
        headers.extend(self.headers.clone());
        headers.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, b"").await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.call("POST", path, body).await
    }

    pub async fn call(&self, method: &str, path: &str, body: Value) -> Answer {
        self.send(method, path, body.to_string().as_bytes()).await.unwrap()
    }

    /// One request on a connection of its own. It fails if the server is gone.
    pub async fn send(&self, method: &str, path: &str, body: &[u8]) -> io::Result<Answer> {
        let headers: String = self.headers().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let head = format!("{method} {path} HTTP/1.0\r\n{headers}content-length: {}\r\n\r\n", body.len());
        let mut stream = TcpStream::connect(self.address()).await?;
        let mut raw = Vec::new();
        // A server that refuses a body may answer and hang up before all of it is sent.
        stream.write_all(&[head.as_bytes(), body].concat()).await.ok();
        tokio::time::timeout(PATIENCE, stream.read_to_end(&mut raw)).await.expect("the server answers").ok();

        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut response = httparse::Response::new(&mut headers);
        let Ok(httparse::Status::Complete(length)) = response.parse(&raw) else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        let headers = response.headers.iter().map(|h| (h.name.to_lowercase(), String::from_utf8_lossy(h.value).into()));
        let bytes = raw[length..].to_vec();
        let json = serde_json::from_slice(&bytes).unwrap_or_default();
        Ok(Answer { status: response.code.unwrap(), headers: headers.collect(), bytes, json })
    }
}
