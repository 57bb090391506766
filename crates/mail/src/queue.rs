//! The durable queue. A mail stays in the database until it has gone, or until there is no hope for it.

use std::time::Duration;

use parlor_base::{Outlet, Subject, random};
use sea_orm::entity::prelude::*;
use sea_orm::sea_query::Expr;
use sea_orm::{ConnectionTrait, IntoActiveModel, QueryOrder};

use crate::{Failure, Mail, Mailer};

/// The wait after the first failure. It doubles with each one, and also covers a try that a crash cuts short.
const FIRST_WAIT: Duration = Duration::from_secs(60);
/// The last comes after eight and a half hours, within the day for which Resend knows a repeat.
const ATTEMPTS: i32 = 10;
/// How often to look for mail of which no word has come.
const LOOK_EVERY: Duration = Duration::from_secs(30);
/// Word of a mail comes before its transaction commits, so the queue is looked at again after each of these waits.
const SECOND_LOOKS: [Duration; 3] = [Duration::from_millis(50), Duration::from_millis(500), Duration::from_secs(3)];

fn posted() -> Subject {
    Subject::named("mail")
}

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "mail_queue")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    id: String,
    user_id: String,
    mail: String,
    attempts: i32,
    due_at: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Mailer {
    /// Queues a mail, in the caller's transaction if `db` is one. Deleting the user withdraws it.
    pub async fn post(&self, db: &impl ConnectionTrait, user_id: &str, mail: &Mail) -> Result<(), DbErr> {
        let mail = serde_json::to_string(mail).expect("a mail is plain data");
        let row = Model { id: random::id(), user_id: user_id.into(), mail, attempts: 0, due_at: self.0.clock.now() };
        Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        self.0.bus.publish(&posted(), &());
        Ok(())
    }

    /// Works through the queue, for ever.
    pub async fn work(self) {
        let mut second_looks = [].iter();
        loop {
            let (outlet, mut hints) = Outlet::open();
            let _listening = self.0.bus.subscribe(posted(), outlet);
            let later = self.0.clock.after(second_looks.next().copied().unwrap_or(LOOK_EVERY));
            let next = self.send_due().await.unwrap_or_else(|cause| {
                tracing::error!(%cause, "the mail queue cannot be read");
                None
            });
            tokio::select! {
                _ = hints.take() => second_looks = SECOND_LOOKS.iter(),
                () = self.0.clock.sleep_until(next.map_or(later, |due| due.min(later))) => {}
            }
        }
    }

    /// Sends all that is due, and tells when the next will be.
    async fn send_due(&self) -> Result<Option<i64>, DbErr> {
        loop {
            match Entity::find().order_by_asc(Column::DueAt).one(self.0.store.writer()).await? {
                Some(row) if row.due_at <= self.0.clock.now() => self.attempt(row).await?,
                next => return Ok(next.map(|row| row.due_at)),
            }
        }
    }

    async fn attempt(&self, row: Model) -> Result<(), DbErr> {
        let (db, attempt) = (self.0.store.writer(), row.attempts + 1);
        let wait = FIRST_WAIT * (1 << row.attempts.min(ATTEMPTS));
        let put_off = |wait| {
            let due = Expr::value(self.0.clock.after(wait));
            Entity::update_many().col_expr(Column::DueAt, due).filter(Column::Id.eq(&row.id))
        };
        // Counting the attempt claims it, so that no other process makes it too.
        let claim = put_off(wait).col_expr(Column::Attempts, Expr::value(attempt));
        if claim.filter(Column::Attempts.eq(row.attempts)).exec(db).await?.rows_affected == 0 {
            return Ok(());
        }
        let outcome = match serde_json::from_str(&row.mail) {
            Ok(mail) => self.0.courier.deliver(&row.id, &mail).await,
            Err(_) => Err(Failure::lasting("it is stored in an unknown form")),
        };
        match outcome {
            Ok(()) => {}
            Err(Failure { cause, retry_after: Some(asked) }) if attempt < ATTEMPTS => {
                tracing::warn!(cause, attempt, "a mail will be tried again");
                if asked > wait {
                    put_off(asked).exec(db).await?;
                }
                return Ok(());
            }
            Err(Failure { cause, .. }) => tracing::error!(cause, attempt, "a mail has been given up"),
        }
        Entity::delete_by_id(&row.id).exec(db).await.map(drop)
    }
}
