// Generated from the game's Rust types by `cargo xtask codegen`.

/**
 * The bid that named trumps.
 */
export type Call = { maker: Seat, trump: Suit, };

export type Card = string;

export type Choice = string;

export type Event = { "type": "dealt", hand: number, dealer: Seat, upcard: Card, } | { "type": "holding", cards: Array<Card>, } | { "type": "passed", seat: Seat, } | { "type": "turned_down", upcard: Card, } | { "type": "called", seat: Seat, trump: Suit,
/**
 * In round one.
 */
ordered_up: boolean, } | { "type": "declared", seat: Seat, alone: boolean, defending: boolean, } | { "type": "picked_up", seat: Seat, upcard: Card, } | { "type": "discarded", seat: Seat,
/**
 * Told to the dealer alone.
 */
card: Card | null, } | { "type": "play_begins", leader: Seat, } | { "type": "played", seat: Seat, card: Card, } | { "type": "trick_taken", seat: Seat, } | { "type": "hand_scored", hand: number, score: HandScore, totals: [number, number], } | { "type": "game_over",
/**
 * The winning team; none if they are level.
 */
winner: number | null, };

/**
 * One line of the score sheet.
 */
export type HandScore = { verdict: Verdict, call: Call | null,
/**
 * By team.
 */
tricks: [number, number], points: [number, number], };

export type Options = {
/**
 * The game ends when a team has this many points or more.
 */
target: number,
/**
 * If above 0, the game also ends after this many hands, passed-out hands included.
 */
hands: number, stick_the_dealer: boolean, allow_lone_defender: boolean, defend_only_vs_loner: boolean, alone_after_discard: boolean, must_keep_upcard: boolean, canadian_loner: boolean, lead_left_of_loner: boolean, same_dealer_redeals: boolean, joker: boolean, };

export type Phase = "bidding" | "declaring" | "discarding" | "defending" | "playing" | "scored";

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
 * How many cards it holds.
 */
cards: number, tricks: number,
/**
 * Its partner plays alone.
 */
out: boolean, };

export type Suit = "C" | "D" | "H" | "S";

/**
 * A whole trick, as it is shown afterwards.
 */
export type TakenTrick = { cards: Array<Played>, winner: Seat, };

export type Verdict = "passed_out" | "made" | "march" | "lone_march" | "euchred" | "lone_euchre";

export type View = { phase: Phase,
/**
 * The number of the hand on the table, from 1.
 */
hand: number, dealer: Seat,
/**
 * Whether this hand is its dealer's second try.
 */
redeal: boolean, turn: Seat | null,
/**
 * The viewer's own cards, by printed suit and rank. A spectator has none.
 */
cards: Array<Card>, upcard: Card,
/**
 * Whether the dealer has picked it up.
 */
upcard_taken: boolean,
/**
 * Known to the dealer alone.
 */
discard: Card | null,
/**
 * How many bids have been passes, clockwise from the dealer's left. After four the upcard is turned down.
 */
passes: number, call: Call | null, seats: [SeatView, SeatView, SeatView, SeatView], trick: Array<Played>, last_trick: TakenTrick | null, sheet: Array<HandScore>,
/**
 * By team. Seats 0 and 2 are team 0.
 */
totals: [number, number], target: number,
/**
 * The game ends after this hand at the latest.
 */
last_hand: number | null, over: boolean,
/**
 * The winning team.
 */
winner: number | null, };
