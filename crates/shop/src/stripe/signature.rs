//! The `Stripe-Signature` header.

use hmac::{Hmac, KeyInit, Mac};
use parlor_base::{ApiError, ApiResult};
use sha2::Sha256;
use subtle::ConstantTimeEq;

const TOLERANCE_SECONDS: i64 = 300;

/// `now` is in seconds since 1970.
pub fn verify(secret: &str, header: &str, body: &[u8], now: i64) -> ApiResult<()> {
    let values = |wanted: &'static str| {
        let pairs = header.split(',').filter_map(|pair| pair.trim().split_once('='));
        pairs.filter(move |(key, _)| *key == wanted).map(|(_, value)| value)
    };
    let unsigned = || ApiError::invalid("bad_signature", "this event is not signed with the site's webhook secret");
    let time = values("t").next().ok_or_else(unsigned)?;
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
    let digest = mac.chain_update(time).chain_update(".").chain_update(body).finalize().into_bytes();
    let expected: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    // While a secret is being changed there is a signature for each.
    if !values("v1").any(|given| given.as_bytes().ct_eq(expected.as_bytes()).into()) {
        return Err(unsigned());
    }
    if now.saturating_sub(time.parse().map_err(|_| unsigned())?) > TOLERANCE_SECONDS {
        let message = format!("this event was signed over {TOLERANCE_SECONDS} s ago, by this server's clock");
        return Err(ApiError::invalid("stale_signature", message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIGNED_AT: i64 = 1_700_000_000;
    const HEX: &str = "c89214b5b5da833daed6f0b8c5bb6bd58cea9022bd80ccc78230f3942d632925";

    fn check(header: &str, age: i64) -> Result<(), std::borrow::Cow<'static, str>> {
        verify("whsec_test", header, br#"{"id":"evt_1"}"#, SIGNED_AT + age).map_err(|error| error.problem.code)
    }

    #[test]
    fn a_known_signature_holds_for_300_seconds() {
        let header = format!("t={SIGNED_AT},v1={HEX}");
        assert_eq!([0, 300, 301].map(|age| check(&header, age)), [Ok(()), Ok(()), Err("stale_signature".into())]);
    }

    #[test]
    fn one_matching_v1_is_enough_and_no_other_scheme_counts() {
        assert_eq!(check(&format!("t={SIGNED_AT},v1=00,v0=11,v1={HEX}"), 0), Ok(()));
        let wrong = [format!("t={SIGNED_AT},v0={HEX}"), format!("t=1700000001,v1={HEX}"), format!("v1={HEX}")];
        for header in wrong.iter().map(String::as_str).chain(["", "t=1700000000,v1="]) {
            assert_eq!(check(header, 0), Err("bad_signature".into()), "{header}");
        }
    }
}
