import type { Page } from '@playwright/test';
import type { View } from '../src/games/snell/types.gen';
import { expect, expectAccessible, type Person, test } from './support';
import { control, controls, draft, drag, fire, playSnell, press, square } from './support/snell';

const game = 'snell';
const TUTORIAL = {
  position: 'Sh1w,Ke3,Pc4n,Pe5n,Mg5ne,md6ne,pf6s,ph7s,kf8,sc10e w 7+0/7+0 00/00 0',
};

async function play(person: Person, moves: string): Promise<void> {
  for (const move of moves.split(' ')) await playSnell(person.page, move);
}

async function fromMenu(page: Page, action: string): Promise<void> {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: action }).click();
}

const topLeft = (page: Page) => page.locator('[data-square]').first();
const reserve = (page: Page, side: string) =>
  page.getByRole('region', { name: side }).getByRole('button', { name: /^Reserve/ });

for (const device of ['desktop', 'phone'] as const) {
  test(`two people at one ${device} play Snell to the end, by taps and drags`, async ({
    person,
  }) => {
    const pair = await person('Ann', { device });
    const { page } = pair;
    await pair.startGame({ game, seats: ['me', 'me'], options: TUTORIAL });

    await expect(reserve(page, 'White')).toBeEnabled();
    await drag(reserve(page, 'White'), square(page, 'b1'));
    await fire(page);
    await expect(controls(page)).toContainText('Black to move');
    await expect(topLeft(page)).toHaveAttribute('data-square', 'a10');
    await play(pair, '@b3se');

    await press(square(page, 'h1'));
    await drag(page.locator('[data-knob]'), square(page, 'j1'));
    await expect(controls(page)).toContainText('Turn h1 clockwise');
    await fire(page);
    await play(pair, '@b4se');

    await draft(page, '@h4sw');
    await expect(controls(page)).toContainText(
      'Hits your own side! Destroys White’s Protector on c4, Black’s Triangle on b3.',
    );
    await expect(page.getByTestId('beam-preview')).toBeVisible();
    await expect(control(page, 'Fire')).toBeInViewport({ ratio: 1 });
    expect((await pair.state<View>()).view.plies, 'nothing is played before Fire').toBe(4);
    await expectAccessible(page);
    await fire(page);
    await expect(reserve(page, 'White')).toHaveAccessibleName('Reserve: 5 ready, 1 waiting');
    await play(pair, 'c10cw');

    await expect(square(page, 'g5')).toHaveAttribute('data-lift');
    await drag(square(page, 'g5'), square(page, 'e3'));
    await fire(page);
    await expect(page.getByLabel('The King cannot swap for 2 more turns')).toBeVisible();
    await play(pair, '@e4ne');

    await expect(square(page, 'e5')).toHaveAttribute('data-lift');
    await drag(square(page, 'e5'), square(page, 'd5'));
    await fire(page);
    await play(pair, 'c10ccw');

    await draft(page, '@e8se');
    await expect(controls(page)).toContainText('Destroys the enemy King');
    await fire(page);
    await expect(page.getByRole('dialog')).toContainText('White wins: Black’s King is destroyed.');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test(`the classic variant is played to its end on a ${device}`, async ({ person }) => {
    const [ann, bob] = [await person('Ann', { device }), await person('Bob', { device })];
    await ann.startGame({ game, seats: ['me', 'open'], options: { variant: 'classic' } }, bob);
    await expect(topLeft(ann.page)).toHaveAttribute('data-square', 'a8');
    await expect(topLeft(bob.page)).toHaveAttribute('data-square', 'j1');

    await play(ann, 'f4=g3');
    await expect(square(bob.page, 'f4')).toHaveAccessibleName(/Black Triangle/);
    await play(bob, 'e8-d7');
    await play(ann, 'e1-d2');
    await bob.nextDecision();
    await draft(bob.page, 'a8ccw');
    await expect(controls(bob.page)).toContainText('Destroys your own King');
    await fire(bob.page);
    await expect(ann.page.getByRole('dialog', { name: 'You win!' })).toBeVisible();
    await expect(bob.page.getByRole('dialog', { name: 'Ann wins' })).toBeVisible();
  });
}

test('a game against a bot ends, from a random start and with its animations', async ({
  person,
}) => {
  const ann = await person('Ann', { motion: true, preferences: { pace: 'instant' } });
  await ann.startGame({ game, seats: ['bot:hard', 'me'] });
  await ann.playToEnd(async (page) => {
    const { decision } = await ann.state();
    await playSnell(page, decision?.moves[0] ?? '');
  });
  await expect(ann.page.getByRole('dialog')).toContainText(/wins|draw/);
});

test('the keyboard alone places, turns, cancels and fires', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const keys = async (names: string) => {
    for (const name of names.split(' ')) await page.keyboard.press(name);
  };
  await ann.startGame({ game, seats: ['me', 'me'], options: TUTORIAL });
  await ann.nextDecision();
  await square(page, 'e4').focus();

  await keys('Enter');
  await expect(page.getByText('You cannot place a Triangle beside your own King.')).toBeVisible();
  await ann.nextDecision();
  await keys('ArrowUp Enter ArrowLeft Enter');
  await expect(controls(page)).toContainText('Step from e5 to d5');
  await keys('Escape Home Enter r r Shift+R');
  await expect(control(page, 'Fire')).toBeEnabled();
  await keys('f');
  await expect(controls(page)).toContainText('White places a Triangle on a5, facing south-east.');
  await expect(square(page, 'a5')).toBeFocused();

  await control(page, 'Flip the board').press('Enter');
  await expect(topLeft(page)).toHaveAttribute('data-square', 'j1');
});

test('a draw is offered, declined, offered again and accepted', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob', { device: 'phone' })];
  await ann.startGame({ game, seats: ['me', 'open'], options: TUTORIAL }, bob);
  await fromMenu(ann.page, 'Offer a draw');
  await bob.page.getByRole('button', { name: 'Decline' }).tap();
  await expect(ann.page.getByText('You have offered a draw.')).toBeHidden();
  await expect(ann.page.getByText('No draw: the game goes on.')).toBeVisible();
  await play(ann, '@b1ne');

  await fromMenu(bob.page, 'Offer a draw');
  await ann.page.getByRole('button', { name: 'Accept' }).click();
  for (const { page } of [ann, bob])
    await expect(page.getByRole('dialog')).toContainText('A draw by agreement.');
});

test('resigning out of turn loses, and drops the move that the other was drafting', async ({
  person,
}) => {
  const [ann, bob] = [
    await person('Ann', { preferences: { language: 'zh' } }),
    await person('Bob'),
  ];
  await ann.startGame({ game, seats: ['me', 'open'], options: TUTORIAL }, bob);
  await ann.nextDecision();
  await square(ann.page, 'b1').click();
  await expect(ann.page.getByRole('button', { name: '发射', exact: true })).toBeEnabled();

  await fromMenu(bob.page, 'Resign');
  await bob.page.getByRole('button', { name: 'Resign' }).click();
  await expect(ann.page.getByRole('dialog')).toContainText('黑方认输，白方获胜。');
  await expect(ann.page.getByTestId('beam-preview')).toBeHidden();
});
