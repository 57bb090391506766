import { expect, expectAccessible, expectNoSidewaysScroll, type Person, test } from './support';
import { press, register } from './support/community';

function resign(person: Person, table = person.tableId): Promise<unknown> {
  return person.api('POST', `tables/${table}/resign`, {});
}

test('two accounts meet in a ranked queue, and see their ratings move', async ({ person }) => {
  const [ann, bob] = [await person(), await person(undefined, { device: 'phone' })];
  await register(ann, 'Ann');
  await register(bob, 'Bob');
  await ann.page.goto('snell');
  await ann.page.getByRole('main').getByRole('link', { name: 'Find a match' }).click();
  await press(ann, /^Long/);
  await expect(ann.page.getByText('You can meet ratings from 950 to 2050')).toBeVisible();
  await press(ann, 'Stop looking');
  await press(ann, /^Blitz/);
  await expect(ann.page.getByRole('timer')).toBeVisible();
  await expectAccessible(ann.page);
  await ann.page.getByRole('link', { name: 'Lobby' }).click();
  await expect(ann.page.getByRole('link', { name: /Looking for Snell players/ })).toBeVisible();

  await bob.page.goto('match/snell');
  await expect(bob.page.getByRole('button', { name: /^Blitz/ })).toContainText('1 waiting');
  await expectNoSidewaysScroll(bob.page);
  await press(bob, /^Blitz/);
  for (const { table } of [ann, bob])
    await expect(table.getByRole('img', { name: 'provisional rating 1500' })).toHaveCount(2);
  await resign(bob);
  await expect(ann.page.getByTestId('rating-change')).toHaveText([
    'Ranked 1662? +162',
    'Ranked 1338? −162',
  ]);

  await press(bob, 'Play again');
  await press(bob, 'Stop looking');
  await expect(bob.page.getByRole('slider', { name: 'Rating history' })).toHaveAttribute(
    'aria-valuetext',
    /^1338, a change of -162/,
  );
  await expectAccessible(bob.page);
  await ann.page.getByRole('dialog').getByRole('link', { name: 'Leaderboard' }).click();
  await expect(ann.page.getByRole('row')).toHaveText([/Rank/, /^1.*Ann.*1662\?$/, /^2.*Bob/]);
});

test('a visitor is offered bots when nobody comes to a quick match', async ({ person }) => {
  const visitor = await person(undefined, { preferences: { language: 'zh' } });
  await visitor.page.clock.install();
  await visitor.page.goto('match/eras');
  await expect(visitor.page.getByRole('button', { name: /^快速 每回合 2 分钟/ })).toBeDisabled();
  await press(visitor, '开始匹配');
  await expect(visitor.page.getByRole('timer')).toBeVisible();
  await expect(visitor.page.getByRole('button', { name: '和机器人开始' })).toBeHidden();
  await press(visitor, '取消匹配');
  await visitor.page.getByRole('main').getByRole('link', { name: '红心大战' }).click();
  await press(visitor, '开始匹配');
  await expect(visitor.page.getByRole('timer')).toBeVisible();
  await visitor.page.clock.fastForward(15_000);
  await press(visitor, '和机器人开始');
  await expect(visitor.table).toHaveAttribute('data-status', 'playing');
});

test('the boards of wins are narrowed by opponent and era, and a guest sees their own rank', async ({
  person,
}) => {
  const [ann, guest] = [await person(), await person('Gus', { device: 'phone' })];
  await register(ann, 'Ann');
  for (const [loser, map] of [
    [guest, 'acw'],
    [guest, 'ww2'],
    [ann, 'ww2'],
  ] as const) {
    const { id, code } = await ann.createTable({
      game: 'eras',
      seats: ['me', 'open'],
      options: { map },
    });
    await guest.api('POST', 'tables/join', { code });
    await ann.api('POST', `tables/${id}/start`, {});
    await resign(loser, id);
    await expect
      .poll(() => ann.api('GET', `tables/${id}/ratings`))
      .toMatchObject({ pending: false });
  }
  const { page } = guest;
  await page.goto('leaderboards');
  await page.getByRole('main').getByRole('link', { name: 'Eras of Empire' }).click();
  await page.getByRole('radio', { name: 'Wins' }).click();
  await expect(page.getByRole('row')).toHaveText([/Rank/, /^1.*Ann32$/, /^2.*Gus\(you\)31$/]);
  await expect(page.getByText('Only you see your line')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByLabel('Era rules').selectOption('American Civil War');
  await page.reload();
  await expect(page.getByRole('row')).toHaveText([/Rank/, /^1.*Ann11$/]);
  await page.getByLabel('Against').selectOption('Hard bots');
  await expect(page.getByText('Nobody has a win here yet')).toBeVisible();
});

test('a host runs a round-robin, from sign-up to the final standings', async ({ person }) => {
  const [ann, bob] = [await person(), await person('Bob', { device: 'phone' })];
  await register(ann, 'Ann');
  await ann.page.goto('tournaments');
  await press(ann, 'Host a tournament');
  await press(ann, 'Snell');
  await ann.page.getByLabel('Name', { exact: true }).fill('<b>Winter</b> cup');
  await ann.page.getByLabel('Times that all meet').selectOption('2');
  await ann.page.getByLabel('Break between rounds').selectOption('5 min');
  await press(ann, 'Open for entries');
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText('<b>Winter</b> cup');

  await bob.page.goto('tournaments');
  await bob.page.getByRole('link', { name: '<b>Winter</b> cup' }).click();
  await press(bob, 'Enter');
  await expect(ann.page.getByRole('region', { name: 'Players' })).toContainText('Bob');
  await press(ann, 'Start now');
  await expect(ann.table).toContainText('Round 1');
  await expect(bob.table).toBeVisible();
  await resign(bob);
  await expect(bob.page.getByRole('dialog')).toContainText(
    'Your place: 2. Your points: 0. Next round in',
  );
  await ann.page.getByRole('link', { name: 'Standings' }).click();
  await expect(ann.page.getByRole('row')).toHaveText([/Place/, /^1.*Ann/, /^2.*Bob/]);

  await press(ann, 'Next round now');
  await expect(ann.table).toContainText('Round 2');
  await expect(bob.table).toHaveAttribute('data-status', 'playing');
  await resign(bob);
  await bob.page.getByRole('link', { name: 'Standings' }).click();
  await expect(bob.page.getByText('Won by Ann')).toBeVisible();
  await expect(bob.page.getByRole('row').nth(1).getByRole('cell').nth(1)).toHaveText('2');
  await expectAccessible(bob.page);
  await expectNoSidewaysScroll(bob.page);
});
