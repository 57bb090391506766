//! What every feature shares: errors, time, ids, limits on input, and the bus.

mod bus;
mod clock;
mod error;
mod extract;
mod limit;
mod outlet;
pub mod random;
pub mod text;
pub mod upload;

pub use bus::{Bus, Subject, Subscription};
pub use clock::{Clock, Millis};
pub use error::{ApiError, ApiResult, ErrorBody, Problem};
pub use extract::{BODY_LIMIT, ClientAddress, Done, Json, Path, Query, parse_json};
pub use limit::{Limiter, Limits, Rate};
pub use outlet::{Inbox, Outlet};
