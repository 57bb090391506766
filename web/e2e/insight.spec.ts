import { expect, expectAccessible, fastForward, test } from './support';
import { register } from './support/community';

test.use({ serverOptions: { flags: ['--bot-max-ms', '15', '--bot-patience-ms', '60000'] } });

test('insight follows a running game, and opens a bot’s reasons only when it ends', async ({
  person,
}) => {
  const ann = await person('Ann');
  const { page } = ann;
  const seats = ['me', 'bot:expert', 'bot:expert', 'bot:expert'];
  const id = await ann.startGame({ game: 'hearts', seats, options: { hands: 1 } });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Bot insight' }).click();

  const decisions = page.getByRole('region', { name: 'Bots’ decisions' });
  await expect(decisions.getByText('has passed three cards')).toHaveCount(3);
  await expect(decisions.getByText('Its reasons open when the game ends.')).toHaveCount(3);

  await fastForward(id, [ann]);
  await expect(page.getByTestId('insight')).toHaveAttribute('data-total', '48');
  await page.getByRole('button', { name: 'Earlier decisions' }).click();
  await expect(decisions).toContainText('25–36 of 48');
  await expect(decisions.getByRole('list', { name: 'Moves weighed' }).first()).toContainText(
    'Play the',
  );
  await decisions.getByRole('button', { name: 'Show the position' }).first().click();
  await expect(page.getByText('Before decision 36')).toBeVisible();
  await expectAccessible(page);
});

test('a hint can be played, and the table sees that it was taken', async ({ person }) => {
  const [ann, ben] = [await person('Ann', { device: 'phone' }), await person('Ben')];
  await ann.startGame({ game: 'snell', seats: ['me', 'open'] }, ben);
  await expect(ben.page.getByRole('button', { name: 'Ask for a hint' })).toBeDisabled();

  await ann.page.getByRole('button', { name: 'Ask for a hint' }).click();
  await expect(ben.page.getByText('Ann asked for a hint.')).toBeVisible();
  await expect(ben.page.getByText('Hints taken: Ann 1')).toBeVisible();
  const hint = ann.page.getByRole('region', { name: 'Hint' });
  await expect(hint).toContainText(/(Place a|Move the|Turn the|Swap the) [A-Z]/);
  await expectAccessible(ann.page);
  await hint.getByRole('button', { name: 'Make this move' }).click();
  await expect(ben.table).toHaveAttribute('data-decision', '1-0');
  await expect(hint).toBeHidden();
});

test('an operator sees in the console what the bots have done', async ({ person, server }) => {
  const olga = await person();
  await register(olga, 'Olga');
  server.admin('grant', 'Olga');
  const { id } = await olga.createTable({ game: 'snell', seats: ['bot:easy', 'me'] });
  await expect.poll(async () => (await olga.state(id)).decision).not.toBeNull();

  await olga.page.goto('console');
  await olga.page.getByRole('link', { name: 'Bots', exact: true }).click();
  const snell = olga.page.getByRole('row', { name: /Snell/ });
  await expect(snell.getByRole('cell').first()).toHaveText('1');
  await expectAccessible(olga.page);
});
