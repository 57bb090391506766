//! The settings of HTTPS, for a server with no proxy in front of it.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::BoolishValueParser;
use parlor_mail::Address;
use parlor_server::PublicUrl;
use url::Url;

use crate::data::DataFolder;
use crate::tls::{Acme, CertificateFiles, Https};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "HTTPS (optional)")]
pub struct HttpsFlags {
    /// Serve HTTPS with the certificate chain in this PEM file, which is read again when it changes
    #[arg(long, env = "PARLOR_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// Its private key
    #[arg(long, env = "PARLOR_TLS_KEY", value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Serve HTTPS with a certificate that is obtained and renewed by ACME; this accepts the authority's terms
    #[arg(long, env = "PARLOR_ACME", value_parser = BoolishValueParser::new())]
    acme: bool,
    /// Where the authority can reach you
    #[arg(long, env = "PARLOR_ACME_EMAIL", value_name = "ADDRESS", value_parser = Address::parse)]
    acme_email: Option<Address>,
    /// The authority's directory
    #[arg(long, env = "PARLOR_ACME_DIRECTORY", value_name = "URL")]
    #[arg(default_value = "https://acme-v02.api.letsencrypt.org/directory")]
    acme_directory: Url,
    /// The root certificate of a private authority's own HTTPS, as a PEM file
    #[arg(long, env = "PARLOR_ACME_ROOT", value_name = "FILE")]
    acme_root: Option<PathBuf>,
    /// Also listen here for plain HTTP, and send its visitors to the public address
    #[arg(long, env = "PARLOR_REDIRECT_FROM", value_name = "ADDR", value_parser = super::address)]
    pub redirect_from: Option<SocketAddr>,
}

impl HttpsFlags {
    pub fn is_on(&self) -> bool {
        self.acme || self.tls_cert.is_some()
    }

    /// Reads and checks the files, and contacts nobody.
    pub fn settings(&self, public_url: Option<&PublicUrl>, data: &DataFolder) -> anyhow::Result<Option<Https>> {
        let public_url = |key: &str| {
            let url = public_url.map(PublicUrl::as_url).filter(|url| url.scheme() == "https");
            url.with_context(|| format!("`{key}` needs a `public-url` that begins with https://"))
        };
        Ok(match (&self.tls_cert, &self.tls_key, self.acme) {
            (None, None, false) => {
                ensure!(self.redirect_from.is_none(), "`redirect-from` needs `tls-cert` or `acme`");
                None
            }
            (Some(certificate), Some(key), false) => {
                public_url("tls-cert")?;
                Some(Https::Files(CertificateFiles::read(certificate, key)?.into()))
            }
            (None, None, true) => {
                let domain = public_url("acme")?
                    .domain()
                    .context("`acme` needs a `public-url` with a name, not an IP address")?;
                ensure!(self.acme_directory.scheme() == "https", "`acme-directory` must begin with https://");
                Some(Https::Acme(Acme {
                    domain: domain.into(),
                    email: self.acme_email.as_ref().map(|address| address.as_str().into()),
                    directory: self.acme_directory.to_string(),
                    roots: self.acme_root.as_deref().map(Acme::read_roots).transpose()?,
                    cache: data.0.join("acme"),
                }))
            }
            (_, _, false) => bail!("`tls-cert` and `tls-key` go together"),
            (_, _, true) => bail!("choose one of `acme` and `tls-cert`"),
        })
    }
}
