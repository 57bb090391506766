import { expect, expectAccessible, expectNoSidewaysScroll, fastForward, test } from './support';
import { PASSWORD, submit } from './support/account';
import { coach, takeLesson } from './support/lessons';
import { control, draft, playSnell } from './support/snell';

test('a newcomer on a phone is talked through each of the six games', async ({ person }) => {
  const ann = await person(undefined, { device: 'phone' });
  const { page } = ann;
  await page.goto('snell/');
  await page.getByRole('button', { name: /^Learn to play/ }).tap();
  await expect(coach(page)).toHaveAttribute('data-step', '0');
  await draft(page, '@a2ne');
  await control(page, 'Fire').tap();
  await expect(page.getByText('the lesson needs another move')).toBeVisible();
  await page.reload();
  await takeLesson(ann, 'snell');
  await expect(page.getByRole('dialog', { name: 'You win' })).toBeVisible();
  await page.getByRole('link', { name: 'More lessons' }).tap();
  await expect(page.getByRole('listitem').filter({ hasText: 'Snell' })).toContainText('Finished');

  for (const game of ['hearts', 'euchre', 'golf', 'gems', 'eras']) {
    const { id } = await ann.api<{ id: string }>('POST', `lessons/${game}`, {});
    await ann.open(id);
    await takeLesson(ann, game);
    const done = coach(page).getByRole('button', { name: 'Got it' });
    await expect(coach(page).getByRole('progressbar')).toHaveJSProperty('position', 1);
    if (game === 'hearts') await expectAccessible(page);
    while (!(await done.isVisible())) await coach(page).getByRole('button', { name: 'Next' }).tap();
    await done.tap();
    await expect(coach(page)).toBeHidden();
  }
});

/** Field scenario: time zones. */
test('the daily challenge is one game for two time zones, and ranks a first attempt', async ({
  person,
}) => {
  const ann = await person(undefined, { timezone: 'Pacific/Tongatapu' });
  const ben = await person(undefined, { timezone: 'Pacific/Pitcairn', device: 'phone' });
  await ann.api('POST', 'accounts', { username: 'Ann', password: PASSWORD });
  await ann.page.goto('daily');
  await ben.page.goto('daily/snell');
  await expect(ann.page.locator('time')).toContainText(/1:00\sPM/);
  await expect(ben.page.locator('time')).toContainText(/4:00\sPM/);
  await expect(ben.page.getByText('only an attempt begun with an account')).toBeVisible();
  await ann.page
    .getByRole('listitem')
    .filter({ hasText: 'Snell' })
    .getByRole('button', { name: 'Play' })
    .click();
  await ben.page.getByRole('button', { name: 'Play', exact: true }).tap();
  for (const { table } of [ann, ben]) await expect(table).toBeVisible();
  expect((await ann.state()).view).toEqual((await ben.state()).view);

  await fastForward(ann.tableId, [ann]);
  const result = ann.page.getByRole('dialog');
  await expect(result).toContainText('Rank 1 of 1');
  await expect(result.getByRole('link', { name: /Download/ })).toHaveCount(0);
  await result.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(ann.page.getByRole('row', { name: /Ann/ })).toBeVisible();
  await expect(ann.page.getByRole('button', { name: 'Practise' })).toBeVisible();
  await expectAccessible(ann.page);
});

test('a puzzle is failed, tried again with a hint, and stays solved', async ({ person }) => {
  const { page } = await person(undefined, { device: 'phone' });
  await page.goto('snell/');
  await page
    .getByRole('link', { name: /^Puzzles/ })
    .first()
    .tap();
  const tier = page.getByRole('region', { name: 'Refraction' });
  await tier.getByRole('link', { name: 'Puzzle 1: Not tried' }).tap();
  await expect(page.getByText('Win in 2')).toBeVisible();
  await playSnell(page, 'h1-i1');
  await expect(page.getByText('Not that way')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).tap();

  await playSnell(page, 'd1ccw');
  await expect(page.getByText('Good: 1 more')).toBeVisible();
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(page.locator('[data-square][data-pointed]')).toBeVisible();
  await page.getByRole('button', { name: 'Show me' }).tap();
  await expect(page.getByText('There was no way out')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next puzzle' }).tap();
  await expect(page.getByRole('heading', { name: 'Refraction 2' })).toBeVisible();

  await page.goto('puzzles');
  await expect(tier.getByRole('link', { name: 'Puzzle 1: Solved' })).toBeVisible();
  await expect(tier).toContainText('1 of 30 solved');
  await expectNoSidewaysScroll(page);
});

test('the campaign takes an account, and a lost era can be tried again', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  await page.goto('campaign');
  await expect(page.getByText('Locked')).toHaveCount(5);
  await expect(page.getByRole('button', { name: 'Begin' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Create an account' }).click();
  await submit(page, { Username: 'Ann', Password: PASSWORD }, 'Make my account');
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(ann.table).toContainText('Campaign, era 1');

  await ann.api('POST', `tables/${ann.tableId}/leave`, {});
  await page.goto('campaign/eras');
  await expect(page.getByText('1 attempt so far')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expectAccessible(page);
});
