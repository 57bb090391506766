import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act, choices, deal, EMPTY_SEAT, NEW_GAME, randomMove, SEATS } from './hearts.ts';

function dealt() {
  const game = { ...NEW_GAME, seats: SEATS.map(() => ({ ...EMPTY_SEAT })) };
  deal(game);
  return game;
}

test('a hand is four passes and 52 cards, and is worth 26 points or a moon', () => {
  const game = dealt();
  while (game.handNumber === 1) {
    const { seat, cards } = randomMove(SEATS.map(() => game));
    assert.ok(act(game, seat, cards));
  }
  assert.equal(game.moves, 56);
  assert.ok([26, 78].includes(game.seats.reduce((sum, seat) => sum + seat.total, 0)));
});

test("a pass of one card three times, or of another seat's cards, changes nothing", () => {
  const game = dealt();
  const before = structuredClone(game);
  assert.equal(act(game, 0, choices(game, 0).slice(0, 1).join('').repeat(3)), false);
  assert.equal(act(game, 0, choices(game, 1).slice(0, 3).join('')), false);
  assert.deepEqual(game, before);
});
