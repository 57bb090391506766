//! The built-in maps that belong to no era are in the hub, under their own ids.

use std::sync::LazyLock;

use parlor_base::ApiResult;
use parlor_eras::content;
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel};

use super::searchable;
use crate::Atlas;
use crate::editions::Card;
use crate::rows::map::{Column, Entity, Model};

static CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| {
    let community = content::maps().iter().filter(|map| content::era(map.id).is_none());
    community.map(|map| Card::of(&map.file(), map.id.into())).collect()
});

impl Atlas {
    /// A new release may redraw them. Their ratings and plays stay.
    pub(crate) async fn list_built_in_maps(&self) -> ApiResult<()> {
        let now = self.0.clock.now();
        let row = |card: &Card| {
            let unlisted = Model::new(card.edition.clone(), None, card, now);
            let (published, words) = (Some(card.write()), searchable(card));
            Model { published, words, version: 1, published_at: now, ..unlisted }.into_active_model()
        };
        let redraw =
            OnConflict::column(Column::Id).update_columns([Column::Draft, Column::Published, Column::Words]).to_owned();
        let rows: Vec<_> = CARDS.iter().map(row).collect();
        Entity::insert_many(rows).on_conflict(redraw).exec_without_returning(self.0.store.writer()).await?;
        Ok(())
    }
}
