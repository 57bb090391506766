//! How often things may be tried. An address may be a whole club behind one router, so its allowances are wide, and
//! the narrow ones are checked first: one person's mistakes then use up nothing of their neighbours'.

use std::hash::Hash;
use std::time::Duration;

use parlor_base::{ClientAddress, Limiter, Limits, Rate};
use parlor_mail::Address;

use crate::UserId;

pub struct Rates {
    pub new_guests: Limiter<ClientAddress>,
    pub changes: Limiter<UserId>,
    pub exports: Limiter<UserId>,
    /// Sign-ins by login and address together, so that a stranger's guesses do not lock the owner out.
    pub sign_ins: Limiter<(String, ClientAddress)>,
    pub sign_ins_as: Limiter<String>,
    /// Passwords given to confirm a change.
    pub confirmations: Limiter<UserId>,
    /// Whatever presents a password, a code or a link.
    pub attempts_from: Limiter<ClientAddress>,
    pub codes_to: Limiter<Address>,
    pub codes_from: Limiter<ClientAddress>,
    pub uploads_by: Limiter<UserId>,
    pub uploads_from: Limiter<ClientAddress>,
}

impl Rates {
    pub fn new(limits: Limits) -> Self {
        Self {
            new_guests: limiter(60, 10, limits),
            changes: limiter(10, 10, limits),
            exports: limiter(5, 60, limits),
            sign_ins: limiter(8, 30, limits),
            sign_ins_as: limiter(40, 10, limits),
            confirmations: limiter(8, 30, limits),
            attempts_from: limiter(120, 2, limits),
            codes_to: limiter(8, 900, limits),
            codes_from: limiter(40, 30, limits),
            uploads_by: limiter(10, 60, limits),
            uploads_from: limiter(60, 10, limits),
        }
    }
}

/// `burst` at once, and then one every so many seconds.
fn limiter<K: Hash + Eq + Clone>(burst: u32, seconds: u64, limits: Limits) -> Limiter<K> {
    Limiter::new(Rate { burst, period: Duration::from_secs(seconds) }, limits)
}
