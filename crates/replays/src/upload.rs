//! Records that people bring. None is kept: the page sends the file again with each question about it.

use std::io::Read;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlor_base::{ApiError, ApiResult, ClientAddress, Json, Query, parse_json, upload};
use parlor_rules::{Match, Record, RecordFault};
use parlor_tables::Tables;
use parlor_tables::wire::Outcome;
use serde::Serialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;
use crate::replay::{Eyes, Story, Track};

const SIZE_LIMIT: usize = 4 << 20;
const MOVE_LIMIT: usize = 20_000;
const HEAVIEST_TREE: usize = 32 << 20;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(open_record)).routes(routes!(record_track))
}

impl Replays {
    /// Plays the record in a request's body through, and answers a question about the game.
    pub(crate) async fn with_upload<T: Send + 'static>(
        &self,
        from: ClientAddress,
        body: Body,
        answer: impl FnOnce(&dyn Match) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        self.0.uploads.check(&from)?;
        let bytes = upload::read(body, SIZE_LIMIT).await?.ok_or_else(|| {
            let message = format!("a record may have at most {} MiB", SIZE_LIMIT >> 20);
            ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "record_too_large", message).with("max", SIZE_LIMIT >> 20)
        })?;
        let tables = self.0.tables.clone();
        let (id, game) = (self.compute(move || {
            let record = read(&bytes)?;
            open(&tables, &record).map(|game| (record.game, game))
        }))
        .await?;
        self.0.tables.recognise(&id, game.options()).await?;
        self.compute(move || answer(&*game)).await
    }
}

/// A byte-order mark, UTF-16, and line breaks that an editor has added make no difference.
fn read(bytes: &[u8]) -> ApiResult<Record> {
    let mut text = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoder.read_to_end(&mut text).map_err(|error| bad_record(error.to_string()))?;
    if !text.trim_ascii_start().starts_with(b"{") {
        return Err(bad_record("a record is one JSON object"));
    }
    if upload::tree_weight(&text) > HEAVIEST_TREE {
        return Err(bad_record(format!("the file holds too many values; a record has at most {MOVE_LIMIT} moves")));
    }
    let mut values = serde_json::Deserializer::from_slice(&text).into_iter::<IgnoredAny>();
    if let (Some(Ok(_)), Some(Ok(_))) = (values.next(), values.next()) {
        return Err(ApiError::invalid("several_records", "the file holds more than one record; open one at a time"));
    }
    parse_json(&text).map_err(|error| bad_record(error.problem.message))
}

fn open(tables: &Tables, record: &Record) -> ApiResult<Box<dyn Match>> {
    if record.moves.len() > MOVE_LIMIT {
        let message = format!("a record may have at most {MOVE_LIMIT} moves");
        return Err(ApiError::invalid("record_too_long", message).with("max", MOVE_LIMIT));
    }
    let title = tables.title(&record.game).map_err(|error| bad_record(error.problem.message))?;
    let game = title.rules().open(record).map_err(|RecordFault { code, message, index }| match index {
        Some(index) => ApiError::invalid("bad_record_move", format!("move {} is refused: {message}", index + 1))
            .with("number", index + 1)
            .with("cause", code),
        None => bad_record(message),
    })?;
    if game.lines().is_empty() { Err(bad_record("the record has neither a deal nor a move")) } else { Ok(game) }
}

fn bad_record(message: impl Into<String>) -> ApiError {
    ApiError::invalid("bad_record", message)
}

#[derive(Serialize, ToSchema)]
struct OpenedRecord {
    game: String,
    players: usize,
    /// `null` if the record stops before the end.
    #[schema(required)]
    outcome: Option<Outcome>,
    #[serde(flatten)]
    story: Story,
}

/// Check a record of up to 4 MiB, and list its steps.
#[utoipa::path(post, path = "/api/records", tag = "replays", request_body = Value,
    responses((status = OK, body = OpenedRecord)))]
async fn open_record(State(replays): State<Replays>, from: ClientAddress, body: Body) -> ApiResult<Json<OpenedRecord>> {
    let opened = |game: &dyn Match| {
        let story = Story::of(game);
        let outcome = game.outcome().as_ref().map(Outcome::from);
        Ok(OpenedRecord { game: story.record.game.clone(), players: story.record.players, outcome, story })
    };
    replays.with_upload(from, body, opened).await.map(Json)
}

/// A record's game as one seat, or a spectator, saw it.
#[utoipa::path(post, path = "/api/records/track", tag = "replays", params(Eyes), request_body = Value,
    responses((status = OK, body = Track)))]
async fn record_track(
    State(replays): State<Replays>,
    from: ClientAddress,
    Query(eyes): Query<Eyes>,
    body: Body,
) -> ApiResult<Json<Track>> {
    replays.with_upload(from, body, move |game| Ok(Track::of(game, eyes.in_game(game)?))).await.map(Json)
}
