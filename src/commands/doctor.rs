//! `parlor doctor`: tries what the settings name, whether or not a server is running, and changes nothing.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::{ArgMatches, Args};
use indicatif::HumanBytes;
use parlor_backup::{BackupSettings, Folder};
use parlor_base::Clock;
use parlor_cluster::{ClusterSettings, Node, Roles};
use parlor_mail::{Address, Letter, MailSettings, Mailer, Transport};
use parlor_store::{Store, layout};
use reqwest::{Client, StatusCode, redirect};
use serde_json::Value;

use super::backup::date;
use crate::data::DataFolder;
use crate::database::Database;
use crate::settings::{Checked, Settings};

const LITTLE_SPACE: u64 = 200 << 20;
/// A backup that is older than this has missed a night.
const STALE_MILLIS: i64 = 26 * 60 * 60 * 1000;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct Doctor {
    /// Also send a test mail to this address
    #[arg(long, value_name = "ADDRESS", value_parser = Address::parse)]
    mail_to: Option<Address>,
    #[command(flatten)]
    settings: Settings,
}

/// How a check ended, short of failing.
enum Finding {
    Good(String),
    Warning(String),
    /// It is not set up, and need not be.
    Off(&'static str),
}

impl Doctor {
    pub fn run(self, given: &ArgMatches) -> anyhow::Result<()> {
        let settings = self.settings.with_file(given)?;
        let Checked { database, cluster, mail, backups, .. } = settings.check()?;
        let mut failed = Vec::new();
        let mut report = |name, finding: anyhow::Result<Finding>| {
            let (verdict, text) = match finding {
                Ok(Finding::Good(text)) => ("ok", text),
                Ok(Finding::Warning(text)) => ("warning", text),
                Ok(Finding::Off(text)) => ("off", text.into()),
                Err(error) => {
                    failed.push(name);
                    ("FAILED", format!("{error:#}"))
                }
            };
            println!("{verdict:<8} {name:<9} {text}");
        };
        report("settings", Ok(Finding::Good("they are valid".into())));
        super::block_on(async {
            match &database {
                Database::Sqlite(data) => report("storage", storage(data).await),
                Database::Postgres(_) => report("storage", postgres(&database).await),
            }
            if let Some(cluster) = &cluster {
                report("cluster", check_cluster(cluster, &database).await);
            }
            report("mail", check_mail(mail, self.mail_to).await);
            report("address", address(&settings).await);
            report("backups", check_backups(backups, &database).await);
            Ok(())
        })?;
        ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
        Ok(())
    }
}

/// Writes and removes a file in a folder, or where it would be made. Gives the free space there.
fn try_writing(folder: &Path) -> anyhow::Result<u64> {
    let folder = std::path::absolute(folder)?;
    let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
    let write = || {
        let mut file = tempfile::tempfile_in(nearest)?;
        file.write_all(&[1; 4096]).and_then(|()| file.sync_all())?;
        fs4::available_space(nearest)
    };
    write().with_context(|| format!("cannot write in {}", nearest.display()))
}

async fn storage(data: &DataFolder) -> anyhow::Result<Finding> {
    let (free, file) = (try_writing(&data.0)?, data.database());
    if !file.exists() {
        return Ok(Finding::Warning(format!("no site has run in {} yet; {} free", data.0.display(), HumanBytes(free))));
    }
    let store = data.open_as_is().await?;
    let schema = store.schema().await?;
    schema.expect_compatible()?;
    let faults = layout::faults(store.reader()).await?;
    ensure!(faults.is_empty(), "{} is damaged, so restore a backup: {}", file.display(), faults.join("; "));
    let size = data.database_size()?;
    let about = format!("{} is sound, at {}; {} free", file.display(), HumanBytes(size), HumanBytes(free));
    Ok(if free < LITTLE_SPACE.max(2 * size) {
        Finding::Warning(format!("{about}, which is little: an upgrade copies the data first"))
    } else if !schema.pending.is_empty() {
        Finding::Warning(format!("{about}; the next start will copy and migrate it"))
    } else {
        Finding::Good(about)
    })
}

async fn postgres(database: &Database) -> anyhow::Result<Finding> {
    let (version, off) = database.open_current().await?.durability().await?;
    let about = format!("{database}, version {version}, has this release's schema");
    Ok(match off.first() {
        Some(setting) => Finding::Warning(format!("{about}, but with `{setting}` off a crash can lose moves")),
        None => Finding::Good(about),
    })
}

async fn check_cluster(settings: &ClusterSettings, database: &Database) -> anyhow::Result<Finding> {
    let version = Node::probe(&settings.nats).await?;
    let nodes = parlor_cluster::peers(&database.open_current().await?).await?;
    let about = format!("{:?}, version {version}, answers; nodes listed: {}", settings.nats, nodes.len());
    let all = Roles::all(crate::games::catalog().iter().map(|title| title.id()));
    let missing: Vec<_> = all.iter().filter(|role| !nodes.iter().any(|node| node.roles.has(role))).collect();
    Ok(match missing.is_empty() {
        true => Finding::Good(about),
        false => Finding::Warning(format!("{about}; none has these roles: {}", missing.join(", "))),
    })
}

async fn check_mail(settings: Option<MailSettings>, to: Option<Address>) -> anyhow::Result<Finding> {
    let Some(settings) = settings else {
        ensure!(to.is_none(), "no test mail can go, as neither `smtp-host` nor `resend-key` is set");
        return Ok(Finding::Off("none is sent; reset passwords in the console, or with `parlor admin reset-link`"));
    };
    let service = match &settings.transport {
        Transport::Smtp(smtp) => format!("{}:{}", smtp.host, smtp.port),
        Transport::Resend(_) => "Resend".into(),
        Transport::Inbox => return Ok(Finding::Warning("`mail-inbox` is for development: no mail leaves".into())),
    };
    let paragraphs = vec!["This is a test by `parlor doctor`. The site's mail works.".into()];
    let mail = to.map(|to| Letter { subject: "A test from Parlor".into(), paragraphs, ..Letter::default() }.to(to));
    let tried = Mailer::probe(settings, mail.as_ref()).await.map_err(|cause| anyhow!("{service}: {cause}"))?;
    Ok(match mail {
        Some(mail) => Finding::Good(format!("{service} took a mail for {}", mail.to.as_str())),
        None if tried => Finding::Good(format!("{service} lets us in; --mail-to sends a test")),
        None => Finding::Warning(format!("{service} can be tried only by sending: add --mail-to")),
    })
}

/// Goes to the public address as a browser would: for the API, and for the socket.
async fn address(settings: &Settings) -> anyhow::Result<Finding> {
    let Some(url) = &settings.public_url else {
        return Ok(Finding::Off("no `public-url` is set, so the site answers to any name that reaches it"));
    };
    let client = Client::builder().timeout(PATIENCE).redirect(redirect::Policy::none()).no_proxy().build()?;
    let silent = || format!("{url} does not answer; is the server running?");
    let answer = client.get(format!("{url}api/session")).send().await.with_context(silent)?;
    let status = answer.status();
    let session = answer.json::<Value>().await.unwrap_or_default();
    ensure!(session["site"].is_object(), "{url} answers {status}, and not as Parlor");
    ensure!(session["site"]["public_url"] == url.to_string(), "the Parlor at {url} has another `public-url`");

    let origin = url.as_url().origin().ascii_serialization();
    let handshake = [
        ("connection", "upgrade"),
        ("upgrade", "websocket"),
        ("sec-websocket-version", "13"),
        ("sec-websocket-key", "cGFybG9yIGRvY3RvciAuLg=="),
        ("origin", &origin),
    ];
    let request = handshake
        .into_iter()
        .fold(client.get(format!("{url}api/socket")), |request, (name, value)| request.header(name, value));
    let status = request.send().await.with_context(silent)?.status();
    ensure!(
        status == StatusCode::SWITCHING_PROTOCOLS,
        "{url}api/socket answers {status}: the proxy must pass WebSocket upgrades"
    );

    let about = format!("{url} answers, and so does its socket");
    Ok(if url.as_url().scheme() == "http" {
        Finding::Warning(format!("{about}, but without HTTPS passwords travel in the clear"))
    } else if !settings.https.is_on() && settings.trusted_proxies.is_empty() {
        Finding::Warning(format!("{about}, but without `trusted-proxies` all visitors share the proxy's limits"))
    } else {
        Finding::Good(about)
    })
}

async fn check_backups(settings: Option<BackupSettings>, database: &Database) -> anyhow::Result<Finding> {
    let Some(BackupSettings { keys, folder, .. }) = settings else {
        return Ok(Finding::Warning("none is taken: set `backup-key` to a key from `parlor backup keygen`".into()));
    };
    try_writing(&folder)?;
    let store: Option<Store> = database.open_current().await.ok();
    if let Some(store) = store
        && let Some(problem) = parlor_backup::last_problem(&store).await?
    {
        return Err(anyhow!("the server's latest try failed: {problem}"));
    }
    let Some(newest) = Folder(folder.clone()).list()?.into_iter().next() else {
        return Ok(Finding::Warning(format!(
            "there is none in {} yet; `parlor backup create` takes one",
            folder.display()
        )));
    };
    let contents =
        parlor_backup::inspect(&newest.path, &keys).with_context(|| format!("the newest, {}", newest.name))?;
    let about = format!("the newest, {} of {}, is whole", newest.name, date(contents.taken_at));
    let stale = Clock::default().now() - contents.taken_at > STALE_MILLIS;
    Ok(if stale { Finding::Warning(format!("{about}, but over a day old")) } else { Finding::Good(about) })
}
