use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Play, Seat, Viewer};
use serde_json::json;

use crate::Snell;
use crate::state::State;

impl Kit for Snell {
    const HIDES: bool = false;

    fn cases() -> Vec<Case> {
        let classic = ["classic", "imhotep", "dynasty"].map(|setup| json!({"variant": "classic", "setup": setup}));
        classic
            .into_iter()
            .map(|options| Case::new(2, options))
            .chain([Case { games: 8, ..Case::new(2, json!({})) }])
            .collect()
    }

    /// Nothing is hidden, so there is nothing to deal otherwise.
    fn redeal(&self, _: &mut [Entry<Self>], _: &State, _: Viewer, _: &mut KitRng) {}

    fn assert_remembered(&self, play: &Play<Self>, _: Seat, imagined: &State) {
        assert_eq!(imagined, play.state());
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Snell>();
}
