use super::*;
use crate::pieces::{Pieces, SOURCE};
use crate::tokens::Gem;

#[test]
fn every_colour_has_the_same_points_and_is_asked_for_equally() {
    for gem in Gem::COLOURS {
        let points: u8 = Card::all().map(Card::face).filter(|face| face.bonus == gem).map(|face| face.points).sum();
        let asked: u8 = Noble::all().map(|noble| noble.needs().count(gem)).sum();
        assert_eq!((points, asked), (28, 17), "{gem:?}");
    }
    let face = card("2W4").face();
    assert_eq!((face.tier, face.bonus, face.points, face.cost), (2, Gem::White, 2, tokens("GRRRRKK")));
}

#[test]
fn a_faulty_listing_is_refused_with_its_cause() {
    let fault = |from, to| Pieces::read(&SOURCE.replacen(from, to, 1)).err().unwrap();
    assert!(fault("1W2", "1W1").contains("listed once"));
    assert!(fault("1W2", "4W2").contains("no card \"4W2\""));
    assert!(fault("\"RRK\"", "\"RRY\"").contains("1W1 must ask"));
    assert!(fault("\"points\": 0", "\"points\": 4").contains("1W1 cannot be worth 4"));
}

#[test]
fn a_deal_that_cannot_happen_is_refused() {
    let spoilers: [fn(&mut Deal); 5] = [
        |deal| deal.first = Seat::at(2),
        |deal| deal.decks[0][0] = deal.decks[0][1],
        |deal| deal.decks.swap(1, 2),
        |deal| deal.nobles[0] = deal.nobles[1],
        |deal| deal.nobles.truncate(2),
    ];
    assert!(plain_deal(2).checked(2).is_ok());
    for spoil in spoilers {
        let mut deal = plain_deal(2);
        spoil(&mut deal);
        assert_eq!(deal.checked(2).unwrap_err().code, "bad_deal");
    }
}
