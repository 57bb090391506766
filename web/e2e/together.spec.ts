import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, fastForward, type Person, test } from './support';
import { playHearts } from './support/hearts';

const seat = ({ page }: Person, number: number) =>
  page.getByRole('group', { name: `Seat ${number}` });

test('two people and two bots finish a game from an invitation, on a home network', async ({
  person,
  server,
}) => {
  // The browser treats this name for the server as it does a LAN address: not a secure context.
  const site = `http://parlor.test:${server.port}/`;
  await server.restart({ flags: ['--public-url', site] });
  const host = await person(undefined, { via: site });
  const friend = await person(undefined, { via: site, device: 'phone' });
  const { page } = host;

  await page.goto('hearts/');
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByText('More options').click();
  await page.getByRole('spinbutton', { name: /hands/i }).fill('1');
  await page.getByRole('button', { name: 'Create table' }).click();

  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.getByRole('button', { name: 'Change your name' }).click();
  await page.keyboard.press('ControlOrMeta+V');
  const invitation = await page.getByRole('textbox', { name: 'Name' }).inputValue();
  expect(invitation).toMatch(new RegExp(`^${site}join/\\w{8}$`));
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await page.keyboard.press('Enter');

  await friend.page.goto(invitation);
  await expect(seat(friend, 1)).toContainText('Ann');
  await expect(page.getByText('Waiting for 2 more players')).toBeVisible();
  await page.getByRole('button', { name: 'Fill with bots and start' }).click();
  await expect(friend.table).toHaveAttribute('data-seat', '1');
  await friend.page.reload();
  await expect(friend.table).toHaveAttribute('data-seat', '1');

  await Promise.all([host, friend].map((player) => player.playToEnd(playHearts)));
  for (const player of [host, friend]) {
    await expect(
      player.page.getByRole('list', { name: 'Final standings' }).getByRole('listitem'),
    ).toHaveCount(4);
  }
  await expectAccessible(friend.page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the game record' }).click();
  const record: unknown = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(record).toMatchObject({ game: 'hearts', moves: { length: 12 + 52 } });
});

test('when the host leaves another takes over, and all who press rematch meet at one table', async ({
  person,
}) => {
  const [ann, bob, cy] = await Promise.all([person('Ann'), person('Bob'), person('Cy')]);
  const options = { hands: 1, jd_bonus: true };
  const { id, code } = await ann.createTable({
    game: 'hearts',
    seats: ['me', 'open', 'open', 'bot:beginner'],
    options,
  });
  for (const joiner of [ann, bob, cy]) {
    await joiner.page.goto(`join/${code}`);
    await expect(joiner.page.getByText('Hosted by Ann')).toBeVisible();
  }
  await ann.page.getByRole('button', { name: 'Leave table' }).click();
  await expect(cy.page.getByText('Hosted by Bob')).toBeVisible();
  await seat(bob, 1).getByRole('button', { name: 'Add bot' }).click();
  await seat(bob, 1).getByRole('combobox').selectOption('beginner');
  await expect(seat(cy, 1)).toContainText('Beginner bot');
  await bob.page.getByRole('button', { name: 'Start game' }).click();
  await expect(cy.table).toBeVisible();

  await fastForward(id, [bob, cy]);
  await Promise.all(
    [bob, cy].map(({ page }) => page.getByRole('button', { name: 'Rematch' }).click()),
  );
  for (const player of [bob, cy]) {
    await expect(player.table).toHaveAttribute('data-status', 'playing');
    expect(await player.api('GET', 'me/tables')).toMatchObject({ tables: [{ id: bob.tableId }] });
  }
  expect(bob.tableId).not.toBe(id);
  expect(cy.tableId).toBe(bob.tableId);
  expect(await bob.api('GET', `tables/${bob.tableId}`)).toMatchObject({ room: { options } });
});

test('the lobby is live, and the host arranges the table', async ({ person }) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob', { device: 'phone' })]);
  await bob.page.goto('lobby');
  await expect(bob.page.getByText('No table is waiting')).toBeVisible();

  await ann.page.goto('lobby');
  await ann.page.getByRole('button', { name: 'New table' }).click();
  await ann.page.getByRole('button', { name: 'Hearts' }).click();
  await ann.page.getByRole('button', { name: 'Create table' }).click();
  await bob.page.getByRole('button', { name: 'Sit down' }).click();
  await seat(bob, 4).getByRole('button', { name: 'Sit here' }).click();
  await expect(seat(ann, 4)).toContainText('Bob');

  await ann.page.getByRole('button', { name: 'Move Bob', exact: true }).click();
  await seat(ann, 1).getByRole('button', { name: 'Swap' }).click();
  await expect(seat(bob, 1)).toContainText('Bob');

  await ann.page.getByRole('button', { name: 'Change', exact: true }).click();
  await ann.page.getByRole('spinbutton').first().fill('75');
  await ann.page.getByRole('button', { name: 'Save' }).click();
  await expect(bob.page.getByRole('region', { name: 'Table options' })).toContainText('75');
});

