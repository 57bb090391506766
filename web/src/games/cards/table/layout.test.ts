import { describe, expect, test } from 'vitest';
import { CARD_HEIGHT, handPose, layOut, SEATS, sideOf, trickPose } from './layout';

const BOXES = [
  { width: 980, height: 750 },
  { width: 360, height: 596 },
  { width: 320, height: 480 },
  { width: 640, height: 316 },
  { width: 768, height: 980 },
];

describe.each(BOXES)('in a box of $width by $height', (box) => {
  test.each([6, 13])('a hand of %i stays on the table, below the trick', (size) => {
    const layout = layOut(box, size, 0);
    const played = trickPose(layout, 0);
    for (let index = 0; index < size; index++) {
      const { x, y, width } = handPose(layout, index, size);
      const half = (width * CARD_HEIGHT) / 2;
      expect(Math.min(x, layout.width - x)).toBeGreaterThan(width / 2);
      expect(y + half).toBeLessThan(layout.height);
      expect(y - half).toBeGreaterThan(played.y + (played.width * CARD_HEIGHT) / 2);
    }
  });
});

test('each of thirteen cards on a phone shows a strip wide enough for a finger', () => {
  const layout = layOut({ width: 360, height: 596 }, 13, 0);
  expect(handPose(layout, 1, 13).x - handPose(layout, 0, 13).x).toBeGreaterThanOrEqual(44);
});

test('the table is turned to the viewer, and play goes clockwise', () => {
  const layout = layOut({ width: 980, height: 750 }, 5, 3);
  expect(SEATS.map((seat) => sideOf(layout, seat))).toEqual(['west', 'north', 'east', 'south']);
});
