import type { Point, Ring } from './types';

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxOf(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export const boxAround = ([x, y]: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

export const middleOf = (box: Box): Point => [
  (box.left + box.right) / 2,
  (box.top + box.bottom) / 2,
];

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, [x, y]: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Each side of a ring, whether it was given open or closed. */
export function sidesOf<Corner>(ring: readonly Corner[]): [Corner, Corner][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length] ?? point]);
}

/** Positive if the ring runs anticlockwise with y upward. */
export function areaOf(ring: Ring): number {
  return sidesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

/** A gentle bow from one point to another: the control point of its quadratic curve. */
export function bow(from: Point, to: Point, bend = 0.16): Point {
  const upward = to[0] >= from[0] ? bend : -bend;
  return [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * upward,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * upward,
  ];
}

/**
 * The stretches that draw a link on a sheet whose edges meet after `wrap` units: one, or two
 * if the short way leaves by an edge.
 */
export function stretches(from: Point, to: Point, wrap: number | null): [Point, Point][] {
  if (wrap === null || Math.abs(from[0] - to[0]) <= wrap / 2) return [[from, to]];
  const shift = from[0] < to[0] ? -wrap : wrap;
  return [
    [from, [to[0] + shift, to[1]]],
    [[from[0] - shift, from[1]], to],
  ];
}
