//! Players' maps at the table: pinning one into a game's options, serving its shapes, and counting its plays.

use parlor_accounts::{AfterCommit, UserId, async_trait};
use parlor_base::{ApiError, ApiResult};
use parlor_eras::content;
use parlor_eras::map::CUSTOM;
use parlor_eras::wire::CustomMap;
use parlor_rules::JsonOptions;
use parlor_search::Level;
use parlor_tables::wire::{Occasion, OccasionKind};
use parlor_tables::{Arrangement, Consumer, FinishedGame, Sitter, Supplier, Terms};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, PaginatorTrait, QueryFilter, TransactionTrait};
use serde_json::{Value, json};

use crate::rows::{edition, map};
use crate::{Atlas, GAME, editions};

const MAP: &str = "map";
const CUSTOM_MAP: &str = "custom_map";
/// After a map's id, asks for its author's draft rather than the version in the hub.
const DRAFT: &str = ":draft";

impl Atlas {
    async fn pinned(&self, me: &UserId, name: &str) -> ApiResult<CustomMap> {
        self.0.saves.check(me)?;
        let id = name.strip_suffix(DRAFT).unwrap_or(name);
        let text = self.text_for(Some(me), id, id != name).await?;
        let checked = self.work(move || {
            let file = editions::file(&text)?;
            parlor_eras::map::check(&file).map(|()| (CustomMap::of(&file, editions::hash(&text)), text))
        });
        let (custom, text) = checked.await?;
        let kept = edition::Entity::find_by_id(&custom.edition).filter(edition::Column::Pinned.eq(true));
        if kept.count(self.0.store.reader()).await? == 0 {
            self.0.new_editions.check(me)?;
            let transaction = self.0.store.writer().begin().await?;
            editions::keep(&transaction, id, text, true).await?;
            transaction.commit().await?;
        }
        Ok(custom)
    }

    /// Starts a game of me against bots on my draft, and gives its table.
    pub(crate) async fn test_play(&self, me: &UserId, id: &str) -> ApiResult<String> {
        self.0.tables.allow_another_table(me).await?;
        let custom = self.pinned(me, &format!("{id}{DRAFT}")).await?;
        let bots = ((custom.territories.len() - custom.moon.len()) / 4).clamp(2, 4) - 1;
        let seats = [Sitter::Person(me.clone())].into_iter().chain(vec![Sitter::Bot(Level::Normal); bots]).collect();
        let occasion = Occasion { kind: OccasionKind::TestPlay, reference: id.into() };
        let arrangement = Arrangement {
            options: JsonOptions::from_iter([(MAP.into(), CUSTOM.into()), (CUSTOM_MAP.into(), json!(custom))]),
            terms: Terms { earns: false, ..Terms::default() },
            ..Arrangement::new(GAME, seats, occasion)
        };
        self.0.tables.arrange(arrangement).await
    }
}

#[async_trait]
impl Supplier for Atlas {
    /// Only this ever writes `custom_map`, so its graph is always that of its edition.
    async fn pin(&self, me: &UserId, options: &mut JsonOptions) -> ApiResult<()> {
        let given = options.remove(CUSTOM_MAP).unwrap_or_default();
        let wanted = match options.get(MAP) {
            None => return Ok(()),
            // Options copied from another table name their map; without one, a table keeps the map that it has.
            Some(Value::String(name)) if name == CUSTOM => match given["id"].as_str() {
                None => return Ok(()),
                id => id,
            },
            Some(name) => name.as_str(),
        };
        let custom = match wanted.filter(|name| content::map(name).is_none()).map(str::to_owned) {
            Some(name) => {
                let custom = self.pinned(me, &name).await.map_err(|error| match &*error.problem.code {
                    "map_not_found" => {
                        ApiError::invalid("map_not_found", "option \"map\" names no map that you can play")
                    }
                    _ => error,
                })?;
                options.insert(MAP.into(), CUSTOM.into());
                json!(custom)
            }
            None => Value::Null,
        };
        options.insert(CUSTOM_MAP.into(), custom);
        Ok(())
    }

    async fn recognise(&self, options: &JsonOptions) -> ApiResult<()> {
        let Some(given) = options.get(CUSTOM_MAP).filter(|given| !given.is_null()) else { return Ok(()) };
        let foreign =
            || ApiError::invalid("map_not_here", "the game is on a player's map that this site does not have");
        let asset = format!("map-{}", given["edition"].as_str().unwrap_or_default());
        let text = self.asset(&asset).await?.ok_or_else(foreign)?;
        let pinned = self.work(move || editions::file(&text).map(|file| CustomMap::of(&file, editions::hash(&text))));
        if json!(pinned.await?) == *given { Ok(()) } else { Err(foreign()) }
    }

    async fn allow_again(&self, users: &[UserId], options: &JsonOptions) -> ApiResult<()> {
        let Some(id) = options.get(CUSTOM_MAP).and_then(|custom| custom["id"].as_str()) else { return Ok(()) };
        let mut verdict = Ok(());
        for user in users {
            verdict = self.text_for(Some(user), id, false).await.map(drop);
            if verdict.is_ok() {
                break;
            }
        }
        verdict
    }

    async fn asset(&self, name: &str) -> ApiResult<Option<String>> {
        let Some(id) = name.strip_prefix("map-").filter(|id| parlor_eras::map::is_id(id)) else { return Ok(None) };
        Ok(edition::Entity::find_by_id(id).one(self.0.store.reader()).await?.map(|row| row.content))
    }
}

#[async_trait]
impl Consumer for Atlas {
    type Findings = ();

    /// A play is a game that someone played to its end while the map was in the hub, other than as a test or from a
    /// replay.
    async fn apply(&self, db: &DatabaseTransaction, game: &FinishedGame, (): (), _: &mut AfterCommit) -> ApiResult<()> {
        let kind = game.occasion.as_ref().map(|occasion| occasion.kind);
        let is_test = matches!(kind, Some(OccasionKind::TestPlay | OccasionKind::PlayOn));
        if game.game != GAME || is_test || game.seats.iter().all(|seat| seat.bot.is_some()) {
            return Ok(());
        }
        let id =
            game.options.get(CUSTOM_MAP).map(|custom| &custom["id"]).or(game.options.get(MAP)).and_then(Value::as_str);
        let count = map::Entity::update_many().col_expr(map::Column::Plays, Expr::col(map::Column::Plays).add(1));
        let listed = count.filter(map::Column::Published.is_not_null());
        listed.filter(map::Column::Id.eq(id.unwrap_or_default())).exec(db).await?;
        Ok(())
    }
}
