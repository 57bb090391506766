//! The ways in: as a guest, by registering, and by password.

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use parlor_base::{ApiError, ApiResult, ClientAddress, random, text};
use parlor_mail::Address;
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, Set, TransactionTrait,
};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::codes::Purpose;
use crate::names::{self, Username};
use crate::passwords::NewPassword;
use crate::rows::{session, user};
use crate::{Accounts, AfterCommit, Caller, Preferences, User, UserId, letters, sessions, users};

pub const GUEST_NAME_LIMIT: usize = 24;

/// The browser that is about to get a new session.
pub struct Arrival {
    pub from: ClientAddress,
    device: String,
    /// Who it has been until now.
    earlier: Option<Caller>,
}

impl FromRequestParts<Accounts> for Arrival {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, accounts: &Accounts) -> ApiResult<Self> {
        let Ok(from) = ClientAddress::from_request_parts(parts, accounts).await;
        let earlier = match parts.extensions.get::<Caller>() {
            Some(caller) => Some(caller.clone()).filter(|caller| !caller.is_program()),
            None => accounts.cookie_holder(&parts.headers).await?,
        };
        Ok(Self { from, device: sessions::device(&parts.headers), earlier })
    }
}

impl Arrival {
    pub fn earlier_user(&self) -> Option<&UserId> {
        self.earlier.as_ref().map(|caller| &caller.user.id)
    }

