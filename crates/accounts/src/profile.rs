//! Changing a name, an address or a password.

use parlor_base::{ApiError, ApiResult, text};
use parlor_mail::Address;
use sea_orm::{ColumnTrait, Condition, ConnectionTrait, Set, TransactionTrait};

use crate::caller::needs_account;
use crate::codes::{Proved, Purpose, void_code};
use crate::names::Username;
use crate::passwords::NewPassword;
use crate::recovery::set_password;
use crate::rows::{session, user};
use crate::signing_in::{GUEST_NAME_LIMIT, account_named};
use crate::{Accounts, AfterCommit, Caller, User, UserId, letters, users};

impl Accounts {
    pub(crate) async fn rename(&self, user: &User, name: &str) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        let changes = if users::held(&transaction, &user.id).await?.guest {
            user::ActiveModel { name: Set(text::display_name(name, GUEST_NAME_LIMIT)?), ..Default::default() }
        } else {
            account_named(&Username::parse(name)?)
        };
        self.0.rates.changes.check(&user.id)?;
        users::update(&transaction, &user.id, changes).await?;
        transaction.commit().await?;
        self.announce_change(&user.id);
        Ok(())
    }

    /// Checks the password that someone has given to confirm a change.
    pub(crate) async fn confirm(&self, user: &User, password: &str) -> ApiResult<()> {
        if user.guest {
            return Err(needs_account());
        }
        self.0.rates.confirmations.check(&user.id)?;
        let hash = users::by_id(self.0.store.reader(), &user.id).await?.password;
        if !self.0.hasher.matches(password, hash.as_deref()).await? {
            return Err(ApiError::forbidden("wrong_password", "this is not your password"));
        }
        Ok(())
    }

    /// Also ends every other session.
    pub(crate) async fn change_password(&self, caller: &Caller, current: &str, new: &str) -> ApiResult<()> {
        let new = NewPassword::parse(new)?;
        self.confirm(&caller.user, current).await?;
        let hash = self.0.hasher.hash(new).await?;
        let (transaction, mut after) = (self.begin_as(caller).await?, AfterCommit::default());
        set_password(&transaction, &caller.user.id, hash).await?;
        let others = Condition::all().add(session::Column::Hash.ne(caller.proof.id()));
        self.end_sessions(&transaction, &caller.user.id, others, &mut after).await?;
        after.commit(transaction).await
    }

    pub(crate) async fn change_email(&self, caller: &Caller, email: &str, code: &str, password: &str) -> ApiResult<()> {
        let (user, email) = (&caller.user, Address::parse(email)?);
        self.confirm(user, password).await?;
        let proved = self.check_code(email, Purpose::ChangeEmail, code).await?;
        let transaction = self.begin_as(caller).await?;
        self.post(&transaction, &user.id, letters::address_changed).await?;
        self.claim_address(&transaction, &user.id, proved).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives an address to the one who has proved it, taking it from anyone who had only claimed it.
    pub(crate) async fn claim_address(&self, db: &impl ConnectionTrait, id: &UserId, proved: Proved) -> ApiResult<()> {
        proved.spend(db).await?;
        let address = |email: Option<&Address>| user::ActiveModel {
            email: Set(email.map(|email| email.as_str().into())),
            email_verified: Set(email.is_some()),
            ..Default::default()
        };
        match users::by_email(db, &proved.address).await? {
            Some(holder) if holder.email_verified => return Err(void_code()),
            Some(holder) => users::update(db, &holder.id.into(), address(None)).await?,
            None => {}
        }
        users::update(db, id, address(Some(&proved.address))).await
    }
}
