//! "Your turn": in the site, by mail, and by Web Push.

use aes_gcm::aead::{Aead, KeyInit};
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use hkdf::Hkdf;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use p256::elliptic_curve::sec1::ToEncodedPoint;
use p256::{PublicKey, SecretKey};
use parlor_mail::{MailSettings, Transport};
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::sync::mpsc;

use crate::friends::notifications;
use crate::support::{Caller, PATIENCE, Site, Table, eventually};

const AUTH: [u8; 16] = [9; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

fn subscription(endpoint: &str) -> Value {
    let p256dh = BASE64.encode(browser_key().public_key().to_encoded_point(false));
    json!({"endpoint": endpoint, "expirationTime": null, "keys": {"p256dh": p256dh, "auth": BASE64.encode(AUTH)}})
}

/// A push service on loopback. It answers with the status that ends the endpoint's path.
async fn push_service() -> (String, mpsc::UnboundedReceiver<(HeaderMap, Bytes)>) {
    let (sender, received) = mpsc::unbounded_channel();
    let take = async move |Path(status): Path<u16>, headers: HeaderMap, body: Bytes| {
        sender.send((headers, body)).unwrap();
        StatusCode::from_u16(status).unwrap()
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener, axum::Router::new().route("/{status}", axum::routing::post(take))).into_future(),
    );
    (origin, received)
}

/// What a push service demands of a message, by RFC 8030 and RFC 8292.
fn check_contract(headers: &HeaderMap, body: &[u8], origin: &str, site_key: &str, now: i64) {
    let header = |name: &str| headers[name].to_str().unwrap();
    assert!(header("ttl").parse::<u32>().is_ok() && header("content-encoding") == "aes128gcm" && body.len() <= 4096);
    assert!(header("topic").len() <= 32 && header("topic").chars().all(|c| c.is_ascii_alphanumeric()));
    let (token, key) = header("authorization").strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!((key, BASE64.decode(key).unwrap().len()), (site_key, 65));
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
    VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap().verify(signed.as_bytes(), &signature).unwrap();
    let parts: Vec<Value> =
        signed.split('.').map(|part| serde_json::from_slice(&BASE64.decode(part).unwrap()).unwrap()).collect();
    assert_eq!([&parts[0]["alg"], &parts[1]["aud"], &parts[1]["sub"]], ["ES256", origin, "mailto:host@example.org"]);
    assert!((now..now + 24 * 3600).contains(&parts[1]["exp"].as_i64().unwrap()));
}

/// What a browser does with it, by RFC 8291.
fn decrypt(body: &[u8]) -> Value {
    let (salt, sender, sealed) = (&body[..16], &body[21..86], &body[86..]);
    let key = browser_key();
    let shared =
        p256::ecdh::diffie_hellman(key.to_nonzero_scalar(), PublicKey::from_sec1_bytes(sender).unwrap().as_affine());
    let derive = |salt: &[u8], secret: &[u8], info: &[u8], length: usize| {
        let mut derived = vec![0; length];
        Hkdf::<Sha256>::new(Some(salt), secret).expand(info, &mut derived).unwrap();
        derived
    };
    let info = [b"WebPush: info\0", key.public_key().to_encoded_point(false).as_bytes(), sender].concat();
    let secret = derive(&AUTH, shared.raw_secret_bytes(), &info, 32);
    let cipher =
        aes_gcm::Aes128Gcm::new_from_slice(&derive(salt, &secret, b"Content-Encoding: aes128gcm\0", 16)).unwrap();
    let nonce: [u8; 12] = derive(salt, &secret, b"Content-Encoding: nonce\0", 12).try_into().unwrap();
    let padded = cipher.decrypt(&nonce.into(), sealed).unwrap();
    serde_json::from_slice(&padded[..padded.iter().rposition(|&byte| byte == 2).unwrap()]).unwrap()
}

async fn turns(me: &Caller) -> usize {
    notifications(me).await.iter().filter(|note| note["kind"] == "turn").count()
}

