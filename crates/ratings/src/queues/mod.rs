//! Ranked queues and the quick match. Each person waits in at most one, and holds a ticket for it.

mod matchmaker;
mod pairing;
mod routes;

use parlor_accounts::{User, UserId};
use parlor_base::{ApiError, ApiResult, Millis, Subject, random};
use parlor_rules::JsonOptions;
use parlor_search::Title;
use parlor_tables::wire::OccasionKind;
pub use routes::routes;
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, Iterable, QueryFilter};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Ratings;
use crate::ladders::{self, Pace};
use crate::rows::ticket::{Column, Entity, Model};

/// A quick match holds out this long for a full table of people.
const PATIENCE: Millis = 15_000;
/// Asking for one's ticket is a sign of life, which is stored no more often than this.
const SEEN_EVERY: Millis = 3_000;

/// What queues send down a socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum QueuePush {
    /// My ticket has changed.
    Queue,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Queue {
    game: String,
    /// With a pace it is ranked; without one, a casual quick match.
    #[serde(default)]
    pace: Option<Pace>,
    /// Needed for ranked play of a game that has divisions.
    #[serde(default)]
    division: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct QueueTicket {
    id: String,
    queue: Queue,
    /// The milliseconds since I entered.
    #[schema(value_type = i64)]
    waited: Millis,
    /// How many wait in this queue, myself included.
    waiting: usize,
    /// In a ranked queue, the lowest and highest ratings that I can now be paired with.
    #[schema(required)]
    window: Option<[i64; 2]>,
    /// In a quick match, the wait after which bots are worth offering.
    #[schema(required, value_type = Option<i64>)]
    bots_after: Option<Millis>,
    /// The started table, once there is a match.
    #[schema(required)]
    table: Option<String>,
}

impl Queue {
    fn of(ticket: &Model) -> Self {
        Self { game: ticket.game.clone(), pace: ticket.pace, division: ticket.division.clone() }
    }

    fn seats(&self, title: &Title) -> usize {
        let seats = title.rules().info().seats;
        if self.pace.is_some() { seats.min } else { seats.default }.into()
    }

    fn options(&self, title: &Title) -> ApiResult<JsonOptions> {
        if self.division.is_none() && (self.pace.is_none() || ladders::ladder_of(title).divisions.is_none()) {
            return Ok(JsonOptions::new());
        }
        Ok(ladders::division(title, self.division.as_deref())?.options)
    }
}

impl Ratings {
    /// Enters a queue in place of any other. Entering the same one again keeps the place in it.
    async fn enter_queue(&self, me: &User, queue: Queue) -> ApiResult<()> {
        queue.options(self.title(&queue.game)?)?;
        let held = Entity::find_by_id(me.id.as_str()).one(self.0.store.reader()).await?;
        let still_waiting = held.as_ref().filter(|ticket| ticket.table_id.is_none());
        if still_waiting.is_some_and(|ticket| Queue::of(ticket) == queue) {
            return Ok(());
        }
        if queue.pace.is_some() {
            self.expect_free_for_ranked_play(me, &queue.game).await?;
        }
        self.0.queue_entries.check(&me.id)?;
        self.0.tables.allow_another_table(&me.id).await?;
        let (now, Queue { game, pace, division }) = (self.0.clock.now(), queue.clone());
        let user_id = me.id.to_string();
        let ticket =
            Model { user_id, id: random::id(), game, pace, division, joined_at: now, seen_at: now, table_id: None };
        // A ticket that has been matched since it was read stays, as its holder has a game to go to.
        let is_as_read = match held.and_then(|ticket| ticket.table_id) {
            Some(table) => Column::TableId.eq(table),
            None => Column::TableId.is_null(),
        };
        let replace =
            OnConflict::column(Column::UserId).update_columns(Column::iter()).action_and_where(is_as_read).to_owned();
        let insert = Entity::insert(ticket.into_active_model()).on_conflict(replace);
        insert.exec_without_returning(self.0.store.writer()).await?;
        self.tell_of_ticket(me.id.as_str());
        self.pair(&queue).await
    }

    async fn expect_free_for_ranked_play(&self, me: &User, game: &str) -> ApiResult<()> {
        if me.guest {
            return Err(ApiError::forbidden("account_required", "guests cannot play ranked; make an account first"));
        }
        let is_ranked = |kind| kind == OccasionKind::Ranked;
        let tables = self.0.tables.unfinished(&me.id).await?.tables;
        let mut running = tables.into_iter().filter(|table| table.game == game && !table.my_seats.is_empty());
        match running.find(|table| table.occasion.as_ref().is_some_and(|occasion| is_ranked(occasion.kind))) {
            Some(table) => Err(ApiError::conflict("ranked_game_running", "finish your ranked game of this kind first")
                .with("table", table.id)),
            None => Ok(()),
        }
    }

    /// Too late for a ticket that has been matched.
    async fn leave_queue(&self, me: &UserId) -> ApiResult<()> {
        Entity::delete_by_id(me.as_str()).filter(Column::TableId.is_null()).exec(self.0.store.writer()).await?;
        self.tell_of_ticket(me.as_str());
        Ok(())
    }

    pub(crate) async fn ticket(&self, me: &UserId) -> ApiResult<Option<QueueTicket>> {
        let Some(ticket) = Entity::find_by_id(me.as_str()).one(self.0.store.reader()).await? else { return Ok(None) };
        let (now, queue) = (self.0.clock.now(), Queue::of(&ticket));
        if ticket.table_id.is_none() && now - ticket.seen_at >= SEEN_EVERY {
            self.note_seen(vec![me.as_str()], now).await?;
        }
        let waiter = self.waiters(&queue, std::slice::from_ref(&ticket)).await?[0];
        let window = [-waiter.window(), waiter.window()].map(|gap| (waiter.skill.rating + gap).round() as i64);
        Ok(Some(QueueTicket {
            id: ticket.id,
            waited: waiter.waited,
            waiting: self.waiting_in(&queue).await?.len(),
            window: queue.pace.map(|_| window),
            bots_after: (queue.pace.is_none() && self.0.tables.bot_settings().strongest.is_some()).then_some(PATIENCE),
            table: ticket.table_id,
            queue,
        }))
    }

    async fn note_seen(&self, users: Vec<&str>, now: Millis) -> ApiResult<()> {
        let update = Entity::update_many().col_expr(Column::SeenAt, Expr::value(now));
        update.filter(Column::UserId.is_in(users)).exec(self.0.store.writer()).await?;
        Ok(())
    }

    fn tell_of_ticket(&self, user: &str) {
        self.0.bus.publish(&Subject::user(user), &QueuePush::Queue);
    }
}
