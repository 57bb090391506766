//! The choices that follow an account from one device to the next.

use parlor_base::ApiResult;
use sea_orm::{Set, TransactionTrait};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rows::user;
use crate::{Accounts, Language, Profile, UserId, users};

/// One that is `null` has never been chosen; in a change, it stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Preferences {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub sound: Option<bool>,
    pub confirm_moves: Option<bool>,
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How long each move stays on the table before the next is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Preferences {
    pub(crate) fn or(self, earlier: Self) -> Self {
        Self {
            language: self.language.or(earlier.language),
            theme: self.theme.or(earlier.theme),
            sound: self.sound.or(earlier.sound),
            confirm_moves: self.confirm_moves.or(earlier.confirm_moves),
            pace: self.pace.or(earlier.pace),
        }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("preferences are plain data")
    }
}

impl Accounts {
    pub(crate) async fn change_preferences(&self, id: &UserId, changes: Preferences) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        let preferences = changes.or(Profile::from(users::held(&transaction, id).await?).preferences);
        let changes = user::ActiveModel { preferences: Set(preferences.to_json()), ..Default::default() };
        users::update(&transaction, id, changes).await?;
        Ok(transaction.commit().await?)
    }
}
