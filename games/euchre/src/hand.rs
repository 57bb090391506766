//! One hand, from the first bid to the last trick. It is small and `Copy`, as bots play it out many thousands of times.

use parlor_cards::{Card, CardSet, Suit, Trick};
use parlor_rules::{Refusal, Seat, SeatSet, Sink};
use serde::Serialize;
use ts_rs::TS;

use crate::deal::Deal;
use crate::notation::Move;
use crate::options::Options;
use crate::trumps::Trumps;
use crate::view::Event;
use crate::{SEATS, left_of, partner_of, team_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Bidding,
    /// The maker chooses whether to play alone.
    Declaring,
    Discarding,
    /// A defender chooses whether to play alone.
    Defending,
    Playing,
    /// The hand is over, and still on the table.
    Scored,
}

/// The bid that named trumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Call {
    pub maker: Seat,
    pub trump: Suit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub phase: Phase,
    pub dealer: Seat,
    pub turn: Seat,
    pub held: [CardSet; 4],
    pub upcard: Card,
    /// How many bids have been passes; the fifth bid opens round two.
    pub passes: u8,
    pub call: Option<Call>,
    pub discard: Option<Card>,
    /// The partners of those who play alone.
    pub out: SeatSet,
    pub trick: Trick,
    pub last_trick: Trick,
    pub tricks: [u8; 4],
    /// Every card played, the trick on the table included.
    pub played: CardSet,
}

impl Hand {
    pub fn new(deal: &Deal) -> Self {
        Self {
            phase: Phase::Bidding,
            dealer: deal.dealer,
            turn: left_of(deal.dealer),
            held: deal.hands,
            upcard: deal.upcard,
            passes: 0,
            call: None,
            discard: None,
            out: SeatSet::EMPTY,
            trick: Trick::EMPTY,
            last_trick: Trick::EMPTY,
            tricks: [0; 4],
            played: CardSet::EMPTY,
        }
    }

    #[inline]
    pub const fn in_round_one(&self) -> bool {
        self.passes < SEATS
    }

    /// Until a call, the upcard's suit stands in.
    #[inline]
    pub fn trumps(&self) -> Trumps {
        Trumps(self.call.map_or(self.upcard.suit(), |call| call.trump))
    }

    #[inline]
    pub fn upcard_taken(&self) -> bool {
        self.phase == Phase::Discarding || self.discard.is_some()
    }

    /// How many cards make a trick.
    #[inline]
    pub fn players(&self) -> usize {
        usize::from(SEATS) - self.out.len()
    }

    /// The cards that the seat to move may play or discard.
    #[inline]
    pub fn available(&self, options: &Options) -> CardSet {
        let held = self.held[self.turn.index()];
        match self.trick.lead() {
            Some(lead) => (held & self.trumps().following(lead)).or(held),
            None if self.phase == Phase::Discarding && options.must_keep_upcard => held.without(self.upcard),
            None => held,
        }
    }

    pub fn may_pass(&self, options: &Options) -> bool {
        !(options.stick_the_dealer && !self.in_round_one() && self.turn == self.dealer)
    }

    pub fn may_call(&self, suit: Suit) -> bool {
        (suit == self.upcard.suit()) == self.in_round_one()
    }

    pub fn must_go_alone(&self, options: &Options) -> bool {
        let ordered_partner_up = self.in_round_one() && self.turn == partner_of(self.dealer);
        options.canadian_loner && self.phase == Phase::Declaring && ordered_partner_up
    }

    pub fn moves(&self, options: &Options, mut each: impl FnMut(Move)) {
        match self.phase {
            Phase::Bidding => {
                Suit::ALL.into_iter().filter(|&suit| self.may_call(suit)).map(Move::Call).for_each(&mut each);
                if self.may_pass(options) {
                    each(Move::Pass);
                }
            }
            Phase::Declaring if self.must_go_alone(options) => each(Move::Alone),
            Phase::Declaring | Phase::Defending => [Move::Partner, Move::Alone].into_iter().for_each(each),
            Phase::Discarding => self.available(options).iter().map(Move::Discard).for_each(each),
            Phase::Playing => self.available(options).iter().map(Move::Play).for_each(each),
            Phase::Scored => {}
        }
    }

