//! Deals: their text, their checks, and imagined ones.

use arrayvec::ArrayVec;
use parlor_rules::Refusal;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::{Card, CardSet};

/// Piles of cards as a log stores them: `2C 3C / 4C 5C`.
pub fn write_piles<P: IntoIterator<Item = Card>>(piles: impl IntoIterator<Item = P>) -> String {
    let pile = |pile: P| pile.into_iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ");
    piles.into_iter().map(pile).collect::<Vec<_>>().join(" / ")
}

pub fn read_piles(text: &str) -> Result<Vec<Vec<Card>>, Refusal> {
    let pile = |pile: &str| pile.split_whitespace().map(|card| card.parse().map_err(Refusal::bad_deal)).collect();
    text.split('/').map(pile).collect()
}

/// Checks that there are `N` hands of `size` different cards of `deck`.
pub fn exact_hands<const N: usize>(hands: &[Vec<Card>], size: usize, deck: CardSet) -> Result<[CardSet; N], Refusal> {
    if hands.len() != N {
        return Err(Refusal::bad_deal(format!("a deal has {N} hands, not {}", hands.len())));
    }
    let mut left = deck;
    for (seat, hand) in hands.iter().enumerate() {
        if hand.len() != size {
            return Err(Refusal::bad_deal(format!("seat {seat} is dealt {} cards, not {size}", hand.len())));
        }
        for &card in hand {
            if !left.contains(card) {
                let fault = if deck.contains(card) { "is dealt twice" } else { "is not in the deck" };
                return Err(Refusal::bad_deal(format!("{card} {fault}")));
            }
            left = left.without(card);
        }
    }
    Ok(std::array::from_fn(|seat| hands[seat].iter().collect()))
}

/// A number below a count of cards, or 0 if that is 0. It is quick, and for bots alone, as it is uneven by one in 2^26.
#[inline]
pub fn draw_below(count: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * count as u64) >> 32) as usize
}

/// A hand or a pile that unseen cards are dealt to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Holder {
    /// How many it takes.
    pub needs: usize,
    /// The cards that it is known not to have.
    pub barred: CardSet,
}

/// Deals all of `unseen` at random among up to five holders, giving none a card that it is barred from.
///
/// Some such deal must exist, as the real one does. No card is put where it would leave the rest without one (Hall's
/// condition), so a single pass always succeeds, however tight the constraints.
pub fn deal_unseen<const N: usize>(unseen: CardSet, mut holders: [Holder; N], rng: &mut impl Rng) -> [CardSet; N] {
    const { assert!(N <= 5) };
    if holders.iter().all(|holder| holder.needs == 0 || (holder.barred & unseen).is_empty()) {
        return deal_freely(unseen, holders.map(|holder| holder.needs), rng);
    }
    // Each card with the holders open to it, as bits; the most constrained are dealt first.
    let open_to = |card| (0..N).filter(|&h| !holders[h].barred.contains(card)).fold(0_usize, |bits, h| bits | 1 << h);
    let mut cards: ArrayVec<(Card, usize), 64> = unseen.iter().map(|card| (card, open_to(card))).collect();
    cards.shuffle(rng);
    cards.sort_by_key(|(_, open)| open.count_ones());

    // For each group of holders: its room, less the cards that can go nowhere else.
    let mut slack = [0_isize; 32];
    for (group, slack) in slack.iter_mut().enumerate().take(1 << N) {
        let room: usize = (0..N).filter(|h| group >> h & 1 == 1).map(|h| holders[h].needs).sum();
        *slack = room as isize - cards.iter().filter(|(_, open)| open & !group == 0).count() as isize;
    }

    let mut dealt = [CardSet::EMPTY; N];
    for (card, open) in cards {
        let could_do_without = |group: &usize| open & !group != 0;
        let full = (0..1 << N).filter(could_do_without).filter(|&group| slack[group] == 0).fold(0, |all, g| all | g);
        let weights: [usize; N] = std::array::from_fn(|h| holders[h].needs * ((open & !full) >> h & 1));
        let mut draw = rng.random_range(0..weights.iter().sum::<usize>());
        let mut holder = 0;
        while draw >= weights[holder] {
            draw -= weights[holder];
            holder += 1;
        }
        (0..1 << N).filter(could_do_without).filter(|group| group >> holder & 1 == 1).for_each(|g| slack[g] -= 1);
        holders[holder].needs -= 1;
        dealt[holder] = dealt[holder].with(card);
    }
    dealt
}

