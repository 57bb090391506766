//! What a seat remembers of a hand, and the deals that it can imagine from that.

use parlor_cards::{Card, CardSet, Holder, Trick, deal_unseen};
use parlor_rules::Seat;
use rand::Rng;

use crate::SEATS;
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::options::Options;
use crate::state::State;
use crate::trumps::Trumps;
use crate::view::{Event, View};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    trumps: Option<Trumps>,
    lead: Option<Card>,
    /// The cards that each seat has played.
    pub(crate) played: [CardSet; 4],
    /// The suits that each seat has failed to follow.
    pub(crate) voids: [CardSet; 4],
    /// The hand's moves in order; none for the discard, which only the dealer's view shows.
    pub(crate) history: Vec<Option<Move>>,
}

impl Memory {
    pub(crate) fn learn(&mut self, seen: &Event) {
        match *seen {
            Event::Dealt { .. } => *self = Self::default(),
            Event::Passed { .. } => self.history.push(Some(Move::Pass)),
            Event::Called { trump, .. } => {
                self.trumps = Some(Trumps(trump));
                self.history.push(Some(Move::Call(trump)));
            }
            Event::Declared { alone, .. } => self.history.push(Some(if alone { Move::Alone } else { Move::Partner })),
            Event::Discarded { .. } => self.history.push(None),
            Event::Played { seat, card } => {
                self.history.push(Some(Move::Play(card)));
                self.played[seat.index()] |= CardSet::one(card);
                let led = self.trumps.expect("trumps are named before play").following(*self.lead.get_or_insert(card));
                if !led.contains(card) {
                    self.voids[seat.index()] |= led;
                }
            }
            Event::TrickTaken { .. } => self.lead = None,
            _ => {}
        }
    }

    pub(crate) fn imagine(&self, me: Seat, view: &View, options: &Options, rng: &mut impl Rng) -> State {
        let played = self.played.into_iter().fold(CardSet::EMPTY, |all, cards| all | cards);
        let dealer = view.dealer.index();
        let mut known = [CardSet::EMPTY; 4];
        known[me.index()] = view.cards.iter().collect();

        // Another dealer is taken to have kept the upcard, until its play shows that it has not.
        let mut discard = view.discard;
        if view.upcard_taken && me != view.dealer && !played.contains(view.upcard) {
            if view.seats[dealer].cards == 0 || self.voids[dealer].contains(view.upcard) {
                discard = Some(view.upcard);
            } else {
                known[dealer] = CardSet::one(view.upcard);
            }
        }

        let unseen = (options.deck() - played - known[me.index()] - discard.into_iter().collect()).without(view.upcard);
        let mut holders = [Holder::default(); 5];
        for (seat, holder) in holders.iter_mut().take(SEATS.into()).enumerate() {
            *holder = Holder { needs: view.seats[seat].cards - known[seat].len(), barred: self.voids[seat] };
        }
        holders[4].needs = unseen.len() - holders.iter().map(|holder| holder.needs).sum::<usize>();
        let [dealt @ .., kitty] = deal_unseen(unseen, holders, rng);
        if view.upcard_taken && view.phase != Phase::Discarding {
            discard = discard.or_else(|| kitty.random(rng));
        }

        let hand = Hand {
            phase: view.phase,
            dealer: view.dealer,
            turn: me,
            held: std::array::from_fn(|seat| known[seat] | dealt[seat]),
            upcard: view.upcard,
            passes: view.passes,
            call: view.call,
            discard,
            out: Seat::all(SEATS).filter(|seat| view.seats[seat.index()].out).collect(),
            trick: view.trick.as_slice().into(),
            last_trick: view.last_trick.as_ref().map_or(Trick::EMPTY, |trick| trick.cards.as_slice().into()),
            tricks: view.seats.map(|seat| seat.tricks),
            played,
        };
        let sheet = view.sheet.as_slice().into();
        State { dealt: view.hand, hand, redeal: view.redeal, sheet, totals: view.totals, over: false }
    }
}
