//! A map's content under its hash, and the card that lists show of it.

use parlor_base::{ApiError, ApiResult};
use parlor_eras::map::{self, FaultKind, MapFault};
use parlor_eras::wire::MapFile;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::files::Thumbnail;
use crate::rows::{self, edition};

/// The most bytes that a map is stored in. Only shapes that cannot be simplified come near it.
const LARGEST_STORED: usize = 4 << 20;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = MapCard)]
pub struct Card {
    /// Once submitted or played on, the file is the game's asset `map-<edition>`.
    pub edition: String,
    pub name: String,
    #[schema(required)]
    pub name_zh: Option<String>,
    pub description: String,
    #[schema(required)]
    pub description_zh: Option<String>,
    pub era_theme: String,
    pub territories: usize,
    pub regions: usize,
    pub links: usize,
    pub playable: bool,
    pub thumbnail: Thumbnail,
}

impl Card {
    pub fn of(file: &MapFile, edition: String) -> Self {
        Self {
            edition,
            name: file.name.clone(),
            name_zh: file.name_zh.clone(),
            description: file.description.clone(),
            description_zh: file.description_zh.clone(),
            era_theme: file.era_theme.clone(),
            territories: file.territories.len(),
            regions: file.regions.len(),
            links: file.connections.len(),
            playable: map::check(file).is_ok(),
            thumbnail: Thumbnail::of(file),
        }
    }

    pub fn read(json: &str) -> ApiResult<Self> {
        serde_json::from_str(json).map_err(ApiError::internal)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a card is plain data")
    }
}

/// A map as it is stored.
pub struct Content {
    pub text: String,
    pub card: Card,
}

impl Content {
    pub fn of(mut file: MapFile, id: String) -> Result<Self, MapFault> {
        file.map_id = id;
        let text = serde_json::to_string(&file).expect("a map is plain data");
        if text.len() > LARGEST_STORED {
            let cause = format!("even simplified, the map takes more than {} MB", LARGEST_STORED >> 20);
            return Err(MapFault::new(FaultKind::Vertices, "", cause));
        }
        Ok(Self { card: Card::of(&file, hash(&text)), text })
    }
}

/// It holds the map's random id, so only those who are told it can ask for a private edition.
pub fn hash(text: &str) -> String {
    Sha256::digest(text)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Reads a stored text back.
pub fn file(text: &str) -> Result<MapFile, MapFault> {
    serde_json::from_str(text).map_err(|error| MapFault::new(FaultKind::Syntax, "", error.to_string()))
}

pub async fn keep(db: &DatabaseTransaction, map_id: &str, text: String, pinned: bool) -> ApiResult<()> {
    let row = edition::Model { id: hash(&text), map_id: map_id.into(), content: text, pinned };
    let known = if pinned { edition::Column::Pinned } else { edition::Column::MapId };
    let insert = edition::Entity::insert(row.into_active_model());
    insert
        .on_conflict(OnConflict::column(edition::Column::Id).update_column(known).to_owned())
        .exec_without_returning(db)
        .await?;
    Ok(())
}

/// Deletes a map's editions that are neither submitted, published nor pinned.
pub async fn sweep(db: &DatabaseTransaction, map: &rows::map::Model) -> ApiResult<()> {
    let in_use = map.submitted.iter().chain(&map.published).map(|card| Ok(Card::read(card)?.edition));
    let spare = edition::Entity::delete_many()
        .filter(edition::Column::MapId.eq(&map.id))
        .filter(edition::Column::Pinned.eq(false))
        .filter(edition::Column::Id.is_not_in(in_use.collect::<ApiResult<Vec<_>>>()?));
    spare.exec(db).await?;
    Ok(())
}
