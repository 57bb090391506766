//! A position between two turns, as the net sees it from one seat.
//!
//! The *setting* is all that the seat's own tokens do not change, so the turns that only take tokens share it. Its
//! features keep their places, so that two settings can be compared. The *purse* is the rest.

use arrayvec::ArrayVec;
use parlor_learning::{Feature, at, tables};

use crate::pieces::{CARDS, Card, Face, NOBLES};
use crate::state::{Player, State};
use crate::tokens::{Gem, Tokens};
use crate::{NOBLE_POINTS, RESERVE_LIMIT, SLOTS, TARGET, TIERS};

// An axis of 3 that comes first is the seat: this one, the next, or a later one.
tables! {
    /// Turns until this seat moves, its place in the round, and whether the round is the last.
    TEMPO: [4, 4, 2],
    /// Its lead over the best rival, that rival's score, and whether it is ahead on the tie-break.
    LEAD: [15, 5, 3],
    SCORE: [3, 19],
    CARDS_BOUGHT: [3, 22],
    BONUS: [3, 5, 7],
    /// A colour's bonuses, and how much of that colour the cards worth having still ask for.
    DEMAND: [3, 6, 5],
    TOKENS: [3, 11, 4],
    TOKEN: [3, 5, 5],
    /// The seat's own tokens of a colour, against that demand and the bank's pile.
    TOKEN_USE: [5, 5, 4],
    RESERVED: [3, 4],
    MARKET: [CARDS],
    NOBLE: [NOBLES],
    /// The bonuses that a noble still asks of a seat: in all, and of one colour.
    COURTING: [3, 10, 5],
    /// Those in all, of this seat and of its nearest rival.
    NOBLE_RACE: [8, 8],
    /// Whether a card is reserved, its points, what is owed, the demand for its bonus, and the nobles that want it.
    PRICE: [2, 6, 12, 3, 3],
    RIVAL_PRICE: [2, 2, 6, 12],
    /// For a rival: whether a card is reserved, its points, and the tokens lacking, in all and of one colour.
    RIVAL_REACH: [2, 2, 6, 8, 4],
    /// The same for this seat, where the card is in the market, within a rival's means, or reserved; and whether the
    /// bank lacks what it needs.
    REACH: [3, 6, 9, 5, 2],
    /// The score that a seat could have after one purchase, and after one more turn's tokens.
    THREAT: [3, 9, 9],
    /// How many cards it can afford, and how many more after one turn's tokens.
    MEANS: [3, 4, 5],
}

/// The market's cards and then a seat's reserved ones.
const OFFERS: usize = TIERS * SLOTS + RESERVE_LIMIT;
const MARKET_OFFERS: usize = TIERS * SLOTS;

pub type Purse = ArrayVec<Feature, 32>;

pub struct Setting {
    pub features: ArrayVec<Feature, 256>,
    offers: [Option<Offer>; OFFERS],
    demand: Tokens,
}

#[derive(Clone, Copy)]
struct Offer {
    owed: Tokens,
    points: u8,
    /// With a noble, if it would bring one.
    gain: u8,
    /// The first axis of [`REACH`].
    place: u8,
}

/// What a seat still needs for the nobles.
#[derive(Default)]
struct Court {
    /// For each colour, the nobles within reach that want it.
    wanted: Tokens,
    /// The colours of which one more bonus brings a noble.
    decisive: Tokens,
}

/// How near a seat is to the cards on offer.
#[derive(Default)]
struct Means {
    now: u8,
    soon: u8,
    gain_now: u8,
    gain_soon: u8,
}

impl Means {
    /// Counts a card, and returns the tokens that are lacking beyond the gold: in all, and of one colour.
    #[inline(always)]
    fn count(&mut self, lacking: Tokens, gold: u8, gain: u8) -> (u8, u8) {
        let (short, tallest) = (lacking.total().saturating_sub(gold), lacking.tallest().saturating_sub(gold));
        let (now, soon) =
            (u8::from(short == 0), u8::from(short <= 2 && tallest <= 1 || short <= 3 && lacking.tallest() == 1));
        (self.now, self.soon) = (self.now + now, self.soon + soon);
        (self.gain_now, self.gain_soon) = (self.gain_now.max(now * gain), self.gain_soon.max(soon * gain));
        (short, tallest)
    }

