// Hearts for the peers' servers, with Parlor's default rules. A card is one character and a set of
// cards is a string, which is about the least that a peer could have to store, compare and send.

import { shuffled } from '../contender.ts';

export interface Seat {
  /** Secret, like `passed`. */
  hand: string;
  passed: string;
  cards: number;
  passing: boolean;
  points: number;
  total: number;
}

export interface Hearts {
  seats: ArrayLike<Seat>;
  handNumber: number;
  /** -1 while cards are passed, and once the game is over. */
  turn: number;
  trick: string;
  lastTrick: string;
  heartsBroken: boolean;
  moves: number;
}

export const SEATS = [0, 1, 2, 3];
export const EMPTY_SEAT: Seat = {
  hand: '',
  passed: '',
  cards: 0,
  passing: false,
  points: 0,
  total: 0,
};
export const NEW_GAME = {
  handNumber: 0,
  turn: -1,
  trick: '',
  lastTrick: '',
  heartsBroken: false,
  moves: 0,
};

const TARGET = 500;
const DECK = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const [TWO_OF_CLUBS, QUEEN_OF_SPADES, HEARTS] = ['A', 'x', 2];
const PASS_TO = [0, 1, 3, 2];

const suit = (card = '') => Math.floor(DECK.indexOf(card) / 13);
const worth = (card: string) => (card === QUEEN_OF_SPADES ? 13 : Number(suit(card) === HEARTS));
const seatAt = (game: Hearts, seat: number) => game.seats[seat % 4] as Seat;
const seatsOf = (game: Hearts) => SEATS.map((seat) => seatAt(game, seat));

export function deal(game: Hearts): void {
  const deck = shuffled(DECK).join('');
  game.handNumber++;
  game.turn = -1;
  game.heartsBroken = false;
  const passing = game.handNumber % 4 !== 0;
  seatsOf(game).forEach((seat, at) =>
    Object.assign(seat, {
      hand: deck.slice(at * 13, at * 13 + 13),
      passed: '',
      cards: 13,
      passing,
      points: 0,
    }),
  );
  if (!passing) beginPlay(game);
}

/** The cards that a seat may play now, or pass. It needs only what that seat sees. */
export function choices(game: Hearts, at: number): string[] {
  const seat = seatAt(game, at);
  let cards = [...seat.hand];
  if (seat.passing) return cards;
  if (game.turn !== at) return [];
  const prefer = (fits: (card: string) => boolean) => {
    if (cards.some(fits)) cards = cards.filter(fits);
  };
  if (game.trick) prefer((card) => suit(card) === suit(game.trick[0]));
  else prefer((card) => card === TWO_OF_CLUBS);
  if (seat.cards === 13) prefer((card) => worth(card) === 0);
  if (!game.trick && !game.heartsBroken) prefer((card) => suit(card) !== HEARTS);
  return cards;
}

/** A random move by the first seat that has one, given what each seat sees. */
export function randomMove(views: Hearts[]): { seat: number; cards: string } {
  for (const [seat, view] of views.entries()) {
    if (view.turn !== seat && !seatAt(view, seat).passing) continue;
    return {
      seat,
      cards: shuffled(choices(view, seat))
        .slice(0, view.turn === seat ? 1 : 3)
        .join(''),
    };
  }
  throw new Error('the game is over');
}

/** Passes three cards or plays one. False, with nothing changed, if the rules forbid that. */
export function act(game: Hearts, at: number, cards: string): boolean {
  const [seat, legal] = [seatAt(game, at), choices(game, at)];
  const count = seat.passing ? 3 : 1;
  if (cards.length !== count || legal.filter((card) => cards.includes(card)).length !== count)
    return false;
  seat.hand = [...seat.hand].filter((card) => !cards.includes(card)).join('');
  seat.cards -= count;
  game.moves++;
  if (seat.passing) pass(game, seat, cards);
  else play(game, cards);
  return true;
}

function pass(game: Hearts, passer: Seat, cards: string): void {
  Object.assign(passer, { passed: cards, passing: false });
  if (seatsOf(game).some((seat) => seat.passing)) return;
  seatsOf(game).forEach((seat, at) => {
    const receiver = seatAt(game, at + (PASS_TO[game.handNumber % 4] ?? 0));
    receiver.hand += seat.passed;
    receiver.cards = 13;
  });
  beginPlay(game);
}

function beginPlay(game: Hearts): void {
  game.turn = seatsOf(game).findIndex((seat) => seat.hand.includes(TWO_OF_CLUBS));
}

function play(game: Hearts, card: string): void {
  if (suit(card) === HEARTS) game.heartsBroken = true;
  game.trick += card;
  game.turn = (game.turn + 1) % 4;
  if (game.trick.length < 4) return;

  const trick = [...game.trick];
  const highest =
    trick
      .filter((each) => suit(each) === suit(trick[0]))
      .sort()
      .at(-1) ?? '';
  game.turn = (game.turn + trick.indexOf(highest)) % 4;
  seatAt(game, game.turn).points += trick.reduce((sum, each) => sum + worth(each), 0);
  game.lastTrick = game.trick;
  game.trick = '';
  if (seatAt(game, 0).cards > 0) return;

  const moon = seatsOf(game).some((seat) => seat.points === 26);
  for (const seat of seatsOf(game)) seat.total += moon ? 26 - seat.points : seat.points;
  if (seatsOf(game).some((seat) => seat.total >= TARGET)) game.turn = -1;
  else deal(game);
}
