//! Turns tickets into tables. Any number of nodes may do so at once: a table is stored with its claim on the tickets.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor_accounts::{AfterCommit, UserId};
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_community::Announcement;
use parlor_search::Level;
use parlor_tables::wire::{Occasion, OccasionKind, Visibility};
use parlor_tables::{Arrangement, Sitter, Terms};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select, TransactionTrait};

use super::pairing::{self, Waiter};
use super::{PATIENCE, Queue};
use crate::ladders::Pace;
use crate::rating::glicko::{self, NEWCOMER};
use crate::rows::ticket::{Column, Entity, Model};
use crate::{Ratings, rating};

const PAIR_EVERY: Duration = Duration::from_secs(5);
/// Someone with no socket, who has not asked for their ticket in this long, is passed over.
const PRESENT_FOR: Millis = 12_000;
/// After this long, their ticket lapses. So does one that has been matched.
const KEPT_FOR: Millis = 120_000;
/// The oldest so many tickets of a queue are paired at a time.
const PAIRED_AT_ONCE: u64 = 500;

impl Ratings {
    pub(crate) async fn keep_pairing(self) {
        loop {
            let next = self.0.clock.after(PAIR_EVERY);
            if let Err(cause) = self.tend_queues().await {
                tracing::warn!(%cause, "the queues were not paired");
            }
            self.0.clock.sleep_until(next).await;
        }
    }

    async fn tend_queues(&self) -> ApiResult<()> {
        let (tickets, now) = (Entity::find().all(self.0.store.reader()).await?, self.0.clock.now());
        let waiting = || tickets.iter().filter(|ticket| ticket.table_id.is_none());
        // Each node vouches for those whose sockets it holds.
        let is_here = |user: &&str| self.0.community.is_online(&(*user).to_owned().into());
        let here: Vec<_> = waiting().map(|ticket| ticket.user_id.as_str()).filter(is_here).collect();
        for users in here.chunks(PAIRED_AT_ONCE as usize) {
            self.note_seen(users.to_vec(), now).await?;
        }
        for ticket in tickets.iter().filter(|ticket| ticket.seen_at < now - KEPT_FOR) {
            let lapsed = Entity::delete_by_id(&ticket.user_id).filter(Column::SeenAt.lt(now - KEPT_FOR));
            if lapsed.exec(self.0.store.writer()).await?.rows_affected > 0 {
                self.tell_of_ticket(&ticket.user_id);
            }
        }
        for queue in waiting().map(Queue::of).collect::<BTreeSet<_>>() {
            if let Err(cause) = self.pair(&queue).await {
                tracing::warn!(%cause, game = queue.game, "a queue was not paired");
            }
        }
        Ok(())
    }

    /// The tickets of those who wait and are there, oldest first.
    pub(super) fn present(&self) -> Select<Entity> {
        let present = Column::SeenAt.gte(self.0.clock.now() - PRESENT_FOR);
        let welcome = parlor_community::names_nobody_banned(Expr::col((Entity, Column::UserId)));
        Entity::find().filter(Column::TableId.is_null()).filter(present).filter(welcome).order_by_asc(Column::JoinedAt)
    }

    pub(super) async fn waiting_in(&self, queue: &Queue) -> ApiResult<Vec<Model>> {
        let pace = queue.pace.map_or(Column::Pace.is_null(), |pace| Column::Pace.eq(pace));
        let division = queue.division.as_ref().map_or(Column::Division.is_null(), |id| Column::Division.eq(id));
        let tickets = self.present().filter(Column::Game.eq(&queue.game)).filter(pace).filter(division);
        Ok(tickets.limit(PAIRED_AT_ONCE).all(self.0.store.reader()).await?)
    }

    /// In a quick match everyone counts as a newcomer, and so is within reach of everyone else.
    pub(super) async fn waiters(&self, queue: &Queue, tickets: &[Model]) -> ApiResult<Vec<Waiter>> {
        let rated = tickets.iter().filter(|_| queue.pace.is_some()).map(|ticket| ticket.user_id.as_str());
        let ratings = rating::ranked(self.0.store.reader(), &queue.game, rated.collect()).await?;
        let now = self.0.clock.now();
        let waiter = |ticket: &Model| Waiter {
            skill: ratings.get(&ticket.user_id).map_or(NEWCOMER, |row| row.skill_at(now)),
            waited: (now - ticket.joined_at).max(0),
        };
        Ok(tickets.iter().map(waiter).collect())
    }

    async fn line(&self, queue: &Queue) -> ApiResult<Line> {
        let tickets = self.waiting_in(queue).await?;
        let users: Vec<_> = tickets.iter().map(|ticket| ticket.user_id.as_str()).collect();
        let blocks = self.0.community.blocks_among(&users).await?.into_iter().collect();
        Ok(Line { waiters: self.waiters(queue, &tickets).await?, tickets, blocks })
    }

