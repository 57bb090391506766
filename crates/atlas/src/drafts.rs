//! What authors do with their own maps.

use axum::body::Bytes;
use parlor_accounts::{User, UserId};
use parlor_base::{ApiError, ApiResult, Limits, Millis, random};
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, TransactionTrait,
};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::editions::{self, Card, Content};
use crate::files::{self, Hints};
use crate::rows::{self, draft, map};
use crate::{Atlas, no_such_map};

const MOST_MAPS: u64 = 50;
const MOST_MAPS_OF_A_GUEST: u64 = 5;

/// A map as its author sees it.
#[derive(Serialize, ToSchema)]
pub struct OwnMap {
    pub id: String,
    /// Of the draft.
    card: Card,
    revision: i64,
    #[schema(value_type = i64)]
    saved_at: Millis,
    /// The version that is in the hub, if one is.
    #[schema(required)]
    version: Option<i32>,
    /// Whether an edition awaits review.
    pending: bool,
    /// Whether the draft differs from the edition that awaits review, or else from the one in the hub.
    changed: bool,
    /// Why the last submission was rejected, or the map taken down.
    #[schema(required)]
    rejection: Option<String>,
}

impl OwnMap {
    pub fn of(row: &map::Model) -> ApiResult<Self> {
        let card = Card::read(&row.draft)?;
        let latest = row.submitted.as_ref().or(row.published.as_ref()).map(|card| Card::read(card)).transpose()?;
        Ok(Self {
            id: row.id.clone(),
            changed: latest.is_none_or(|latest| latest.edition != card.edition),
            card,
            revision: row.revision,
            saved_at: row.saved_at,
            version: row.published.is_some().then_some(row.version),
            pending: row.submitted.is_some(),
            rejection: row.rejection.clone(),
        })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = MapDraft)]
pub struct Draft {
    map: OwnMap,
    #[schema(value_type = Value)]
    file: Box<RawValue>,
}

impl map::Model {
    pub fn new(id: String, author: Option<&UserId>, card: &Card, now: Millis) -> Self {
        Self {
            id,
            author_id: author.map(ToString::to_string),
            revision: 0,
            saved_at: now,
            draft: card.write(),
            submitted: None,
            published: None,
            submitted_at: None,
            rejection: None,
            version: 0,
            published_at: 0,
            words: String::new(),
            plays: 0,
            ratings: 0,
            stars: 0,
            score: crate::hub::score(0, 0),
        }
    }

    pub fn is_by(&self, user: &UserId) -> bool {
        self.author_id.as_deref() == Some(user.as_str())
    }

    pub fn expect_by(self, user: &UserId) -> ApiResult<Self> {
        if self.is_by(user) { Ok(self) } else { Err(no_such_map()) }
    }
}

pub async fn text(db: &impl ConnectionTrait, id: &str) -> ApiResult<String> {
    Ok(draft::Entity::find_by_id(id).one(db).await?.ok_or_else(no_such_map)?.content)
}

/// Ratings, reports and the draft go with the row. The editions that tables have pinned stay.
pub async fn erase(db: &DatabaseTransaction, row: map::Model) -> ApiResult<()> {
    map::Entity::delete_by_id(&row.id).exec(db).await?;
    editions::sweep(db, &map::Model { submitted: None, published: None, ..row }).await
}

impl Atlas {
    pub(crate) async fn find(&self, id: &str) -> ApiResult<map::Model> {
        let possible = Some(id).filter(|id| parlor_eras::map::is_id(id)).ok_or_else(no_such_map)?;
        map::Entity::find_by_id(possible).one(self.0.store.reader()).await?.ok_or_else(no_such_map)
    }

    /// The latest saved first.
    pub(crate) async fn own_maps(&self, me: &UserId) -> ApiResult<Vec<OwnMap>> {
        let mine = map::Entity::find().filter(map::Column::AuthorId.eq(me.as_str()));
        mine.order_by_desc(map::Column::SavedAt).all(self.0.store.reader()).await?.iter().map(OwnMap::of).collect()
    }

    pub(crate) async fn create(&self, me: &User, bytes: Bytes, hints: Hints) -> ApiResult<OwnMap> {
        let most = if me.guest { MOST_MAPS_OF_A_GUEST } else { MOST_MAPS };
        let mine = map::Entity::find().filter(map::Column::AuthorId.eq(me.id.as_str()));
        if self.0.limits == Limits::On && mine.count(self.0.store.reader()).await? >= most {
            let message = format!("you may keep {most} maps; delete one first");
            return Err(ApiError::conflict("too_many_maps", message).with("max", most));
        }
        let id = random::id();
        let map_id = id.clone();
        let Content { text, card } = self.work(move || Content::of(files::read(&bytes, &hints)?, map_id)).await?;
        let row = map::Model::new(id.clone(), Some(&me.id), &card, self.0.clock.now());
        let transaction = self.0.store.writer().begin().await?;
        map::Entity::insert(row.clone().into_active_model()).exec_without_returning(&transaction).await?;
        let draft = draft::Model { map_id: id, content: text }.into_active_model();
        draft::Entity::insert(draft).exec_without_returning(&transaction).await?;
        transaction.commit().await?;
        OwnMap::of(&row)
    }

    pub(crate) async fn draft(&self, me: &UserId, id: &str) -> ApiResult<Draft> {
        // In this order, a save in between leaves the revision too old, which the next save notices.
        let map = OwnMap::of(&self.find(id).await?.expect_by(me)?)?;
        let file = RawValue::from_string(text(self.0.store.reader(), id).await?).map_err(ApiError::internal)?;
        Ok(Draft { map, file })
    }

    /// Replaces the draft of the given revision. A repeat is harmless.
    pub(crate) async fn save(&self, me: &UserId, id: &str, revision: i64, bytes: Bytes) -> ApiResult<OwnMap> {
        let map_id = self.find(id).await?.expect_by(me)?.id;
        let Content { text, card } =
            self.work(move || Content::of(files::read(&bytes, &Hints::default())?, map_id)).await?;
        let transaction = self.0.store.writer().begin().await?;
        let mut row = rows::lock(&transaction, id).await?.expect_by(me)?;
        if Card::read(&row.draft)?.edition != card.edition {
            if row.revision != revision {
                let stale = ApiError::conflict("stale_draft", "the draft has been changed elsewhere since");
                return Err(stale.with("revision", row.revision));
            }
            (row.draft, row.revision, row.saved_at) = (card.write(), revision + 1, self.0.clock.now());
            rows::put(&transaction, &row).await?;
            let replace = draft::Entity::update_many().col_expr(draft::Column::Content, Expr::value(text));
            replace.filter(draft::Column::MapId.eq(id)).exec(&transaction).await?;
        }
        transaction.commit().await?;
        OwnMap::of(&row)
    }

    pub(crate) async fn remove(&self, me: &UserId, id: &str) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        erase(&transaction, rows::lock(&transaction, id).await?.expect_by(me)?).await?;
        Ok(transaction.commit().await?)
    }
}