test('a spectator follows the game without a hand, until the host turns spectators off', async ({
  person,
}) => {
  const [ann, sam] = await Promise.all([person('Ann'), person('Sam')]);
  const id = await ann.startGame({
    game: 'hearts',
    seats: ['me', 'bot:beginner', 'bot:beginner', 'bot:beginner'],
    visibility: 'public',
  });
  await sam.page.goto('lobby');
  await sam.page.getByRole('link', { name: 'Watch' }).click();
  await expect(sam.table).toHaveAttribute('data-seat', 'none');
  await expect(ann.page.getByText('Watching: Sam')).toBeVisible();
  expect(await sam.state(id)).toMatchObject({ view: { cards: [] }, decision: null });

  await playHearts(ann.page);
  await expect(sam.page.getByRole('region', { name: 'Moves' })).toContainText('Ann');

  await ann.page.getByRole('button', { name: 'Menu' }).click();
  await ann.page.getByRole('heading', { name: 'Spectators' }).click();
  await ann.page.getByRole('switch', { name: 'Allow spectators' }).click();
  await expect(
    sam.page.getByRole('heading', { name: 'This table is not open to you' }),
  ).toBeVisible();
});

test('people who share a device pass it behind a curtain', async ({ person }) => {
  const pair = await person(undefined, { device: 'phone' });
  const { page } = pair;
  await page.goto('hearts/');
  await page.getByRole('button', { name: 'Play on one device' }).click();
  await page.getByRole('button', { name: 'Start game' }).click();
  for (const number of [1, 2]) {
    await expect(
      page.getByRole('heading', { name: `Pass the device to Player ${number}` }),
    ).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveText(['Show my view']);
    await page.getByRole('button', { name: 'Show my view' }).click();
    await playHearts(page);
  }
  await expect.poll(async () => (await pair.state<{ phase: string }>()).view.phase).toBe('playing');
});

test('under a path prefix, nothing leaves it', async ({ person, server }) => {
  const site = `${server.url}games/`;
  await server.restart({ flags: ['--public-url', site] });
  const [host, friend] = await Promise.all([
    person(undefined, { via: site }),
    person(undefined, { via: site }),
  ]);
  await host.page.goto('');
  await host.page.getByRole('main').getByRole('link', { name: 'Hearts' }).click();
  await host.page.getByRole('button', { name: 'Play with friends' }).click();
  await host.page.getByRole('button', { name: 'Create table' }).click();
  await friend.page.goto(
    await host.page.getByRole('textbox', { name: 'Invitation link' }).inputValue(),
  );
  await expect(host.page.getByText('Waiting for 2 more players')).toBeVisible();
  await host.page.getByRole('button', { name: 'Fill with bots and start' }).click();
  await friend.page.reload();
  expect(await friend.nextDecision()).toBeTruthy();
  expect(friend.page.url()).toBe(`${site}t/${host.tableId}`);
});

test('a team is named by its first player, and a side is picked for a seat', async ({ person }) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob', { device: 'phone' })]);
  const gather = async (game: string, options: object) => {
    const { code } = await ann.createTable({
      game,
      options,
      seats: ['me', 'open', 'open', 'open'],
    });
    await Promise.all([ann, bob].map(({ page }) => page.goto(`join/${code}`)));
  };

  await gather('euchre', {});
  await bob.page.getByRole('textbox', { name: 'Name of team 2' }).fill('<b>Bowers</b>');
  await bob.page.keyboard.press('Enter');
  await expect(ann.page.getByRole('heading', { name: '<b>Bowers</b>' })).toBeVisible();

  await gather('eras', { factions: true });
  await seat(bob, 2).getByRole('button', { name: 'Choose a side' }).click();
  await bob.page.getByRole('dialog').getByRole('button', { name: /Rom/ }).first().click();
  await expect(seat(ann, 2)).toContainText('Rom');
});