    #[inline(always)]
    fn features(&self, block: usize, score: u8) -> [Feature; 2] {
        let nearness = |gain: u8| (score + gain).saturating_sub(TARGET - 7);
        [
            at!(THREAT: block, nearness(self.gain_now), nearness(self.gain_soon)),
            at!(MEANS: block, self.now, self.soon - self.now),
        ]
    }
}

#[inline(always)]
fn offers(state: &State, player: &Player) -> [Option<&'static Face>; OFFERS] {
    let mut faces = [None; OFFERS];
    for (face, slot) in faces.iter_mut().zip(state.market.as_flattened()) {
        *face = slot.map(Card::face);
    }
    for (face, held) in faces[MARKET_OFFERS..].iter_mut().zip(&player.reserved) {
        *face = held.map(|held| held.card.face());
    }
    faces
}

/// What is owed for the cards whose points are worth their price.
#[inline(always)]
fn demand(player: &Player, faces: &[Option<&Face>; OFFERS]) -> Tokens {
    faces.iter().flatten().fold(Tokens::NONE, |demand, face| {
        let owed = face.cost.less(player.bonuses);
        if face.points > 0 && owed.total() <= 3 + 3 * face.points / 2 { demand + owed } else { demand }
    })
}

#[inline(always)]
fn demand_class(demand: Tokens, gem: Gem) -> u8 {
    demand.count(gem).div_ceil(3)
}

impl Setting {
    pub fn of(state: &State, seat: usize) -> Self {
        let (seats, me) = (usize::from(state.seats), &state.players[seat]);
        let mut setting = Self { features: ArrayVec::new(), offers: [None; OFFERS], demand: Tokens::NONE };
        let rival = |steps: usize| &state.players[(seat + steps) % seats];
        let leader = (1..seats).map(rival).max_by_key(|rival| rival.merit()).expect("there is a rival");
        let place = |from: usize| (seat + seats - from) % seats;
        let tie_break = 1 + (leader.bonuses.total().cmp(&me.bonuses.total()) as i8);
        setting.add([
            at!(TEMPO: place(state.mover.index()), place(state.first.index()), state.final_round),
            at!(LEAD: (me.score + 7).saturating_sub(leader.score), leader.score / 3, tie_break),
        ]);
        for row in state.market {
            setting.add(row.map(|slot| slot.map_or(0, |card| at!(MARKET: card.index()))));
        }
        setting.each_noble(state, |noble| {
            let missing = |player: &Player| noble.needs().less(player.bonuses).total();
            [
                at!(NOBLE: noble.index()),
                at!(NOBLE_RACE: missing(me), (1..seats).map(rival).map(missing).min().unwrap_or(0)),
            ]
        });

        let mut contested = [false; OFFERS];
        for steps in 1..seats {
            setting.add_rival(state, rival(steps), steps.min(2), &mut contested);
        }
        let faces = offers(state, me);
        let (court, demand) = setting.add_holdings(state, me, 0, &faces);
        setting.demand = demand;
        for (place, face) in faces.into_iter().enumerate() {
            let reserved = place >= MARKET_OFFERS;
            setting.features.push(face.map_or(0, |face| {
                let (owed, points) = (face.cost.less(me.bonuses), face.points);
                let gain = points + NOBLE_POINTS * court.decisive.count(face.bonus).min(1);
                setting.offers[place] = Some(Offer { owed, points, gain, place: if reserved { 2 } else { contested[place].into() } });
                at!(PRICE: reserved, points, owed.total(), demand.count(face.bonus).div_ceil(6), court.wanted.count(face.bonus))
            }));
        }
        setting
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, features: [Feature; N]) {
        self.features.try_extend_from_slice(&features).expect("there is room for the largest table");
    }

