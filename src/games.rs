//! The games that this binary offers, in the order in which the site shows them.

use parlor_search::{Catalog, Title};

pub fn catalog() -> Catalog {
    Catalog::new(titles())
}

#[rustfmt::skip]
pub fn titles() -> Vec<Title> {
    vec![
        parlor_gems::title(),
        parlor_hearts::title(),
        parlor_euchre::title(),
        parlor_golf::title(),
        parlor_snell::title(),
        parlor_eras::title(),
    ]
}
