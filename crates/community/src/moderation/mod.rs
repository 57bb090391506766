//! Reports, and what moderators can do about them. Every deed goes into the audit log in its own transaction.

mod elsewhere;
mod lists;
mod routes;
mod staff;

use std::time::Duration;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_store::Store;
use parlor_tables::wire::Action;
pub use routes::routes;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, QueryFilter, Set, TransactionTrait};
use serde::Deserialize;
pub use staff::{Operator, Staff};
use utoipa::ToSchema;

use crate::chat::{no_such_message, tidy};
use crate::members::{self, Role};
use crate::notifications::{Kind, Note};
use crate::rows::{audit, membership, message, report};
use crate::{Community, CommunityPush, row_id};

const LONGEST_MUTE_MINUTES: u32 = 365 * 24 * 60;

words! {
    #[schema(as = ModerationDeed)]
    Deed {
        Mute, Unmute, Ban, Unban, RemoveMessage, CloseReport, MakeMember, MakeModerator, MakeOperator, ResetLink,
        ApproveMap, RejectMap, TakeDownMap, KeepMap,
    }
}

#[derive(Deserialize, ToSchema)]
struct NewReport {
    /// Whom it is about. With a message, that is its author.
    user: Option<UserId>,
    /// The id of a message that I could read.
    message: Option<String>,
    /// Up to 500 characters.
    #[serde(default)]
    reason: String,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Measure {
    /// For 1 minute to a year.
    Mute {
        minutes: u32,
    },
    Unmute,
    /// Signs them out everywhere, ends their games, and refuses their sign-ins.
    Ban,
    Unban,
    /// For operators alone.
    Appoint {
        role: Role,
    },
}

#[derive(Deserialize, ToSchema)]
struct Sanction {
    user: UserId,
    measure: Measure,
    /// Up to 500 characters, for the audit log.
    #[serde(default)]
    reason: String,
}

struct Entry<'a> {
    /// `None` for the command line.
    actor: Option<&'a UserId>,
    deed: Deed,
    subject: &'a str,
    note: String,
}

impl Entry<'_> {
    async fn commit(self, transaction: DatabaseTransaction, now: Millis) -> Result<(), DbErr> {
        self.store(&transaction, now).await?;
        transaction.commit().await
    }

    async fn store(self, db: &DatabaseTransaction, now: Millis) -> Result<(), DbErr> {
        let row = audit::ActiveModel {
            actor_id: Set(self.actor.map(ToString::to_string)),
            deed: Set(self.deed),
            subject_id: Set(self.subject.into()),
            note: Set(self.note),
            at: Set(now),
            ..Default::default()
        };
        audit::Entity::insert(row).exec_without_returning(db).await.map(drop)
    }
}

fn appointment(role: Role) -> Deed {
    match role {
        Role::Member => Deed::MakeMember,
        Role::Moderator => Deed::MakeModerator,
        Role::Operator => Deed::MakeOperator,
    }
}

/// Gives an account a role, as the command line does for the first operator.
pub async fn appoint(store: &Store, account: &UserId, role: Role, now: Millis) -> ApiResult<()> {
    let transaction = store.writer().begin().await?;
    members::change(&transaction, account.as_str(), |row| row.role = role).await?;
    let entry = Entry { actor: None, deed: appointment(role), subject: account.as_str(), note: String::new() };
    Ok(entry.commit(transaction, now).await?)
}

impl Community {
    /// Makes the token of a link that sets someone's password. Whoever holds it can become that person, so it goes
    /// into the audit log, and no operator gets one for another.
    pub async fn reset_token(&self, me: &Operator, user: &UserId, lifetime: Duration) -> ApiResult<String> {
        if self.expect_another(&me.id, user).await?.guest {
            return Err(ApiError::conflict("not_an_account", "a guest has no password"));
        }
        let transaction = self.0.store.writer().begin().await?;
        if members::of(&transaction, user.as_str()).await?.role == Role::Operator {
            return Err(ApiError::forbidden("outranked", "only the command line resets an operator's password"));
        }
        let entry = Entry { actor: Some(&me.id), deed: Deed::ResetLink, subject: user.as_str(), note: String::new() };
        entry.commit(transaction, self.0.clock.now()).await?;
        self.0.accounts.issue_reset_token(user, lifetime).await
    }

