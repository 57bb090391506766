import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, type Person, test } from './support';
import { playHearts } from './support/hearts';

const seat = ({ page }: Person, number: number) =>
  page.getByRole('group', { name: `Seat ${number}` });

test('two people and two bots finish a game from an invitation', async ({ person }) => {
  const [host, friend] = [await person(), await person(undefined, { device: 'phone' })];
  const { page } = host;

  await page.goto('hearts/');
  await page.getByRole('button', { name: 'Play with friends' }).click();
  await page.getByText('More options').click();
  await page.getByRole('spinbutton', { name: /hands/i }).fill('1');
  await page.getByRole('button', { name: 'Create table' }).click();

  const invitation = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await page.getByRole('button', { name: 'Change your name' }).click();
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
  await seat(ann, 2).getByRole('button', { name: 'Add bot' }).click();
  await seat(ann, 2).getByRole('combobox').selectOption('beginner');
  await expect(seat(bob, 2)).toContainText('Beginner bot');

  await ann.page.getByRole('button', { name: 'Change', exact: true }).click();
  await expectAccessible(ann.page);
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