    /// Adds features for each noble, and blanks for those that have gone.
    #[inline(always)]
    fn each_noble<const N: usize>(
        &mut self,
        state: &State,
        mut features: impl FnMut(crate::pieces::Noble) -> [Feature; N],
    ) {
        let mut nobles = state.nobles.iter();
        for _ in 0..=state.seats {
            self.add(nobles.next().map_or([0; N], &mut features));
        }
    }

    #[inline(always)]
    fn add_holdings(
        &mut self,
        state: &State,
        player: &Player,
        block: usize,
        faces: &[Option<&Face>; OFFERS],
    ) -> (Court, Tokens) {
        let (demand, mut court) = (demand(player, faces), Court::default());
        self.add([
            at!(SCORE: block, player.score),
            at!(CARDS_BOUGHT: block, player.bonuses.total()),
            at!(RESERVED: block, player.reserved.iter().flatten().count()),
        ]);
        for gem in Gem::COLOURS {
            let bonuses = player.bonuses.count(gem);
            self.add([at!(BONUS: block, gem, bonuses), at!(DEMAND: block, bonuses, demand_class(demand, gem))]);
        }
        self.each_noble(state, |noble| {
            let missing = noble.needs().less(player.bonuses);
            if missing.total() <= 6 {
                court.wanted += missing.one_of_each();
            }
            if missing.total() == 1 {
                court.decisive += missing;
            }
            [at!(COURTING: block, missing.total(), missing.tallest())]
        });
        (court, demand)
    }

    #[inline(always)]
    fn add_rival(&mut self, state: &State, rival: &Player, block: usize, contested: &mut [bool; OFFERS]) {
        let (faces, mut means) = (offers(state, rival), Means::default());
        let (court, _) = self.add_holdings(state, rival, block, &faces);
        for (place, face) in faces.into_iter().enumerate() {
            self.add(face.map_or([0; 2], |face| {
                let (owed, reserved) = (face.cost.less(rival.bonuses), place >= MARKET_OFFERS);
                let gain = face.points + NOBLE_POINTS * court.decisive.count(face.bonus).min(1);
                let (short, tallest) = means.count(owed.less(rival.tokens), rival.tokens.gold(), gain);
                contested[place] |= short == 0;
                [
                    at!(RIVAL_PRICE: block - 1, reserved, face.points, owed.total()),
                    at!(RIVAL_REACH: block - 1, reserved, face.points, short, tallest),
                ]
            }));
        }
        self.add(means.features(block, rival.score));
        self.features.push(at!(TOKENS: block, rival.tokens.total(), rival.tokens.gold()));
        self.add(Gem::COLOURS.map(|gem| at!(TOKEN: block, gem, rival.tokens.count(gem))));
    }

    /// The rest of the position, for a seat of this score with these tokens.
    #[inline]
    pub fn purse(&self, score: u8, tokens: Tokens, bank: Tokens) -> Purse {
        let (mut purse, mut means) = (Purse::new(), Means::default());
        for offer in self.offers.iter().flatten() {
            let lacking = offer.owed.less(tokens);
            let (short, tallest) = means.count(lacking, tokens.gold(), offer.gain);
            purse.push(
                at!(REACH: offer.place, offer.points, short, tallest, lacking.less(bank).total() > tokens.gold()),
            );
        }
        let [threat, cards] = means.features(0, score);
        purse.push(threat);
        purse.push(cards);
        purse.push(at!(TOKENS: 0, tokens.total(), tokens.gold()));
        for gem in Gem::COLOURS {
            let pile = [0, 1, 2, 2, 3][usize::from(bank.count(gem).min(4))];
            let held = tokens.count(gem);
            purse.push(at!(TOKEN: 0, gem, held));
            purse.push(at!(TOKEN_USE: held, demand_class(self.demand, gem), pile));
        }
        purse
    }
}