    /// Says which rule keeps the seat to move from making a move.
    pub fn check(&self, mv: Move, options: &Options) -> Result<(), Refusal> {
        Err(match (self.phase, mv) {
            (Phase::Bidding, Move::Pass) if self.may_pass(options) => return Ok(()),
            (Phase::Bidding, Move::Pass) => Refusal::new("dealer_is_stuck", "the dealer must name trumps"),
            (Phase::Bidding, Move::Call(suit)) if self.may_call(suit) => return Ok(()),
            (Phase::Bidding, Move::Call(_)) if self.in_round_one() => {
                Refusal::new("must_call_upcard", "in round one only the upcard's suit may be called")
            }
            (Phase::Bidding, Move::Call(_)) => Refusal::new("suit_turned_down", "that suit has been turned down"),
            (Phase::Bidding, _) => Refusal::new("must_bid", "trumps are not named yet: pass or call"),
            (Phase::Declaring, Move::Partner) if self.must_go_alone(options) => {
                Refusal::new("must_go_alone", "the dealer's partner who calls in round one plays alone")
            }
            (Phase::Declaring | Phase::Defending, Move::Alone | Move::Partner) => return Ok(()),
            (Phase::Declaring | Phase::Defending, _) => Refusal::new("must_declare", "choose alone or partner first"),
            (Phase::Discarding, Move::Discard(card)) | (Phase::Playing, Move::Play(card)) => {
                return self.check_card(card, options);
            }
            (Phase::Discarding, _) => Refusal::new("must_discard", "the dealer must discard first"),
            (Phase::Playing | Phase::Scored, _) => Refusal::new("must_play", "a card must be played now"),
        })
    }

    fn check_card(&self, card: Card, options: &Options) -> Result<(), Refusal> {
        let trumps = self.trumps();
        Err(match self.trick.lead().map(|lead| trumps.suit_of(lead)) {
            _ if self.available(options).contains(card) => return Ok(()),
            _ if !self.held[self.turn.index()].contains(card) => {
                Refusal::new("card_not_held", format!("you do not hold {card}"))
            }
            None => Refusal::new("must_keep_upcard", "the upcard may not be discarded"),
            Some(led) if card == trumps.left_bower() && card.suit() == led => {
                Refusal::new("bower_is_trump", format!("{card} is a trump, and you can follow {}", led.letter()))
                    .with("suit", led)
            }
            Some(led) => {
                let code = if led == trumps.0 { "must_follow_trumps" } else { "must_follow_suit" };
                Refusal::new(code, format!("you hold the suit led, {}, and must follow", led.letter()))
                    .with("suit", led)
            }
        })
    }

    /// Makes a legal move for the seat to move.
    #[inline]
    pub fn apply(&mut self, mv: Move, options: &Options, events: &mut impl Sink<Event>) {
        match mv {
            Move::Pass => self.pass(events),
            Move::Call(trump) => self.name_trumps(trump, options, events),
            Move::Alone | Move::Partner => self.declare(mv == Move::Alone, options, events),
            Move::Discard(card) => self.put_down(card, options, events),
            Move::Play(card) => self.play(card, events),
        }
    }

    fn pass(&mut self, events: &mut impl Sink<Event>) {
        events.public(|| Event::Passed { seat: self.turn });
        self.passes += 1;
        self.turn = left_of(self.turn);
        if self.passes == SEATS {
            events.public(|| Event::TurnedDown { upcard: self.upcard });
        } else if self.passes == 2 * SEATS {
            self.phase = Phase::Scored;
        }
    }

