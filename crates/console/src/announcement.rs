//! The banner that the operator puts on every page.

use axum::extract::State;
use parlor_base::{ApiError, ApiResult, Done, Json, Millis, Subject};
use parlor_community::{Operator, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{Console, hours};

const VALUE: &str = "announcement";
const LONGEST_HOURS: u32 = 365 * 24;

/// A text that is empty gives way to the other.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Announcement {
    en: String,
    zh: String,
    /// Tells it from earlier ones, which a reader may have dismissed.
    #[schema(value_type = i64)]
    posted_at: Millis,
    #[schema(required, value_type = Option<i64>)]
    until: Option<Millis>,
}

#[derive(Deserialize, ToSchema)]
struct NewAnnouncement {
    /// Up to 500 characters.
    #[serde(default)]
    en: String,
    #[serde(default)]
    zh: String,
    /// Without this it stays until it is taken down.
    hours: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ConsolePush {
    Announcement {
        #[schema(required)]
        announcement: Option<Announcement>,
    },
}

/// Carries [`ConsolePush`] to every socket.
pub fn announcements() -> Subject {
    Subject::named("announcements")
}

impl Console {
    pub async fn announcement(&self) -> ApiResult<Option<Announcement>> {
        let stored = self.0.store.value(VALUE).await?.and_then(|text| serde_json::from_str::<Announcement>(&text).ok());
        Ok(stored.filter(|stored| stored.until.is_none_or(|until| self.0.clock.now() < until)))
    }

    async fn announce(&self, me: &Operator, announcement: Option<Announcement>) -> ApiResult<Json<Done>> {
        self.0.deeds.check(&me.id)?;
        let text = announcement.as_ref().map(|new| serde_json::to_string(new).expect("an announcement is plain data"));
        self.0.store.set_value(VALUE, text.as_deref()).await?;
        self.0.bus.publish(&announcements(), &ConsolePush::Announcement { announcement });
        Ok(Json(Done {}))
    }
}

pub fn routes() -> OpenApiRouter<Console> {
    OpenApiRouter::new().routes(routes!(post_announcement, take_down_announcement))
}

/// Put up an announcement, in place of any other. Pages get it from `/api/session` and the socket.
#[utoipa::path(put, path = "/api/console/announcement", tag = "console", request_body = NewAnnouncement,
    responses((status = OK, body = Done)))]
async fn post_announcement(
    State(console): State<Console>,
    me: Operator,
    Json(new): Json<NewAnnouncement>,
) -> ApiResult<Json<Done>> {
    let (en, zh, clock) = (tidy(&new.en)?, tidy(&new.zh)?, &console.0.clock);
    if en.is_empty() && zh.is_empty() {
        return Err(ApiError::invalid("empty_message", "an announcement needs a text in one language at least"));
    }
    let until = new.hours.map(|count| hours(count, LONGEST_HOURS)).transpose()?.map(|time| clock.after(time));
    console.announce(&me, Some(Announcement { en, zh, posted_at: clock.now(), until })).await
}

/// Take the announcement down.
#[utoipa::path(delete, path = "/api/console/announcement", tag = "console", responses((status = OK, body = Done)))]
async fn take_down_announcement(State(console): State<Console>, me: Operator) -> ApiResult<Json<Done>> {
    console.announce(&me, None).await
}
