use parlor_accounts::Accounts;
use parlor_base::{Bus, Clock, Limits};
use parlor_search::Catalog;
use parlor_store::Store;
use parlor_tables::Tables;

use crate::Community;

/// What a feature that builds on the community is started with.
#[derive(Clone)]
pub struct Platform {
    pub catalog: Catalog,
    pub store: Store,
    pub accounts: Accounts,
    pub tables: Tables,
    pub community: Community,
    pub bus: Bus,
    pub clock: Clock,
    pub limits: Limits,
}
