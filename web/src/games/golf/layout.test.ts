import { describe, expect, test } from 'vitest';
import { type Box, layOut } from './layout';

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

describe.each([2, 3, 4, 5, 6])('with %i seats', (seats) => {
  test.each([
    [320, 500],
    [360, 596],
    [640, 316],
    [768, 980],
    [980, 750],
    [2200, 1390],
  ])('everything has a place of its own within %i by %i', (width, height) => {
    const layout = layOut({ width, height }, seats, 1);
    const boxes = [...layout.plots.map(({ box }) => box), layout.green, layout.dock];
    for (const box of boxes) {
      expect(Math.min(box.left, box.top)).toBeGreaterThanOrEqual(0);
      expect(box.left + box.width).toBeLessThanOrEqual(layout.width);
      expect(box.top + box.height).toBeLessThanOrEqual(layout.height);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  });

  test('on a phone all cards can be read, and the cards to tap are wider than a finger', () => {
    const { plots, stock, scale } = layOut({ width: 360, height: 596 }, seats, 0);
    expect(scale).toBe(1);
    expect(Math.min(...plots.map(({ card }) => card))).toBeGreaterThanOrEqual(32);
    expect(Math.min(plots[0]?.card ?? 0, stock.width)).toBeGreaterThanOrEqual(44);
  });
});