    fn name_trumps(&mut self, trump: Suit, options: &Options, events: &mut impl Sink<Event>) {
        self.call = Some(Call { maker: self.turn, trump });
        events.public(|| Event::Called { seat: self.turn, trump, ordered_up: self.in_round_one() });
        if self.in_round_one() && options.alone_after_discard {
            self.take_upcard(events);
        } else {
            self.phase = Phase::Declaring;
        }
    }

    fn declare(&mut self, alone: bool, options: &Options, events: &mut impl Sink<Event>) {
        let (seat, defending) = (self.turn, self.phase == Phase::Defending);
        events.public(|| Event::Declared { seat, alone, defending });
        if alone {
            self.out = self.out.with(partner_of(seat));
        }
        if !defending && self.in_round_one() && !self.upcard_taken() {
            self.take_upcard(events);
        } else if !defending {
            self.turn_to_defenders(options, events);
        } else if !alone && seat == self.first_defender() {
            self.turn = partner_of(seat);
        } else {
            self.begin_play(options, events);
        }
    }

    fn take_upcard(&mut self, events: &mut impl Sink<Event>) {
        self.held[self.dealer.index()] |= CardSet::one(self.upcard);
        (self.phase, self.turn) = (Phase::Discarding, self.dealer);
        events.public(|| Event::PickedUp { seat: self.dealer, upcard: self.upcard });
    }

    fn put_down(&mut self, card: Card, options: &Options, events: &mut impl Sink<Event>) {
        let seat = self.dealer;
        self.held[seat.index()] -= CardSet::one(card);
        self.discard = Some(card);
        events.private(seat, || Event::Discarded { seat, card: Some(card) });
        events.others(seat, || Event::Discarded { seat, card: None });
        if options.alone_after_discard {
            (self.phase, self.turn) = (Phase::Declaring, self.maker());
        } else {
            self.turn_to_defenders(options, events);
        }
    }

    #[inline]
    pub fn maker(&self) -> Seat {
        self.call.expect("trumps have been named").maker
    }

    pub fn maker_is_alone(&self) -> bool {
        self.out.contains(partner_of(self.maker()))
    }

    /// The first of the defenders, clockwise from the dealer's left.
    pub fn first_defender(&self) -> Seat {
        let eldest = left_of(self.dealer);
        if team_of(eldest) == team_of(self.maker()) { left_of(eldest) } else { eldest }
    }

    fn turn_to_defenders(&mut self, options: &Options, events: &mut impl Sink<Event>) {
        if options.allow_lone_defender && (self.maker_is_alone() || !options.defend_only_vs_loner) {
            (self.phase, self.turn) = (Phase::Defending, self.first_defender());
        } else {
            self.begin_play(options, events);
        }
    }

    fn begin_play(&mut self, options: &Options, events: &mut impl Sink<Event>) {
        let before = if options.lead_left_of_loner && self.maker_is_alone() { self.maker() } else { self.dealer };
        (self.phase, self.turn) = (Phase::Playing, self.next_player(before));
        events.public(|| Event::PlayBegins { leader: self.turn });
    }

    /// The next seat clockwise that is not sitting out.
    #[inline]
    pub fn next_player(&self, seat: Seat) -> Seat {
        let mut next = left_of(seat);
        while self.out.contains(next) {
            next = left_of(next);
        }
        next
    }

    #[inline]
    fn play(&mut self, card: Card, events: &mut impl Sink<Event>) {
        let seat = self.turn;
        self.held[seat.index()] -= CardSet::one(card);
        self.played |= CardSet::one(card);
        self.trick.push(seat, card);
        events.public(|| Event::Played { seat, card });
        if self.trick.len() < self.players() {
            self.turn = self.next_player(seat);
            return;
        }
        self.turn = self.trumps().winning(&self.trick).expect("the trick has cards").seat;
        self.tricks[self.turn.index()] += 1;
        self.last_trick = std::mem::replace(&mut self.trick, Trick::EMPTY);
        events.public(|| Event::TrickTaken { seat: self.turn });
        if self.held[self.turn.index()].is_empty() {
            self.phase = Phase::Scored;
        }
    }
}
