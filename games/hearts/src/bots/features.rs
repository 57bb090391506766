//! A decision as the net sees it: from the mover's cards, its own pass, and what has been played.

use parlor_cards::{Card, CardSet, Suit};
use parlor_learning::policy::Features;
use parlor_learning::{at, tables};

use super::round::Round;
use crate::hand::winning;
use crate::{HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, SEATS};

// Axes that recur: a suit's class (4: plain, hearts, spades while the queen is about, diamonds while the jack is); the
// place in the trick (5: the last is a pass); a card's act (5: lead, overtake, duck, discard, pass); where the queen is
// (6); who could shoot the moon (4: anyone, the mover, another, nobody).
tables! {
    STAGE: [5, 13],
    /// The pass's direction and the cards picked so far; or the class led, the hearts on the table and the queen.
    PASS: [3, 3],
    TABLE: [4, 4, 4, 2],
    /// A suit's class, its length, and how many the others hold.
    LENGTH: [4, 8, 14],
    /// How many of the others' cards are lower than the mover's lowest, second and third; 0 if it has no such card.
    LOW: [4, 6, 7, 7],
    /// How many are higher than its highest, second and third.
    HIGH: [4, 4, 5, 5],
    /// Where the queen is, the spades that guard her, and those that catch her.
    QUEEN: [6, 6, 3],
    /// Who could shoot the moon, the hearts gone, and whether the queen is.
    MOON: [4, 14, 2],
    /// Who could, the mover's cards that nothing beats, and its hearts that something does.
    MASTERS: [4, 7, 4],
    /// Whether hearts are broken, the jack counts, and the mover can still earn the bonus for no tricks.
    RULES: [2, 2, 2],
    /// A card's act and class, and the others' cards below and above it.
    RANK: [5, 4, 11, 7],
    /// The suit's length, and the mover's cards below and above it.
    SHAPE: [5, 4, 5, 5],
    /// The others' cards below the lowest that the mover would have left, and how many they hold.
    REST: [5, 4, 6, 6],
    /// The place, the stake, the seats to come that cannot follow, and whether the card can be beaten.
    RISK: [4, 4, 4, 3, 3],
    /// The others' cards in the suit, and the seats that may still hold it.
    SPREAD: [5, 4, 11, 4],
    /// The card (the queen, above her, below her, another suit's), where the queen is, and whether one is last.
    SPADE: [5, 4, 6, 2],
    JACK: [5, 4, 4, 2],
    /// Who could shoot, whether that seat is winning the trick, the stake, the card's worth, and whether it is a master.
    STOP: [5, 4, 2, 2, 3, 2],
    TIMING: [5, 4, 13],
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Lead,
    Overtake,
    Duck,
    Discard,
    Pass,
}

#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
    Held,
    Unknown,
    Gone,
    OnTable,
    /// The mover passed it to a seat that has played to this trick, or to one that has not.
    Behind,
    Ahead,
}

#[derive(Clone, Copy, PartialEq)]
enum Shooter {
    Anyone,
    Mover,
    Another,
    Nobody,
}

pub struct Sight {
    held: CardSet,
    others: CardSet,
    place: usize,
    best: Option<Card>,
    classes: [usize; 4],
    /// For each suit, how many seats that are still to play lack it, and how many of all the others may hold it.
    voids: [(u8, u8); 4],
    /// Nothing, a heart, more, the queen.
    stake: usize,
    queen: Whereabouts,
    jack: Whereabouts,
    shooter: Shooter,
    shooter_leads: bool,
    trick: usize,
}

const PASSING: usize = 4;

