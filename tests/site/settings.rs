//! Flags, variables and the settings file.

use std::fs;
use std::sync::{Arc, Mutex};

use crate::support::{Caller, Served, parlor};

async fn public_url(server: &Served) -> serde_json::Value {
    Caller::at(Arc::new(Mutex::new(server.address))).get("/api/session").await.ok()["site"]["public_url"].take()
}

#[tokio::test]
async fn a_flag_prevails_over_a_variable_and_a_variable_over_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = "\u{feff}listen = '127.0.0.1:0'\r\npublic-url = 'http://file.example'\r\nno_rate_limits = true\r\n\
        bot_pause_ms = 5\r\nallowed_origins = ['https://a.example', 'https://b.example']\r\n";
    fs::write(folder.path().join("parlor.toml"), file).unwrap();
    let with = |args| parlor(folder.path(), args);
    let variable = ("PARLOR_PUBLIC_URL", "http://variable.example");
    assert_eq!(public_url(&Served::start(&mut with(&[]))).await, "http://file.example/");
    assert_eq!(public_url(&Served::start(with(&["serve"]).envs([variable]))).await, "http://variable.example/");
    let flagged = Served::start(with(&["serve", "--public-url", "http://flag.example"]).envs([variable]));
    assert_eq!(public_url(&flagged).await, "http://flag.example/");
}

#[test]
fn a_wrong_settings_file_is_named_with_its_key_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        ("lisen = '127.0.0.1:0'", "there is no setting `lisen`"),
        ("listen = 8000", "`listen` is wrong: it must be an address and a port"),
        ("lan = 'yes'", "`lan` is wrong: it must be true or false"),
        ("allowed_origins = ['https://*.example']", "`allowed_origins` is wrong: an origin is an exact"),
        ("public_url = 'example.org'", "`public_url` is wrong: it must be a whole address"),
        ("listen = ", "line 1"),
    ] {
        fs::write(folder.path().join("parlor.toml"), text).unwrap();
        let output = parlor(folder.path(), &[]).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains("parlor.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_second_server_on_the_same_data_or_port_says_so() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let first = Served::start(&mut parlor(folder.path(), &["--listen", "127.0.0.1:0"]));
    let taken = first.address.to_string();
    for (folder, listen, cause) in [(&folder, "127.0.0.1:0", "already serving"), (&other, &taken, "cannot listen on")] {
        let output = parlor(folder.path(), &["--listen", listen]).output().unwrap();
        assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
