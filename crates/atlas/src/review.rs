//! Submissions and reports, and what moderators do about them.

use parlor_accounts::{AfterCommit, Person, UserId};
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_community::{Deed, NotificationKind};
use sea_orm::{
    ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    TransactionTrait,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::drafts::OwnMap;
use crate::editions::{self, Card};
use crate::files::words;
use crate::hub::{self, HubMap};
use crate::rows::{self, map, report};
use crate::{Atlas, no_such_map};

const LONGEST_REASON: usize = 500;
const SUBMISSIONS_SHOWN: u64 = 50;
const REPORTS_SHOWN: u64 = 200;

#[derive(Serialize, ToSchema)]
pub struct MapQueue {
    /// The 50 that have waited longest.
    submissions: Vec<MapSubmission>,
    /// The maps of the 200 oldest reports.
    reported: Vec<ReportedMap>,
}

#[derive(Serialize, ToSchema)]
struct MapSubmission {
    id: String,
    author: Person,
    card: Card,
    /// The version that it would become.
    version: i32,
    #[schema(value_type = i64)]
    at: Millis,
}

#[derive(Serialize, ToSchema)]
struct ReportedMap {
    map: HubMap,
    reports: Vec<MapReport>,
}

#[derive(Serialize, ToSchema)]
struct MapReport {
    reporter: Person,
    reason: String,
    #[schema(value_type = i64)]
    at: Millis,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MapVerdict {
    /// Names the edition that was looked at, as the author may have submitted another since.
    Approve { edition: String },
    /// The author reads the reason. A version that is in the hub stays there.
    Reject { edition: String, reason: String },
    /// Takes the map out of the hub and closes its reports. Its author keeps the draft, and may submit it again.
    TakeDown { reason: String },
    /// Closes its reports.
    Dismiss,
}

fn tidy_reason(reason: &str) -> ApiResult<String> {
    let reason = words::tidy(reason);
    match reason.chars().count() {
        0 => Err(ApiError::invalid("reason_required", "give a reason")),
        1..=LONGEST_REASON => Ok(reason),
        _ => {
            let message = format!("a text has at most {LONGEST_REASON} characters");
            Err(ApiError::invalid("too_long", message).with("max", LONGEST_REASON))
        }
    }
}

/// Takes the submission off the row, if it is still this edition.
fn take_submission(row: &mut map::Model, edition: &str) -> ApiResult<Card> {
    row.submitted_at = None;
    let card = row.submitted.take().map(|card| Card::read(&card)).transpose()?;
    let gone =
        || ApiError::conflict("submission_changed", "this submission has been withdrawn, replaced or dealt with");
    card.filter(|card| card.edition == edition).ok_or_else(gone)
}

async fn close_reports(db: &DatabaseTransaction, id: &str) -> ApiResult<()> {
    report::Entity::delete_many().filter(report::Column::MapId.eq(id)).exec(db).await?;
    Ok(())
}

impl Atlas {
    /// Puts the draft, as it is now, before the moderators, in place of any edition that waits.
    pub(crate) async fn submit(&self, me: &UserId, id: &str) -> ApiResult<OwnMap> {
        self.0.approaches.check(me)?;
        let text = self.text_for(Some(me), id, true).await?;
        let checked = self.work(move || {
            let file = editions::file(&text)?;
            parlor_eras::map::check(&file).map(|()| (Card::of(&file, editions::hash(&text)), text))
        });
        let (card, text) = checked.await?;

        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let mut row = rows::lock(&transaction, id).await?.expect_by(me)?;
        if row.published.as_deref().map(Card::read).transpose()?.is_some_and(|it| it.edition == card.edition) {
            return Err(ApiError::conflict("map_unchanged", "the draft is the version that is in the hub"));
        }
        editions::keep(&transaction, id, text, false).await?;
        (row.submitted, row.rejection) = (Some(card.write()), None);
        row.submitted_at.get_or_insert(self.0.clock.now());
        rows::put(&transaction, &row).await?;
        editions::sweep(&transaction, &row).await?;
        self.0.community.notify_staff(&transaction, NotificationKind::MapWaiting, &mut after).await?;
        after.commit(transaction).await?;
        OwnMap::of(&row)
    }

    /// Takes back what awaits review, or with `published`, what is in the hub.
    pub(crate) async fn withdraw(&self, me: &UserId, id: &str, published: bool) -> ApiResult<OwnMap> {
        let transaction = self.0.store.writer().begin().await?;
        let mut row = rows::lock(&transaction, id).await?.expect_by(me)?;
        if published {
            row.published = None;
            close_reports(&transaction, id).await?;
        } else {
            (row.submitted, row.submitted_at) = (None, None);
        }
        rows::put(&transaction, &row).await?;
        editions::sweep(&transaction, &row).await?;
        transaction.commit().await?;
        OwnMap::of(&row)
    }

    /// A second report of mine replaces the first.
    pub(crate) async fn report(&self, me: &UserId, id: &str, reason: &str) -> ApiResult<()> {
        let reason = tidy_reason(reason)?;
        self.0.approaches.check(me)?;
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let row =
            Some(rows::lock(&transaction, id).await?).filter(|row| row.published.is_some()).ok_or_else(no_such_map)?;
        if row.is_by(me) {
            return Err(ApiError::forbidden("own_map", "you cannot rate or report a map of your own"));
        }
        report::Entity::delete_by_id((row.id.clone(), me.to_string())).exec(&transaction).await?;
        let report = report::Model { map_id: row.id, user_id: me.to_string(), reason, at: self.0.clock.now() };
        report::Entity::insert(report.into_active_model()).exec_without_returning(&transaction).await?;
        self.0.community.notify_staff(&transaction, NotificationKind::MapWaiting, &mut after).await?;
        after.commit(transaction).await
    }

    pub(crate) async fn queue(&self) -> ApiResult<MapQueue> {
        let db = self.0.store.reader();
        let waiting = map::Entity::find().filter(map::Column::SubmittedAt.is_not_null());
        let waiting = waiting.order_by_asc(map::Column::SubmittedAt).limit(SUBMISSIONS_SHOWN).all(db).await?;
        let reports = report::Entity::find().order_by_asc(report::Column::At).limit(REPORTS_SHOWN).all(db).await?;
        let reported = map::Entity::find().filter(map::Column::Id.is_in(reports.iter().map(|row| row.map_id.clone())));
        let mut reported = reported.filter(map::Column::Published.is_not_null()).all(db).await?;
        reported.sort_by_key(|row| reports.iter().position(|report| report.map_id == row.id));
        let authors = waiting.iter().chain(&reported).filter_map(|row| row.author_id.clone());
        let people = self.people(authors.chain(reports.iter().map(|row| row.user_id.clone())).collect()).await?;

        let submission = |row: &map::Model| {
            Ok(MapSubmission {
                id: row.id.clone(),
                author: people.get(row.author_id.as_deref().unwrap_or_default()),
                card: Card::read(row.submitted.as_deref().unwrap_or_default())?,
                version: row.version + 1,
                at: row.submitted_at.unwrap_or_default(),
            })
        };
        let with_reports = |row: &map::Model| {
            let shown = |it: &report::Model| MapReport {
                reporter: people.get(&it.user_id),
                reason: it.reason.clone(),
                at: it.at,
            };
            let reports = reports.iter().filter(|report| report.map_id == row.id).map(shown).collect();
            Ok(ReportedMap { map: HubMap::of(row, &people)?, reports })
        };
        Ok(MapQueue {
            submissions: waiting.iter().map(submission).collect::<ApiResult<_>>()?,
            reported: reported.iter().map(with_reports).collect::<ApiResult<_>>()?,
        })
    }

    pub(crate) async fn judge(&self, moderator: &UserId, id: &str, verdict: MapVerdict) -> ApiResult<()> {
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let mut row = rows::lock(&transaction, id).await?;
        let (deed, card, news) = match &verdict {
            MapVerdict::Approve { edition } => {
                let card = take_submission(&mut row, edition)?;
                (row.published, row.words) = (Some(card.write()), hub::searchable(&card));
                (row.version, row.published_at, row.rejection) = (row.version + 1, self.0.clock.now(), None);
                (Deed::ApproveMap, card, Some(NotificationKind::MapApproved))
            }
            MapVerdict::Reject { edition, reason } => {
                row.rejection = Some(tidy_reason(reason)?);
                (Deed::RejectMap, take_submission(&mut row, edition)?, Some(NotificationKind::MapRejected))
            }
            MapVerdict::TakeDown { .. } if row.author_id.is_none() => {
                return Err(ApiError::conflict("built_in_map", "a built-in map cannot be taken down"));
            }
            MapVerdict::TakeDown { reason } => {
                row.rejection = Some(tidy_reason(reason)?);
                close_reports(&transaction, id).await?;
                let card = Card::read(&row.published.take().ok_or_else(no_such_map)?)?;
                (Deed::TakeDownMap, card, Some(NotificationKind::MapRejected))
            }
            MapVerdict::Dismiss => {
                close_reports(&transaction, id).await?;
                (Deed::KeepMap, Card::read(row.published.as_deref().ok_or_else(no_such_map)?)?, None)
            }
        };
        rows::put(&transaction, &row).await?;
        editions::sweep(&transaction, &row).await?;

        let reason = row.rejection.as_ref().filter(|_| news == Some(NotificationKind::MapRejected));
        let note = reason.map_or_else(|| card.name.clone(), |reason| format!("{}: {reason}", card.name));
        let author = row.author_id.map(UserId::from);
        self.0.community.log_deed(&transaction, moderator, deed, author.as_ref(), note).await?;
        if let Some((author, kind)) = author.zip(news) {
            self.0.community.notify_member(&transaction, &author, kind, &mut after).await?;
        }
        after.commit(transaction).await
    }
}