#[inline]
pub fn position(round: &Round, features: &mut Features) -> Sight {
    let (hand, options, me) = (&round.hand, round.options, round.hand.turn);
    let (held, gathered, on_table) = (hand.held[me.index()], hand.gathered(), hand.trick.cards());
    let others = CardSet::DECK - held - gathered - on_table;
    let place = if round.passing { PASSING } else { hand.trick.len() };
    let to_come = 3 - hand.trick.len() as u8;
    let whereabouts = |card| match () {
        () if held.contains(card) => Whereabouts::Held,
        () if gathered.contains(card) => Whereabouts::Gone,
        () if on_table.contains(card) => Whereabouts::OnTable,
        () if !round.passes[me.index()].contains(card) => Whereabouts::Unknown,
        () if (1..=to_come).any(|steps| me.plus(steps, SEATS) == round.direction.receiver(me)) => Whereabouts::Ahead,
        () => Whereabouts::Behind,
    };
    let (queen, jack) = (whereabouts(QUEEN_OF_SPADES), whereabouts(JACK_OF_DIAMONDS));
    let jack = if options.jd_bonus { jack } else { Whereabouts::Gone };
    let classes = [0, 3 * usize::from(jack != Whereabouts::Gone), 1, 2 * usize::from(queen != Whereabouts::Gone)];
    let points_gone = gathered & PENALTY_CARDS;
    let has_all = |seat: usize| (points_gone - hand.taken[seat]).is_empty();
    let shooter = match () {
        () if points_gone.is_empty() => Shooter::Anyone,
        () if has_all(me.index()) => Shooter::Mover,
        () if (0..4).any(has_all) => Shooter::Another,
        () => Shooter::Nobody,
    };
    let (best, hearts, with_queen) = (winning(&hand.trick), (on_table & HEARTS).len(), queen == Whereabouts::OnTable);
    let trick = if round.passing { 0 } else { 13 - held.len() };

    let (mut masters, mut weak_hearts) = (0, 0);
    for suit in Suit::ALL {
        let (class, own, theirs) = (classes[suit as usize], held & CardSet::suit(suit), others & CardSet::suit(suit));
        let (mut rising, mut falling) = (own.iter(), own);
        let mut low = || rising.next().map_or(0, |card| 1 + (theirs & CardSet::below(card)).len());
        let mut high = || {
            let card = falling.highest().inspect(|&card| falling = falling.without(card));
            card.map_or(0, |card| 1 + (theirs & CardSet::above(card)).len())
        };
        features.push(at!(LENGTH: class, own.len(), theirs.len()));
        features.push(at!(LOW: class, low(), low(), low()));
        features.push(at!(HIGH: class, high(), high(), high()));
        let beaten = theirs.highest().map_or(CardSet::EMPTY, |top| own & CardSet::below(top));
        masters += (own - beaten).len();
        weak_hearts += (beaten & HEARTS).len();
    }
    let spades = |side: fn(Card) -> CardSet| (held & side(QUEEN_OF_SPADES)).len();
    let spotless = options.avoid_all_tricks_bonus && hand.taken[me.index()].is_empty();
    features.push(at!(STAGE: place, trick));
    features.push(at!(QUEEN: queen, spades(CardSet::below), spades(CardSet::above)));
    features.push(at!(MOON: shooter, (gathered & HEARTS).len(), queen == Whereabouts::Gone));
    features.push(at!(MASTERS: shooter, masters, weak_hearts));
    features.push(at!(RULES: hand.hearts_broken, options.jd_bonus, spotless));
    if round.passing {
        features.push(at!(PASS: round.direction, round.passes[me.index()].len()));
    } else if let Some(best) = best {
        features.push(at!(TABLE: place, classes[best.card.suit() as usize], hearts, with_queen));
    }
    let void = |suit, steps| u8::from(round.is_void(me.plus(steps, SEATS), suit));
    Sight {
        held,
        others,
        place,
        best: best.map(|best| best.card),
        classes,
        voids: Suit::ALL.map(|suit| {
            let [a, b, c] = [1, 2, 3].map(|steps| void(suit, steps));
            (a * u8::from(to_come > 0) + b * u8::from(to_come > 1) + c * u8::from(to_come > 2), 3 - a - b - c)
        }),
        stake: if with_queen { 3 } else { hearts.min(2) },
        queen,
        jack,
        shooter,
        shooter_leads: shooter == Shooter::Another && best.is_some_and(|best| has_all(best.seat.index())),
        trick,
    }
}

impl Sight {
    #[inline]
    pub fn card(&self, card: Card, features: &mut Features) {
        let (suit, class) = (CardSet::suit(card.suit()), self.classes[card.suit() as usize]);
        let act = match self.best {
            _ if self.place == PASSING => Act::Pass,
            None => Act::Lead,
            Some(best) if best.suit() != card.suit() => Act::Discard,
            Some(best) if best < card => Act::Overtake,
            Some(_) => Act::Duck,
        };
        let (theirs, own, last) = (self.others & suit, (self.held & suit).without(card), self.place == 3);
        let (below, above) = ((theirs & CardSet::below(card)).len(), (theirs & CardSet::above(card)).len());
        let rest = own.lowest().map_or(0, |lowest| 1 + (theirs & CardSet::below(lowest)).len());
        let beside = |special: Card| match () {
            () if card.suit() != special.suit() => 3,
            () => usize::from(card > special) + 2 * usize::from(card < special),
        };
        let worth = usize::from(HEARTS.contains(card)) + 2 * usize::from(card == QUEEN_OF_SPADES);
        features.push(at!(RANK: act, class, below, above));
        features.push(at!(SHAPE: act, class, (own & CardSet::below(card)).len(), (own & CardSet::above(card)).len()));
        features.push(at!(REST: act, class, rest, (below + above).div_ceil(2)));
        features.push(at!(SPREAD: act, class, below + above, self.voids[card.suit() as usize].1));
        features.push(at!(SPADE: act, beside(QUEEN_OF_SPADES), self.queen, last));
        features.push(at!(STOP: act, self.shooter, self.shooter_leads, self.stake > 0, worth, above == 0));
        features.push(at!(TIMING: act, class, self.trick));
        if act != Act::Pass {
            let lacking = self.voids[self.best.unwrap_or(card).suit() as usize].0;
            features.push(at!(RISK: act, self.place, self.stake, lacking, above));
        }
        if self.jack != Whereabouts::Gone {
            let jack = if self.jack as usize > 3 { Whereabouts::Unknown } else { self.jack };
            features.push(at!(JACK: act, beside(JACK_OF_DIAMONDS), jack, last));
        }
    }
}
