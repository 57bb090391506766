//! A decision as the net sees it: from the mover's cards, the bidding, and what has been played.

use parlor_cards::{Card, CardSet, Rank, Suit};
use parlor_learning::policy::Features;
use parlor_learning::{at, tables};
use parlor_rules::Seat;

use super::round::Round;
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::trumps::Trumps;
use crate::{SEATS, left_of, partner_of, team_of};

// Axes that recur: a seat, clockwise from the dealer or from the maker (4); a holding's use (5: a call in either round,
// going alone, defending alone, what a discard leaves); a card's act (6: lead, overtake, follow low, trump, overtrump,
// throw away).
tables! {
    /// The phase, the seat, whether it is round one, and the rank of the upcard.
    STAGE: [5, 4, 2, 7],
    /// Whether the dealer can be stuck, and whether there is a joker.
    RULES: [2, 2],
    /// What a bidder would hold in the upcard's suit, in the other of that colour, and in each of the rest.
    PROSPECT: [3, 256],
    /// A pass or `partner`, by phase, seat and round.
    DECLINE: [5, 4, 2],
    /// A holding's trumps, as bits.
    TRUMPS: [5, 256],
    /// One of its other suits, with its length and best card, and the number of trumps.
    SIDE: [5, 4, 4, 6],
    /// Its trumps, aces and suits.
    SHAPE: [5, 6, 4, 4],
    /// The seat, whether the suit is of the upcard's colour, and the number of trumps.
    SEATING: [5, 4, 2, 6],
    UPCARD: [5, 4, 7],
    /// In play: the seat from the maker, who is alone, and each side's tricks.
    STANDING: [4, 3, 5, 5],
    /// The seat from the maker, the place in the trick, and who is winning it: nobody, partner, partner for sure, a rival.
    TRICK: [4, 4, 4],
    /// The cards of a suit that are still about, from the top, with the mover's as ones after a leading one.
    OWN_TRUMPS: [4, 512],
    OWN_SIDE: [128],
    /// Who may still hold trumps, as bits from the mover's left, and the seat from the maker.
    TRUMP_HOLDERS: [8, 4],
    /// Who holds the upcard, if it is still about, and the trumps above it.
    UPCARD_HELD: [4, 4],
    /// A card's act, whether it is a trump, and the others' cards above and below it.
    RANK: [6, 2, 5, 5],
    /// The mover's cards above and below it, and the mover's trumps.
    HOLDING: [6, 2, 3, 3, 4],
    /// The place in the trick, who is winning it, and whether the card is a master.
    PLACE: [6, 4, 4, 2],
    /// Whether it is a trump, the seat from the maker, whether anyone is alone, and the trick.
    ROLE: [6, 2, 4, 2, 4],
    /// Whether it is a trump, and which of the other seats cannot follow the trick's suit.
    VOIDS: [6, 2, 8],
}

#[derive(Clone, Copy)]
enum Use {
    OrderUp,
    Name,
    Alone,
    Defend,
    Keep,
}

pub struct Sight {
    held: CardSet,
    /// What the others may hold.
    others: CardSet,
    from_maker: usize,
    leader: usize,
    voids: [CardSet; 3],
}

#[inline]
fn steps(from: Seat, to: Seat) -> usize {
    (to.index() + 4 - from.index()) % 4
}

/// From 0 for the nine to 6 for the joker.
#[inline]
fn rank(card: Card) -> u8 {
    card.rank().number() - Rank::NINE.number()
}

/// Cards as bits in the order of their power: up to 8 trumps, or 6 of another suit.
#[inline]
fn bits(cards: CardSet, trumps: Trumps) -> u32 {
    let place = |card: Card| match trumps.power(card) {
        power @ 32.. => power - 30,
        power @ 29.. => power - 29,
        power => power - 9,
    };
    cards.iter().fold(0, |bits, card| bits | 1 << place(card))
}

