import { expect, test } from 'vitest';
import type { Choice } from '../types.gen';
import { underwayOf } from './underway';

const IDS = ['gaul', 'italia', 'egypt'];

test('a fortification moves its units, and may end the turn', () => {
  expect(underwayOf(['fortify egypt gaul 3', 'end'], [], IDS)).toMatchObject({
    changes: [
      [2, -3],
      [0, 3],
    ],
    endsPhase: true,
  });
});

test('a move-in brings the units that are not there yet', () => {
  const choices: Choice[] = [{ type: 'occupy', from: 1, to: 2, min: 1, max: 5 }];
  expect(underwayOf(['occupy 4'], choices, IDS).changes).toEqual([
    [1, -3],
    [2, 3],
  ]);
});

test('only an attack that was offered rolls dice', () => {
  const choices: Choice[] = [{ type: 'attack', from: 0, targets: [1], most_kept: 2 }];
  expect(underwayOf(['assault gaul italia 1'], choices, IDS).fight).toEqual({ from: 0, to: 1 });
  expect(underwayOf(['attack gaul egypt'], choices, IDS)).toMatchObject({
    fight: null,
    places: [],
  });
});
