import { expect, expectAccessible, fastForward, type Person, test } from './support';

test.use({ serverOptions: { flags: ['--bot-max-ms', '15', '--bot-patience-ms', '60000'] } });

/** Two moves of Snell, and then the first player resigns. */
async function briefGame(ann: Person, ben: Person): Promise<string> {
  const { id, code } = await ann.createTable({ game: 'snell', seats: ['me', 'open'] });
  await ben.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/start`, {});
  await ann.moveByApi(id);
  await ben.moveByApi(id);
  await ann.api('POST', `tables/${id}/resign`, {});
  return id;
}

test('a finished game is found in the history, replayed, downloaded and opened again', async ({
  person,
}) => {
  const ann = await person('Ann');
  const { page } = ann;
  const seats = ['me', 'bot:easy', 'bot:easy', 'bot:easy'];
  const { id } = await ann.createTable({ game: 'hearts', seats, options: { hands: 1 } });
  await fastForward(id, [ann]);

  await page.goto('games');
  await page.getByRole('link', { name: 'Finished games' }).click();
  await page
    .getByRole('list', { name: 'Finished games' })
    .getByRole('link', { name: 'Hearts' })
    .click();
  const replay = page.getByTestId('replay');
  await expect(replay).toHaveAttribute('data-seat', '0');

  await page.keyboard.press('End');
  await expect(replay).toHaveAttribute('data-step', '64');
  await page.getByRole('button', { name: 'Step back' }).click();
  await expect(replay).toHaveAttribute('data-step', '63');
  await page.getByRole('slider').fill('12');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[aria-current="step"]')).toContainText('the 2 of clubs');

  await page.getByLabel('Point of view').selectOption('all');
  const hands = page.getByRole('region', { name: 'Hidden cards' });
  await expect(hands).toContainText('queen of spades');
  await expect(hands).not.toContainText('2 of clubs');
  await expectAccessible(page);
  await expect(page).toHaveURL(/step=13&view=all/);

  await page.getByRole('slider').fill('58');
  await page.getByLabel('Speed').selectOption('8');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(replay).toHaveAttribute('data-step', '64');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const file = await (await downloading).path();
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('link', { name: 'Open a record' }).click();
  const field = page.locator('input[type="file"]');
  await field.setInputFiles({
    name: 'notes.json',
    mimeType: 'text/plain',
    buffer: Buffer.from('milk'),
  });
  await expect(page.getByRole('alert')).toContainText('cannot be read as a game record');
  await field.setInputFiles(file);
  await expect(hands).toContainText('Player 4');
  await expect(hands).toContainText('2 of clubs');
});

test('a private replay opens for others only while a player shares it', async ({ person }) => {
  const [ann, ben] = [await person('Ann'), await person('Ben')];
  const visitor = await person(undefined, { device: 'phone', preferences: { language: 'zh' } });
  const id = await briefGame(ann, ben);
  await visitor.page.goto(`replay/${id}`);
  await expect(visitor.page.getByText('尚未分享的私密对局')).toBeVisible();

  await ann.open(id);
  await ann.page.getByRole('link', { name: 'Replay' }).click();
  await ann.page.getByRole('button', { name: 'Share' }).click();
  await ann.page.getByRole('switch').check();
  await expect(ann.page.getByText('Anyone who has this link can watch.')).toBeVisible();

  await visitor.page.goto(await ann.page.getByLabel('Link to the replay').inputValue());
  await visitor.page.getByRole('button', { name: '下一步' }).click();
  await visitor.page.getByRole('button', { name: '着法与复盘' }).click();
  await expect(visitor.page.locator('[aria-current="step"]')).toContainText('Ann在');
  await expectAccessible(visitor.page);
});

test('a review finds the blunder, and the game is played on from before it', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  // White's Shooter can be turned on its own King.
  const options = {
    position: 'Sh1w,Kh3,Pc4n,Pe5n,Mg5ne,md6ne,pf6s,ph7s,kf8,sc10e w 7+0/7+0 00/00 0',
  };
  const { id } = await ann.createTable({ game: 'snell', seats: ['me', 'bot:easy'], options });
  await ann.moveByApi(id, () => 'h1cw');
  await ann.open(id);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Review this game' }).click();

  const blunder = page.getByRole('list', { name: 'Worst mistakes' }).getByRole('button');
  await expect(blunder).toContainText(/Blunder.*Played.*Turn the Shooter.*0%.*Better/);
  await expect(page.getByRole('img', { name: /graph of winning chances/ })).toBeVisible();
  await blunder.click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try it again' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(ann.table).toHaveAttribute('data-decision', '0-0');
  expect(ann.tableId).not.toBe(id);
});

test('every game is replayed on its board, and its bots’ moves are put into words @slow', async ({
  person,
}) => {
  const ann = await person('Ann');
  const { page } = ann;
  const games = [
    { game: 'gems', seats: 2, options: {}, words: /Buy the tier \d \w+ card/ },
    { game: 'hearts', seats: 4, options: { hands: 1 }, words: /Play the \w+ of/ },
    { game: 'euchre', seats: 4, options: { hands: 1 }, words: /Pass|Play the \w+ of/ },
    { game: 'golf', seats: 2, options: { holes: 1 }, words: /Put the \w+ of \w+ (top|bottom)/ },
    { game: 'snell', seats: 2, options: {}, words: /(Place a|Move the|Turn the|Swap the) [A-Z]/ },
    { game: 'eras', seats: 2, options: { round_limit: 1, fog: true }, words: /End the turn/ },
  ];
  for (const { game, seats, options, words } of games) {
    const bots = Array<string>(seats).fill('bot:beginner');
    const { id } = await ann.createTable({ game, options, seats: bots });
    await expect.poll(async () => (await ann.state(id)).status, { timeout: 60_000 }).toBe('over');
    await page.goto(`t/${id}/insight`);
    const decisions = page.getByRole('region', { name: 'Bots’ decisions' });
    await expect(decisions).toContainText(words);
    await expect(decisions).not.toContainText(/moves\.|\{\{|undefined/);
    await decisions.getByRole('link', { name: 'In the replay' }).first().click();
    await expect(page.getByTestId('replay')).toBeVisible();
    await page.keyboard.press('Home');
    await page.keyboard.press('Shift+ArrowRight');
    await expect(page.getByTestId('replay')).not.toHaveAttribute('data-step', '0');
  }
});
