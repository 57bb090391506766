//! The whole truth of a game, and how a move changes it. It is `Copy` and never allocates, for the sake of search.

use std::cmp::Reverse;

use parlor_rules::{Outcome, Seat, Sink};
use serde::Serialize;
use ts_rs::TS;

use crate::deal::Deal;
use crate::notation::Move;
use crate::pieces::{CARDS, Card, CardSet, Noble, NobleSet, TIER_RANGES};
use crate::tokens::{Gem, Tokens};
use crate::view::{Event, NobleFace};
use crate::{MOST_SEATS, NOBLE_POINTS, RESERVE_LIMIT, SLOTS, TARGET, TIERS, TOKEN_LIMIT};

const GOLD_IN_BANK: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Dealing,
    /// The seat is to take, reserve, buy or pass.
    Acting,
    /// It holds too many tokens.
    Returning,
    /// It qualifies for several nobles.
    Choosing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reserved {
    pub card: Card,
    /// Taken from a deck, so that only its holder has seen it.
    pub blind: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    pub tokens: Tokens,
    pub bonuses: Tokens,
    pub score: u8,
    pub bought: CardSet,
    pub nobles: NobleSet,
    /// A card keeps its place until it is bought.
    pub reserved: [Option<Reserved>; RESERVE_LIMIT],
}

impl Player {
    /// The printed cost less the bonuses.
    #[inline]
    pub fn owed(&self, card: Card) -> Tokens {
        card.face().cost.less(self.bonuses)
    }

    /// The payment that spends the least gold, if the card can be paid for at all.
    #[inline]
    pub fn cheapest_payment(&self, card: Card) -> Option<Tokens> {
        let owed = self.owed(card);
        let lacking = owed.less(self.tokens);
        (lacking.total() <= self.tokens.gold()).then(|| owed - lacking + Tokens::of(Gem::Gold, lacking.total()))
    }

    #[inline]
    pub fn reserved_cards(&self) -> impl Iterator<Item = Card> {
        self.reserved.iter().flatten().map(|held| held.card)
    }

    #[inline]
    pub fn may_reserve(&self) -> bool {
        self.reserved.contains(&None)
    }

    #[inline]
    pub fn excess(&self) -> u8 {
        self.tokens.total().saturating_sub(TOKEN_LIMIT)
    }

    /// What standings are ordered by, greatest first.
    #[inline]
    pub fn merit(&self) -> (u8, Reverse<u8>) {
        (self.score, Reverse(self.bonuses.total()))
    }
}

/// The three face-down piles, each with its top card last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decks {
    cards: [Card; CARDS],
    pub sizes: [u8; TIERS],
}

impl Decks {
    pub fn empty() -> Self {
        Self { cards: [Card::default(); CARDS], sizes: [0; TIERS] }
    }

    pub fn put_on_top(&mut self, card: Card) {
        let tier = card.tier();
        self.cards[TIER_RANGES[tier].start + usize::from(self.sizes[tier])] = card;
        self.sizes[tier] += 1;
    }

    /// Brings up the card that lies so many places down, or in a shorter deck some other.
    #[inline]
    pub fn cut(&mut self, tier: usize, places: usize) {
        if let size @ 1.. = usize::from(self.sizes[tier]) {
            let top = TIER_RANGES[tier].start + size - 1;
            self.cards.swap(top, top - places % size);
        }
    }

    #[inline]
    pub fn draw(&mut self, tier: usize) -> Option<Card> {
        self.sizes[tier] = self.sizes[tier].checked_sub(1)?;
        Some(self.cards[TIER_RANGES[tier].start + usize::from(self.sizes[tier])])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub phase: Phase,
    pub seats: u8,
    pub first: Seat,
    pub mover: Seat,
    /// Completed turns, of all seats together.
    pub turns: u32,
    /// How many turns in a row were passes.
    pub passes: u8,
    pub final_round: bool,
    pub bank: Tokens,
    pub market: [[Option<Card>; SLOTS]; TIERS],
    pub decks: Decks,
    pub nobles: NobleSet,
    pub players: [Player; MOST_SEATS],
}

impl State {
    pub fn new(seats: u8) -> Self {
        let of_each = [4, 5, 7][usize::from(seats) - 2];
        let gold = Tokens::of(Gem::Gold, GOLD_IN_BANK);
        Self {
            phase: Phase::Dealing,
            seats,
            first: Seat::default(),
            mover: Seat::default(),
            turns: 0,
            passes: 0,
            final_round: false,
            bank: Gem::COLOURS.iter().fold(gold, |bank, &gem| bank + Tokens::of(gem, of_each)),
            market: Default::default(),
            decks: Decks::empty(),
            nobles: NobleSet::default(),
            players: Default::default(),
        }
    }

    pub fn deal(&mut self, deal: &Deal, events: &mut impl Sink<Event>) {
        deal.decks.iter().flatten().rev().for_each(|&card| self.decks.put_on_top(card));
        self.market = std::array::from_fn(|tier| std::array::from_fn(|_| self.decks.draw(tier)));
        self.nobles = deal.nobles.iter().copied().collect();
        (self.first, self.mover, self.phase) = (deal.first, deal.first, Phase::Acting);
        events.public(|| Event::Dealt { first: deal.first });
    }

    #[inline]
    pub fn seated(&self) -> &[Player] {
        &self.players[..self.seats.into()]
    }

    /// The seat that is to move.
    #[inline]
    pub fn player(&self) -> &Player {
        &self.players[self.mover.index()]
    }

