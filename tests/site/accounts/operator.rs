//! The real program: `parlor admin` beside a running server, and the settings of accounts.

use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::support::{Caller, PASSWORD, Served, parlor};

fn serve(folder: &Path, flags: &[&str]) -> (Served, Caller) {
    let server = Served::start(parlor(folder, &["--listen", "127.0.0.1:0"]).args(flags));
    let visitor = Caller::at(Arc::new(Mutex::new(server.address)));
    (server, visitor)
}

/// The link that a task prints: its page, and what follows the `#`.
fn link(folder: &Path, task: &[&str]) -> (String, String) {
    let output = parlor(folder, &["admin"]).args(task).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.trim().split_once('#').map(|(page, secret)| (page.into(), secret.into())).unwrap()
}

#[tokio::test]
async fn a_reset_link_from_the_operator_works_once_and_replaces_an_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let (server, visitor) = serve(folder.path(), &[]);
    let ann = visitor.as_account("Ann").await;
    let (_, earlier) = link(folder.path(), &["reset-link", "ann"]);
    let (page, token) = link(folder.path(), &["reset-link", "ann", "--data", "data"]);
    assert_eq!(page, format!("http://{}/reset", server.address));

    let reset = async |token| visitor.post("/api/resets", json!({"token": token, "password": "a new password"})).await;
    assert_eq!(reset(&earlier).await.refusal(), (400, "bad_link"));
    assert_eq!(reset(&token).await.ok()["user"]["id"], ann.id);
    assert_eq!(reset(&token).await.refusal(), (400, "bad_link"));
    assert!(!ann.is_signed_in().await);

    let unknown = parlor(folder.path(), &["admin", "reset-link", "Ben"]).output().unwrap();
    assert!(unknown.status.code() == Some(1) && String::from_utf8_lossy(&unknown.stderr).contains("username Ben"));
}

#[tokio::test]
async fn an_invitation_admits_one_person_and_the_operator_may_add_another() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, visitor) = serve(folder.path(), &["--registration", "invitation"]);
    let (_, code) = link(folder.path(), &["invite"]);
    let register = async |username, invitation: &str| {
        visitor
            .post("/api/accounts", json!({"username": username, "password": PASSWORD, "invitation": invitation}))
            .await
    };
    assert_eq!(register("Ann", "").await.refusal(), (403, "bad_invitation"));
    register("Ann", &code.to_lowercase()).await.ok();
    assert_eq!(register("Ben", &code).await.refusal(), (403, "bad_invitation"));

    let (_, token) = link(folder.path(), &["add", "Ben"]);
    assert_eq!(visitor.sign_in("Ben", "").await.status, 401);
    visitor.post("/api/resets", json!({"token": token, "password": PASSWORD})).await.ok();
    visitor.sign_in("Ben", PASSWORD).await.ok();
}

#[test]
fn mail_that_is_half_set_up_is_refused_at_the_start_and_no_secret_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        (&["--smtp-host", "localhost"][..], "`mail-from`"),
        (&["--mail-from", "a@example.org"], "`smtp-host` or `resend-key`"),
        (&["--smtp-host", "localhost", "--mail-inbox"], "choose one"),
        (&["--mail-inbox", "--lan"], "loopback"),
        (&["--terms", "missing.txt"], "missing.txt"),
    ] {
        let output = parlor(folder.path(), flags).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(cause), "{error}");
    }
    std::fs::write(folder.path().join("parlor.toml"), "lan = false\nsmtp-password = hush").unwrap();
    let error = String::from_utf8(parlor(folder.path(), &[]).output().unwrap().stderr).unwrap();
    assert!(error.contains("line 2") && !error.contains("hush"), "{error}");
    let secrets = [("PARLOR_RESEND_KEY", "hush"), ("PARLOR_SMTP_PASSWORD", "hush")];
    let help = String::from_utf8(parlor(folder.path(), &["--help"]).envs(secrets).output().unwrap().stdout).unwrap();
    assert!(help.contains("PARLOR_RESEND_KEY") && !help.contains("hush"));
}
