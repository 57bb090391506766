import { expect, test } from 'vitest';
import type { Choice, TerritoryView } from '../types.gen';
import { afterPick, emphasisOf, NOTHING, offerOf, settle } from './orders';

const land = (owner: number, units: number): TerritoryView => ({
  owner,
  units,
  fleets: null,
  stability: null,
  population: null,
  buildings: [],
  cap: null,
});
const territories = [land(0, 3), land(0, 8), land(1, 2), land(1, 5)];
const attacks: Choice[] = [
  { type: 'attack', from: 0, targets: [2, 3], most_kept: 2 },
  { type: 'attack', from: 1, targets: [2], most_kept: 7 },
  { type: 'influence', targets: [2], cost: 3 },
];
const offer = offerOf(attacks, null);

test('a tap on an enemy aims from the selected territory, else from the strongest in reach', () => {
  expect(afterPick({ ...NOTHING, selected: 0 }, 2, offer, territories)).toMatchObject({
    selected: 0,
    aimed: 2,
  });
  expect(afterPick(NOTHING, 2, offer, territories)).toMatchObject({ selected: 1, aimed: 2 });
});

test('a first tap in the fortify phase chooses the source, never the goal', () => {
  const moves = offerOf(
    [{ type: 'fortify', ability: null, sources: [[1, 7]], targets: [0, 1] }],
    null,
  );
  expect(afterPick(NOTHING, 0, moves, territories)).toMatchObject({ selected: 0, aimed: null });
  expect(moves.get(1)).toEqual([0]);
});

test('targets stand out once a source is chosen, and a tool shows only its own', () => {
  const from = { ...NOTHING, selected: 1 };
  expect([0, 1, 2, 3].map((at) => emphasisOf(at, from, offer))).toEqual([
    'dimmed',
    'selected',
    'target',
    'dimmed',
  ]);
  expect([...offerOf(attacks, { type: 'influence' }).keys()]).toEqual([2]);
});

test('an aim or a tool that is no longer offered is dropped', () => {
  expect(settle({ tool: null, selected: 1, aimed: 3 }, attacks).aimed).toBeNull();
  expect(settle({ tool: { type: 'sail' }, selected: 1, aimed: 0 }, attacks)).toEqual({
    ...NOTHING,
    selected: 1,
  });
});
