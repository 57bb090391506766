//! Certificates by ACME. The authority's challenge, TLS-ALPN-01, comes to the HTTPS port itself.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, ResolvesServerCertAcme};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::files::read_certificates;
use crate::data::private_folder;

pub struct Acme {
    pub domain: String,
    pub email: Option<String>,
    pub directory: String,
    /// Trusted for the directory, in place of the usual roots.
    pub roots: Option<RootCertStore>,
    /// Keeps the account and the certificate, as authorities limit how often they issue one.
    pub cache: PathBuf,
}

impl Acme {
    pub fn read_roots(file: &Path) -> anyhow::Result<RootCertStore> {
        let mut roots = RootCertStore::empty();
        let added = read_certificates(file).and_then(|all| Ok(all.into_iter().try_for_each(|root| roots.add(root))?));
        added.map(|()| roots).with_context(|| format!("cannot use `acme-root`, {}", file.display()))
    }

    pub(super) fn start(self) -> anyhow::Result<Arc<ResolvesServerCertAcme>> {
        let Self { domain, email, directory, roots, cache } = self;
        private_folder(&cache).with_context(|| format!("cannot make {}", cache.display()))?;
        let contact = email.map(|address| format!("mailto:{address}"));
        let mut config = AcmeConfig::new([&domain]).directory(directory).contact(contact).cache(DirCache::new(cache));
        if let Some(roots) = roots {
            let client =
                ClientConfig::builder_with_provider(super::provider()).with_safe_default_protocol_versions()?;
            config = config.client_tls_config(client.with_root_certificates(roots).with_no_client_auth().into());
        }
        let mut events = config.state();
        let resolver = events.resolver();
        tokio::spawn(async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => tracing::info!(domain, "a new certificate is in use"),
                    Ok(EventOk::DeployedCachedCert) => tracing::info!(domain, "the stored certificate is in use"),
                    Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                    Err(cause) => {
                        tracing::error!(domain, %cause, "ACME failed; the authority must reach this server on port 443")
                    }
                }
            }
        });
        Ok(resolver)
    }
}
