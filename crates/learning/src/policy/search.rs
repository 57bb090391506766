//! Plays each move out in imagined deals, chosen by how well they explain the play so far.

use arrayvec::ArrayVec;
use parlor_search::{Advice, BotRng, Candidate, Effort, Reason};

use super::{Round, best, draw, play_out, values};
use crate::Net;

/// The most deals from which one is chosen.
const WIDEST_CHOICE: usize = 32;
/// The net's own opinion of a move counts as much as this many deals, so that a short search cannot overrule it by luck.
const OPINION: f32 = 60.0;
/// After each so many deals, moves that are this many standard errors behind the best are dropped.
const STRIDE: u32 = 64;
const HOPELESS: f32 = 3.5;

/// What a seat believes of a hand.
pub trait Belief {
    type Round: Round;
    /// Each deal that is played out is drawn from among this many, by their likelihood.
    const CHOICE: usize;

    /// A deal that agrees with all that the seat has seen, as it stands now.
    fn imagine(&self, rng: &mut BotRng) -> Self::Round;
    /// How likely the others were to play as they did, with those cards.
    fn likelihood(&self, net: &Net, round: &Self::Round, rng: &mut BotRng) -> f32;
    /// What a finished hand is worth to the seat, in about the units of its payoff.
    fn worth(&self, round: &Self::Round) -> f32;
}

/// One move's results, each less that of the net's favourite in the same deal.
struct Trial<M> {
    mv: M,
    opinion: f32,
    deals: u32,
    sum: f32,
    squares: f32,
    open: bool,
}

impl<M> Trial<M> {
    fn lead(&self) -> f32 {
        (self.sum + OPINION * self.opinion) / (self.deals as f32 + OPINION)
    }

    fn variance(&self) -> f32 {
        let deals = self.deals as f32;
        (self.squares / deals - (self.sum / deals).powi(2)).max(0.0) / deals
    }
}

/// Ranks `moves` by their mean worth. A node is one playout. It stops early once one move is clearly best.
pub fn search<B: Belief>(
    net: &Net,
    belief: &B,
    moves: &[<B::Round as Round>::Move],
    effort: &mut Effort,
    rng: &mut BotRng,
) -> Advice<<B::Round as Round>::Move> {
    let opinions = values(net, &belief.imagine(rng), moves);
    let favourite = best(&opinions);
    let trial = |(&mv, opinion)| Trial { mv, opinion, deals: 0, sum: 0.0, squares: 0.0, open: true };
    let mut trials: Vec<_> = moves.iter().zip(opinions.iter().map(|o| o - opinions[favourite])).map(trial).collect();
    if !effort.allows(moves.len() as u64) {
        effort.spend(1);
        let judged = trials.iter().map(|trial| Candidate { mv: trial.mv, visits: 0, value: trial.opinion });
        return Advice::best_of(judged.collect());
    }

    let most = effort.tuning().deals.map_or(u32::MAX, |deals| deals.get());
    let (mut deals, mut total) = (0, 0.0_f64);
    while deals == 0 || (deals < most && !effort.exhausted()) {
        let round = likely_deal(net, belief, rng);
        let mut worth = |mv| {
            let mut next = round;
            next.play(mv);
            effort.spend(1);
            belief.worth(&play_out(net, next))
        };
        let standard = worth(moves[favourite]);
        for (place, trial) in trials.iter_mut().enumerate().filter(|(place, trial)| trial.open || *place == favourite) {
            let lead = if place == favourite { 0.0 } else { worth(trial.mv) - standard };
            (trial.deals, trial.sum, trial.squares) = (trial.deals + 1, trial.sum + lead, trial.squares + lead * lead);
        }
        (deals, total) = (deals + 1, total + f64::from(standard));
        if deals % STRIDE == 0 && drop_hopeless(&mut trials, deals) == 1 && deals >= 4 * STRIDE {
            break;
        }
    }
    let standard = (total / f64::from(deals)) as f32;
    let weighed =
        |trial: &Trial<_>| Candidate { mv: trial.mv, visits: trial.deals.into(), value: standard + trial.lead() };
    Advice::best_of(trials.iter().map(weighed).collect()).because(Reason::Playouts)
}

fn likely_deal<B: Belief>(net: &Net, belief: &B, rng: &mut BotRng) -> B::Round {
    let rounds: ArrayVec<_, WIDEST_CHOICE> = (0..B::CHOICE).map(|_| belief.imagine(rng)).collect();
    let weights: ArrayVec<_, WIDEST_CHOICE> = rounds.iter().map(|round| belief.likelihood(net, round, rng)).collect();
    rounds[draw(&weights, rng)]
}

/// Returns how many moves are still open.
fn drop_hopeless<M>(trials: &mut [Trial<M>], deals: u32) -> usize {
    let open = trials.iter().filter(|trial| trial.open);
    let leader = open.max_by(|a, b| a.lead().total_cmp(&b.lead())).expect("the best move stays open");
    let (lead, variance) = (leader.lead(), leader.variance());
    // Where many deals have shown no difference at all, the net's opinion decides.
    let floor = if deals >= 4 * STRIDE { 0.0 } else { 1.0 / deals as f32 };
    for trial in trials.iter_mut().filter(|trial| trial.open) {
        trial.open = lead - trial.lead() <= HOPELESS * (variance + trial.variance() + floor).sqrt();
    }
    trials.iter().filter(|trial| trial.open).count()
}
