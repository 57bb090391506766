//! A player that looks at the whole table: how long the hole will last, who is ahead, and what a discard gives away.
//!
//! Its weights, and those of the outlook, were fitted by play against itself at a table of two.

use arrayvec::ArrayVec;
use parlor_rules::Seat;

use super::outlook::{FACE_DOWN, FARTHEST, Kind, Layout, Outlook, face_down, kind, layout};
use crate::hole::{Hole, Phase};
use crate::notation::{Move, Source};
use crate::options::Options;
use crate::{BySeat, POSITIONS};

/// After this many rounds a bot grows ever keener to turn cards up, so that no hole drags on.
const PATIENT_ROUNDS: u32 = 12;
const IMPATIENCE_PER_ROUND: f32 = 1.5;

/// What a seat that watches only its own grid takes to be left of any hole.
const USUAL_TURNS: usize = 2;
/// What a draw from the stock gains on average: a discard is a gift only if it gains more.
const STOCK_GAIN: f32 = 1.8;
/// How much of a gift to the next seat counts against the giver.
const GIFT_WEIGHT: f32 = 0.55;
/// Going out must be this many points better than playing on, and the penalty weighs this much more than it costs.
const RELUCTANCE: f32 = 1.0;
const PENALTY_WEIGHT: f32 = 1.6;
/// The range of a score about its mean after a last turn, and what each face-down card adds to that.
const SPREAD: f32 = 9.5;
const SPREAD_PER_CARD: f32 = 8.0;

/// How much of the table a plan takes in. Any plan reckons with the penalty for going out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Regard {
    OwnGrid,
    WholeTable,
}

/// The points that a bot would give to turn a card up, after so many turns of a hole.
pub(super) fn impatience(turns: u32, seats: u8) -> f32 {
    (turns / u32::from(seats)).saturating_sub(PATIENT_ROUNDS) as f32 * IMPATIENCE_PER_ROUND
}

/// Legal moves with their costs, in points lost against the average opponent.
pub(super) type Costs = ArrayVec<(Move, f32), { POSITIONS + 1 }>;

/// One seat's reckoning of one position.
pub(super) struct Planner<'a> {
    hole: &'a Hole,
    seat: Seat,
    options: &'a Options,
    outlook: &'a Outlook,
    own: Layout,
    /// The other grids, starting with that of the seat that plays next.
    others: BySeat<Layout>,
    /// How many more turns the others are likely to allow this seat.
    turns: usize,
    /// What the others would gain on average in those turns, but not if this seat went out now.
    lost_by_going_out: f32,
    /// What the next seat expects to score after drawing from the stock, if it has a turn to come.
    next_after_stock: Option<f32>,
}

impl<'a> Planner<'a> {
    pub fn new(hole: &'a Hole, seat: Seat, options: &'a Options, outlook: &'a Outlook, regard: Regard) -> Self {
        let seats = hole.seats();
        let others: BySeat<_> = (1..seats).map(|steps| layout(&hole.grids[seat.plus(steps, seats).index()])).collect();
        let nearest_out = others.iter().map(face_down).min().unwrap_or(POSITIONS);
        let turns = match (hole.out, regard) {
            (Some(_), _) => 0,
            (None, Regard::OwnGrid) => USUAL_TURNS,
            (None, Regard::WholeTable) => (1 + 2 * nearest_out).min(FARTHEST),
        };
        let watchful = regard == Regard::WholeTable;
        let last_turns = usize::from(options.last_turns);
        let gains = others.iter().map(|other| outlook.score(other, last_turns) - outlook.score(other, turns));
        let next_plays = hole.out != Some(seat.plus(1, seats));
        Self {
            hole,
            seat,
            options,
            outlook,
            own: layout(&hole.grids[seat.index()]),
            lost_by_going_out: if watchful { gains.sum::<f32>() / others.len() as f32 } else { 0.0 },
            next_after_stock: (watchful && next_plays)
                .then(|| outlook.score(&others[0], turns.saturating_sub(1)) - STOCK_GAIN),
            others,
            turns,
        }
    }

