//! One card for each decision of a table's bots.
//!
//! While a game runs, all that is said here follows from what a spectator has seen and from decisions that were made
//! on public facts alone. A decision that no spectator saw has no card and no number, so nothing can be counted.

use axum::extract::State;
use parlor_accounts::Visitor;
use parlor_base::{ApiError, ApiResult, ClientAddress, Json, Path, Query};
use parlor_rules::{Line, Match, Retelling, Seat, Viewer};
use parlor_tables::wire::{Reasoning, Status};
use parlor_tables::{Annals, PastGame, Thought};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;

const PAGE: usize = 12;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(insight))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Leafing {
    /// The number of the page's first card, from 1; by default, the latest.
    from: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct Insight {
    table: PastGame,
    status: Status,
    /// The game's own type: what a spectator sees now.
    view: Value,
    total: usize,
    /// Up to 12, the latest first.
    cards: Vec<InsightCard>,
}

#[derive(Serialize, ToSchema)]
struct InsightCard {
    number: usize,
    seat: usize,
    /// The position in which it decided: as a spectator saw it, or once the game is over, as the bot did.
    view: Value,
    /// What came of it, as a spectator saw.
    events: Vec<Value>,
    /// Until the game is over, `null` for a decision made with private knowledge.
    #[schema(required)]
    reasoning: Option<Reasoning>,
    /// Its step in the replay; `null` until the game is over.
    #[schema(required)]
    step: Option<usize>,
}

/// A decision that has a card.
struct Decided<'a> {
    step: usize,
    seat: Seat,
    /// Unless it must be withheld.
    thought: Option<&'a Thought>,
}

fn decisions<'a>(annals: &'a Annals, game: &dyn Match, over: bool) -> Vec<Decided<'a>> {
    let (mut retelling, mut decided) = (game.retell(), Vec::new());
    for step in 1.. {
        let Some((line, thought)) = annals.lines.get(retelling.played()) else { break };
        let bot = match (line, thought) {
            (Line::Move(seat, _), Some(thought)) => {
                Some((*seat, Some(thought).filter(|_| over || !retelling.position().knows_secrets(*seat))))
            }
            _ => None,
        };
        retelling.step();
        let shows = |(_, thought): &(Seat, Option<&Thought>)| thought.is_some() || retelling.seen_by(Viewer::Spectator);
        decided.extend(bot.filter(shows).map(|(seat, thought)| Decided { step, seat, thought }));
    }
    decided
}

/// How many cards there are, and the page that begins with this one.
fn cards(annals: &Annals, game: &dyn Match, over: bool, from: Option<usize>) -> (usize, Vec<InsightCard>) {
    let decided = decisions(annals, game, over);
    let end = from.map_or(decided.len(), |from| from.min(decided.len()));
    let (mut retelling, mut at): (Box<dyn Retelling>, _) = (game.retell(), 0);
    let mut cards = Vec::new();
    for (index, &Decided { step, seat, thought }) in decided[..end].iter().enumerate().skip(end.saturating_sub(PAGE)) {
        for _ in std::mem::replace(&mut at, step) + 1..step {
            retelling.step();
        }
        let view = retelling.position().view(if over { Viewer::Seat(seat) } else { Viewer::Spectator });
        retelling.step();
        cards.push(InsightCard {
            number: index + 1,
            seat: seat.index(),
            view,
            events: retelling.events(Viewer::Spectator),
            reasoning: thought.cloned().map(Into::into),
            step: over.then_some(step),
        });
    }
    cards.reverse();
    (decided.len(), cards)
}

/// Why a table's bots moved as they did, for its players and spectators. A rated game has none until it is over.
#[utoipa::path(get, path = "/api/tables/{id}/insight", tag = "bots", params(("id" = String, Path), Leafing),
    responses((status = OK, body = Insight)))]
async fn insight(
    State(replays): State<Replays>,
    visitor: Visitor,
    address: ClientAddress,
    Path(id): Path<String>,
    Query(Leafing { from }): Query<Leafing>,
) -> ApiResult<Json<Insight>> {
    replays.0.retellings.check(&address)?;
    let (user, archived) = (visitor.id(), replays.0.tables.archived(&id).await?);
    archived.admits(user.as_ref())?;
    archived.expect_open()?;
    let status = archived.status();
    match status {
        Status::Waiting => return Err(ApiError::conflict("not_started", "the game has not started")),
        Status::Playing if archived.has_stakes() => {
            return Err(ApiError::conflict(
                "no_insight_yet",
                "a rated or tournament game has no insight until it is over",
            ));
        }
        Status::Playing | Status::Over => {}
    }
    let (table, annals) = (archived.summary(user.as_ref()).await?, archived.annals().await?);
    let work = move || {
        let game = annals.game()?;
        let (total, cards) = cards(&annals, &*game, status == Status::Over, from);
        Ok(Insight { table, status, view: game.view(Viewer::Spectator), total, cards })
    };
    replays.compute(work).await.map(Json)
}
