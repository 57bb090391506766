import type { Kind, Seat, View } from './types.gen';

export function countOf(view: View, seat: Seat, kind: Kind): number {
  return view.pieces.filter((piece) => piece.seat === seat && piece.kind === kind).length;
}

export function reserveOf(view: View, seat: Seat): number {
  const supply = view.sides[seat]?.supply;
  return supply ? supply.ready + supply.waiting : 0;
}

/** How many more Triangles and Protectors a side has than the other, reserves included. */
export function leadOf(view: View, seat: Seat): number {
  const total = (side: Seat) =>
    countOf(view, side, 'triangle') + countOf(view, side, 'protector') + reserveOf(view, side);
  return total(seat) - total(1 - seat);
}
