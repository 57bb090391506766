import { expect, test } from 'vitest';
import { distance, stretches } from './geometry';
import { armsOf } from './heraldry';
import { nextToward, placeTags, spread, thinOut } from './layout';
import type { Point } from './types';

test('crowded markers move apart and lone ones stay', () => {
  const [a, b, c, lone, hidden] = spread([[0, 0], [0, 0], [5, 3], [300, 300], null], 26);
  for (const [one, other] of [
    [a, b],
    [a, c],
    [b, c],
  ])
    expect(one && other && distance(one, other)).toBeGreaterThan(25);
  expect([lone, hidden]).toEqual([[300, 300], null]);
});

test('a name gives way to a needed one, and is left out where there is no room', () => {
  const size = { width: 40, height: 10 };
  const places: Point[] = [
    [0, 0],
    [0, 20],
  ];
  const tags = [
    { ...size, places },
    { ...size, places },
    { ...size, places, needed: true },
  ];
  expect(placeTags(tags, [])).toEqual([[0, 20], null, [0, 0]]);
});

test('an arrow key goes to the territory most nearly that way, or nowhere', () => {
  const points: Point[] = [
    [0, 0],
    [30, 60],
    [80, 5],
  ];
  expect(nextToward(points, 0, [1, 0])).toBe(2);
  expect(nextToward(points, 0, [0, 1])).toBe(1);
  expect(nextToward(points, 0, [-1, 0])).toBe(0);
});

test('a link over half the world leaves by the edges', () => {
  expect(stretches([50, 0], [950, 10], 1000)).toEqual([
    [
      [50, 0],
      [-50, 10],
    ],
    [
      [1050, 0],
      [950, 10],
    ],
  ]);
  expect(stretches([50, 0], [950, 10], null)).toHaveLength(1);
});

test('eight seats and the unowned differ in shape and in pattern', () => {
  const arms = [0, 1, 2, 3, 4, 5, 6, 7, null].map(armsOf);
  expect(new Set(arms.map(({ shape }) => shape)).size).toBe(9);
  expect(new Set(arms.map(({ pattern }) => pattern)).size).toBe(9);
});

test('of markers with no room for all, those that come first are kept', () => {
  expect(thinOut([[0, 0], [10, 0], null, [40, 0]], [1, 0, 2, 3], 24)).toEqual([
    null,
    [10, 0],
    null,
    [40, 0],
  ]);
});
