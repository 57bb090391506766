import type { View } from '../src/games/hearts/types.gen';
import { expect, expectAccessible, type Person, test } from './support';
import { actions, expectTableToFit, handCards, offeredCards } from './support/cardTable';
import { playHearts } from './support/hearts';
import { byKeyboard, tap } from './support/press';

const ONE_HAND = {
  game: 'hearts',
  seats: ['bot:beginner', 'me', 'bot:beginner', 'bot:beginner'],
  options: { hands: 1 },
};

async function expectScoresOnTheTable(person: Person, title: RegExp): Promise<void> {
  await person.page.keyboard.press('Escape');
  const { view } = await person.state<View>();
  const totals = view.seats.map(({ total }) => total).sort((a, b) => a - b);
  const result = person.page.getByRole('region', { name: title });
  await expect(result.locator('tbody td:last-child')).toHaveText(totals.map(String));
}

test('a game is played by keyboard alone, and the focus stays in the hand', async ({ person }) => {
  const ann = await person('Ann');
  await ann.startGame(ONE_HAND);
  await ann.nextDecision();
  await playHearts(ann.page, byKeyboard);
  await expect(ann.page.getByRole('button', { name: /, passed by/ })).toHaveCount(3);
  await ann.nextDecision();
  await expectAccessible(ann.page);

  await ann.playToEnd(async (page) => {
    await expect(handCards(page).and(page.locator(':focus'))).toHaveCount(1);
    await playHearts(page, byKeyboard);
  });
  await expectScoresOnTheTable(ann, /End of hand 1|the moon/);
});

test('on a phone in Chinese, nothing is played until it is confirmed', async ({ person }) => {
  const preferences = { language: 'zh', theme: 'dark', confirmMoves: true } as const;
  const mei = await person('小梅', { device: 'phone', preferences });
  await mei.startGame({ ...ONE_HAND, options: { hands: 1, pass_cards: false } });
  const decision = await mei.nextDecision();
  await offeredCards(mei.page).first().tap();
  await expect(actions(mei.page)).toContainText('打出');
  await expectTableToFit(mei.page);
  expect((await mei.state()).decision?.id).toBe(decision);
  await actions(mei.page).tap();
  await expect(handCards(mei.page)).toHaveCount(12);

  await mei.playToEnd((page) => playHearts(page, tap));
  await expectScoresOnTheTable(mei, /第 1 局结束|全收/);
});

test('a pass begun elsewhere is finished here, and a spectator sees none of it', async ({
  person,
}) => {
  const [ann, sam] = [await person('Ann'), await person('Sam')];
  const id = await ann.startGame({ ...ONE_HAND, visibility: 'public' });
  await ann.nextDecision();
  await handCards(ann.page).last().click();
  await ann.moveByApi();
  await expect(ann.page.getByText('Pick 1 more')).toBeVisible();

  await sam.open(id);
  await expect(sam.page.getByText('Waiting for Ann to pass')).toBeVisible();
  await expect(handCards(sam.page)).toHaveCount(0);

  await playHearts(ann.page);
  await expect(ann.page.getByRole('button', { name: /, passed by/ })).toHaveCount(3);
  expect((await ann.state<View>()).view.passed).toHaveLength(3);
});

test('a card that may not be played says why, and the last trick can be looked at', async ({
  person,
}) => {
  const ann = await person('Ann');
  const barred = ann.page.locator('button[data-card][aria-disabled=true]');
  // A rare hand may play any of its cards to the first trick.
  do {
    await ann.startGame({ ...ONE_HAND, options: { pass_cards: false } });
    await ann.nextDecision();
    await offeredCards(ann.page).first().waitFor();
  } while ((await barred.count()) === 0);
  await barred.first().click({ force: true });
  await expect(ann.page.getByText(/play one of your clubs|the first trick/i)).toBeVisible();
  await expect(handCards(ann.page)).toHaveCount(13);

  await playHearts(ann.page);
  await ann.page.getByRole('button', { name: 'Last trick' }).click();
  const trick = ann.page.getByRole('dialog', { name: 'Last trick' }).getByRole('listitem');
  await expect(trick).toHaveCount(4);
  await expect(trick.first().getByRole('img')).toHaveAccessibleName('2 of clubs');
});
