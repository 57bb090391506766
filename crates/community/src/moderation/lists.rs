//! What moderators can look at. They read a private message only when it is reported.

use parlor_accounts::Person;
use parlor_base::{ApiResult, Millis};
use sea_orm::{ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use serde::Serialize;
use utoipa::ToSchema;

use super::Deed;
use crate::members::Role;
use crate::rows::{audit, membership, report};
use crate::{Community, row_id};

const PAGE: u64 = 100;
const PEOPLE_LIMIT: u64 = 1000;

#[derive(Serialize, ToSchema)]
pub struct Report {
    id: String,
    reporter: Person,
    subject: Person,
    /// The id of the reported message, and its text at the time.
    #[schema(required)]
    message: Option<String>,
    #[schema(required)]
    quote: Option<String>,
    reason: String,
    #[schema(value_type = i64)]
    at: Millis,
}

/// Someone who has a role, or is muted or banned.
#[derive(Serialize, ToSchema)]
pub struct Marked {
    user: Person,
    role: Role,
    #[schema(required, value_type = Option<i64>)]
    muted_until: Option<Millis>,
    banned: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Desk {
    /// The 100 oldest open reports.
    reports: Vec<Report>,
    people: Vec<Marked>,
}

#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    id: String,
    /// `null` for the command line.
    #[schema(required)]
    actor: Option<Person>,
    deed: Deed,
    subject: Person,
    note: String,
    #[schema(value_type = i64)]
    at: Millis,
}

#[derive(Serialize, ToSchema)]
pub struct AuditLog {
    /// Up to 100, newest first.
    entries: Vec<AuditEntry>,
}

impl Community {
    pub(super) async fn desk(&self) -> ApiResult<Desk> {
        let (db, now) = (self.0.store.reader(), self.0.clock.now());
        let open = report::Entity::find().filter(report::Column::Open.eq(true)).order_by_asc(report::Column::Id);
        let reports = open.limit(PAGE).all(db).await?;
        let is_marked = Condition::any()
            .add(membership::Column::Role.ne(Role::Member))
            .add(membership::Column::MutedUntil.gt(now))
            .add(membership::Column::Banned.eq(true));
        let marked = membership::Entity::find().filter(is_marked).limit(PEOPLE_LIMIT).all(db).await?;
        let named = reports.iter().flat_map(|row| [&row.reporter_id, &row.subject_id]);
        let people = self.people(named.chain(marked.iter().map(|row| &row.user_id)).collect::<Vec<_>>()).await?;
        let report = |row: report::Model| Report {
            id: row.id.to_string(),
            reporter: people.get(&row.reporter_id),
            subject: people.get(&row.subject_id),
            message: row.message_id.map(|id| id.to_string()),
            quote: row.quote,
            reason: row.reason,
            at: row.at,
        };
        let person = |row: membership::Model| Marked {
            user: people.get(&row.user_id),
            role: row.role,
            muted_until: row.muted_until.filter(|&until| until > now),
            banned: row.banned,
        };
        Ok(Desk {
            reports: reports.into_iter().map(report).collect(),
            people: marked.into_iter().map(person).collect(),
        })
    }

    pub(super) async fn audit_log(&self, before: Option<&str>) -> ApiResult<AuditLog> {
        let earlier = audit::Entity::find().filter(audit::Column::Id.lt(before.map_or(i64::MAX, row_id)));
        let rows = earlier.order_by_desc(audit::Column::Id).limit(PAGE).all(self.0.store.reader()).await?;
        let named: Vec<_> = rows.iter().flat_map(|row| row.actor_id.iter().chain([&row.subject_id])).collect();
        let people = self.people(named).await?;
        let entry = |row: audit::Model| AuditEntry {
            id: row.id.to_string(),
            actor: row.actor_id.map(|id| people.get(&id)),
            deed: row.deed,
            subject: people.get(&row.subject_id),
            note: row.note,
            at: row.at,
        };
        Ok(AuditLog { entries: rows.into_iter().map(entry).collect() })
    }
}