#[tokio::test]
async fn a_turn_is_pushed_once_encrypted_and_signed_and_a_dead_subscription_is_dropped() {
    let (origin, mut received) = push_service().await;
    let listed = origin.clone();
    let mut site = Site::with(move |parts| {
        parts.community.push.services = vec![listed.parse().unwrap()];
        parts.community.push.contact = Some("mailto:host@example.org".into());
    })
    .await;
    let people = site.guests::<2>().await;
    let [ann, ben] = &people;
    let site_key = ben.get("/api/me/community").await.ok()["push_key"].take();
    for status in [201, 410] {
        ben.call("PUT", "/api/push", subscription(&format!("{origin}/{status}"))).await.ok();
    }
    site.restart().await;
    let table = Table::of(&people, json!({"game": "snell"})).await;
    ann.play_first(&table, 1).await;
    for _ in 0..2 {
        let (headers, body) = tokio::time::timeout(PATIENCE, received.recv()).await.unwrap().unwrap();
        check_contract(&headers, &body, &origin, site_key.as_str().unwrap(), site.clock.now() / 1000);
        assert_eq!(
            decrypt(&body),
            json!({"kind": "turn", "from": null, "table": table.id, "game": "snell", "language": "en"})
        );
    }
    eventually(async || {
        (site.column("SELECT endpoint FROM push_subscriptions").await == [format!("{origin}/201")]).then_some(())
    })
    .await;
    assert_eq!(turns(ben).await, 1);

    // Neither a restart, nor a turn with push switched off, sends another.
    site.restart().await;
    let alerts = json!({"title": true, "sound": true, "in_app": true, "push": false, "mail": true});
    ben.call("PATCH", "/api/me/community", json!({ "alerts": alerts })).await.ok();
    ben.play_first(&table, 1).await;
    assert_eq!(turns(ben).await, 0);
    let mut elsewhere = ben.socket().await;
    ann.play_first(&table, 1).await;
    elsewhere.expect("notifications").await;
    assert_eq!((turns(ben).await, received.len()), (1, 0));
}

#[tokio::test]
async fn only_the_known_push_services_can_be_subscribed_to() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let subscribe = async |body| ann.call("PUT", "/api/push", body).await;
    let own = format!("http://{}/api/health", ann.address());
    for endpoint in [
        &own,
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://notpush.apple.com/x",
    ] {
        assert_eq!(subscribe(subscription(endpoint)).await.refusal(), (400, "unknown_push_service"), "{endpoint}");
    }
    // The endpoint passes and the keys do not, so nothing is stored that could be sent to.
    let mut keyless = subscription("https://web.push.apple.com/x");
    keyless["keys"]["auth"] = json!("short");
    assert_eq!(subscribe(keyless).await.refusal(), (400, "bad_push_keys"));
}

#[tokio::test]
async fn a_slow_games_turn_is_mailed_once_until_the_link_in_it_is_followed() {
    let site = Site::with(|parts| {
        parts.mail = Some(MailSettings {
            transport: Transport::Inbox,
            from: "host@example.org".parse().unwrap(),
            reply_to: None,
        });
        parts.addressing.lan_url = "http://parlor.example/".parse().ok();
    })
    .await;
    let people = site.guests::<2>().await;
    let [ann, ben] = &people;
    site.sql(&format!("UPDATE users SET email = 'ben@example.org', email_verified = true WHERE id = '{}'", ben.id))
        .await;
    let inbox =
        async || serde_json::from_value::<Vec<Value>>(ann.get("/api/inbox").await.ok()["mails"].take()).unwrap();
    let live = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 600}})).await;
    let slow = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 86_400}})).await;
    ann.play_first(&live, 1).await;
    ann.play_first(&slow, 1).await;
    let mail = eventually(async || inbox().await.pop()).await;
    let text = mail["text"].as_str().unwrap();
    assert!(
        text.contains(&format!("http://parlor.example/t/{}", slow.id)) && text.contains("about 24 hours"),
        "{text}"
    );

    let token = mail["headers"]["List-Unsubscribe"].as_str().unwrap().trim_end_matches('>').split('#').nth(1).unwrap();
    let unsubscribe = async |token: &str| site.stranger().post("/api/unsubscribe", json!({ "token": token })).await;
    assert_eq!(unsubscribe(&token.replace(&ben.id, &ann.id)).await.refusal(), (400, "bad_link"));
    unsubscribe(token).await.ok();
    ben.play_first(&slow, 1).await;
    let mut elsewhere = ben.socket().await;
    ann.play_first(&slow, 1).await;
    elsewhere.expect("notifications").await;
    assert_eq!(inbox().await.len(), 1);
    assert_eq!(ben.get("/api/me/community").await.ok()["alerts"]["mail"], false);
}