/// The last holder takes what is left.
fn deal_freely<const N: usize>(unseen: CardSet, needs: [usize; N], rng: &mut impl Rng) -> [CardSet; N] {
    let (mut cards, mut count) = ([Card::JOKER; 64], 0);
    for card in unseen {
        cards[count] = card;
        count += 1;
    }
    let mut dealt = [CardSet::EMPTY; N];
    let mut rest = unseen;
    for (hand, needs) in dealt.iter_mut().zip(needs).take(N - 1) {
        for _ in 0..needs {
            let drawn = draw_below(count, rng);
            count -= 1;
            *hand = hand.with(cards[drawn]);
            cards[drawn] = cards[count];
        }
        rest -= *hand;
    }
    dealt[N - 1] = rest;
    dealt
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::{Suit, card, cards};

    #[test]
    fn unseen_cards_are_dealt_within_any_constraints_that_a_real_deal_meets() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let mut deck = CardSet::DECK.to_vec();
            deck.shuffle(&mut rng);
            let real: [CardSet; 4] = std::array::from_fn(|h| deck[h * 13..][..rng.random_range(0..6)].iter().collect());
            let holders = real.map(|hand| {
                let voids = Suit::ALL.map(CardSet::suit).into_iter().filter(|&suit| (suit & hand).is_empty());
                Holder { needs: hand.len(), barred: voids.flatten().collect() }
            });
            let unseen = real.into_iter().flatten().collect();
            let dealt = deal_unseen(unseen, holders, &mut rng);
            assert_eq!(dealt.into_iter().flatten().collect::<CardSet>(), unseen);
            assert!(dealt.iter().zip(holders).all(|(&hand, h)| hand.len() == h.needs && (hand & h.barred).is_empty()));
        }
    }

    #[test]
    fn an_unconstrained_card_falls_to_each_holder_in_proportion_to_its_size() {
        let mut rng = StdRng::seed_from_u64(2);
        let holders = [1, 3].map(|needs| Holder { needs, ..Holder::default() });
        let deals = (0..4000).map(|_| deal_unseen(cards("2C 3D 4H QS"), holders, &mut rng));
        assert!((900..1100).contains(&deals.filter(|dealt| dealt[0].contains(card("QS"))).count()));
    }

    #[test]
    fn each_card_of_a_set_of_any_size_is_drawn_about_as_often() {
        let mut rng = StdRng::seed_from_u64(3);
        assert_eq!(CardSet::EMPTY.random(&mut rng), None);
        for size in 1..=13 {
            let set: CardSet = CardSet::DECK.iter().step_by(4).take(size).collect();
            let drawn: Vec<_> = (0..1000 * size).map(|_| set.random(&mut rng).unwrap()).collect();
            let counts: Vec<_> = set.iter().map(|card| drawn.iter().filter(|&&it| it == card).count()).collect();
            assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
        }
    }

    #[test]
    fn a_wrong_deal_is_refused_with_its_fault() {
        let fault = |text| exact_hands::<2>(&read_piles(text).unwrap(), 2, CardSet::DECK).unwrap_err().message;
        assert_eq!(fault("2C 3C / 4C 2C"), "2C is dealt twice");
        assert_eq!(fault("2C 3C / 4C JK"), "JK is not in the deck");
        assert_eq!(fault("2C 3C / 4C"), "seat 1 is dealt 1 cards, not 2");
        assert_eq!(fault("2C 3C"), "a deal has 2 hands, not 1");
    }
}