    /// The guest who it has been, unless another request has registered or merged them meanwhile.
    async fn guest(&self, db: &impl ConnectionTrait) -> ApiResult<Option<user::Model>> {
        let Some(id) = self.earlier_user() else { return Ok(None) };
        users::hold_people(db, &[id.as_str()]).await?;
        Ok(user::Entity::find_by_id(id.as_str()).one(db).await?.filter(|user| user.guest))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewAccount {
    /// 2 to 20 letters, digits or underscores.
    username: String,
    /// 10 to 128 characters.
    password: String,
    /// Needed if the site sends mail.
    email: Option<String>,
    /// The one that `/api/codes` sent to that address.
    code: Option<String>,
    /// Needed if registration is by invitation.
    invitation: Option<String>,
    preferences: Option<Preferences>,
}

impl Accounts {
    /// Makes a guest, with a numbered name if none is given.
    pub(crate) async fn enter_as_guest(&self, arrival: Arrival, name: Option<&str>) -> ApiResult<Caller> {
        if !self.0.policy.guests {
            return Err(ApiError::forbidden("guests_not_allowed", "playing on this site takes an account"));
        }
        self.0.rates.new_guests.check(&arrival.from)?;
        let name = match name.filter(|name| !name.trim().is_empty()) {
            Some(name) => text::display_name(name, GUEST_NAME_LIMIT)?,
            None => format!("Guest {}", rand::random_range(1000..10_000)),
        };
        let transaction = self.0.store.writer().begin().await?;
        let guest = self.add_guest(&transaction, name).await?;
        let caller = self.start_session(&transaction, guest.into(), &arrival.device).await?;
        transaction.commit().await?;
        Ok(caller)
    }

    /// Makes an account that has no password yet, whatever the policy. A reset link gives it one.
    pub async fn add_account(&self, username: &str) -> ApiResult<UserId> {
        let username = Username::parse(username)?;
        let transaction = self.0.store.writer().begin().await?;
        let id = self.add_guest(&transaction, String::new()).await?.id.into();
        users::update(&transaction, &id, account_named(&username)).await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// A guest who registers stays the same user, and so keeps everything.
    pub(crate) async fn sign_up(&self, arrival: Arrival, new: NewAccount) -> ApiResult<Caller> {
        let (username, password) = (Username::parse(&new.username)?, NewPassword::parse(&new.password)?);
        let email = new.email.as_deref().filter(|email| !email.trim().is_empty()).map(Address::parse).transpose()?;
        self.0.rates.attempts_from.check(&arrival.from)?;
        let invitation = self.leave_to_register(new.invitation.as_deref()).await?;
        self.check_free(&username).await?;
        let proved = match (&self.0.mailer, email.clone().zip(new.code)) {
            (None, _) => None,
            (Some(_), Some((email, code))) => Some(self.check_code(email, Purpose::Register, &code).await?),
            (Some(_), None) => {
                let message = "registering here takes an email and the code that POST /api/codes sends to it";
                return Err(ApiError::invalid("code_required", message));
            }
        };
        let password = self.0.hasher.hash(password).await?;

        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let guest = match arrival.guest(&transaction).await? {
            Some(guest) => guest,
            None => self.add_guest(&transaction, String::new()).await?,
        };
        let id = UserId::from(guest.id.clone());
        let preferences = new.preferences.unwrap_or_default().or(crate::Profile::from(guest).preferences);
        let mut account = account_named(&username);
        (account.password, account.preferences) = (Set(Some(password)), Set(preferences.to_json()));
        // An address that nobody has proved serves only as a login, and only if it is free.
        if let (None, Some(email)) = (&proved, email)
            && users::by_email(&transaction, &email).await?.is_none()
        {
            account.email = Set(Some(email.as_str().into()));
        }
        users::update(&transaction, &id, account).await?;
        if let Some(proved) = proved {
            self.claim_address(&transaction, &id, proved).await?;
        }
        if let Some(invitation) = invitation {
            invitation.spend(&transaction).await?;
        }
        self.post(&transaction, &id, |reader| letters::welcome(reader, self.link(""))).await?;
        self.end_all_access(&transaction, &id, &mut after).await?;
        let caller = self.let_in(transaction, after, arrival, &id).await?;
        self.announce_change(&id);
        Ok(caller)
    }

    pub(crate) async fn sign_in(&self, arrival: Arrival, login: &str, password: &str) -> ApiResult<Caller> {
        let (rates, db) = (&self.0.rates, self.0.store.reader());
        let key = self.keyed("login", &names::fold(login.trim()));
        rates.sign_ins.check(&(key.clone(), arrival.from))?;
        rates.attempts_from.check(&arrival.from)?;
        rates.sign_ins_as.check(&key)?;
        let account = match Address::parse(login) {
            Ok(email) => users::by_email(db, &email).await?,
            Err(_) => users::by_name(db, login).await?,
        };
        let hash = account.as_ref().and_then(|account| account.password.as_deref());
        let right = self.0.hasher.matches(password, hash).await?;
        let wrong = || ApiError::new(StatusCode::UNAUTHORIZED, "wrong_login", "the login or the password is wrong");
        let account = account.filter(|_| right).ok_or_else(wrong)?;

        let (transaction, id) = (self.0.store.writer().begin().await?, account.id.into());
        // A reset may have come between, and no session of the old password may outlive it.
        if users::held(&transaction, &id).await?.password != account.password {
            return Err(wrong());
        }
        self.let_in(transaction, AfterCommit::default(), arrival, &id).await
    }

    /// Ends the browser's earlier session, merges its guest if it was one, starts a new session and commits.
    pub(crate) async fn let_in(
        &self,
        transaction: DatabaseTransaction,
        mut after: AfterCommit,
        arrival: Arrival,
        account: &UserId,
    ) -> ApiResult<Caller> {
        for feature in self.features() {
            feature.admit(&transaction, account).await?;
        }
        if let Some(guest) = arrival.guest(&transaction).await? {
            self.merge(&transaction, &guest.id.into(), account, &mut after).await?;
        } else if let Some(earlier) = &arrival.earlier {
            let which = Condition::all().add(session::Column::Hash.eq(earlier.proof.id()));
            self.end_sessions(&transaction, &earlier.user.id, which, &mut after).await?;
        }
        let user = User::from(users::by_id(&transaction, account).await?);
        let caller = self.start_session(&transaction, user, &arrival.device).await?;
        after.commit(transaction).await?;
        Ok(caller)
    }

    pub(crate) async fn check_free(&self, username: &Username) -> ApiResult<()> {
        self.find(username.as_str()).await?.map_or(Ok(()), |_| Err(users::username_taken()))
    }

    async fn add_guest(&self, db: &impl ConnectionTrait, name: String) -> ApiResult<user::Model> {
        let (id, created_at, preferences) = (random::id(), self.0.clock.now(), "{}".into());
        let guest = user::Model { id, name, guest: true, created_at, preferences, ..Default::default() };
        user::Entity::insert(guest.clone().into_active_model()).exec_without_returning(db).await?;
        Ok(guest)
    }
}

pub fn account_named(username: &Username) -> user::ActiveModel {
    let (name, name_key) = (Set(username.as_str().into()), Set(Some(username.key())));
    user::ActiveModel { name, name_key, guest: Set(false), ..Default::default() }
}
