import { isRed, type Suit } from '../card';

/** The few inks that the whole deck is printed in. They are the same in both themes. */
export const INK = {
  paper: '#fffdf6',
  parchment: '#f8eed4',
  black: '#1d1b22',
  red: '#c01f2f',
  blue: '#27508f',
  green: '#23705a',
  gold: '#e6b345',
  skin: '#fbe3c8',
};

export function inkOf(suit: Suit): string {
  return isRed(suit) ? INK.red : INK.black;
}
