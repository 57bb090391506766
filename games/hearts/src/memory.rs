//! What a seat has learnt about the others' cards, and the deals that agree with it.

use parlor_cards::{Card, CardSet, Holder, Played, Trick, deal_unseen};
use parlor_rules::Seat;
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::hand::{Hand, breaks_hearts};
use crate::options::Options;
use crate::state::{Phase, State};
use crate::view::{Event, View};
use crate::{HAND_SIZE, HEARTS, PASS_SIZE, PENALTY_CARDS, SEATS, TWO_OF_CLUBS};

/// Knowledge of the hand in play; each deal starts it afresh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The cards that each seat has shown that it cannot hold.
    barred: [CardSet; 4],
    /// Every card played, in order.
    pub(crate) history: Vec<Played>,
    taken: [CardSet; 4],
    on_table: CardSet,
    lead: Option<Card>,
    hearts_broken: bool,
    /// The seat that led first, and so holds the two of clubs until it is played.
    opener: Option<Seat>,
}

impl Memory {
    pub(crate) fn learn(&mut self, event: &Event, options: &Options) {
        match *event {
            Event::Dealt { .. } => *self = Self { hearts_broken: !options.must_break_hearts, ..Self::default() },
            Event::PlayBegins { leader } => self.opener = Some(leader),
            Event::Played { seat, card } => {
                let lacking = self.lacking(card, options);
                self.barred[seat.index()] |= lacking;
                self.history.push(Played { seat, card });
                self.on_table = self.on_table.with(card);
                self.lead.get_or_insert(card);
                self.hearts_broken |= breaks_hearts(card, options);
            }
            Event::TrickTaken { seat, .. } => {
                self.taken[seat.index()] |= std::mem::take(&mut self.on_table);
                self.lead = None;
            }
            _ => {}
        }
    }

    /// The cards whose holder would not have been allowed to play this one now.
    fn lacking(&self, card: Card, options: &Options) -> CardSet {
        let first_trick = self.taken == [CardSet::EMPTY; 4];
        match self.lead {
            None if self.hearts_broken || !HEARTS.contains(card) => CardSet::EMPTY,
            None if options.can_lead_hearts_instead_of_qs => CardSet::DECK - PENALTY_CARDS,
            None => CardSet::DECK - HEARTS,
            Some(lead) if lead.suit() == card.suit() => CardSet::EMPTY,
            Some(_) if first_trick && options.no_pts_on_first_trick && PENALTY_CARDS.contains(card) => {
                CardSet::DECK - PENALTY_CARDS
            }
            Some(lead) => CardSet::suit(lead.suit()),
        }
    }

    pub(crate) fn imagine(&self, me: Seat, view: &View, rng: &mut impl Rng) -> State {
        let played: CardSet = self.taken.into_iter().flatten().chain(self.on_table).collect();
        let passing = view.phase == Phase::Passing;
        let mut passes = [CardSet::EMPTY; 4];
        passes[view.direction.giver(me).index()] = view.received.iter().collect();
        passes[me.index()] = view.passed.iter().collect();

        let mut held = [CardSet::EMPTY; 4];
        held[me.index()] = view.cards.iter().collect();
        if !passing {
            held[view.direction.receiver(me).index()] |= passes[me.index()] - played;
        }
        if let Some(opener) = self.opener {
            held[opener.index()] |= CardSet::one(TWO_OF_CLUBS) - played;
        }
        let unseen = CardSet::DECK - played - passes[me.index()] - held.into_iter().flatten().collect();
        let holders: [Holder; 4] = std::array::from_fn(|seat| {
            let size = if passing { HAND_SIZE } else { view.seats[seat].cards };
            Holder { needs: if seat == me.index() { 0 } else { size - held[seat].len() }, barred: self.barred[seat] }
        });
        for (held, dealt) in held.iter_mut().zip(deal_unseen(unseen, holders, rng)) {
            *held |= dealt;
        }
        for seat in Seat::all(SEATS).map(Seat::index).filter(|&seat| passing && !view.seats[seat].passing) {
            passes[seat] = held[seat].iter().sample(rng, PASS_SIZE).into_iter().collect();
            held[seat] -= passes[seat];
        }

        State {
            phase: view.phase,
            dealt: view.hand,
            hand: Hand {
                held,
                taken: self.taken,
                trick: view.trick.as_slice().into(),
                turn: view.turn.unwrap_or(me),
                hearts_broken: view.hearts_broken,
            },
            passes,
            last_trick: view.last_trick.as_ref().map_or(Trick::EMPTY, |trick| trick.cards.as_slice().into()),
            sheet: view.sheet.as_slice().into(),
            totals: view.seats.map(|seat| seat.total),
        }
    }
}
