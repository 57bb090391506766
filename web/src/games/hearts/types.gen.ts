// Generated from the game's Rust types by `cargo xtask codegen`.

export type Card = string;

export type Choice = string;

export type Direction = "left" | "right" | "across" | "none";

export type Event = { "type": "dealt", hand: number, direction: Direction, } | { "type": "holding", cards: Array<Card>, } | { "type": "picked", card: Card, } | { "type": "passed", seat: Seat, } | { "type": "received", from: Seat, cards: Array<Card>, } | { "type": "play_begins", leader: Seat, } | { "type": "played", seat: Seat, card: Card, } | { "type": "hearts_broken", seat: Seat, } | { "type": "trick_taken", seat: Seat, points: number, } | { "type": "hand_scored", hand: number, points: [number, number, number, number], moon: Seat | null, } | { "type": "game_over", winners: Array<Seat>, };

/**
 * One line of the score sheet.
 */
export type HandScore = { points: [number, number, number, number],
/**
 * The seat that shot the moon.
 */
moon: Seat | null, };

/**
 * How a moon scores.
 */
export type Moon = "add" | "subtract" | "safe";

export type Options = {
/**
 * The game ends after a hand that leaves any total at or above this.
 */
target: number,
/**
 * If above 0, the game also ends after this many hands.
 */
hands: number, pass_cards: boolean, first_pass: Direction, can_lead_any_club: boolean, no_pts_on_first_trick: boolean, must_break_hearts: boolean, qs_breaks_hearts: boolean, can_lead_hearts_instead_of_qs: boolean, jd_bonus: boolean, avoid_all_tricks_bonus: boolean, moon: Moon, play_off_ties: boolean, };

export type Phase = "dealing" | "passing" | "playing" | "over";

/**
 * A card on the table, and who put it there.
 */
export type Played = { seat: Seat, card: Card, };

export type Preview = null;

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

/**
 * What all can see of one seat.
 */
export type SeatView = {
/**
 * How many cards it holds. A pass leaves the hand only once all three cards are picked.
 */
cards: number,
/**
 * Whether it has still to finish its pass.
 */
passing: boolean, tricks: number,
/**
 * Taken in this hand: hearts, the queen of spades, the jack of diamonds where it counts, and their worth.
 */
hearts: number, queen: boolean, jack: boolean, points: number,
/**
 * Over the finished hands.
 */
total: number, };

/**
 * A whole trick, as it is shown afterwards.
 */
export type TakenTrick = { cards: Array<Played>, winner: Seat, };

export type View = { phase: Phase,
/**
 * The number of the hand on the table, from 1.
 */
hand: number, direction: Direction,
/**
 * The viewer's own cards, by suit and rank, without those picked to pass. A spectator has none.
 */
cards: Array<Card>, passed: Array<Card>, received: Array<Card>, seats: [SeatView, SeatView, SeatView, SeatView],
/**
 * The seat that is to play a card.
 */
turn: Seat | null, trick: Array<Played>,
/**
 * It stays until the next trick is complete, even into a new hand.
 */
last_trick: TakenTrick | null, hearts_broken: boolean, sheet: Array<HandScore>, target: number,
/**
 * The game ends after this hand at the latest.
 */
last_hand: number | null, winners: Array<Seat>, };
