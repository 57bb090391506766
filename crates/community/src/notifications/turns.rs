//! "It is your turn", once for each turn.

use std::time::Duration;

use parlor_accounts::{Letter, Link, Profile, UserId};
use parlor_base::{ApiError, ApiResult, Outlet};
use parlor_tables::{Tables, TurnNotice};
use sea_orm::TransactionTrait;
use subtle::ConstantTimeEq;

use super::{Kind, Note};
use crate::{Community, CommunityPush, members};

/// Notices are also looked for this often, in case the hint on the bus was lost.
const LOOK_EVERY: Duration = Duration::from_secs(30);
const HOUR: i64 = 60 * 60 * 1000;

impl Community {
    pub(crate) async fn announce_turns(self) {
        loop {
            let (outlet, mut hints) = Outlet::open();
            let _listening = self.0.bus.subscribe(Tables::turn_notices(), outlet);
            while self.announce_some_turns().await.is_ok_and(|announced| announced > 0) {}
            tokio::time::timeout(LOOK_EVERY, hints.take()).await.ok();
        }
    }

    /// A notice is claimed in the transaction that stores its notification and queues its mail, so that each happens
    /// exactly once. A push follows the commit: a crash may lose it, but cannot repeat it.
    async fn announce_some_turns(&self) -> ApiResult<usize> {
        let transaction = self.0.store.writer().begin().await?;
        let notices = TurnNotice::claim(&transaction).await?;
        let mut notes = Vec::new();
        for notice in &notices {
            let user = UserId::from(notice.user_id.clone());
            if self.0.accounts.profile(&user).await?.is_none() {
                continue;
            }
            let alerts = members::of(&transaction, &notice.user_id).await?.alerts();
            let note = Note::new(&notice.user_id, Kind::Turn).at_table(&notice.table_id, &notice.game);
            if alerts.in_app {
                note.store(&transaction, self.0.clock.now()).await?;
            }
            if alerts.mail && notice.slow {
                self.0.accounts.post(&transaction, &user, |reader| self.turn_letter(reader, notice)).await?;
            }
            notes.push(note);
        }
        transaction.commit().await?;
        for note in notes {
            self.tell(&note.to, &CommunityPush::Notifications);
            self.push(note);
        }
        Ok(notices.len())
    }

    fn turn_letter(&self, reader: &Profile, notice: &TurnNotice) -> Letter {
        let (language, name, id) = (reader.language(), &reader.user.name, &reader.user.id);
        let link = |label: &str, page: String| self.0.accounts.link(&page).map(|url| Link { label: label.into(), url });
        let hours = notice.deadline_at.map(|deadline| (deadline - self.0.clock.now() + HOUR / 2) / HOUR);
        let time = hours
            .map(|n| language.pick(format!("You have about {n} hours to move."), format!("你大约还有 {n} 小时。")));
        let greeting = language
            .pick(format!("{name}, a game is waiting for your move."), format!("{name}，有一局游戏正等你行动。"));
        let stop =
            link(language.pick("Unsubscribe", "退订"), format!("unsubscribe#{id}.{}", self.unsubscribe_proof(id)));
        Letter {
            language,
            subject: language.pick("It is your turn on Parlor", "Parlor：轮到你了").into(),
            paragraphs: [greeting].into_iter().chain(time).collect(),
            button: link(language.pick("Go to the table", "前往牌桌"), format!("t/{}", notice.table_id)),
            small_print: Some(
                language
                    .pick(
                        "You get one mail for each turn of a slow game. You can turn them off in your settings.",
                        "慢速对局每回合会发一封邮件，可在设置中关闭。",
                    )
                    .into(),
            ),
            headers: stop.iter().map(|stop| ("List-Unsubscribe".into(), format!("<{}>", stop.url))).collect(),
            small_link: stop,
            code: None,
        }
    }

    fn unsubscribe_proof(&self, user: &UserId) -> String {
        self.0.accounts.keyed("unsubscribe", user.as_str())
    }

    /// Turns off turn mail for whoever a mail's link names. It needs no session.
    pub(super) async fn unsubscribe(&self, token: &str) -> ApiResult<()> {
        let (user, proof) = token.trim().split_once('.').unwrap_or_default();
        let user = UserId::from(user.to_owned());
        let genuine: bool = self.unsubscribe_proof(&user).as_bytes().ct_eq(proof.as_bytes()).into();
        if !genuine || self.0.accounts.profile(&user).await?.is_none() {
            return Err(ApiError::invalid("bad_link", "this link is damaged, or its account is gone"));
        }
        self.change_membership(user.as_str(), |row| row.set_alerts(members::Alerts { mail: false, ..row.alerts() }))
            .await
    }
}
