//! Achievements: awarding them, and how they are shown.

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Millis};
use parlor_feats::{Achievement, Feats, Kind, Tally, Text};
use parlor_ledger::Entry;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Honours;
use crate::rows::achievement::{Column, Entity, Model};

#[derive(Serialize, ToSchema)]
#[schema(as = HonourText)]
pub struct Localized {
    en: String,
    zh: String,
}

impl From<&Text> for Localized {
    fn from(Text(en, zh): &Text) -> Self {
        Self { en: en.clone(), zh: zh.clone() }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MedalKind {
    Single,
    Hidden,
    Dated,
    Bronze,
    Silver,
    Gold,
}

#[derive(Serialize, ToSchema)]
pub struct Medal {
    game: String,
    /// The colour of its game's ribbon.
    ribbon: String,
    /// `null`, like `emblem`, `name` and `text`, while it is hidden and not earned.
    #[schema(required)]
    id: Option<String>,
    kind: MedalKind,
    #[schema(required)]
    emblem: Option<String>,
    #[schema(required)]
    name: Option<Localized>,
    /// How to earn it. Of someone else's hidden one, it is told only to those who have it too.
    #[schema(required)]
    text: Option<Localized>,
    gold: i64,
    #[schema(required, value_type = Option<i64>)]
    earned_at: Option<Millis>,
    /// On the way to one that takes several steps.
    #[schema(required)]
    progress: Option<MedalProgress>,
}

#[derive(Serialize, ToSchema)]
struct MedalProgress {
    done: i64,
    of: i64,
}

#[derive(Deserialize, ToSchema)]
pub struct MedalId {
    pub game: String,
    pub id: String,
}

impl Medal {
    pub fn new(
        game: &str,
        feats: &Feats,
        achievement: &Achievement,
        earned_at: Option<Millis>,
        career: &Tally,
    ) -> Self {
        let known = Some(achievement).filter(|_| earned_at.is_some() || achievement.kind != Kind::Hidden);
        let progress = known.filter(|_| earned_at.is_none()).and_then(|known| known.progress(career));
        Self {
            game: game.into(),
            ribbon: feats.ribbon.clone(),
            id: known.map(|known| known.id.clone()),
            kind: match achievement.kind {
                Kind::Single => MedalKind::Single,
                Kind::Hidden => MedalKind::Hidden,
                Kind::Dated => MedalKind::Dated,
                Kind::Bronze => MedalKind::Bronze,
                Kind::Silver => MedalKind::Silver,
                Kind::Gold => MedalKind::Gold,
            },
            emblem: known.map(|known| known.emblem.clone()),
            name: known.map(|known| (&known.name).into()),
            text: known.map(|known| (&known.text).into()),
            gold: achievement.gold(),
            earned_at,
            progress: progress.map(|(done, of)| MedalProgress { done, of }),
        }
    }

    /// Withholds how a hidden one is earned from a viewer who has not earned it.
    pub fn for_owner_of(mut self, theirs: &[Model]) -> Self {
        let has_it = theirs.iter().any(|row| row.game == self.game && Some(&row.id) == self.id.as_ref());
        self.text.take_if(|_| matches!(self.kind, MedalKind::Hidden) && !has_it);
        self
    }
}

/// The newest first.
pub async fn of(db: &impl ConnectionTrait, user: &UserId) -> Result<Vec<Model>, DbErr> {
    Entity::find()
        .filter(Column::UserId.eq(user.as_str()))
        .order_by_desc(Column::At)
        .order_by_asc(Column::Id)
        .all(db)
        .await
}

impl Honours {
    /// An earned one, unless the game no longer has it.
    pub(crate) fn medal(&self, game: &str, id: &str, at: Millis) -> Option<Medal> {
        let feats = self.feats(game)?;
        let achievement = feats.achievements.iter().find(|achievement| achievement.id == id)?;
        Some(Medal::new(game, feats, achievement, Some(at), &Tally::default()))
    }

    /// Awards and pays for whatever a career newly meets, and returns the ids. The caller holds the person's standing.
    pub(crate) async fn award(
        &self,
        db: &DatabaseTransaction,
        user: &UserId,
        game: &str,
        career: &Tally,
        at: Millis,
    ) -> ApiResult<Vec<String>> {
        let held =
            Entity::find().filter(Column::UserId.eq(user.as_str())).filter(Column::Game.eq(game)).all(db).await?;
        let mut new = self.feats(game).map(|feats| feats.met_by(career)).unwrap_or_default();
        new.retain(|achievement| held.iter().all(|row| row.id != achievement.id));
        for achievement in &new {
            let row =
                Model { user_id: user.to_string(), game: game.into(), id: achievement.id.clone(), at, seen: false };
            Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
            let (kind, reference) = (parlor_ledger::Kind::Achievement, &format!("{game}/{}", achievement.id));
            parlor_ledger::post(db, Entry { user, amount: achievement.gold(), kind, reference, note: Some(game), at })
                .await?;
        }
        Ok(new.into_iter().map(|achievement| achievement.id.clone()).collect())
    }

    pub(crate) async fn mark_seen(&self, user: &UserId, medals: &[MedalId]) -> ApiResult<()> {
        let is_meant = |row: &Model| medals.iter().any(|medal| medal.game == row.game && medal.id == row.id);
        for row in of(self.0.store.reader(), user).await?.into_iter().filter(|row| !row.seen && is_meant(row)) {
            let update = Entity::update_many().col_expr(Column::Seen, Expr::value(true));
            let update = update.filter(Column::UserId.eq(row.user_id)).filter(Column::Game.eq(row.game));
            update.filter(Column::Id.eq(row.id)).exec(self.0.store.writer()).await?;
        }
        Ok(())
    }
}
