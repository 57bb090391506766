//! Accounts, from registering to being deleted.

pub mod avatars;
mod codes;
mod mail;
mod operator;
mod personal_data;
mod sessions;
mod signing_in;

use parlor_mail::{MailSettings, Transport};
use parlor_server::Parts;
use serde_json::{Value, json};

use crate::support::{Answer, Caller, PASSWORD, Site, eventually};

fn send_by(parts: &mut Parts, transport: Transport) {
    let (from, reply_to) = ("Parlor <parlor@club.example>".parse().unwrap(), "host@club.example".parse().ok());
    parts.mail = Some(MailSettings { transport, from, reply_to });
}

impl Site {
    async fn with_inbox() -> Self {
        Self::with(|parts| send_by(parts, Transport::Inbox)).await
    }

    /// The newest mail to this address that has these words in its subject, once there is one.
    async fn mail(&self, to: &str, subject: &str) -> Value {
        eventually(async || {
            let inbox = self.stranger().get("/api/inbox").await.ok();
            let wanted = |mail: &&Value| mail["to"] == to && mail["subject"].as_str().unwrap().contains(subject);
            inbox["mails"].as_array().unwrap().iter().find(wanted).cloned()
        })
        .await
    }

    /// Asks for a code, and reads it.
    async fn code(&self, email: &str, purpose: &str) -> String {
        self.stranger().ask_code(email, purpose).await.ok();
        code_in(&self.mail(email, "code").await)
    }

    /// An account whose address is `NAME@example.org`.
    pub async fn verified(&self, name: &str) -> Caller {
        let email = format!("{name}@example.org");
        let answer = self.stranger().register(name, &email, &self.code(&email, "register").await).await;
        self.stranger().signed_in_by(answer)
    }
}

fn code_in(mail: &Value) -> String {
    let is_code = |line: &&str| line.len() == 6 && line.bytes().all(|digit| digit.is_ascii_digit());
    mail["text"].as_str().unwrap().lines().find(is_code).expect("the mail has a code").into()
}

impl Caller {
    async fn ask_code(&self, email: &str, purpose: &str) -> Answer {
        self.post("/api/codes", json!({"email": email, "purpose": purpose, "password": PASSWORD})).await
    }

    async fn register(&self, username: &str, email: &str, code: &str) -> Answer {
        let account = json!({"username": username, "password": PASSWORD, "email": email, "code": code});
        self.post("/api/accounts", account).await
    }

    async fn is_signed_in(&self) -> bool {
        self.get("/api/me").await.status == 200
    }

    /// A program with a new API token of this person's, and the token's id.
    pub async fn program(&self) -> (Self, String) {
        let issued = self.post("/api/tokens", json!({"name": "My bot"})).await.ok();
        let bare = self.without("cookie").without("origin").without("x-csrf-token");
        let program = bare.with("authorization", &format!("Bearer {}", issued["token"].as_str().unwrap()));
        (program, issued["id"].as_str().unwrap().into())
    }
}
