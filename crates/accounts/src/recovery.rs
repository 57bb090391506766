//! Setting a password that has been forgotten.

use parlor_base::{ApiError, ApiResult};
use parlor_mail::Address;
use sea_orm::{ConnectionTrait, Set, TransactionTrait};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::codes::{Proved, Purpose, void_code};
use crate::passwords::NewPassword;
use crate::rows::user;
use crate::signing_in::Arrival;
use crate::vouchers::{Voucher, withdraw_links};
use crate::{Accounts, AfterCommit, Caller, UserId, users};

/// Either `token`, or `email` and `code`.
#[derive(Deserialize, ToSchema)]
pub struct Reset {
    /// From a link that the operator has issued.
    token: Option<String>,
    email: Option<String>,
    code: Option<String>,
    /// The new one: 10 to 128 characters.
    password: String,
}

enum Warrant {
    Link(Voucher),
    Code(Proved),
}

impl Accounts {
    /// Sets the password, ends every session and API token, and signs in.
    pub(crate) async fn reset(&self, arrival: Arrival, reset: Reset) -> ApiResult<Caller> {
        let password = NewPassword::parse(&reset.password)?;
        self.0.rates.attempts_from.check(&arrival.from)?;
        let (warrant, account) = match (reset.token, reset.email.zip(reset.code)) {
            (Some(token), _) => self.reset_link(&token).await.map(|(link, owner)| (Warrant::Link(link), owner))?,
            (None, Some((email, code))) => {
                let proved = self.check_code(Address::parse(&email)?, Purpose::Reset, &code).await?;
                let owner = users::by_email(self.0.store.reader(), &proved.address).await?;
                (Warrant::Code(proved), owner.filter(|owner| owner.email_verified).ok_or_else(void_code)?.id.into())
            }
            (None, None) => {
                return Err(ApiError::invalid("bad_request", "a reset takes a token, or an email and a code"));
            }
        };
        let hash = self.0.hasher.hash(password).await?;

        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        match warrant {
            Warrant::Link(link) => link.spend(&transaction).await?,
            Warrant::Code(proved) => proved.spend(&transaction).await?,
        }
        set_password(&transaction, &account, hash).await?;
        self.end_all_access(&transaction, &account, &mut after).await?;
        self.let_in(transaction, after, arrival, &account).await
    }
}

pub async fn set_password(db: &impl ConnectionTrait, account: &UserId, hash: String) -> ApiResult<()> {
    users::update(db, account, user::ActiveModel { password: Set(Some(hash)), ..Default::default() }).await?;
    withdraw_links(db, account).await
}
