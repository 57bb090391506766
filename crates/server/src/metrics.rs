//! Figures for Prometheus, and the log of requests.
//!
//! A request is known by its route's pattern alone. Its real path may hold a join code, and would make a label for each table.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlor_accounts::Visitor;
use parlor_base::{ApiError, ApiResult};
use prometheus::{GaugeVec, HistogramOpts, HistogramVec, IntCounterVec, Opts, Registry, TEXT_FORMAT, TextEncoder};

use crate::Site;

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
const METHODS: [&str; 6] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/// What this process counts as it goes. The rest is measured when it is asked for.
pub struct Metrics {
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    action_seconds: HistogramVec,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = |name: &str, help: &str, label| {
            HistogramVec::new(HistogramOpts::new(name, help).buckets(SECONDS.into()), &[label])
                .expect("its names are valid")
        };
        let requests = Opts::new("http_requests_total", "API requests that have been answered");
        Self {
            requests: IntCounterVec::new(requests, &["method", "route", "status"]).expect("its names are valid"),
            request_seconds: seconds("http_request_seconds", "The time to answer an API request", "route"),
            action_seconds: seconds(
                "socket_action_seconds",
                "The time to answer a move or other action on a socket",
                "outcome",
            ),
        }
    }
}

impl Metrics {
    pub fn acted<T>(&self, began: Instant, result: &ApiResult<T>) {
        let outcome = match result {
            Ok(_) => "done",
            Err(error) if error.status.is_server_error() => "failed",
            Err(_) => "refused",
        };
        self.action_seconds.with_label_values(&[outcome]).observe(began.elapsed().as_secs_f64());
    }
}

pub async fn observe(State(site): State<Site>, route: MatchedPath, request: Request, next: Next) -> Response {
    let method = METHODS.into_iter().find(|known| request.method() == *known).unwrap_or("other");
    let (route, began) = (route.as_str(), Instant::now());
    let response = next.run(request).await;
    let (status, took) = (response.status(), began.elapsed());
    site.0.metrics.requests.with_label_values(&[method, route, status.as_str()]).inc();
    site.0.metrics.request_seconds.with_label_values(&[route]).observe(took.as_secs_f64());
    tracing::debug!(method, route, status = status.as_u16(), ms = took.as_millis() as u64, "a request was answered");
    response
}

/// Prometheus text, for an operator's API token.
#[utoipa::path(get, path = "/metrics", tag = "site", responses((status = OK, content_type = "text/plain", body = String)))]
pub async fn metrics(State(site): State<Site>, Visitor(caller): Visitor) -> ApiResult<Response> {
    let message = "this takes an operator's API token, as Authorization: Bearer";
    let caller = caller.filter(|caller| caller.is_program());
    let caller = caller.ok_or_else(|| ApiError::new(StatusCode::UNAUTHORIZED, "token_required", message))?;
    site.0.community.role(&caller.user.id).await?.expect_operator()?;

    let sheet = Sheet(Registry::new_custom(Some("parlor".into()), None).map_err(ApiError::internal)?);
    let (census, tables) = (site.0.accounts.census().await?, site.0.tables.counts().await?);
    let text = || {
        let Metrics { requests, request_seconds, action_seconds } = &site.0.metrics;
        sheet.0.register(Box::new(requests.clone()))?;
        sheet.0.register(Box::new(request_seconds.clone()))?;
        sheet.0.register(Box::new(action_seconds.clone()))?;
        sheet.gauge("info", "The release that runs", ["release"], [([parlor_store::RELEASE], 1.0)])?;
        let people = [(["account"], census.accounts as f64), (["guest"], census.guests as f64)];
        sheet.gauge("people", "People on the whole site", ["kind"], people)?;
        let tables = tables.iter().flat_map(|count| {
            [([&*count.game, "waiting"], count.waiting as f64), ([&*count.game, "playing"], count.playing as f64)]
        });
        sheet.gauge("tables", "Unfinished tables on the whole site", ["game", "status"], tables)?;
        sheet.single("tables_loaded", "Tables in this process's memory", site.0.tables.loaded() as f64)?;
        sheet.single("sockets", "Open sockets", site.0.shutdown.open_sockets() as f64)?;
        sheet.single("storage_writable", "1 while the database takes changes", site.0.tables.can_store().into())?;
        let nodes = site.0.node.as_ref().map_or(0, |node| node.others().len()) + 1;
        sheet.single("nodes", "Servers of the site that this one knows of, with itself", nodes as f64)?;
        let backup = site.0.console.last_backup().map_or(0, |at| at / 1000) as f64;
        sheet.single("last_backup_timestamp_seconds", "When the newest backup was taken, or 0", backup)?;
        TextEncoder::new().encode_to_string(&sheet.0.gather())
    };
    Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text().map_err(ApiError::internal)?).into_response())
}

/// One answer's figures.
struct Sheet(Registry);

impl Sheet {
    fn gauge<'a, const N: usize>(
        &self,
        name: &str,
        help: &str,
        labels: [&str; N],
        values: impl IntoIterator<Item = ([&'a str; N], f64)>,
    ) -> prometheus::Result<()> {
        let gauge = GaugeVec::new(Opts::new(name, help), &labels)?;
        values.into_iter().for_each(|(labels, value)| gauge.with_label_values(&labels).set(value));
        self.0.register(Box::new(gauge))
    }

    fn single(&self, name: &str, help: &str, value: f64) -> prometheus::Result<()> {
        self.gauge(name, help, [], [([], value)])
    }
}