    pub(super) async fn pair(&self, queue: &Queue) -> ApiResult<()> {
        let (title, line) = (self.title(&queue.game)?, self.line(queue).await?);
        let (seats, least) = (queue.seats(title), title.rules().info().seats.min.into());
        let fewest = |oldest: &Waiter| if oldest.waited >= PATIENCE { least } else { seats };
        for company in pairing::tables(&line.waiters, seats, fewest, |a, b| line.suit(a, b)) {
            self.seat(queue, &line, &company, Vec::new()).await?;
        }
        Ok(())
    }

    /// Ends the wait for a quick match: whoever else waits comes along, and bots take the other seats.
    pub(super) async fn fill_with_bots(&self, me: &UserId, level: Level) -> ApiResult<()> {
        self.0.tables.bot_settings().allow(level)?;
        let not_waiting = || ApiError::conflict("not_in_quick_match", "you are not waiting for a quick match");
        // A claim fails if one of the others leaves at that moment.
        for _ in 0..3 {
            let ticket = self.ticket(me).await?.filter(|ticket| ticket.queue.pace.is_none()).ok_or_else(not_waiting)?;
            if ticket.table.is_some() {
                return Ok(());
            }
            let (queue, line) = (&ticket.queue, self.line(&ticket.queue).await?);
            let Some(first) = line.tickets.iter().position(|other| other.id == ticket.id) else { continue };
            let (seats, all) = (queue.seats(self.title(&queue.game)?), Vec::from_iter(0..line.tickets.len()));
            let company = pairing::company(&line.waiters, first, &all, seats, |a, b| line.suit(a, b));
            self.seat(queue, &line, &company, vec![level; seats - company.len()]).await?;
        }
        Ok(())
    }

    /// Does nothing if any of them has left the queue, or has been seated by another node.
    async fn seat(&self, queue: &Queue, line: &Line, company: &[usize], bots: Vec<Level>) -> ApiResult<()> {
        let tickets: Vec<_> = company.iter().map(|&index| &line.tickets[index]).collect();
        let arrangement = self.arrangement(queue, line, company, bots)?;
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let arranged = self.0.tables.arrange_in(&transaction, arrangement).await?;
        let claim = Entity::update_many()
            .col_expr(Column::TableId, Expr::value(&arranged.id))
            .filter(Column::UserId.is_in(tickets.iter().map(|ticket| &ticket.user_id)))
            .filter(Column::Id.is_in(tickets.iter().map(|ticket| &ticket.id)))
            .filter(Column::TableId.is_null());
        if claim.exec(&transaction).await?.rows_affected != tickets.len() as u64 {
            return Ok(transaction.rollback().await?);
        }
        let (ratings, table) = (self.clone(), arranged.id.clone());
        let users: Vec<_> = tickets.iter().map(|ticket| UserId::from(ticket.user_id.clone())).collect();
        let told = users.clone();
        after.then(async move {
            ratings.0.tables.open_arranged(arranged).await;
            told.iter().for_each(|user| ratings.tell_of_ticket(user.as_str()));
        });
        for user in users.iter().filter(|_| users.len() > 1) {
            let news = Announcement::GameBegun { table: &table };
            self.0.community.announce(&transaction, user, news, &queue.game, &mut after).await?;
        }
        after.commit(transaction).await
    }

    fn arrangement(&self, queue: &Queue, line: &Line, company: &[usize], bots: Vec<Level>) -> ApiResult<Arrangement> {
        let title = self.title(&queue.game)?;
        let person = |&index: &usize| {
            (Sitter::Person(line.tickets[index].user_id.clone().into()), line.waiters[index].skill.rating)
        };
        let bots = bots.into_iter().map(|level| (Sitter::Bot(level), glicko::of_bot(level).rating));
        let (sitters, ratings): (Vec<_>, Vec<_>) = company.iter().map(person).chain(bots).unzip();
        let seating = pairing::seating(&ratings, title.rules().info().teams, &mut rand::rng());
        let seats = seating.into_iter().map(|index| sitters[index].clone()).collect();
        let kind = if queue.pace.is_some() { OccasionKind::Ranked } else { OccasionKind::QuickMatch };
        let reference = serde_json::to_string(queue).expect("a queue is plain data");
        let among_people = company.len() > 1;
        Ok(Arrangement {
            options: queue.options(title)?,
            clock: among_people.then(|| queue.pace.unwrap_or(Pace::Standard).clock(title)),
            visibility: if among_people { Visibility::Public } else { Visibility::Private },
            rated: queue.pace.is_some(),
            terms: Terms { hints: !among_people, ..Terms::default() },
            ..Arrangement::new(&queue.game, seats, Occasion { kind, reference })
        })
    }
}

/// Those who wait in one queue, oldest first.
struct Line {
    tickets: Vec<Model>,
    waiters: Vec<Waiter>,
    blocks: BTreeSet<(String, String)>,
}

impl Line {
    fn suit(&self, a: usize, b: usize) -> bool {
        let blocks = |a: usize, b: usize| {
            self.blocks.contains(&(self.tickets[a].user_id.clone(), self.tickets[b].user_id.clone()))
        };
        self.waiters[a].is_within_reach_of(&self.waiters[b]) && !blocks(a, b) && !blocks(b, a)
    }
}
