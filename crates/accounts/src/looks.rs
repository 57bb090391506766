//! The cosmetics that someone has put on. They travel with the person, so every page that shows one can draw them.

use std::collections::BTreeMap;

use parlor_base::ApiResult;
use sea_orm::{DatabaseTransaction, Set, TransactionTrait};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rows::user;
use crate::{Accounts, UserId, users};

/// For each slot that is filled, the id of the shop's item in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Looks(BTreeMap<String, String>);

impl Looks {
    /// Drawn in place of the avatar.
    pub const ICON: &str = "icon";
    /// Holds the emotes at hand, joined by commas.
    const EMOTES: &str = "emotes";
    /// Everyone has these, and at hand until they choose others.
    pub const FREE_EMOTES: [&str; 8] =
        ["hello", "good_luck", "well_played", "thanks", "oops", "laugh", "thinking", "wow"];

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, slot: &str, item: Option<&str>) {
        match item {
            Some(item) => self.0.insert(slot.into(), item.into()),
            None => self.0.remove(slot),
        };
    }

    pub fn set_emotes(&mut self, emotes: &[String]) {
        self.0.insert(Self::EMOTES.into(), emotes.join(","));
    }

    pub fn allows_emote(&self, emote: &str) -> bool {
        let at_hand = self.0.get(Self::EMOTES).into_iter().flat_map(|emotes| emotes.split(','));
        at_hand.chain(Self::FREE_EMOTES).any(|known| known == emote)
    }

    /// Without what is of no use to others.
    pub(crate) fn public(mut self) -> Self {
        self.0.remove(Self::EMOTES);
        self
    }

    pub(crate) fn stored(text: Option<&str>) -> Self {
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}

impl Accounts {
    /// The caller has checked that they own whatever this puts on.
    pub async fn change_looks(&self, id: &UserId, change: impl FnOnce(&mut Looks)) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        edit(&transaction, id, change).await?;
        transaction.commit().await?;
        self.announce_change(id);
        Ok(())
    }
}

pub(crate) async fn edit(db: &DatabaseTransaction, id: &UserId, change: impl FnOnce(&mut Looks)) -> ApiResult<()> {
    let row = users::held(db, id).await?;
    let mut looks = Looks::stored(row.looks.as_deref());
    change(&mut looks);
    let text = (!looks.is_empty()).then(|| serde_json::to_string(&looks).expect("looks are plain data"));
    users::update(db, id, user::ActiveModel { looks: Set(text), ..Default::default() }).await
}
