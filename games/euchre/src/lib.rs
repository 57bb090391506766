//! Euchre: two partnerships bid to name trumps, and the side that names them must take three tricks of five.

mod bots;
mod deal;
mod feats;
mod game;
mod hand;
mod memory;
mod notation;
mod options;
mod scoring;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod trumps;
mod view;

pub use game::Euchre;
use parlor_rules::Seat;

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Euchre>()
        .with(&bots::LEARNER)
        .with(solo::lesson())
        .with(solo::daily())
        .with(parlor_feats::Feats::of::<Euchre>())
}

const SEATS: u8 = 4;
const HAND_SIZE: usize = 5;

const fn left_of(seat: Seat) -> Seat {
    seat.plus(1, SEATS)
}

const fn partner_of(seat: Seat) -> Seat {
    seat.plus(2, SEATS)
}

/// Seats 0 and 2 are team 0.
const fn team_of(seat: Seat) -> usize {
    seat.index() % 2
}
