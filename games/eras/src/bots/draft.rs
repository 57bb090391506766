//! The draft: where to place.

use super::Mind;
use crate::notation::Move;
use crate::rules::sets_in;
use crate::wire::Territory;

impl Mind<'_> {
    pub fn draft(&mut self) -> Option<Move> {
        self.spend().or_else(|| self.draft_ability()).or_else(|| self.trade()).or_else(|| self.place())
    }

    /// The bot's territories at which units are of use.
    pub fn fronts(&self) -> Vec<Territory> {
        let owned = self.at.state.owned(self.at.mover());
        owned.filter(|&territory| self.at.is_border(territory)).collect()
    }

    /// What so many more units on a territory add, with the attacks that they make possible.
    pub fn gain(&mut self, territory: Territory, units: u32) -> f32 {
        let world = &mut self.world;
        let still = world.value();
        // Much of what the stack could do already would be done by another, or is done twice in the sum of all plans.
        let already = *self.outlooks[territory].get_or_insert_with(|| self.planner.outlook(world, territory)) - still;
        let reinforced = world.with_units(territory, world.units(territory) + units);
        let outlook = world.trying([reinforced], |world| self.planner.outlook(world, territory));
        outlook - still - 0.65 * already
    }

    fn place(&mut self) -> Option<Move> {
        let whole: i32 = self.at.state.turn.pool_sources.iter().map(|share| share.n).sum();
        let part = (whole as u32).div_ceil(3).max(2);
        let mut sites: Vec<_> = self.fronts().into_iter().filter(|&site| self.at.room(site) > 0).collect();
        if sites.is_empty() {
            sites = self.at.state.owned(self.at.mover()).filter(|&site| self.at.room(site) > 0).collect();
        }
        let mut weighed = Vec::new();
        for site in sites {
            let room = self.at.room(site);
            let smaller = (self.style.measures && part < room).then_some(part);
            for units in [room].into_iter().chain(smaller) {
                weighed.push((Move::Place(site, units), self.placing(site, units)));
            }
        }
        self.best_of(weighed).map(|(mv, _)| mv)
    }

    /// What a placement gains beyond its units, as if the rest of the pool did as well: with a little less credit for
    /// what is not yet shown.
    pub fn placing(&mut self, site: Territory, units: u32) -> f32 {
        let (times, bonus) = (self.at.state.turn.pool as f32 / units as f32, self.gain(site, units) - units as f32);
        bonus * if bonus > 0.0 { times.powf(0.6) } else { times }
    }

    /// At once: keeping sets while they grow in value wins no more games.
    fn trade(&self) -> Option<Move> {
        sets_in(&self.at.player().cards).first().map(|&set| Move::Trade(set))
    }
}
