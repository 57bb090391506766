//! What a viewer sees, what it is told, and what it can imagine from that.

use parlor_rules::{Seat, Viewer};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::Serialize;
use ts_rs::TS;

use crate::pieces::{Card, CardSet, Face, Noble};
use crate::state::{Decks, Phase, Player, Reserved, State};
use crate::tokens::Tokens;
use crate::{NOBLE_POINTS, RESERVE_LIMIT, SLOTS, TARGET, TIERS, TOKEN_LIMIT};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub phase: Phase,
    pub first: Seat,
    /// The seat that is to move.
    pub turn: Option<Seat>,
    /// Completed turns, of all seats together.
    pub turns: u32,
    /// From 1.
    pub round: u32,
    /// How many turns in a row were passes.
    pub passes: u8,
    pub final_round: bool,
    pub target: u8,
    pub token_limit: u8,
    pub bank: Tokens,
    /// By tier, the lowest first.
    pub market: [[Option<Offer>; SLOTS]; TIERS],
    pub decks: [u8; TIERS],
    pub nobles: Vec<NobleFace>,
    pub seats: Vec<SeatView>,
    pub winners: Vec<Seat>,
}

/// A card that is yet to be bought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    pub face: Face,
    /// What it costs the viewer or, if it is reserved, its holder. A spectator has no price for the market.
    pub price: Option<Price>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Price {
    /// The printed cost less the bonuses.
    pub owed: Tokens,
    /// The part of that which the seat's coloured tokens do not cover.
    pub lacking: Tokens,
    /// How many tokens are missing even with gold. The card is affordable at 0.
    pub short: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct NobleFace {
    pub id: Noble,
    pub points: u8,
    pub needs: Tokens,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub tokens: Tokens,
    pub bonuses: Tokens,
    pub score: u8,
    /// Its place if the game ended now, from 1.
    pub rank: u8,
    pub bought: Vec<Card>,
    pub nobles: Vec<NobleFace>,
    pub reserved: [Option<Held>; RESERVE_LIMIT],
}

/// A reserved card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Held {
    pub tier: u8,
    pub blind: bool,
    /// Of a blind reserve, only its holder sees this.
    pub card: Option<Offer>,
}

/// A `slot` is a place in a tier of the market, and a `place` is one in a seat's reserve.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt { first: Seat },
    Took { seat: Seat, tokens: Tokens },
    Reserved { seat: Seat, tier: u8, card: Option<Face>, slot: Option<usize>, place: usize, gold: bool },
    Bought { seat: Seat, card: Face, paid: Tokens, slot: Option<usize>, place: Option<usize> },
    Revealed { card: Face, slot: usize },
    Passed { seat: Seat },
    Returned { seat: Seat, tokens: Tokens },
    Visited { seat: Seat, noble: NobleFace },
    FinalRound { seat: Seat },
    GameOver { winners: Vec<Seat>, stalemate: bool },
}

impl View {
    pub(crate) fn of(state: &State, viewer: Viewer) -> Self {
        let own = viewer.seat().map(|seat| &state.players[seat.index()]);
        let ranks = state.outcome().ranks;
        let over = state.phase == Phase::Over;
        let seat_view =
            |seat: Seat| SeatView::of(&state.players[seat.index()], ranks[seat.index()], viewer == Viewer::Seat(seat));
        Self {
            phase: state.phase,
            first: state.first,
            turn: (!over && state.phase != Phase::Dealing).then_some(state.mover),
            turns: state.turns,
            round: (state.turns - u32::from(over)) / u32::from(state.seats) + 1,
            passes: state.passes,
            final_round: state.final_round,
            target: TARGET,
            token_limit: TOKEN_LIMIT,
            bank: state.bank,
            market: state.market.map(|row| row.map(|slot| slot.map(|card| Offer::of(card, own)))),
            decks: state.decks.sizes,
            nobles: state.nobles.iter().map(NobleFace::of).collect(),
            seats: Seat::all(state.seats).map(seat_view).collect(),
            winners: state.winners(),
        }
    }

    /// Deals the cards that the viewer cannot place to the others' blind reserves and to the decks, at random.
    pub(crate) fn imagine(&self, mover: Seat, rng: &mut impl Rng) -> State {
        let reserved = self.seats.iter().flat_map(|seat| seat.reserved).flatten().map(|held| held.card);
        let in_sight = self.market.into_iter().flatten().chain(reserved).flatten().map(|offer| offer.face.id);
        let placed: CardSet = in_sight.chain(self.seats.iter().flat_map(|seat| seat.bought.iter().copied())).collect();
        let mut unseen: Vec<Card> = Card::all().filter(|&card| !placed.contains(card)).collect();
        unseen.shuffle(rng);
        let mut decks = Decks::empty();
        unseen.into_iter().for_each(|card| decks.put_on_top(card));

        let mut players = <[Player; _]>::default();
        for (player, seat) in players.iter_mut().zip(&self.seats) {
            *player = seat.imagine(&mut decks);
        }
        State {
            phase: self.phase,
            seats: self.seats.len() as u8,
            first: self.first,
            mover,
            turns: self.turns,
            passes: self.passes,
            final_round: self.final_round,
            bank: self.bank,
            market: self.market.map(|row| row.map(|slot| slot.map(|offer| offer.face.id))),
            decks,
            nobles: self.nobles.iter().map(|noble| noble.id).collect(),
            players,
        }
    }
}

impl SeatView {
    fn of(player: &Player, rank: u8, own: bool) -> Self {
        let held = |Reserved { card, blind }| Held {
            tier: card.face().tier,
            blind,
            card: (own || !blind).then(|| Offer::of(card, Some(player))),
        };
        Self {
            tokens: player.tokens,
            bonuses: player.bonuses,
            score: player.score,
            rank,
            bought: player.bought.iter().collect(),
            nobles: player.nobles.iter().map(NobleFace::of).collect(),
            reserved: player.reserved.map(|place| place.map(held)),
        }
    }

    fn imagine(&self, unseen: &mut Decks) -> Player {
        let mut reserved = |held: Held| {
            let card = held.card.map(|offer| offer.face.id).or_else(|| unseen.draw(usize::from(held.tier) - 1));
            Reserved { card: card.expect("a blind reserve is one of the unseen cards"), blind: held.blind }
        };
        Player {
            tokens: self.tokens,
            bonuses: self.bonuses,
            score: self.score,
            bought: self.bought.iter().copied().collect(),
            nobles: self.nobles.iter().map(|noble| noble.id).collect(),
            reserved: self.reserved.map(|place| place.map(&mut reserved)),
        }
    }
}

impl Offer {
    fn of(card: Card, buyer: Option<&Player>) -> Self {
        let price = |buyer: &Player| {
            let owed = buyer.owed(card);
            let lacking = owed.less(buyer.tokens);
            Price { owed, lacking, short: lacking.total().saturating_sub(buyer.tokens.gold()) }
        };
        Self { face: *card.face(), price: buyer.map(price) }
    }
}

impl NobleFace {
    pub(crate) fn of(noble: Noble) -> Self {
        Self { id: noble, points: NOBLE_POINTS, needs: noble.needs() }
    }
}
