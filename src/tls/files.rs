//! A certificate in files, which something else renews.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, anyhow, ensure};
use parking_lot::Mutex;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;

use crate::settings::read_text;

/// When each file last changed, and its size.
type Stamps = [Option<(SystemTime, u64)>; 2];

#[derive(Debug)]
pub struct CertificateFiles {
    paths: [PathBuf; 2],
    current: Mutex<(Stamps, Arc<CertifiedKey>)>,
}

impl CertificateFiles {
    pub fn read(certificate: &Path, key: &Path) -> anyhow::Result<Self> {
        let paths = [certificate.into(), key.into()];
        Ok(Self { current: Mutex::new((stamps(&paths), load(&paths)?)), paths })
    }
}

/// Each handshake looks whether the files have changed, so a renewal needs no signal or restart.
impl ResolvesServerCert for CertificateFiles {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        let (mut current, now) = (self.current.lock(), stamps(&self.paths));
        if current.0 != now {
            current.0 = now;
            match load(&self.paths) {
                Ok(renewed) => current.1 = renewed,
                Err(error) => tracing::warn!(cause = format!("{error:#}"), "the earlier certificate stays in use"),
            }
        }
        Some(current.1.clone())
    }
}

fn stamps(paths: &[PathBuf; 2]) -> Stamps {
    paths.each_ref().map(|path| path.metadata().and_then(|about| Ok((about.modified()?, about.len()))).ok())
}

pub fn read_certificates(file: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(read_text(file)?.as_bytes()).collect::<Result<_, _>>()?;
    ensure!(!chain.is_empty(), "it holds no certificate in PEM form");
    Ok(chain)
}

fn load([certificate, key]: &[PathBuf; 2]) -> anyhow::Result<Arc<CertifiedKey>> {
    let chain =
        read_certificates(certificate).with_context(|| format!("cannot use `tls-cert`, {}", certificate.display()))?;
    let parse = |text: String| {
        PrivateKeyDer::from_pem_slice(text.as_bytes()).map_err(|_| anyhow!("it holds no unencrypted key in PEM form"))
    };
    let key = read_text(key).and_then(parse).with_context(|| format!("cannot use `tls-key`, {}", key.display()))?;
    let pair = CertifiedKey::from_der(chain, key, &super::provider());
    Ok(pair.context("`tls-key` is not the key of the first certificate in `tls-cert`")?.into())
}
