// Generated from the game's Rust types by `cargo xtask codegen`.

/**
 * A card's id, such as `2W4`.
 */
export type CardId = string;

export type Choice = { move: string, kind: ChoiceKind,
/**
 * What is taken, paid or returned, or the gold that comes with a reserve.
 */
tokens: Tokens,
/**
 * The card to buy or reserve. Of the choices that buy one card, the first spends the least gold.
 */
card?: CardId,
/**
 * The tier of a blind reserve, from 1.
 */
deck?: number, noble?: NobleId,
/**
 * How many tokens must be returned afterwards.
 */
excess: number, };

export type ChoiceKind = "take" | "reserve" | "buy" | "pass" | "return" | "noble";

/**
 * A `slot` is a place in a tier of the market, and a `place` is one in a seat's reserve.
 */
export type Event = { "type": "dealt", first: Seat, } | { "type": "took", seat: Seat, tokens: Tokens, } | { "type": "reserved", seat: Seat, tier: number, card: Face | null, slot: number | null, place: number, gold: boolean, } | { "type": "bought", seat: Seat, card: Face, paid: Tokens, slot: number | null, place: number | null, } | { "type": "revealed", card: Face, slot: number, } | { "type": "passed", seat: Seat, } | { "type": "returned", seat: Seat, tokens: Tokens, } | { "type": "visited", seat: Seat, noble: NobleFace, } | { "type": "final_round", seat: Seat, } | { "type": "game_over", winners: Array<Seat>, stalemate: boolean, };

/**
 * What is printed on a card.
 */
export type Face = { id: CardId,
/**
 * From 1.
 */
tier: number, bonus: Gem, points: number, cost: Tokens, };

export type Gem = "white" | "blue" | "green" | "red" | "black" | "gold";

/**
 * A reserved card.
 */
export type Held = { tier: number, blind: boolean,
/**
 * Of a blind reserve, only its holder sees this.
 */
card: Offer | null, };

export type NobleFace = { id: NobleId, points: number, needs: Tokens, };

/**
 * A noble's id, such as `N3`.
 */
export type NobleId = string;

/**
 * A card that is yet to be bought.
 */
export type Offer = { face: Face,
/**
 * What it costs the viewer or, if it is reserved, its holder. A spectator has no price for the market.
 */
price: Price | null, };

/**
 * The game has none.
 */
export type Options = Record<symbol, never>;

export type Phase = "dealing" | "acting" | "returning" | "choosing" | "over";

export type Preview = null;

export type Price = {
/**
 * The printed cost less the bonuses.
 */
owed: Tokens,
/**
 * The part of that which the seat's coloured tokens do not cover.
 */
lacking: Tokens,
/**
 * How many tokens are missing even with gold. The card is affordable at 0.
 */
short: number, };

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

export type SeatView = { tokens: Tokens, bonuses: Tokens, score: number,
/**
 * Its place if the game ended now, from 1.
 */
rank: number, bought: Array<CardId>, nobles: Array<NobleFace>, reserved: [Held | null, Held | null, Held | null], };

/**
 * How many there are of each gem: white, blue, green, red, black, gold.
 */
export type Tokens = [number, number, number, number, number, number];

export type View = { phase: Phase, first: Seat,
/**
 * The seat that is to move.
 */
turn: Seat | null,
/**
 * Completed turns, of all seats together.
 */
turns: number,
/**
 * From 1.
 */
round: number,
/**
 * How many turns in a row were passes.
 */
passes: number, final_round: boolean, target: number, token_limit: number, bank: Tokens,
/**
 * By tier, the lowest first.
 */
market: [[Offer | null, Offer | null, Offer | null, Offer | null], [Offer | null, Offer | null, Offer | null, Offer | null], [Offer | null, Offer | null, Offer | null, Offer | null]], decks: [number, number, number], nobles: Array<NobleFace>, seats: Array<SeatView>, winners: Array<Seat>, };
