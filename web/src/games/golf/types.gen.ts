// Generated from the game's Rust types by `cargo xtask codegen`.

export type Card = string;

export type Choice = {
/**
 * The swaps that could follow taking the discard, so that a player may pick the card up and still put it back.
 */
then: Array<Offer>, move: string,
/**
 * Whether it makes a pair that was not there.
 */
pairs: boolean, goes_out: boolean, };

export type Column = { score: number, pair: boolean,
/**
 * Whether it and a neighbour are pairs of one rank.
 */
block: boolean, };

export type Event = { "type": "dealt", hole: number, starter: Seat, } | { "type": "flipped", seat: Seat, position: number, card: Card, } | { "type": "play_begins", seat: Seat, } | { "type": "drew", seat: Seat, from: Source, card: Card, } | { "type": "swapped", seat: Seat, position: number, card: Card, discarded: Card,
/**
 * Whether the discarded card lay face down.
 */
blind: boolean, } | { "type": "tossed", seat: Seat, card: Card, } | { "type": "paired", seat: Seat, card: Card, block: boolean, } | { "type": "went_out", seat: Seat, last_turns: boolean, } | { "type": "reshuffled", cards: Array<Card>, } | { "type": "hole_scored", hole: number, score: HoleScore, } | { "type": "game_over", winners: Array<Seat>, };

export type GridView = {
/**
 * The top row and then the bottom row; a card that lies face down is null.
 */
cards: [Card | null, Card | null, Card | null, Card | null, Card | null, Card | null], tally: Tally, };

/**
 * One line of the scorecard.
 */
export type HoleScore = {
/**
 * By seat, with the penalty.
 */
scores: Array<number>,
/**
 * Who went out. In a stalled hole nobody did.
 */
out: Seat | null,
/**
 * What that seat added for it.
 */
penalty: number, };

export type Offer = { move: string,
/**
 * Whether it makes a pair that was not there.
 */
pairs: boolean, goes_out: boolean, };

export type Options = { holes: number, decks: number,
/**
 * Two for each deck.
 */
jokers: boolean,
/**
 * Any two cards may be opened.
 */
free_opening: boolean,
/**
 * The top card of the stock starts the discard pile.
 */
start_discard: boolean,
/**
 * A toss must be followed by turning up a card.
 */
flip_after_toss: boolean,
/**
 * Whether the others have one more turn after someone goes out.
 */
last_turns: boolean,
/**
 * Two twos in a column score 0, like other pairs.
 */
twos_cancel: boolean, block_bonus: number,
/**
 * For going out without the sole lowest score.
 */
out_penalty: number, };

/**
 * What a hole waits for.
 */
export type Phase = { "type": "opening" } | { "type": "drawing" } | { "type": "placing", card: Card, from: Source, } | { "type": "flipping" } | { "type": "reshuffling" } | { "type": "finished" };

export type Preview = null;

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

export type SeatView = { grid: GridView, to_move: boolean,
/**
 * Over the finished holes.
 */
total: number,
/**
 * Its place by that total, from 1.
 */
place: number, };

/**
 * The pile that a card is drawn from.
 */
export type Source = "stock" | "discard";

/**
 * The score of the face-up cards of a grid, and how it comes about.
 */
export type Tally = { columns: [Column, Column, Column],
/**
 * Taken off for a block.
 */
bonus: number, score: number, };

export type View = { phase: Phase,
/**
 * The number of the hole on the table, from 1.
 */
hole: number, holes: number, starter: Seat,
/**
 * Finished turns of this hole.
 */
turns: number, seats: Array<SeatView>, stock: number,
/**
 * The top card is last.
 */
discards: Array<Card>,
/**
 * The seat that has gone out.
 */
out: Seat | null, sheet: Array<HoleScore>,
/**
 * The grids of the last finished hole, by seat.
 */
last_grids: Array<GridView>, winners: Array<Seat>, };
