//! Passwords: Argon2id at the level that OWASP asks for, off the async threads.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use parlor_base::{ApiError, ApiResult};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

const LENGTH: RangeInclusive<usize> = 10..=128;
const MEMORY_KIB: u32 = 19_456;
const PASSES: u32 = 2;
/// Each hash holds its memory and a core while it runs.
const AT_ONCE: usize = 2;

/// A password that may be chosen. It does not print.
pub struct NewPassword<'a>(&'a str);

impl<'a> NewPassword<'a> {
    pub fn parse(text: &'a str) -> ApiResult<Self> {
        if !LENGTH.contains(&text.chars().count()) {
            let (min, max) = LENGTH.into_inner();
            let message = format!("a password has {min} to {max} characters");
            return Err(ApiError::invalid("bad_password", message).with("min", min).with("max", max));
        }
        Ok(Self(text))
    }
}

pub struct Hasher(Arc<Semaphore>);

impl Default for Hasher {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }
}

impl Hasher {
    pub async fn hash(&self, password: NewPassword<'_>) -> ApiResult<String> {
        let hash = self.run(password.0, |argon, bytes| argon.hash_password(bytes).map(|hash| hash.to_string()));
        hash.await?.map_err(ApiError::internal)
    }

    /// Takes as long without a hash as with one, so that the time does not tell whether an account exists.
    pub async fn matches(&self, password: &str, hash: Option<&str>) -> ApiResult<bool> {
        let hash = hash.and_then(|hash| PasswordHash::new(hash).ok());
        self.run(password, move |argon, bytes| match hash {
            Some(hash) => argon.verify_password(bytes, &hash).is_ok(),
            None => std::hint::black_box(argon.hash_password(bytes)).is_ok_and(|_| false),
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(Argon2, &[u8]) -> T + Send + 'static,
    ) -> ApiResult<T> {
        // Keyboards differ in whether they send an accent with its letter or after it.
        let composed: String = password.nfc().collect();
        let params = Params::new(MEMORY_KIB, PASSES, 1, None).expect("OWASP's figures are valid");
        let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        run_bounded(&self.0, move || work(argon, composed.as_bytes())).await
    }
}

/// Runs heavy work on a thread of its own. The work keeps its permit even if the request is dropped.
pub async fn run_bounded<T: Send + 'static>(
    permits: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> ApiResult<T> {
    let permit = permits.clone().acquire_owned().await.map_err(ApiError::internal)?;
    let working = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        work()
    });
    working.await.map_err(ApiError::internal)
}
