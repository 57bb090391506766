//! Where the site lives, and which other sites may call it.

use std::fmt;
use std::str::FromStr;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use url::Url;

use crate::{Network, Site};

/// The address by which people reach the site, with any path prefix. It ends in a slash.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or("it must be a whole address, such as https://example.org/games/")?;
        if url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() || url.password().is_some() {
            return Err("it may have no query, fragment or user name".into());
        }
        // The path goes into the page and the cookie as it is.
        if !url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~%".contains(c)) || url.path().contains("//") {
            return Err("its path may hold only letters, digits, single slashes and - _ . ~".into());
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl PublicUrl {
    pub fn as_url(&self) -> &Url {
        &self.0
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A scheme, host and port, exactly as a browser sends them.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin(pub(crate) HeaderValue);

impl FromStr for Origin {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = || "an origin is an exact scheme, host and port, such as https://example.org".to_owned();
        let url = Url::parse(text.trim()).map_err(|_| wrong())?;
        let host = url.host_str().filter(|host| !host.contains('*')).ok_or_else(wrong)?;
        if !matches!(url.path(), "" | "/") || url.query().is_some() {
            return Err(wrong());
        }
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        HeaderValue::try_from(format!("{}://{host}{port}", url.scheme())).map(Self).map_err(|_| wrong())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Addressing {
    /// As the operator set it. Without one, the site answers to whatever host it is asked for.
    pub public_url: Option<PublicUrl>,
    /// This machine's address on the local network, which invitations carry when there is no public address.
    pub lan_url: Option<PublicUrl>,
    /// Other sites whose pages may call the API with people's cookies.
    pub allowed_origins: Vec<Origin>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
}

impl Addressing {
    /// The address that others should be given, if the server knows one.
    pub fn shared_url(&self) -> Option<&PublicUrl> {
        self.public_url.as_ref().or(self.lan_url.as_ref())
    }

    /// Starts and ends with a slash.
    pub(crate) fn base_path(&self) -> &str {
        self.public_url.as_ref().map_or("/", |url| url.0.path())
    }

    pub(crate) fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.0.scheme() == "https")
    }

    /// Whether a page of this origin may act for the person whose browser it is in.
    pub(crate) fn allows(&self, origin: &HeaderValue, headers: &HeaderMap) -> bool {
        let Ok(text) = origin.to_str() else { return false };
        let own = match &self.public_url {
            Some(url) => url.0.origin().ascii_serialization() == text,
            None => {
                let host = text.strip_prefix("http://").or_else(|| text.strip_prefix("https://"));
                host.zip(headers.get(header::HOST))
                    .is_some_and(|(host, own)| own.as_bytes().eq_ignore_ascii_case(host.as_bytes()))
            }
        };
        own || self.allowed_origins.iter().any(|allowed| allowed.0 == origin)
    }
}

/// Takes the path prefix off a request, unless a proxy already has.
pub(crate) async fn strip_prefix(State(site): State<Site>, mut request: Request) -> Request {
    let prefix = site.0.addressing.base_path().trim_end_matches('/');
    let rest = request.uri().path_and_query().and_then(|whole| whole.as_str().strip_prefix(prefix));
    if !prefix.is_empty()
        && let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with(['/', '?']))
        && let Ok(uri) = format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse()
    {
        *request.uri_mut() = uri;
    }
    request
}
