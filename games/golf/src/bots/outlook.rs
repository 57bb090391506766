//! Card counting: what a grid can be expected to score with so many turns still to come.

use parlor_cards::{Card, Rank, Suit};

use crate::grid::Grid;
use crate::options::Options;
use crate::scoring::column_score;
use crate::{COLUMNS, POSITIONS};

/// A card as far as it matters: the number of its rank, or [`FACE_DOWN`].
pub(super) type Kind = usize;
pub(super) type Layout = [Kind; POSITIONS];

pub(super) const FACE_DOWN: Kind = 0;
const KINDS: usize = 16;
/// The most turns that are looked ahead.
pub(super) const FARTHEST: usize = 8;
/// Columns compete for cards, so a draw counts for one only by what it gains there beyond this.
const SMALLEST_GAIN: f32 = 4.5;
/// A turn offers the top card of the stock, and now and then a useful discard.
const DRAWS_PER_TURN: f32 = 1.45;
/// However long the hole, a wanted rank is never reckoned likelier than this to come.
const SUREST_DRAW: f32 = 0.7;

pub(super) fn kind(card: Card) -> Kind {
    card.rank().number().into()
}

/// The face-up cards of a grid. This is all that a bot reads of one, even of one that it has imagined.
pub(super) fn layout(grid: &Grid) -> Layout {
    grid.faces().map(|face| face.map_or(FACE_DOWN, kind))
}

pub(super) fn face_down(layout: &Layout) -> usize {
    layout.iter().filter(|&&kind| kind == FACE_DOWN).count()
}

pub(super) struct Outlook {
    /// The chance that an unseen card is of each kind.
    odds: [f32; KINDS],
    /// The expected score of a column, by turns to come and by its two cards.
    columns: [[[f32; KINDS]; KINDS]; FARTHEST + 1],
    block_bonus: f32,
}

impl Outlook {
    pub fn new(unseen: &[Card], options: &Options) -> Self {
        let mut odds = [0.0; KINDS];
        unseen.iter().for_each(|&card| odds[kind(card)] += 1.0 / unseen.len() as f32);
        let mut outlook =
            Self { odds, columns: [[[0.0; KINDS]; KINDS]; FARTHEST + 1], block_bonus: options.block_bonus as f32 };

        let mut now = [[0.0; KINDS]; KINDS];
        let cards = Rank::all().chain([Rank::JOKER]).map(|rank| Card::new(rank, Suit::Spades));
        for top in cards.clone() {
            for bottom in cards.clone() {
                now[kind(top)][kind(bottom)] = column_score(top.rank(), bottom.rank(), options) as f32;
            }
            now[kind(top)][FACE_DOWN] = outlook.average(|bottom| now[kind(top)][bottom]);
            now[FACE_DOWN][kind(top)] = now[kind(top)][FACE_DOWN];
        }
        now[FACE_DOWN][FACE_DOWN] = outlook.average(|top| now[top][FACE_DOWN]);
        outlook.columns[0] = now;
        for turns in 1..=FARTHEST {
            outlook.columns[turns] = outlook.with_another_turn(&outlook.columns[turns - 1]);
        }
        outlook
    }

    fn with_another_turn(&self, later: &[[f32; KINDS]; KINDS]) -> [[f32; KINDS]; KINDS] {
        let mut sooner = *later;
        for top in 0..KINDS {
            for bottom in 0..=top {
                let kept = later[top][bottom];
                let gain = |drawn: Kind| (kept - later[top][drawn].min(later[bottom][drawn]) - SMALLEST_GAIN).max(0.0);
                sooner[top][bottom] = kept - DRAWS_PER_TURN * self.average(gain);
                sooner[bottom][top] = sooner[top][bottom];
            }
        }
        sooner
    }

    /// The mean of a figure over the kinds that an unseen card may be.
    pub fn average(&self, figure: impl Fn(Kind) -> f32) -> f32 {
        (0..KINDS).filter(|&kind| self.odds[kind] > 0.0).map(|kind| self.odds[kind] * figure(kind)).sum()
    }

    pub fn score(&self, layout: &Layout, turns: usize) -> f32 {
        let columns = &self.columns[turns];
        let sum: f32 = (0..COLUMNS).map(|column| columns[layout[column]][layout[column + COLUMNS]]).sum();
        sum - self.block_bonus * self.block_chance(layout, 0, turns).max(self.block_chance(layout, 1, turns))
    }

    /// Roughly, the chance of a block in the two columns that start at `left`.
    fn block_chance(&self, layout: &Layout, left: usize, turns: usize) -> f32 {
        let square = [layout[left], layout[left + COLUMNS], layout[left + 1], layout[left + 1 + COLUMNS]];
        let copies = |kind: Kind| square.iter().filter(|&&other| other == kind).count();
        let Some(&kind) = square[..3].iter().find(|&&kind| kind != FACE_DOWN && copies(kind) > 1) else { return 0.0 };
        let by_drawing = (self.odds[kind] * turns as f32).min(SUREST_DRAW);
        match copies(kind) {
            4 => 1.0,
            3 => by_drawing + self.odds[kind] * copies(FACE_DOWN) as f32,
            _ => by_drawing * by_drawing / 2.0,
        }
    }
}
