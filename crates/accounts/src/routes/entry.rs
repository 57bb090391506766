//! The routes that end in a new session, and the codes that some of them take.

use axum::extract::State;
use axum::response::Response;
use parlor_base::{ApiResult, ClientAddress, Json};
use parlor_mail::Address;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::codes::{CodeSent, Purpose};
use crate::names::Username;
use crate::recovery::Reset;
use crate::signing_in::{Arrival, NewAccount};
use crate::{Accounts, Language, Me, Person, Visitor};

pub fn routes() -> OpenApiRouter<Accounts> {
    OpenApiRouter::new()
        .routes(routes!(create_guest))
        .routes(routes!(create_account))
        .routes(routes!(sign_in))
        .routes(routes!(send_code))
        .routes(routes!(reset_password))
        .routes(routes!(check_reset_link))
}

#[derive(Deserialize, ToSchema)]
struct NewGuest {
    /// 1 to 24 characters. Without one, the guest gets a number.
    name: Option<String>,
}

/// Become a new guest, and get the session cookie.
#[utoipa::path(post, path = "/api/guests", tag = "accounts", request_body = NewGuest, responses((status = OK, body = Me)))]
async fn create_guest(
    State(accounts): State<Accounts>,
    arrival: Arrival,
    Json(guest): Json<NewGuest>,
) -> ApiResult<Response> {
    accounts.greet(accounts.enter_as_guest(arrival, guest.name.as_deref()).await?).await
}

/// Register, and get a new session cookie. A guest who does so keeps their id and their games.
#[utoipa::path(post, path = "/api/accounts", tag = "accounts", request_body = NewAccount, responses((status = OK, body = Me)))]
async fn create_account(
    State(accounts): State<Accounts>,
    arrival: Arrival,
    Json(new): Json<NewAccount>,
) -> ApiResult<Response> {
    accounts.greet(accounts.sign_up(arrival, new).await?).await
}

#[derive(Deserialize, ToSchema)]
struct Login {
    /// The username or the mail address.
    login: String,
    password: String,
}

/// Sign in, and get a new session cookie. A guest who does so is merged into the account.
#[utoipa::path(post, path = "/api/sessions", tag = "accounts", request_body = Login, responses((status = OK, body = Me)))]
async fn sign_in(State(accounts): State<Accounts>, arrival: Arrival, Json(given): Json<Login>) -> ApiResult<Response> {
    accounts.greet(accounts.sign_in(arrival, &given.login, &given.password).await?).await
}

#[derive(Deserialize, ToSchema)]
struct CodeRequest {
    email: String,
    purpose: Purpose,
    /// Of the mail.
    language: Option<Language>,
    /// To register: checked first, so that no mail is sent for a name that cannot be had.
    username: Option<String>,
    /// To register, if that is by invitation.
    invitation: Option<String>,
    /// To change my address: my password.
    password: Option<String>,
}

/// Have a six-digit code mailed. The answer is the same whether or not the address has an account.
#[utoipa::path(post, path = "/api/codes", tag = "accounts", request_body = CodeRequest, responses((status = OK, body = CodeSent)))]
async fn send_code(
    State(accounts): State<Accounts>,
    visitor: Visitor,
    from: ClientAddress,
    Json(request): Json<CodeRequest>,
) -> ApiResult<Json<CodeSent>> {
    accounts.mailer()?;
    let email = Address::parse(&request.email)?;
    match request.purpose {
        Purpose::Register => {
            accounts.0.rates.attempts_from.check(&from)?;
            accounts.leave_to_register(request.invitation.as_deref()).await?;
            if let Some(username) = &request.username {
                accounts.check_free(&Username::parse(username)?).await?;
            }
        }
        Purpose::ChangeEmail => {
            accounts.confirm(&visitor.signed_in()?.user, &request.password.unwrap_or_default()).await?
        }
        Purpose::Reset => {}
    }
    accounts.send_code(from, email, request.purpose, request.language.unwrap_or_default()).await.map(Json)
}

/// Set a new password, end every older session and API token, and get a new session cookie.
#[utoipa::path(post, path = "/api/resets", tag = "accounts", request_body = Reset, responses((status = OK, body = Me)))]
async fn reset_password(
    State(accounts): State<Accounts>,
    arrival: Arrival,
    Json(reset): Json<Reset>,
) -> ApiResult<Response> {
    accounts.greet(accounts.reset(arrival, reset).await?).await
}

#[derive(Deserialize, ToSchema)]
struct ResetLink {
    token: String,
}

/// Whose a reset link is, if it is still good. This does not use it up.
#[utoipa::path(post, path = "/api/resets/check", tag = "accounts", request_body = ResetLink, responses((status = OK, body = Person)))]
async fn check_reset_link(
    State(accounts): State<Accounts>,
    from: ClientAddress,
    Json(link): Json<ResetLink>,
) -> ApiResult<Json<Person>> {
    accounts.0.rates.attempts_from.check(&from)?;
    let (_, owner) = accounts.reset_link(&link.token).await?;
    Ok(Json(accounts.people(&[&owner]).await?.remove(&owner).unwrap_or_else(|| Person::anonymous(owner))))
}
