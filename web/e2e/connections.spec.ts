import type { Page } from '@playwright/test';
import type { View } from '../src/games/hearts/types.gen';
import { expect, fastForward, type Person, test } from './support';
import { onSocketText } from './support/frames';
import { handCards, offeredCards } from './support/cardTable';
import { playHearts } from './support/hearts';

const BOT = 'bot:beginner';
const SOLO = { game: 'hearts', seats: ['me', BOT, BOT, BOT], options: { pass_cards: false } };

const log = ({ page }: Person) => page.getByRole('region', { name: 'Moves' }).getByRole('listitem');
const offline = ({ page }: Person) => page.getByRole('status').filter({ hasText: 'Offline' });
const handSize = async (player: Person) => (await player.state<View>()).view.cards.length;

/** Waits until the page offers the decision that the server holds for it. */
async function expectCurrent(player: Person): Promise<void> {
  await expect(async () => {
    const { decision } = await player.state();
    expect(decision).not.toBeNull();
    await expect(player.table).toHaveAttribute('data-decision', decision?.id ?? '', {
      timeout: 500,
    });
  }).toPass({ timeout: 20_000 });
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('load', () => loads++);
  return () => loads;
}

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a phone that slept on a silent link is current soon after it wakes', async ({
  person,
  relay,
}) => {
  const ann = await person('Ann', { via: relay.url });
  const bob = await person('Bob');
  await ann.page.clock.install();
  const id = await ann.startGame({ game: 'hearts', seats: ['me', 'open', BOT, BOT] }, bob);
  await playHearts(ann.page);
  await expect.poll(() => handSize(ann)).toBe(10);
  const loads = countLoads(ann.page);

  // Asleep, the page runs no timers while the time passes.
  await ann.page.clock.pauseAt(Date.now() + 5000);
  await setHidden(ann.page, true);
  relay.silence();
  await fastForward(id, [bob], async () => (await ann.state()).decision !== null);
  await expect(ann.table).toHaveAttribute('data-decision', '');
  await ann.page.clock.setSystemTime(Date.now() + 120_000);

  await setHidden(ann.page, false);
  await ann.page.clock.runFor(3000);
  await expectCurrent(ann);
  await expect(ann.table).toHaveAttribute('data-seat', '0');
  expect(loads()).toBe(0);

  const lines = await log(ann).allTextContents();
  await ann.page.clock.resume();
  // The browser would try its dead keep-alive connections first.
  relay.drop();
  relay.restore();
  await ann.page.reload();
  await expect(log(ann)).toHaveText(lines);
});

test('a move counts once, whether it or its answer was lost', async ({ person, relay }) => {
  const ann = await person('Ann', { via: relay.url });
  await ann.startGame(SOLO);
  for (const [lost, before, meanwhile] of [
    ['up', 13, 13],
    ['down', 12, 11],
  ] as const) {
    await expectCurrent(ann);
    relay.silence(lost);
    await playHearts(ann.page);
    await expect.poll(() => handSize(ann)).toBe(meanwhile);
    relay.drop();
    await expect(offline(ann)).toContainText('Your move is waiting');
    relay.restore();
    await expect(offline(ann)).toBeHidden();
    await expectCurrent(ann);
    expect(await handSize(ann)).toBe(before - 1);
  }
  await expect(ann.page.getByRole('alert')).toHaveCount(0);
});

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
  await expectCurrent(ann);
  expect(await handSize(ann)).toBe(12);
  await expect(ann.page.getByRole('alert')).toHaveCount(0);

  // The page plays its first legal card, so another must be made elsewhere for its move to be late.
  const moves = async () => (await ann.state()).decision?.moves ?? [];
  await fastForward(id, [ann], async () => (await moves()).length > 1);
  await expectCurrent(ann);
  const before = await handSize(ann);
  deaf = true;
  const shown = await offeredCards(ann.page).first().getAttribute('data-card');
  await ann.moveByApi(id, (legal) => legal.find((move) => !move.endsWith(` ${shown}`)));
  await expect.poll(async () => (await moves()).length).toBeGreaterThan(0);
  await playHearts(ann.page);
  await expect(ann.page.getByRole('alert')).toContainText('moved on');
  await expectCurrent(ann);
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

