//! What others are shown of someone, and who is.

use parlor_accounts::{Person, UserId};
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_community::Regard;
use parlor_feats::{Achievement, Feats, Statistic, Tally};
use serde::Serialize;
use utoipa::ToSchema;

use crate::careers::{self, Against, Career};
use crate::medals::{self, Localized, Medal};
use crate::pay::Experience;
use crate::rows::achievement;
use crate::standing::Audience;
use crate::{Honours, standing};

const NEWEST_MEDALS: usize = 6;

#[derive(Serialize, ToSchema)]
pub struct PublicProfile {
    person: Person,
    guest: bool,
    /// `null` if the profile is closed to me.
    #[schema(required)]
    honours: Option<ProfileHonours>,
}

#[derive(Serialize, ToSchema)]
struct ProfileHonours {
    #[schema(value_type = i64)]
    joined_at: Millis,
    experience: Experience,
    /// Every game, played or not.
    games: Vec<GameHonours>,
    newest_medals: Vec<Medal>,
}

#[derive(Serialize, ToSchema)]
struct GameHonours {
    game: &'static str,
    medals_earned: usize,
    medals: usize,
    /// Against `all`, and then against each kind of opponent that has been met. Empty before the first game.
    records: Vec<PlayRecord>,
}

#[derive(Serialize, ToSchema)]
struct PlayRecord {
    against: Against,
    games: i64,
    wins: i64,
    draws: i64,
    streak: i64,
    best_streak: i64,
    /// The game's own.
    statistics: Vec<PlayFigure>,
}

#[derive(Serialize, ToSchema)]
struct PlayFigure {
    id: String,
    name: Localized,
    /// `null` while there is no such record.
    #[schema(required)]
    value: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct Cabinet {
    /// `null` for a visitor who is not signed in.
    #[schema(required)]
    person: Option<Person>,
    /// Those of every game, earned or not.
    medals: Vec<Medal>,
}

impl PlayRecord {
    fn of(Career { against, tally, .. }: &Career, feats: &Feats) -> Self {
        let figure = |statistic: &Statistic| PlayFigure {
            id: statistic.count.clone(),
            name: (&statistic.name).into(),
            value: statistic.value(tally),
        };
        Self {
            against: *against,
            games: tally.count("games"),
            wins: tally.count("wins"),
            draws: tally.count("draws"),
            streak: tally.current_run("streak"),
            best_streak: tally.count("streak"),
            statistics: feats.statistics.iter().map(figure).collect(),
        }
    }
}

impl Honours {
    /// Whether a viewer may see more of someone than their name and picture. To someone who is blocked, a profile looks
    /// like any closed one, so that they are not told.
    pub(crate) async fn is_open_to(&self, user: &UserId, viewer: Option<&UserId>) -> ApiResult<bool> {
        let audience = standing::of(self.0.store.reader(), user).await?.audience;
        let Some(viewer) = viewer else { return Ok(audience == Audience::Everyone) };
        Ok(viewer == user
            || match self.0.community.regard(user, viewer).await? {
                Regard::Blocked => false,
                Regard::Friend => audience >= Audience::Friends,
                Regard::Stranger => audience == Audience::Everyone,
            })
    }

    async fn someone(&self, user: &UserId) -> ApiResult<parlor_accounts::Profile> {
        let profile = self.0.accounts.profile(user).await?;
        profile.ok_or_else(|| ApiError::not_found("user_not_found", "there is no such person"))
    }

    async fn medals_of(&self, viewer: Option<&UserId>) -> ApiResult<Vec<achievement::Model>> {
        let Some(viewer) = viewer else { return Ok(Vec::new()) };
        Ok(medals::of(self.0.store.reader(), viewer).await?)
    }

    pub(crate) async fn profile(&self, user: &UserId, viewer: Option<&UserId>) -> ApiResult<PublicProfile> {
        let (db, someone) = (self.0.store.reader(), self.someone(user).await?);
        let mut profile = PublicProfile { guest: someone.user.guest, person: someone.user.into(), honours: None };
        if !self.is_open_to(user, viewer).await? {
            return Ok(profile);
        }
        let (careers, earned) = (careers::of(db, user).await?, medals::of(db, user).await?);
        let game_honours = |(game, feats): (&'static str, &Feats)| {
            let played = careers.iter().filter(|career| career.game == game && career.tally.count("games") > 0);
            GameHonours {
                game,
                medals_earned: earned.iter().filter(|row| row.game == game).count(),
                medals: feats.achievements.len(),
                records: played.map(|career| PlayRecord::of(career, feats)).collect(),
            }
        };
        let viewers_own = self.medals_of(viewer).await?;
        let newest = earned.iter().filter_map(|row| self.medal(&row.game, &row.id, row.at)).take(NEWEST_MEDALS);
        profile.honours = Some(ProfileHonours {
            joined_at: someone.created_at,
            newest_medals: newest.map(|medal| medal.for_owner_of(&viewers_own)).collect(),
            games: self.games().map(game_honours).collect(),
            experience: Experience::of(standing::of(db, user).await?.xp),
        });
        Ok(profile)
    }

    /// [`crate::guard_profiles`] has let the viewer through.
    pub(crate) async fn cabinet(&self, user: &UserId, viewer: Option<&UserId>) -> ApiResult<Cabinet> {
        let (db, person) = (self.0.store.reader(), self.someone(user).await?.user.into());
        let (careers, earned) = (careers::of(db, user).await?, medals::of(db, user).await?);
        let (medals, viewers_own) = (self.all_medals(&careers, &earned), self.medals_of(viewer).await?);
        let medals = medals.into_iter().map(|medal| medal.for_owner_of(&viewers_own)).collect();
        Ok(Cabinet { person: Some(person), medals })
    }

    /// What there is to earn.
    pub(crate) fn empty_cabinet(&self) -> Cabinet {
        Cabinet { person: None, medals: self.all_medals(&[], &[]) }
    }

    fn all_medals(&self, careers: &[Career], earned: &[achievement::Model]) -> Vec<Medal> {
        let (mut medals, unplayed) = (Vec::new(), Tally::default());
        for (game, feats) in self.games() {
            let career = careers.iter().find(|career| career.game == game && career.against == Against::All);
            let medal = |achievement: &Achievement| {
                let at = earned.iter().find(|row| row.game == game && row.id == achievement.id).map(|row| row.at);
                Medal::new(game, feats, achievement, at, career.map_or(&unplayed, |career| &career.tally))
            };
            medals.extend(feats.achievements.iter().map(medal));
        }
        medals
    }
}
