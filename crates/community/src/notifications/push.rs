//! Web Push: encrypted for one browser, and signed with the site's key.

use std::str::FromStr;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_store::Secret;
use reqwest::{Client, Response, StatusCode, header, redirect};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, TransactionTrait};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use url::{Host, Url};
use utoipa::ToSchema;

use super::{Kind, Note};
use crate::rows::subscription::{Column, Entity, Model};
use crate::{Community, members};

/// The push services of Chrome, Firefox, Safari and Edge, with their subdomains.
const KNOWN_SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "push.services.mozilla.com", "push.apple.com", "notify.windows.com"];
/// Each person's older subscriptions are dropped.
const DEVICE_LIMIT: usize = 20;
const ENDPOINT_LIMIT: usize = 2048;
const AT_ONCE: usize = 32;
/// How long a service keeps a message for a browser that is off, and how long our signature holds.
const TTL_SECONDS: i64 = 12 * 60 * 60;
const TRIES: u32 = 3;
const LONGEST_WAIT_SECONDS: u64 = 300;

/// The origin of a further push service. It is HTTPS, unless it runs on this machine.
#[derive(Clone, Debug)]
pub struct PushService(url::Origin);

impl FromStr for PushService {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let local = |url: &Url| matches!(url.host(), Some(Host::Ipv4(address)) if address.is_loopback());
        let url = Url::parse(text.trim())
            .ok()
            .filter(|url| url.scheme() == "https" || (url.scheme() == "http" && local(url)));
        url.map(|url| Self(url.origin())).ok_or("a push service is an HTTPS origin, such as https://push.example.org")
    }
}

#[derive(Clone, Debug, Default)]
pub struct PushSettings {
    pub services: Vec<PushService>,
    /// A `mailto:` or `https:` address at which a push service can reach the operator.
    pub contact: Option<String>,
}

/// As a browser's `PushSubscription.toJSON()` gives it.
#[derive(Deserialize, ToSchema)]
#[schema(as = PushSubscription)]
pub struct Subscription {
    endpoint: String,
    keys: PushKeys,
}

#[derive(Deserialize, ToSchema)]
struct PushKeys {
    p256dh: String,
    auth: String,
}

pub struct Pusher {
    key: SigningKey,
    contact: String,
    services: Vec<PushService>,
    client: Client,
    slots: Semaphore,
}