test('one account plays from two devices, and is never seen as absent', async ({ person }) => {
  const [laptop, bob] = await Promise.all([person('Ann'), person('Bob')]);
  const phone = await person('Ann', { device: 'phone', sameAccountAs: laptop });
  const id = await laptop.startGame({ ...SOLO, seats: ['me', 'open', BOT, BOT] }, bob);
  await phone.open(id);
  const presence: boolean[] = [];
  onSocketText(bob.page, (text) => {
    const { room } = JSON.parse(text) as { room?: { seats: { online: boolean }[] } };
    if (room) presence.push(room.seats[0]?.online === true);
  });
  await bob.open(id);

  const playOn = async (device: Person, watching: Person[]) => {
    await fastForward(id, [bob], async () => (await device.state()).decision !== null);
    for (const each of watching) await expectCurrent(each);
    const before = await handSize(device);
    await playHearts(device.page);
    await expect.poll(() => handSize(device)).toBe(before - 1);
  };
  await playOn(laptop, [laptop, phone]);
  await playOn(phone, [laptop, phone]);
  await laptop.page.close();
  await playOn(phone, [phone]);
  expect(new Set(presence)).toEqual(new Set([true]));
});

test('a crash loses nothing: pages resume by themselves and the bots move', async ({
  person,
  server,
}) => {
  await server.restart({ botPauseMs: 600_000 });
  const [ann, bob, cy, di] = await Promise.all([
    person('Ann'),
    person('Bob'),
    person('Cy'),
    person('Di'),
  ]);
  const { id, code } = await ann.createTable({
    game: 'hearts',
    seats: ['me', 'open', 'open', 'open'],
  });
  for (const other of [bob, cy, di]) await other.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/start`, {});
  await Promise.all([ann.open(id), cy.open(id)]);
  await playHearts(ann.page);
  await expect.poll(() => handSize(ann)).toBe(10);
  while (await bob.moveByApi(id));

  const botGame = await di.startGame({ game: 'hearts', seats: ['me', BOT, BOT, BOT] });
  while (await di.moveByApi(botGame));
  const positions = () =>
    Promise.all(
      [ann, bob, cy, di].map(async (player) => {
        const { view, seq, decision } = await player.state(id);
        return { view, seq, decision };
      }),
    );
  const before = await positions();
  const loads = countLoads(cy.page);

  await server.kill('SIGKILL');
  await expect(offline(cy)).toBeVisible();
  await server.start();
  expect(await positions()).toEqual(before);
  await expectCurrent(di);
  await expect(offline(cy)).toBeHidden();
  await playHearts(cy.page);
  for (let card = 0; card < 3; card++) await di.moveByApi(id);
  await expect(handCards(ann.page)).toHaveCount(13);
  expect(loads()).toBe(0);
});

test('a page reloads once into its table when the server is a newer build', async ({
  person,
  server,
}) => {
  const ann = await person('Ann');
  let upgraded = false;
  await ann.page.routeWebSocket(/socket/, (page) => {
    page
      .connectToServer()
      .onMessage((message) =>
        page.send(
          upgraded && typeof message === 'string'
            ? message.replace(/"build":"/, '$&newer-')
            : message,
        ),
      );
  });
  await ann.startGame(SOLO);
  const loads = countLoads(ann.page);
  upgraded = true;
  await server.restart();
  await expect.poll(loads).toBe(1);
  await expectCurrent(ann);
  expect(loads()).toBe(1);
});

test('a hidden tab tells of the turn by its title and a sound', async ({ person }) => {
  const [ann, bob] = await Promise.all([
    person('Ann', { motion: true, preferences: { sound: true } }),
    person('Bob'),
  ]);
  const id = await ann.startGame({ game: 'hearts', seats: ['me', 'open', BOT, BOT] }, bob);
  await ann.page.getByRole('heading', { name: 'Moves' }).click();
  await setHidden(ann.page, true);
  while (await ann.moveByApi(id));
  await expect(ann.page).not.toHaveTitle(/Your turn/);
  await ann.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounded = 'yes';
      start.call(this, when);
    };
  });
  await fastForward(id, [bob], async () => (await ann.state()).decision !== null);
  await expect(ann.page).toHaveTitle(/Your turn/);
  await expect(ann.page.getByRole('log').getByText('Your turn')).toHaveCount(1);
  await expect(ann.page.locator('body')).toHaveAttribute('data-sounded', 'yes');

  await fastForward(id, [ann, bob], async () => (await ann.state<View>()).view.last_trick !== null);
  await setHidden(ann.page, false);
  await expect(ann.page.getByText('Last trick')).toBeVisible();
});