    pub fn costs(&self) -> Costs {
        let mut costs = Costs::new();
        self.hole.moves(self.seat, self.options, |mv| costs.push((mv, self.cost(mv))));
        costs
    }

    fn cost(&self, mv: Move) -> f32 {
        match (self.hole.phase, mv) {
            (Phase::Placing { card, .. }, Move::Swap(position)) => {
                self.keeping(kind(card), position) + self.gift(self.own[position])
            }
            (Phase::Placing { card, .. }, Move::Toss) => self.after_toss() + self.gift(kind(card)),
            (_, Move::Draw(source)) => self.after_draw(source),
            (_, Move::Flip(position)) => self.after_flip(position),
            (_, Move::Swap(_) | Move::Toss) => unreachable!("only a drawn card can be played"),
        }
    }

    fn after_draw(&self, source: Source) -> f32 {
        let gifts = self.own.map(|kind| self.gift(kind));
        let best_swap = |drawn: Kind| {
            (0..POSITIONS).map(|position| self.keeping(drawn, position) + gifts[position]).fold(f32::MAX, f32::min)
        };
        match self.hole.discards.last() {
            Some(&top) if source == Source::Discard => best_swap(kind(top)),
            _ => {
                let tossed = self.after_toss();
                self.outlook.average(|drawn| best_swap(drawn).min(tossed + self.gift(drawn)))
            }
        }
    }

    fn after_toss(&self) -> f32 {
        if !self.options.flip_after_toss {
            return self.standing(&self.own);
        }
        let flips = (0..POSITIONS).filter(|&position| self.own[position] == FACE_DOWN);
        flips.map(|position| self.after_flip(position)).fold(f32::MAX, f32::min)
    }

    fn after_flip(&self, position: usize) -> f32 {
        self.outlook.average(|turned_up| self.keeping(turned_up, position))
    }

    fn keeping(&self, kind: Kind, position: usize) -> f32 {
        let mut own = self.own;
        own[position] = kind;
        self.standing(&own)
    }

    /// The cost of ending the turn with this grid.
    fn standing(&self, own: &Layout) -> f32 {
        if self.hole.out.is_some() {
            return self.outlook.score(own, 0);
        }
        let impatience = impatience(self.hole.turns, self.hole.seats());
        match face_down(own) {
            0 => {
                let score = self.outlook.score(own, 0);
                let risk = self.options.out_penalty as f32 * self.chance_of_penalty(score);
                score + PENALTY_WEIGHT * risk + RELUCTANCE - self.lost_by_going_out
            }
            left => self.outlook.score(own, self.turns) + impatience * left as f32,
        }
    }

    /// Each other score is taken to lie evenly about its mean, the more widely the more of its cards are unknown.
    fn chance_of_penalty(&self, score: f32) -> f32 {
        let stays_above = |other: &Layout| {
            let margin = self.outlook.score(other, usize::from(self.options.last_turns)) - score - 0.5;
            (0.5 + margin / (SPREAD + SPREAD_PER_CARD * face_down(other) as f32)).clamp(0.0, 1.0)
        };
        1.0 - self.others.iter().map(stays_above).product::<f32>()
    }

    /// What a discard is worth to the next seat, beyond a draw from the stock.
    fn gift(&self, discarded: Kind) -> f32 {
        let Some(after_stock) = self.next_after_stock.filter(|_| discarded != FACE_DOWN) else { return 0.0 };
        let share = GIFT_WEIGHT / self.others.len() as f32;
        let taken = (0..POSITIONS).map(|position| {
            let mut next = self.others[0];
            next[position] = discarded;
            self.outlook.score(&next, self.turns.saturating_sub(1))
        });
        share * (after_stock - taken.fold(f32::MAX, f32::min)).max(0.0)
    }
}
