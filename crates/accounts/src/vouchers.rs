//! What the operator hands out, each good once: invitations to register, and links that set a password.

use std::time::Duration;

use parlor_base::{ApiError, ApiResult, random};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter, TransactionTrait};

use crate::rows::voucher;
use crate::{Accounts, Registration, UserId};

const INVITATION_LENGTH: usize = 12;

/// A voucher that was good when it was looked at.
pub struct Voucher(voucher::Model);

impl Voucher {
    pub fn owner(&self) -> Option<UserId> {
        self.0.user_id.clone().map(UserId::from)
    }

    /// Of two requests that present it at once, only one gets past this.
    pub async fn spend(self, db: &impl ConnectionTrait) -> ApiResult<()> {
        if voucher::Entity::delete_by_id(self.0.id).exec(db).await?.rows_affected == 0 {
            return Err(if self.0.user_id.is_some() { bad_link() } else { bad_invitation() });
        }
        Ok(())
    }
}

impl Accounts {
    /// Makes a code with which one person may register. The note reminds the operator of whom it is for.
    pub async fn issue_invitation(&self, lifetime: Duration, note: &str) -> ApiResult<String> {
        let code = random::code(INVITATION_LENGTH);
        self.keep_voucher(self.0.store.writer(), self.keyed("invitation", &code), None, lifetime, note).await?;
        Ok(code)
    }

    /// Makes the token of a link that sets an account's password, in place of any earlier one.
    pub async fn issue_reset_token(&self, account: &UserId, lifetime: Duration) -> ApiResult<String> {
        let (token, transaction) = (random::token(), self.0.store.writer().begin().await?);
        crate::hold_people(&transaction, &[account.as_str()]).await?;
        withdraw_links(&transaction, account).await?;
        self.keep_voucher(&transaction, self.keyed("reset", &token), Some(account), lifetime, "").await?;
        transaction.commit().await?;
        Ok(token)
    }

    /// Checks that someone may register. Gives the invitation that they must spend, if they need one.
    pub(crate) async fn leave_to_register(&self, invitation: Option<&str>) -> ApiResult<Option<Voucher>> {
        match (self.0.policy.registration, invitation) {
            (Registration::Open, _) => Ok(None),
            (Registration::Closed, _) => {
                Err(ApiError::forbidden("registration_closed", "this site takes no new accounts"))
            }
            (Registration::Invitation, typed) => {
                let code: String = typed.unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).collect();
                self.voucher(self.keyed("invitation", &code.to_uppercase())).await?.ok_or_else(bad_invitation).map(Some)
            }
        }
    }

    pub(crate) async fn reset_link(&self, token: &str) -> ApiResult<(Voucher, UserId)> {
        let link = self.voucher(self.keyed("reset", token.trim())).await?.ok_or_else(bad_link)?;
        link.owner().map(|owner| (link, owner)).ok_or_else(bad_link)
    }

    async fn voucher(&self, id: String) -> ApiResult<Option<Voucher>> {
        let row = voucher::Entity::find_by_id(id).one(self.0.store.reader()).await?;
        Ok(row.filter(|row| self.0.clock.now() < row.expires_at).map(Voucher))
    }

    async fn keep_voucher(
        &self,
        db: &impl ConnectionTrait,
        id: String,
        owner: Option<&UserId>,
        lifetime: Duration,
        note: &str,
    ) -> ApiResult<()> {
        let (user_id, expires_at) = (owner.map(UserId::to_string), self.0.clock.after(lifetime));
        let row = voucher::Model { id, user_id, expires_at, note: note.into() };
        voucher::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        Ok(())
    }
}

pub async fn withdraw_links(db: &impl ConnectionTrait, account: &UserId) -> ApiResult<()> {
    voucher::Entity::delete_many().filter(voucher::Column::UserId.eq(account.as_str())).exec(db).await?;
    Ok(())
}

fn bad_invitation() -> ApiError {
    ApiError::forbidden("bad_invitation", "registering here takes an invitation that is unused and has not run out")
}

fn bad_link() -> ApiError {
    ApiError::invalid("bad_link", "this link has been used or has run out; ask for another")
}