/// The cards of a suit that are still about, from the top: ones for `own` and zeros for `theirs`, after a leading one.
#[inline]
fn pattern(own: CardSet, theirs: CardSet, trumps: Trumps) -> u32 {
    let (own, mut about, mut pattern) = (bits(own, trumps), bits(own | theirs, trumps), 1);
    while about != 0 {
        let top = about.ilog2();
        (about, pattern) = (about ^ 1 << top, pattern << 1 | own >> top & 1);
    }
    pattern
}

#[inline]
fn side_suits(trumps: Trumps) -> impl Iterator<Item = CardSet> {
    Suit::ALL.into_iter().filter(move |&suit| suit != trumps.0).map(move |suit| CardSet::suit(suit) - trumps.all())
}

#[inline]
pub fn position(round: &Round, features: &mut Features) -> Sight {
    let (hand, options, me) = (&round.hand, round.options, round.hand.turn);
    let (held, trumps, from_dealer) = (hand.held[me.index()], hand.trumps(), steps(hand.dealer, me));
    let mut others = options.deck() - hand.played - held;
    if !hand.in_round_one() {
        others = others.without(hand.upcard);
    }
    others -= hand.discard.filter(|_| me == hand.dealer).into_iter().collect();
    let seats = [left_of(me), partner_of(me), me.plus(3, SEATS)];
    let voids = seats.map(|seat| if hand.out.contains(seat) { others } else { round.voids[seat.index()] });
    let mut sight = Sight { held, others, from_maker: 0, leader: 0, voids };
    features.push(at!(STAGE: hand.phase, from_dealer, hand.in_round_one(), rank(hand.upcard)));
    features.push(at!(RULES: options.stick_the_dealer && hand.phase == Phase::Bidding, options.joker));
    if hand.phase == Phase::Bidding {
        for suit in Suit::ALL {
            let kinship = usize::from(suit != trumps.0) + usize::from(suit != trumps.0 && suit != trumps.0.twin());
            features.push(at!(PROSPECT: kinship, bits(held & Trumps(suit).all(), Trumps(suit))));
        }
        return sight;
    }

    sight.from_maker = steps(hand.maker(), me);
    let alone = usize::from(hand.maker_is_alone())
        + 2 * usize::from(hand.out.iter().any(|seat| team_of(seat) != team_of(hand.maker())));
    let tricks = |seat: Seat| hand.tricks[seat.index()] + hand.tricks[partner_of(seat).index()];
    features.push(at!(STANDING: sight.from_maker, alone, tricks(me), tricks(left_of(me))));
    if hand.phase != Phase::Playing {
        return sight;
    }
    sight.leader = trumps.winning(&hand.trick).map_or(0, |best| {
        let beatable = (others & trumps.following(best.card)).iter().any(|card| trumps.beats(card, best.card));
        if best.seat == partner_of(me) { 2 - usize::from(beatable) } else { 3 }
    });
    features.push(at!(TRICK: sight.from_maker, place(hand), sight.leader));
    features.push(at!(OWN_TRUMPS: sight.from_maker, pattern(held & trumps.all(), others & trumps.all(), trumps)));
    for suit in side_suits(trumps) {
        features.push(at!(OWN_SIDE: pattern(held & suit, others & suit, trumps)));
    }
    features.push(at!(TRUMP_HOLDERS: sight.lacking(trumps.all()), sight.from_maker));
    if hand.in_round_one() && others.contains(hand.upcard) {
        let above = ((others | held) & trumps.all()).iter().filter(|&card| trumps.beats(card, hand.upcard)).count();
        features.push(at!(UPCARD_HELD: from_dealer, above));
    }
    sight
}

/// From 0 for the lead to 3 for the last card, however many play.
#[inline]
fn place(hand: &Hand) -> usize {
    if hand.trick.len() + 1 == hand.players() { 3 } else { hand.trick.len() }
}

