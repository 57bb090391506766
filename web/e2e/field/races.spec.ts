/** Moves that arrive twice, late, or all at once. */
import type { View } from '../../src/games/hearts/types.gen';
import { expect, fastForward, type Person, test } from '../support';
import { offeredCards } from '../support/cardTable';
import { playHearts } from '../support/hearts';

const BOT = 'bot:beginner';
const SOLO = { game: 'hearts', seats: ['me', BOT, BOT, BOT], options: { pass_cards: false } };

const handSize = async (player: Person) => (await player.state<View>()).view.cards.length;

test('a move that arrives twice counts once, and a late one is refused with a reason', async ({
  person,
}) => {
  const ann = await person('Ann');
  let deaf = false;
  await ann.page.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    server.onMessage((message) => (deaf && typeof message !== 'string') || page.send(message));
    page.onMessage((message) => {
      server.send(message);
      if (String(message).includes('"move"')) server.send(message);
    });
  });
  const id = await ann.startGame(SOLO);
  await playHearts(ann.page);
  await expect.poll(() => handSize(ann)).toBe(12);
  await ann.expectCurrent();
  expect(await handSize(ann)).toBe(12);
  await expect(ann.page.getByRole('alert')).toHaveCount(0);

  // The page plays its first legal card, so another must be made elsewhere for its move to be late.
  const moves = async () => (await ann.state()).decision?.moves ?? [];
  await fastForward(id, [ann], async () => (await moves()).length > 1);
  await ann.expectCurrent();
  const before = await handSize(ann);
  deaf = true;
  const shown = await offeredCards(ann.page).first().getAttribute('data-card');
  await ann.moveByApi(id, (legal) => legal.find((move) => !move.endsWith(` ${shown}`)));
  await expect.poll(async () => (await moves()).length).toBeGreaterThan(0);
  await playHearts(ann.page);
  await expect(ann.page.getByRole('alert')).toContainText('moved on');
  await ann.expectCurrent();
  expect(await handSize(ann)).toBe(before - 1);
});

test('four passes sent in the same instant all count', async ({ person }) => {
  const players = await Promise.all([person('Ann'), person('Bob'), person('Cy'), person('Di')]);
  const held: (() => void)[] = [];
  for (const { page } of players) {
    await page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (!String(message).includes('"move"')) return server.send(message);
        if (held.push(() => server.send(message)) === players.length)
          held.forEach((send) => send());
      });
    });
  }
  const [ann, ...others] = players;
  await ann.startGame({ game: 'hearts', seats: ['me', 'open', 'open', 'open'] }, ...others);
  await Promise.all(players.map(({ page }) => playHearts(page)));
  for (const player of players) {
    await expect.poll(async () => (await player.state<View>()).view.received).toHaveLength(3);
    await expect(player.page.getByRole('alert')).toHaveCount(0);
  }
  expect(held).toHaveLength(players.length);
});
