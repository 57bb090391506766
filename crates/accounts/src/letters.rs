//! The mails about an account, in each language.

use parlor_base::ApiResult;
use sea_orm::{ConnectionTrait, EntityTrait};

use crate::codes::Purpose;
use crate::rows::user;
use crate::{Accounts, Language, Letter, Link, Profile, UserId};

impl Accounts {
    /// Queues a mail for someone, in the caller's transaction if `db` is one. `write` is given whom it is for.
    ///
    /// Returns false, having done nothing, if the site sends no mail or they have no address.
    pub async fn post(
        &self,
        db: &impl ConnectionTrait,
        to: &UserId,
        write: impl FnOnce(&Profile) -> Letter,
    ) -> ApiResult<bool> {
        let Some(mailer) = &self.0.mailer else { return Ok(false) };
        let row = user::Entity::find_by_id(to.as_str()).one(db).await?;
        let Some(reader) = row.map(Profile::from) else { return Ok(false) };
        let Some(address) = reader.email.clone() else { return Ok(false) };
        mailer.post(db, to.as_str(), &Letter { language: reader.language(), ..write(&reader) }.to(address)).await?;
        Ok(true)
    }
}

pub fn code(language: Language, purpose: Purpose, code: String, minutes: u16) -> Letter {
    let (subject, deed) = match purpose {
        Purpose::Register => language.pick(
            ("Your code to join Parlor", "finish making your Parlor account"),
            ("你的 Parlor 注册验证码", "完成 Parlor 账号的注册"),
        ),
        Purpose::Reset => language.pick(
            ("Your code to reset your Parlor password", "choose a new password for your Parlor account"),
            ("你的 Parlor 密码重置验证码", "为你的 Parlor 账号设置新密码"),
        ),
        Purpose::ChangeEmail => language.pick(
            ("Your code to confirm this address for Parlor", "use this address for your Parlor account"),
            ("你的 Parlor 邮箱验证码", "将此邮箱用于你的 Parlor 账号"),
        ),
    };
    let unit = if minutes == 1 { "minute" } else { "minutes" };
    let text = language.pick(
        format!("Enter this code to {deed}. It works once, and expires in {minutes} {unit}."),
        format!("请输入以下验证码，以{deed}。验证码只能使用一次，{minutes} 分钟后失效。"),
    );
    Letter { code: Some(code), ..unrequested(language, subject, text) }
}

/// Tells the owner of an address why no code has come.
pub fn no_code(language: Language, purpose: Purpose) -> Letter {
    let (subject, text) = match purpose {
        Purpose::Register | Purpose::ChangeEmail => language.pick(
            (
                "You already have a Parlor account",
                "Someone asked for a code to use this address at Parlor, but it already belongs to an account. \
                 Sign in with it, or choose “Forgot your password?” on the sign-in page.",
            ),
            (
                "你已有 Parlor 账号",
                "有人申请了验证码，想在 Parlor 使用此邮箱，但它已属于一个账号。请直接登录，或在登录页选择“忘记密码？”。",
            ),
        ),
        Purpose::Reset => language.pick(
            (
                "No Parlor account has this address",
                "Someone asked to reset a Parlor password, but no account has this address. \
                 You may have registered with another.",
            ),
            ("此邮箱没有 Parlor 账号", "有人申请重置 Parlor 密码，但没有账号使用此邮箱。你注册时用的也许是另一个邮箱。"),
        ),
    };
    unrequested(language, subject, text.into())
}

fn unrequested(language: Language, subject: &str, text: String) -> Letter {
    let ignore = language.pick(
        "If you did not ask for this, ignore this mail: nothing has changed.",
        "如果这不是你本人的操作，请忽略此邮件，一切都不会改变。",
    );
    Letter { small_print: Some(ignore.into()), language, ..plain(subject, text) }
}

fn plain(subject: &str, text: String) -> Letter {
    Letter { subject: subject.into(), paragraphs: vec![text], ..Letter::default() }
}

pub fn welcome(reader: &Profile, site: Option<String>) -> Letter {
    let (language, name) = (reader.language(), &reader.user.name);
    let text = language.pick(
        format!("Welcome, {name}. Your account is ready, and your games now follow you to any device."),
        format!("{name}，欢迎你！账号已创建，你的对局可以在任何设备上继续。"),
    );
    let button = site.map(|url| Link { label: language.pick("Take a seat", "入座开玩").into(), url });
    Letter { button, ..plain(language.pick("Welcome to Parlor", "欢迎来到 Parlor"), text) }
}

/// Goes to the old address, whose owner may not be the one who made the change.
pub fn address_changed(reader: &Profile) -> Letter {
    let (language, name) = (reader.language(), &reader.user.name);
    let text = language.pick(
        format!(
            "The Parlor account {name} now has another address. \
             If you did not change it, tell whoever runs the site."
        ),
        format!("Parlor 账号 {name} 已更换邮箱。如果这不是你本人的操作，请联系站点管理员。"),
    );
    plain(language.pick("Your Parlor address has changed", "你的 Parlor 邮箱已更换"), text)
}