impl Sight {
    /// The other seats that cannot hold any of these cards, as bits.
    #[inline]
    fn lacking(&self, cards: CardSet) -> usize {
        self.voids.iter().fold(0, |bits, &void| bits << 1 | usize::from(((cards & self.others) - void).is_empty()))
    }

    #[inline]
    pub fn decision(&self, hand: &Hand, mv: Move, features: &mut Features) {
        let picks_up = hand.in_round_one() && hand.turn == hand.dealer && !hand.upcard_taken();
        let with_upcard = |trumps| {
            if picks_up { super::thumb::after_discard(self.held.with(hand.upcard), trumps) } else { self.held }
        };
        let mut holding = |what, cards, trumps| describe_holding(hand, what, cards, trumps, features);
        match mv {
            Move::Play(card) => self.card(hand, card, features),
            Move::Pass | Move::Partner => {
                features.push(at!(DECLINE: hand.phase, steps(hand.dealer, hand.turn), hand.in_round_one()));
            }
            Move::Call(suit) if hand.in_round_one() => holding(Use::OrderUp, with_upcard(Trumps(suit)), Trumps(suit)),
            Move::Call(suit) => holding(Use::Name, self.held, Trumps(suit)),
            Move::Alone if hand.phase == Phase::Defending => holding(Use::Defend, self.held, hand.trumps()),
            Move::Alone => holding(Use::Alone, with_upcard(hand.trumps()), hand.trumps()),
            Move::Discard(card) => holding(Use::Keep, self.held.without(card), hand.trumps()),
        }
    }

    #[inline]
    fn card(&self, hand: &Hand, card: Card, features: &mut Features) {
        let trumps = hand.trumps();
        let (suit, trump) = (trumps.following(card), trumps.all().contains(card));
        let led = hand.trick.lead().map_or(suit, |lead| trumps.following(lead));
        let act =
            trumps.winning(&hand.trick).map_or(0, |best| match (trumps.beats(card, best.card), led.contains(card)) {
                (true, true) => 1,
                (false, true) => 2,
                (true, false) => 3 + usize::from(trumps.all().contains(best.card)),
                (false, false) => 5,
            });
        let own = bits(CardSet::one(card), trumps);
        let around = |cards: CardSet| {
            let bits = bits((cards & suit).without(card), trumps);
            ((bits & !(own - 1)).count_ones(), (bits & (own - 1)).count_ones())
        };
        let ((above, below), (own_above, own_below)) = (around(self.others), around(self.held));
        features.push(at!(RANK: act, trump, above, below));
        features.push(at!(HOLDING: act, trump, own_above, own_below, (self.held & trumps.all()).len()));
        features.push(at!(PLACE: act, place(hand), self.leader, above == 0));
        features.push(at!(ROLE: act, trump, self.from_maker, !hand.out.is_empty(), 5 - self.held.len()));
        features.push(at!(VOIDS: act, trump, self.lacking(led)));
    }
}

fn describe_holding(hand: &Hand, what: Use, cards: CardSet, trumps: Trumps, features: &mut Features) {
    let (own, seat) = (cards & trumps.all(), steps(hand.dealer, hand.turn));
    let (mut aces, mut suits) = (0, 0);
    for side in side_suits(trumps).map(|suit| cards & suit) {
        // None or low, the queen, the king, the ace.
        let top = side.highest().map_or(0, |card| rank(card).saturating_sub(2));
        (aces, suits) = (aces + usize::from(top == 3), suits + usize::from(!side.is_empty()));
        features.push(at!(SIDE: what, side.len(), top, own.len()));
    }
    features.push(at!(TRUMPS: what, bits(own, trumps)));
    features.push(at!(SHAPE: what, own.len(), aces, suits));
    features.push(at!(SEATING: what, seat, trumps.0 == hand.upcard.suit().twin(), own.len()));
    if hand.in_round_one() {
        features.push(at!(UPCARD: what, seat, rank(hand.upcard)));
    }
}