    async fn report(&self, me: &UserId, NewReport { user, message, reason }: NewReport) -> ApiResult<()> {
        let reason = tidy(&reason)?;
        let message = match message {
            Some(id) => Some(self.message_seen_by(me, &id).await?),
            None => None,
        };
        let subject = message.as_ref().map(|message| message.author_id.clone().into()).or(user);
        let subject = subject.ok_or_else(|| ApiError::invalid("bad_request", "a report names a user or a message"))?;
        self.expect_another(me, &subject).await?;
        self.0.approaches.check(me)?;

        let (transaction, now) = (self.0.store.writer().begin().await?, self.0.clock.now());
        let row = report::ActiveModel {
            reporter_id: Set(me.to_string()),
            subject_id: Set(subject.to_string()),
            message_id: Set(message.as_ref().map(|message| message.id)),
            quote: Set(message.map(|message| message.text)),
            reason: Set(reason),
            open: Set(true),
            at: Set(now),
            ..Default::default()
        };
        report::Entity::insert(row).exec_without_returning(&transaction).await?;
        let staff = membership::Column::Role.is_in([Role::Moderator, Role::Operator]);
        let staff = membership::Entity::find().filter(staff).all(&transaction).await?;
        for member in &staff {
            Note::new(&member.user_id, Kind::Report).store(&transaction, now).await?;
        }
        transaction.commit().await?;
        staff.iter().for_each(|member| self.tell(&member.user_id, &CommunityPush::Notifications));
        Ok(())
    }

    async fn close_report(&self, me: &Staff, id: &str) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        let open = report::Entity::find_by_id(row_id(id)).filter(report::Column::Open.eq(true));
        let Some(row) = open.one(&transaction).await? else { return Ok(()) };
        let close = report::Entity::update_many().col_expr(report::Column::Open, Expr::value(false));
        close.filter(report::Column::Id.eq(row.id)).exec(&transaction).await?;
        let entry =
            Entry { actor: Some(&me.id), deed: Deed::CloseReport, subject: &row.subject_id, note: String::new() };
        Ok(entry.commit(transaction, self.0.clock.now()).await?)
    }

    async fn remove_message(&self, me: &Staff, id: &str) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        let row = message::Entity::find_by_id(row_id(id)).one(&transaction).await?.ok_or_else(no_such_message)?;
        message::Entity::delete_by_id(row.id).exec(&transaction).await?;
        let entry =
            Entry { actor: Some(&me.id), deed: Deed::RemoveMessage, subject: &row.author_id, note: String::new() };
        entry.commit(transaction, self.0.clock.now()).await?;
        self.broadcast(&row, true);
        Ok(())
    }

    /// Staff can act only on those of a lower role, so nobody can lock the operators out.
    async fn sanction(&self, me: &Staff, Sanction { user, measure, reason }: Sanction) -> ApiResult<()> {
        let (mut note, subject) = (tidy(&reason)?, self.expect_another(&me.id, &user).await?);
        let transaction = self.0.store.writer().begin().await?;
        parlor_accounts::hold_people(&transaction, &[user.as_str()]).await?;
        let mut row = members::of(&transaction, user.as_str()).await?;
        if row.role >= me.role || (matches!(measure, Measure::Appoint { .. }) && me.role != Role::Operator) {
            return Err(ApiError::forbidden("outranked", "your role does not allow this"));
        }
        let deed = match measure {
            Measure::Mute { minutes: minutes @ 1..=LONGEST_MUTE_MINUTES } => {
                row.muted_until = Some(self.0.clock.after(Duration::from_mins(minutes.into())));
                note = format!("{minutes} min. {note}").trim_end().into();
                Deed::Mute
            }
            Measure::Mute { .. } => {
                return Err(ApiError::invalid(
                    "bad_request",
                    format!("a mute lasts 1 to {LONGEST_MUTE_MINUTES} minutes"),
                ));
            }
            Measure::Unmute => {
                row.muted_until = None;
                Deed::Unmute
            }
            Measure::Ban | Measure::Unban => {
                row.banned = matches!(measure, Measure::Ban);
                if row.banned { Deed::Ban } else { Deed::Unban }
            }
            Measure::Appoint { .. } if subject.guest => {
                return Err(ApiError::conflict("not_an_account", "a guest can have no role"));
            }
            Measure::Appoint { role } => {
                row.role = role;
                appointment(role)
            }
        };
        members::change(&transaction, user.as_str(), |stored| *stored = row).await?;
        Entry { actor: Some(&me.id), deed, subject: user.as_str(), note }
            .commit(transaction, self.0.clock.now())
            .await?;
        self.tell(user.as_str(), &CommunityPush::Membership);
        if deed == Deed::Ban {
            self.0.accounts.revoke_access(&user).await?;
            for table in self.0.tables.unfinished(&user).await?.tables {
                self.0.tables.act(&table.id, &user, Action::Leave).await?;
            }
        }
        Ok(())
    }
}
