import { expect, test } from 'vitest';
import { applyPatch } from './patch';

test('a patch replaces scalars and wrapped values, and descends into the rest', () => {
  const view = {
    turn: 0,
    trump: 'hearts',
    hand: ['2C', 'QS'],
    seats: [{ score: 1 }, { score: 2 }],
  };
  const patch = { turn: 1, trump: null, hand: [['QS']], seats: { 1: { score: 15 } } };
  expect(applyPatch(view, patch)).toEqual({
    turn: 1,
    trump: null,
    hand: ['QS'],
    seats: [{ score: 1 }, { score: 15 }],
  });
});

test('the earlier view is unchanged, and shares what was not touched', () => {
  const view = { seats: [{ score: 1 }, { score: 2 }] };
  const next = applyPatch(view, { seats: { 1: { score: 3 } } }) as typeof view;
  expect(view.seats[1]).toEqual({ score: 2 });
  expect(next.seats[0]).toBe(view.seats[0]);
});
