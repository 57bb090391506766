//! HTTPS, with a certificate from files or by ACME.

mod acme;
mod files;
mod listener;

use std::sync::Arc;

pub use acme::Acme;
use axum::Router;
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
pub use files::CertificateFiles;
pub use listener::TlsListener;
use parlor_server::PublicUrl;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::server::ResolvesServerCert;

pub enum Https {
    Files(Arc<CertificateFiles>),
    Acme(Acme),
}

impl Https {
    /// With ACME, this begins to obtain a certificate.
    pub fn start(self) -> anyhow::Result<TlsAcceptor> {
        let mut protocols = vec![b"http/1.1".to_vec()];
        let certificates: Arc<dyn ResolvesServerCert> = match self {
            Self::Files(files) => files,
            Self::Acme(acme) => {
                protocols.push(ACME_TLS_ALPN_NAME.into());
                acme.start()?
            }
        };
        let config = ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
        let mut config = config.with_no_client_auth().with_cert_resolver(certificates);
        config.alpn_protocols = protocols;
        Ok(Arc::new(config).into())
    }
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with no more than a C compiler")]
fn provider() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

/// Has browsers keep to HTTPS for half a year.
pub fn insist(site: Router) -> Router {
    site.layer(map_response(async |mut response: Response| {
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=15552000"));
        response
    }))
}

/// Sends every request to the same path at the public address. The request's own host is not believed.
pub fn redirection(to: &PublicUrl) -> Router {
    let origin = to.as_url().origin().ascii_serialization();
    Router::new().fallback(async move |uri: Uri| {
        let path =
            uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/') && path.is_ascii());
        Redirect::permanent(&format!("{origin}{}", path.unwrap_or("/")))
    })
}
