import type { View } from '../src/games/hearts/types.gen';
import { expect, expectAccessible, fastForward, type Person, test } from './support';
import { myClock } from './support/tablePage';

const BOT = 'bot:beginner';
const DUEL = { game: 'snell', seats: ['me', 'open'] };

const moves = ({ page }: Person) => page.getByRole('region', { name: 'Moves' });
const press = ({ page }: Person, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

async function fromMenu(player: Person, name: string): Promise<void> {
  await press(player, 'Menu');
  await player.page.getByRole('dialog').getByRole('button', { name }).click();
}

test('a clock is chosen in the form, counts down, warns, and stops for a pause', async ({
  person,
}) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob', { device: 'phone' })]);
  await ann.page.clock.install();
  await ann.page.goto('snell/');
  await press(ann, 'Play with friends');
  await ann.page.getByRole('combobox', { name: 'Clock' }).selectOption({ label: '10 min each' });
  await ann.page.getByRole('combobox', { name: 'Added after each turn' }).selectOption('5');
  await press(ann, 'Create table');
  await bob.page.goto(
    await ann.page.getByRole('textbox', { name: 'Invitation link' }).inputValue(),
  );
  await expect(bob.page.getByText('10 min each + 5 s a turn')).toBeVisible();
  await press(ann, 'Start game');

  // No clock runs before the first move.
  await expect(myClock(ann)).toHaveText('10:00');
  await ann.moveByApi();
  await expect(myClock(bob)).toHaveText(/^9:/);
  await bob.moveByApi();
  await expect(myClock(ann)).toHaveText(/^9:/);
  await expect(bob.page.getByRole('main').getByRole('timer')).toHaveCount(2);
  await ann.page.clock.fastForward(31_000);
  await expect(ann.page.getByText('The others are waiting for your move')).toBeVisible();
  await ann.page.clock.fastForward('09:20');
  await expect(ann.page.getByText('Your time is running out')).toBeAttached();

  await fromMenu(bob, 'Pause');
  await press(ann, 'Accept');
  await expect(bob.page.getByText('The game is paused')).toBeVisible();
  await expect(ann.table).toHaveAttribute('data-decision', '');
  await expectAccessible(bob.page);
  const stopped = await myClock(ann).innerText();
  await ann.page.clock.fastForward(60_000);
  await expect(myClock(ann)).toHaveText(stopped);
  await press(bob, 'Resume');
  expect(await ann.nextDecision()).toBeTruthy();
});

test('when time runs out a move is made, and the player is told', async ({ person }) => {
  const ann = await person('Ann');
  const { id } = await ann.createTable({
    game: 'hearts',
    seats: ['me', BOT, BOT, 'open'],
    clock: { turn_seconds: 10 },
  });
  await ann.page.goto(`t/${id}`);
  await press(ann, 'Fill with bots and start');
  await expect(ann.page.getByRole('alert')).toHaveText('You ran out of time.', { timeout: 40_000 });
  await expect.poll(async () => (await ann.state<View>()).view.passed).toHaveLength(3);
});

test('a move is taken back by consent', async ({ person }) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob')]);
  const id = await ann.startGame({ game: 'gems', seats: ['me', 'open'] }, bob);
  const [mover, other] = (await ann.state()).decision ? [ann, bob] : [bob, ann];
  const view = async () => (await mover.state()).view;
  const opening = await view();

  await mover.moveByApi(id, (legal) => legal.find((move) => move.startsWith('take')));
  await press(mover, 'Take back');
  await press(other, 'Accept');
  await expect(moves(other)).toContainText('takes back a move');
  expect(await view()).toEqual(opening);
});

test('a bot stands in for someone who stays away, until they return', async ({
  person,
  server,
}) => {
  const [ann, bob, cy, di] = await Promise.all([
    person('Ann'),
    person('Bob'),
    person('Cy'),
    person('Di'),
  ]);
  await server.restart({ flags: ['--grace-seconds', '3'] });
  const { id, code } = await ann.createTable({
    game: 'euchre',
    seats: ['me', 'open', 'open', 'open'],
  });
  for (const other of [bob, cy, di]) await other.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/start`, {});
  await Promise.all([ann.open(id), bob.open(id)]);
  const plate = ann.page.getByRole('main').getByTitle(/^Bob/);
  await expect(plate.getByRole('img')).toHaveCount(0);

  await bob.page.goto('about:blank');
  await expect(plate.getByRole('img', { name: /reconnecting|away|stands in/ })).toBeVisible();
  const standIn = plate.getByRole('img', { name: 'a bot stands in' });
  await fastForward(id, [ann, cy, di], () => standIn.isVisible());
  await expect(moves(ann)).toContainText('Bob');

  await bob.open(id);
  await expect(standIn).toBeHidden();
  await expect(bob.table).toHaveAttribute('data-seat', '1');
  await fastForward(id, [ann, cy, di], async () => (await bob.state(id)).decision !== null);
  expect(await bob.nextDecision()).toBeTruthy();
});

test('the others may bring in a bot for an idle player, who can come back', async ({
  person,
  server,
}) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob')]);
  await server.restart({ flags: ['--grace-seconds', '1'], botPauseMs: 600_000 });
  await ann.startGame(DUEL, bob);
  await press(bob, 'Use a bot');
  await press(ann, 'I’m back');
  await expect(bob.page.getByText('Ann is back.')).toBeVisible();
});

test('the same people go on to another game, and the evening keeps score', async ({ person }) => {
  const [ann, bob] = await Promise.all([person('Ann'), person('Bob', { device: 'phone' })]);
  const id = await ann.startGame(DUEL, bob);
  await bob.api('POST', `tables/${id}/resign`, {});
  await press(ann, 'Another game');
  await press(ann, 'Gem Council');
  const evening = ann.page.getByRole('table', { name: 'Tonight’s score' });
  await expect(evening.getByRole('row', { name: 'Ann' }).getByRole('cell')).toHaveText([
    '1',
    '1',
    '1',
  ]);
  await press(bob, 'On to Gem Council');
  await expect(ann.table.getByRole('heading', { name: 'Gem Council' })).toBeVisible();

  await expect(bob.table).toHaveAttribute('data-status', 'playing');
  await fromMenu(bob, 'Call it off');
  await press(ann, 'Accept');
  await expect(bob.page.getByRole('heading', { name: 'The game was called off' })).toBeVisible();
});
