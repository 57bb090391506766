//! Which moves are legal, and why the others are not.

use parlor_rules::Refusal;

use crate::notation::Move;
use crate::pieces::Card;
use crate::state::{Phase, Player, State};
use crate::tokens::{Gem, Tokens};
use crate::{PILE_FOR_TWO, RESERVE_LIMIT, TIERS, TOKEN_LIMIT};

/// Which of the payments for a card to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Payments {
    All,
    Cheapest,
}

impl State {
    /// The mover's legal moves. The payments for one card come together, the cheapest first.
    pub fn moves(&self, payments: Payments, mut each: impl FnMut(Move)) {
        let player = self.player();
        match self.phase {
            Phase::Returning => player.tokens.picks(player.excess(), &mut |tokens| each(Move::Return(tokens))),
            Phase::Choosing => self.suitors().iter().map(Move::Noble).for_each(each),
            Phase::Acting => {
                let mut stuck = true;
                self.actions(payments, |action| {
                    stuck = false;
                    each(action);
                });
                if stuck {
                    each(Move::Pass);
                }
            }
            Phase::Dealing | Phase::Over => {}
        }
    }

    fn actions(&self, payments: Payments, mut each: impl FnMut(Move)) {
        let player = self.player();
        for card in self.face_up().chain(player.reserved_cards()) {
            let Some(cheapest) = player.cheapest_payment(card) else { continue };
            let spare_gold = if payments == Payments::All { player.tokens.gold() - cheapest.gold() } else { 0 };
            let coloured = cheapest - Tokens::of(Gem::Gold, cheapest.gold());
            for gold in 0..=spare_gold {
                coloured.picks(gold, &mut |kept| each(Move::Buy(card, cheapest - kept + Tokens::of(Gem::Gold, gold))));
            }
        }
        if let Some(size) = self.mixed_take() {
            self.bank.colours().collect::<Tokens>().picks(size, &mut |tokens| each(Move::Take(tokens)));
        }
        for gem in self.bank.colours().filter(|&gem| self.bank.count(gem) >= PILE_FOR_TWO) {
            each(Move::Take(Tokens::of(gem, 2)));
        }
        if player.may_reserve() {
            self.face_up().map(Move::Reserve).for_each(&mut each);
            (0..TIERS).filter(|&tier| self.decks.sizes[tier] > 0).for_each(|tier| each(Move::ReserveBlind(tier as u8)));
        }
    }

    /// How many tokens a take of different colours has, if the bank allows one.
    fn mixed_take(&self) -> Option<u8> {
        let colours = self.bank.colours().count() as u8;
        (colours >= 2).then_some(colours.min(3))
    }

    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let player = self.player();
        let refuse = |code, message: &str| Err(Refusal::new(code, message));
        match (self.phase, mv) {
            (Phase::Returning, Move::Return(tokens)) if !player.tokens.covers(tokens) => Err(not_held()),
            (Phase::Returning, Move::Return(tokens)) if tokens.total() == player.excess() => Ok(()),
            (Phase::Returning, _) => {
                let message = format!("you must return exactly {} of your tokens", player.excess());
                Err(Refusal::new("must_return", message).with("count", player.excess()))
            }
            (Phase::Choosing, Move::Noble(noble)) if self.suitors().contains(noble) => Ok(()),
            (Phase::Choosing, _) => {
                refuse("must_choose_noble", "you must choose one of the nobles that you qualify for")
            }
            (_, Move::Return(_)) => refuse("nothing_to_return", &format!("you hold no more than {TOKEN_LIMIT} tokens")),
            (_, Move::Noble(_)) => refuse("no_noble_to_choose", "there is no choice of nobles to make"),
            (_, Move::Take(tokens)) => self.check_take(tokens),
            (_, Move::Reserve(_) | Move::ReserveBlind(_)) if !player.may_reserve() => {
                refuse("reserve_full", &format!("you already hold {RESERVE_LIMIT} reserved cards"))
            }
            (_, Move::Reserve(card)) if self.slot_of(card).is_none() => {
                refuse("not_in_market", &format!("{card} is not in the market"))
            }
            (_, Move::ReserveBlind(tier)) if self.decks.sizes[usize::from(tier)] == 0 => {
                refuse("deck_empty", "that deck is empty")
            }
            (_, Move::Reserve(_) | Move::ReserveBlind(_)) => Ok(()),
            (_, Move::Buy(card, _))
                if self.slot_of(card).is_none() && !player.reserved_cards().any(|own| own == card) =>
            {
                refuse("not_for_sale", &format!("{card} is neither in the market nor in your reserve"))
            }
            (_, Move::Buy(card, paid)) => check_payment(player, card, paid),
            (_, Move::Pass) => {
                let mut verdict = Ok(());
                self.actions(Payments::Cheapest, |_| verdict = Err(()));
                verdict.or_else(|()| refuse("cannot_pass", "you may pass only if you cannot take, reserve or buy"))
            }
        }
    }

    fn check_take(&self, tokens: Tokens) -> Result<(), Refusal> {
        let (code, message) = match (tokens.tallest(), tokens.total()) {
            _ if tokens.gold() > 0 => ("gold_not_taken", "gold comes only with a reserve"),
            (2, 2) if self.bank.covers(tokens + tokens) => return Ok(()),
            (2, 2) => ("pile_too_small", "two of one colour need a pile of at least four"),
            _ if tokens.colours().any(|gem| self.bank.count(gem) == 0) => ("pile_empty", "that pile is empty"),
            (1, size) if self.mixed_take() == Some(size) => return Ok(()),
            _ => ("bad_take", "take three different colours, both if only two are left, or two of one colour"),
        };
        Err(Refusal::new(code, message))
    }
}

fn check_payment(player: &Player, card: Card, paid: Tokens) -> Result<(), Refusal> {
    let owed = player.owed(card);
    let Some(cheapest) = player.cheapest_payment(card) else {
        let short = owed.less(player.tokens).total() - player.tokens.gold();
        return Err(Refusal::new("cannot_afford", format!("you are {short} short of {card}")).with("count", short));
    };
    if paid.total() != owed.total() || !owed.covers(paid - Tokens::of(Gem::Gold, paid.gold())) {
        let message = format!("that is not what you owe; try \"{}\"", Move::Buy(card, cheapest));
        return Err(Refusal::new("wrong_payment", message));
    }
    if player.tokens.covers(paid) { Ok(()) } else { Err(not_held()) }
}

fn not_held() -> Refusal {
    Refusal::new("tokens_not_held", "you do not hold those tokens")
}