impl Pusher {
    pub fn new(secret: &Secret, settings: PushSettings, site_url: Option<String>) -> ApiResult<Self> {
        let contact = settings.contact.or(site_url.filter(|url| url.starts_with("https:")));
        // A redirect could lead anywhere, and only listed services may be called.
        let client = Client::builder().redirect(redirect::Policy::none()).no_proxy().timeout(Duration::from_secs(20));
        Ok(Self {
            key: SigningKey::from_slice(&Sha256::digest(secret.expose())).map_err(ApiError::internal)?,
            contact: contact.unwrap_or_else(|| "mailto:operator@example.org".into()),
            services: settings.services,
            client: client.build().map_err(ApiError::internal)?,
            slots: Semaphore::new(AT_ONCE),
        })
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// The endpoint, if it belongs to a known service. Anything else would let anyone aim the server's requests.
    fn allowed(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok().filter(|url| url.username().is_empty() && url.password().is_none())?;
        let under = |host: &str, service: &str| {
            host.strip_suffix(service).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let known = url.scheme() == "https"
            && url.port().is_none()
            && url.domain().is_some_and(|host| KNOWN_SERVICES.iter().any(|service| under(host, service)));
        (endpoint.len() <= ENDPOINT_LIMIT && (known || self.services.iter().any(|service| service.0 == url.origin())))
            .then_some(url)
    }

    fn authorization(&self, endpoint: &Url, now: Millis) -> String {
        let claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": now / 1000 + TTL_SECONDS, "sub": self.contact});
        let signed =
            format!("{}.{}", BASE64.encode(r#"{"typ":"JWT","alg":"ES256"}"#), BASE64.encode(claims.to_string()));
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key())
    }

    async fn post(&self, to: &Model, payload: &str, topic: &str, now: Millis) -> Option<Response> {
        let (endpoint, body) = (self.allowed(&to.endpoint)?, encrypt(payload, &to.p256dh, &to.auth)?);
        let _slot = self.slots.acquire().await;
        let request =
            self.client.post(endpoint.clone()).header(header::AUTHORIZATION, self.authorization(&endpoint, now));
        let request =
            request.header(header::CONTENT_ENCODING, "aes128gcm").header("ttl", TTL_SECONDS).header("topic", topic);
        // An endpoint is as good as a password, so it stays out of the log.
        request
            .body(body)
            .send()
            .await
            .map_err(|error| tracing::warn!(cause = %error.without_url(), "a push failed"))
            .ok()
    }
}

fn encrypt(payload: &str, p256dh: &str, auth: &str) -> Option<Vec<u8>> {
    let decode = |key: &str| BASE64.decode(key.trim_end_matches('=')).ok();
    let auth: [u8; 16] = decode(auth)?.try_into().ok()?;
    web_push_native::encrypt(payload.into(), &p256::PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?, &auth.into())
        .ok()
}

impl Community {
    /// A browser that was subscribed for someone else now belongs to me.
    pub(super) async fn subscribe(&self, me: &UserId, Subscription { endpoint, keys }: Subscription) -> ApiResult<()> {
        if self.0.pusher.allowed(&endpoint).is_none() {
            return Err(ApiError::invalid("unknown_push_service", "this site does not send to that push service"));
        }
        if encrypt("", &keys.p256dh, &keys.auth).is_none() {
            return Err(ApiError::invalid(
                "bad_push_keys",
                "the keys must be a P-256 point and 16 bytes, in base64url",
            ));
        }
        let transaction = self.0.store.writer().begin().await?;
        parlor_accounts::hold_people(&transaction, &[me.as_str()]).await?;
        let mine =
            Entity::find().filter(Column::UserId.eq(me.as_str())).order_by_desc(Column::At).all(&transaction).await?;
        let dropped = mine.iter().map(|row| &row.endpoint).skip(DEVICE_LIMIT - 1).chain([&endpoint]);
        Entity::delete_many().filter(Column::Endpoint.is_in(dropped)).exec(&transaction).await?;
        let row =
            Model { endpoint, user_id: me.to_string(), p256dh: keys.p256dh, auth: keys.auth, at: self.0.clock.now() };
        Entity::insert(row.into_active_model()).exec_without_returning(&transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub(super) async fn forget_endpoint(&self, user: &str, endpoint: &str) -> ApiResult<()> {
        Entity::delete_by_id(endpoint).filter(Column::UserId.eq(user)).exec(self.0.store.writer()).await?;
        Ok(())
    }

    /// Sends a note to each of its reader's browsers, in the background.
    pub(crate) fn push(&self, note: Note) {
        let community = self.clone();
        tokio::spawn(async move { community.push_to_all(note).await.ok() });
    }

    async fn push_to_all(&self, Note { to, kind, from, table }: Note) -> ApiResult<()> {
        let db = self.0.store.reader();
        let devices = Entity::find().filter(Column::UserId.eq(&to)).all(db).await?;
        if devices.is_empty() || !members::of(db, &to).await?.alerts().push {
            return Ok(());
        }
        let language = self.0.accounts.profile(&to.into()).await?.map(|reader| reader.language());
        let people = self.people(&from).await?;
        let (table, game) = table.unzip();
        // A message that still waits is replaced by a later one on the same topic.
        let topic = format!(
            "{}{}",
            if kind == Kind::Turn { "turn" } else { "note" },
            table.as_ref().or(from.as_ref()).map_or("", |id| id)
        );
        let from = from.map(|id| people.get(&id).name);
        let payload =
            json!({"kind": kind, "from": from, "table": table, "game": game, "language": language}).to_string();
        futures_util::future::join_all(devices.iter().map(|device| self.push_to(device, &payload, &topic))).await;
        Ok(())
    }

    async fn push_to(&self, device: &Model, payload: &str, topic: &str) -> Option<()> {
        for _ in 0..TRIES {
            let response = self.0.pusher.post(device, payload, topic, self.0.clock.now()).await?;
            match response.status() {
                status if status.is_success() => break,
                StatusCode::NOT_FOUND | StatusCode::GONE => {
                    return self.forget_endpoint(&device.user_id, &device.endpoint).await.ok();
                }
                StatusCode::TOO_MANY_REQUESTS => {
                    let wait =
                        response.headers().get(header::RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
                    let wait = Duration::from_secs(wait.unwrap_or(30).min(LONGEST_WAIT_SECONDS));
                    self.0.clock.sleep_until(self.0.clock.after(wait)).await;
                }
                status => {
                    tracing::warn!(%status, "a push service refused a message");
                    break;
                }
            }
        }
        Some(())
    }
}
