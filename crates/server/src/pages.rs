//! Serves the web client: its files, and its one page at every address that the client draws.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use parlor_base::ApiError;
use parlor_search::Catalog;

use crate::Site;

const WITHOUT_CLIENT: &str = "<!doctype html><title>Parlor</title><p>This Parlor was built without its web client.";

/// Looks up a file of the built client by its path.
pub type Client = fn(&str) -> Option<ClientFile>;

pub struct ClientFile {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
}

pub struct Pages {
    client: Client,
    shell: String,
    /// The first path segments at which the client has a page.
    known: Vec<String>,
    /// Changes whenever the client does, as the shell names every script by its hash.
    pub build: String,
}

impl Pages {
    pub fn new(client: Client, catalog: &Catalog, base_path: &str) -> Self {
        let text = |path| client(path).map(|file| String::from_utf8_lossy(&file.bytes).into_owned());
        let shell = text("index.html").unwrap_or_else(|| WITHOUT_CLIENT.into());
        let shell = shell.replacen(r#"<base href="/">"#, &format!(r#"<base href="{base_path}">"#), 1);
        let mut known: Vec<String> =
            text("pages.json").and_then(|list| serde_json::from_str(&list).ok()).unwrap_or_default();
        known.extend(catalog.iter().map(|title| title.id()).chain(["", "index.html"]).map(String::from));
        let mut build = DefaultHasher::new();
        shell.hash(&mut build);
        Self { client, shell, known, build: format!("{:016x}", build.finish()) }
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').any(|coding| match coding.split_once(';') {
        Some((name, weight)) => name.trim() == "gzip" && weight.contains(|digit: char| matches!(digit, '1'..='9')),
        None => coding.trim() == "gzip",
    })
}

pub async fn serve(State(site): State<Site>, method: Method, uri: Uri, request: HeaderMap) -> Response {
    let pages = &site.0.pages;
    let path = uri.path().trim_start_matches('/');
    let first = path.split('/').next().unwrap_or_default();
    let missing = || ApiError::not_found("not_found", "there is nothing at this address").into_response();
    if first == "api" || !matches!(method, Method::GET | Method::HEAD) {
        return missing();
    }
    if let Some(file) = (pages.client)(path).filter(|_| path != "index.html") {
        let caching = if first == "assets" { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [(header::CONTENT_TYPE, file.content_type), (header::CACHE_CONTROL, caching.into())];
        // The client's build leaves a compressed twin beside each script and style sheet.
        if accepts_gzip(&request)
            && let Some(twin) = (pages.client)(&format!("{path}.gz"))
        {
            let coding = [(header::CONTENT_ENCODING, "gzip"), (header::VARY, "accept-encoding")];
            return (headers, coding, twin.bytes).into_response();
        }
        return (headers, file.bytes).into_response();
    }
    if first == "assets" {
        return missing();
    }
    let status = if pages.known.iter().any(|known| known == first) { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, [(header::CACHE_CONTROL, "no-cache")], Html(pages.shell.clone())).into_response()
}