    #[inline]
    fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.mover.index()]
    }

    #[inline]
    pub fn face_up(&self) -> impl Iterator<Item = Card> {
        self.market.as_flattened().iter().flatten().copied()
    }

    #[inline]
    pub fn slot_of(&self, card: Card) -> Option<usize> {
        self.market[card.tier()].iter().position(|&slot| slot == Some(card))
    }

    /// The nobles for which the mover qualifies.
    #[inline]
    pub fn suitors(&self) -> NobleSet {
        self.nobles.iter().filter(|noble| self.player().bonuses.covers(noble.needs())).collect()
    }

    /// The gold that comes with a reserve: one, if the bank has any.
    #[inline]
    pub fn gold_for_reserve(&self) -> Tokens {
        Tokens::of(Gem::Gold, self.bank.gold().min(1))
    }

    pub fn outcome(&self) -> Outcome {
        let scores = self.seated().iter().map(|player| player.score.into()).collect();
        Outcome::ranked(scores, |seat| self.players[seat.index()].merit())
    }

    pub fn winners(&self) -> Vec<Seat> {
        if self.phase == Phase::Over { self.outcome().winners() } else { Vec::new() }
    }

    /// Plays a legal move.
    pub fn play(&mut self, mv: Move, events: &mut impl Sink<Event>) {
        let seat = self.mover;
        if self.phase == Phase::Acting {
            self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        }
        match mv {
            Move::Take(tokens) => {
                self.withdraw(tokens);
                events.public(|| Event::Took { seat, tokens });
            }
            Move::Reserve(card) => self.reserve(Reserved { card, blind: false }, events),
            Move::ReserveBlind(tier) => {
                let card = self.decks.draw(tier.into()).expect("a blind reserve needs a deck");
                self.reserve(Reserved { card, blind: true }, events);
            }
            Move::Buy(card, paid) => self.buy(card, paid, events),
            Move::Pass => events.public(|| Event::Passed { seat }),
            Move::Return(tokens) => {
                self.deposit(tokens);
                events.public(|| Event::Returned { seat, tokens });
            }
            Move::Noble(noble) => return self.end_turn(Some(noble), events),
        }
        if self.player().excess() > 0 {
            self.phase = Phase::Returning;
            return;
        }
        match self.suitors() {
            suitors if suitors.len() > 1 => self.phase = Phase::Choosing,
            suitors => self.end_turn(suitors.iter().next(), events),
        }
    }

    fn withdraw(&mut self, tokens: Tokens) {
        self.bank -= tokens;
        self.player_mut().tokens += tokens;
    }

    fn deposit(&mut self, tokens: Tokens) {
        self.player_mut().tokens -= tokens;
        self.bank += tokens;
    }

    fn reserve(&mut self, held: Reserved, events: &mut impl Sink<Event>) {
        let (seat, card, gold) = (self.mover, held.card, self.gold_for_reserve());
        let place = self.player().reserved.iter().position(Option::is_none).expect("a reserve needs a free place");
        let slot = self.slot_of(card);
        self.player_mut().reserved[place] = Some(held);
        self.withdraw(gold);
        let told =
            |card| Event::Reserved { seat, tier: held.card.face().tier, card, slot, place, gold: gold.gold() > 0 };
        if held.blind {
            events.private(seat, || told(Some(*card.face())));
            events.others(seat, || told(None));
        } else {
            events.public(|| told(Some(*card.face())));
        }
        self.refill(card.tier(), slot, events);
    }

    fn buy(&mut self, card: Card, paid: Tokens, events: &mut impl Sink<Event>) {
        let (seat, face, slot) = (self.mover, card.face(), self.slot_of(card));
        self.deposit(paid);
        let player = self.player_mut();
        let place = player.reserved.iter().position(|held| held.is_some_and(|held| held.card == card));
        if let Some(place) = place {
            player.reserved[place] = None;
        }
        player.bought.set(card, true);
        player.bonuses += Tokens::one(face.bonus);
        player.score += face.points;
        events.public(|| Event::Bought { seat, card: *face, paid, slot, place });
        self.refill(card.tier(), slot, events);
    }

    fn refill(&mut self, tier: usize, emptied: Option<usize>, events: &mut impl Sink<Event>) {
        let Some(slot) = emptied else { return };
        self.market[tier][slot] = self.decks.draw(tier);
        if let Some(card) = self.market[tier][slot] {
            events.public(|| Event::Revealed { card: *card.face(), slot });
        }
    }

    fn end_turn(&mut self, visitor: Option<Noble>, events: &mut impl Sink<Event>) {
        let seat = self.mover;
        if let Some(noble) = visitor {
            self.nobles.set(noble, false);
            self.player_mut().nobles.set(noble, true);
            self.player_mut().score += NOBLE_POINTS;
            events.public(|| Event::Visited { seat, noble: NobleFace::of(noble) });
        }
        let first_to_target = !self.final_round && self.player().score >= TARGET;
        self.final_round |= first_to_target;
        self.turns += 1;
        self.mover = seat.plus(1, self.seats);
        let finished = self.final_round && self.mover == self.first;
        if finished || self.passes == self.seats {
            self.phase = Phase::Over;
            events.public(|| Event::GameOver { winners: self.winners(), stalemate: !finished });
        } else {
            self.phase = Phase::Acting;
            if first_to_target {
                events.public(|| Event::FinalRound { seat });
            }
        }
    }
}
