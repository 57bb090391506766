//! The bots.

mod baseline;

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Effort, Level};

use crate::Eras;
use crate::notation::Move;

impl Bots for Eras {
    fn budget(_level: Level) -> Budget {
        Budget::millis(20)
    }

    fn think(seat: &Perspective<Self>, _level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        Self::baseline(seat, effort, rng)
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, _rng: &mut BotRng) -> Advice<Move> {
        effort.spend(1);
        Advice::only(baseline::choose(seat.game.at(&seat.game.as_seen(&seat.view))))
    }
}
