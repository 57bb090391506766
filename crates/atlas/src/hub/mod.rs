//! The published maps: finding, rating and downloading them.

mod built_in;
mod ratings;

use std::collections::HashMap;

use parlor_accounts::{Person, UserId};
use parlor_base::{ApiResult, Millis};
use parlor_eras::content;
pub use ratings::{recount, score};
use sea_orm::sea_query::LikeExpr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::drafts::{self, OwnMap};
use crate::editions::{self, Card};
use crate::files::{self, words};
use crate::rows::{edition, map, rating, report};
use crate::{Atlas, no_such_map};

const PAGE: u64 = 24;
const LONGEST_QUERY: usize = 100;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapOrder {
    #[default]
    Rating,
    Plays,
    Date,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Browsing {
    /// Words that must all be in a map's name or description; or the beginning of its author's name.
    q: Option<String>,
    #[param(inline)]
    sort: Option<MapOrder>,
    /// From 0.
    page: Option<u32>,
}

/// A map as everyone sees it.
#[derive(Serialize, ToSchema)]
pub struct HubMap {
    id: String,
    /// `null` for a built-in map.
    #[schema(required)]
    author: Option<Person>,
    card: Card,
    version: i32,
    #[schema(value_type = i64)]
    published_at: Millis,
    /// The mean, from 1 to 5.
    #[schema(required)]
    rating: Option<f64>,
    ratings: i64,
    plays: i64,
}

#[derive(Serialize, ToSchema)]
pub struct HubPage {
    maps: Vec<HubMap>,
    more: bool,
}

#[derive(Serialize, ToSchema)]
pub struct MapDetails {
    #[schema(required)]
    published: Option<HubMap>,
    /// For its author.
    #[schema(required)]
    own: Option<OwnMap>,
    #[schema(required)]
    my_rating: Option<i32>,
    /// Whether a report of mine is open.
    reported: bool,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapFormat {
    #[default]
    Json,
    Geojson,
}

/// Names for the ids in some rows.
pub struct People(HashMap<UserId, Person>);

impl People {
    pub fn get(&self, id: &str) -> Person {
        let id = UserId::from(id.to_owned());
        self.0.get(&id).cloned().unwrap_or_else(|| Person::anonymous(id))
    }
}

impl HubMap {
    pub fn of(row: &map::Model, people: &People) -> ApiResult<Self> {
        Ok(Self {
            id: row.id.clone(),
            author: row.author_id.as_deref().map(|id| people.get(id)),
            card: Card::read(row.published.as_ref().ok_or_else(no_such_map)?)?,
            version: row.version,
            published_at: row.published_at,
            rating: (row.ratings > 0).then(|| row.stars as f64 / row.ratings as f64),
            ratings: row.ratings,
            plays: row.plays,
        })
    }
}

/// What a search looks through.
pub fn searchable(card: &Card) -> String {
    let texts = [&card.name, &card.description].into_iter().chain(&card.name_zh).chain(&card.description_zh);
    texts.map(|text| words::fold(text)).collect::<Vec<_>>().join(" ")
}

impl Atlas {
    pub(crate) async fn people(&self, ids: Vec<String>) -> ApiResult<People> {
        let ids: Vec<UserId> = ids.into_iter().map(UserId::from).collect();
        Ok(People(self.0.accounts.people(&ids.iter().collect::<Vec<_>>()).await?))
    }

    pub(crate) async fn browse(&self, Browsing { q, sort, page }: Browsing) -> ApiResult<HubPage> {
        let mut select = map::Entity::find().filter(map::Column::Published.is_not_null());
        let query = words::tidy(&q.unwrap_or_default().chars().take(LONGEST_QUERY).collect::<String>());
        if !query.is_empty() {
            let has = |word: &str| {
                let literal = word.replace('!', "!!").replace('%', "!%").replace('_', "!_");
                map::Column::Words.like(LikeExpr::new(format!("%{literal}%")).escape('!'))
            };
            let all_words =
                words::fold(&query).split(' ').map(has).fold(sea_orm::Condition::all(), |all, has| all.add(has));
            let authors = self.0.accounts.search(&query, 20).await?.into_iter().map(|person| person.id.to_string());
            select = select.filter(sea_orm::Condition::any().add(all_words).add(map::Column::AuthorId.is_in(authors)));
        }
        let first = match sort.unwrap_or_default() {
            MapOrder::Rating => map::Column::Score,
            MapOrder::Plays => map::Column::Plays,
            MapOrder::Date => map::Column::PublishedAt,
        };
        let select = select.order_by_desc(first).order_by_desc(map::Column::PublishedAt).order_by_asc(map::Column::Id);
        let rows =
            select.offset(u64::from(page.unwrap_or(0)) * PAGE).limit(PAGE + 1).all(self.0.store.reader()).await?;
        let people = self.people(rows.iter().filter_map(|row| row.author_id.clone()).collect()).await?;
        let maps = rows.iter().take(PAGE as usize).map(|row| HubMap::of(row, &people)).collect::<ApiResult<_>>()?;
        Ok(HubPage { maps, more: rows.len() as u64 > PAGE })
    }

    pub(crate) async fn details(&self, me: Option<&UserId>, id: &str) -> ApiResult<MapDetails> {
        let (db, row) = (self.0.store.reader(), self.find(id).await?);
        let own = me.filter(|me| row.is_by(me)).map(|_| OwnMap::of(&row)).transpose()?;
        if own.is_none() && row.published.is_none() {
            return Err(no_such_map());
        }
        let people = self.people(row.author_id.iter().cloned().collect()).await?;
        let key = (row.id.clone(), me.map(ToString::to_string).unwrap_or_default());
        Ok(MapDetails {
            published: row.published.is_some().then(|| HubMap::of(&row, &people)).transpose()?,
            own,
            my_rating: rating::Entity::find_by_id(key.clone()).one(db).await?.map(|rating| rating.stars),
            reported: report::Entity::find_by_id(key).one(db).await?.is_some(),
        })
    }

    /// The stored text of a player's map: the edition in the hub, or else its author's draft.
    pub(crate) async fn text_for(&self, me: Option<&UserId>, id: &str, draft: bool) -> ApiResult<String> {
        let (db, row) = (self.0.store.reader(), self.find(id).await?);
        match row.published.as_deref().filter(|_| !draft) {
            Some(card) => {
                let edition = edition::Entity::find_by_id(Card::read(card)?.edition).one(db).await?;
                Ok(edition.ok_or_else(no_such_map)?.content)
            }
            None if me.is_some_and(|me| row.is_by(me)) => drafts::text(db, id).await,
            None => Err(no_such_map()),
        }
    }

    /// A file's name, and its content.
    pub(crate) async fn export(
        &self,
        me: Option<&UserId>,
        id: &str,
        draft: bool,
        format: MapFormat,
    ) -> ApiResult<(String, String)> {
        let built_in = content::map(id);
        let text = if built_in.is_some() { String::new() } else { self.text_for(me, id, draft).await? };
        self.work(move || {
            let file = built_in.map_or_else(|| editions::file(&text), |map| Ok(map.file()))?;
            let stem = words::slug(&file.name, "map");
            Ok(match format {
                MapFormat::Json => (format!("{stem}.json"), parlor_eras::map::export(file)),
                MapFormat::Geojson => (format!("{stem}.geojson"), files::export_geojson(&file)),
            })
        })
        .await
    }
}
