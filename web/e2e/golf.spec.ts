import type { Locator, Page } from '@playwright/test';
import type { View } from '../src/games/golf/types.gen';
import { expect, expectAccessible, type Person, test } from './support';

const ownCards = (page: Page) => page.getByRole('group', { name: /^(Your cards|你的牌)$/ });
const card = (page: Page, position: number) => ownCards(page).getByRole('button').nth(position);
const stock = (page: Page) => page.getByRole('button', { name: /^(Stock|牌堆)/ });
const discard = (page: Page) => page.getByRole('button', { name: /^(Discard pile|弃牌堆)/ });
const dock = (page: Page) => page.getByTestId('dock');

/** Plays a whole game with every kind of move, pressing the controls with `press`, which sends a move. */
async function playRound(person: Person, press: (control: Locator) => Promise<void>) {
  const made = new Set<string>();
  await person.playToEnd(async (page) => {
    const { view, seat, decision } = await person.state<View>();
    const moves = decision?.moves ?? [];
    const cards: (string | null)[] = view.seats[seat ?? 0]?.grid.cards ?? [];
    if (view.hole > 1 && cards.every((face) => face === null)) {
      await expect(
        page.getByRole('region', { name: /^(End of hole|第 \d+ 洞结束)/ }),
      ).toBeVisible();
      await dock(page).getByRole('button').click();
    }
    const flip = moves.find((move) => move.startsWith('flip'));
    const faceDown = card(page, cards.indexOf(null));
    if (flip) {
      await press(card(page, Number(flip.at(-1))));
      made.add('flip');
    } else if (moves.includes('draw discard') && !made.has('take')) {
      await discard(page).click();
      await press(faceDown);
      made.add('take');
    } else if (moves.includes('draw stock')) {
      await press(stock(page));
      made.add('draw');
    } else {
      const move = made.has('toss') ? 'swap' : 'toss';
      await press(move === 'toss' ? discard(page) : faceDown);
      made.add(move);
    }
  });
  expect([...made].sort()).toEqual(['draw', 'flip', 'swap', 'take', 'toss']);

  const { view } = await person.state<View>();
  const totals = person.page.getByRole('dialog').locator('tfoot td');
  await expect(totals).toHaveText(view.seats.map(({ total }) => String(total).replace('-', '−')));
}

test('two holes are played to the end with the mouse', async ({ person }) => {
  const ann = await person('Ann');
  await ann.startGame({ game: 'golf', seats: ['me', 'bot:normal'], options: { holes: 2 } });
  await ann.nextDecision();
  await expectAccessible(ann.page);
  await playRound(ann, (control) => control.click());
  await expectAccessible(ann.page);
});

test('six play on a phone, in Chinese, with each move confirmed', async ({ person }) => {
  const ann = await person('安', {
    device: 'phone',
    preferences: { language: 'zh', theme: 'dark', confirmMoves: true },
  });
  const seats = ['me', ...Array<string>(5).fill('bot:normal')];
  await ann.startGame({ game: 'golf', seats, options: { holes: 2, jokers: true } });
  await ann.nextDecision();
  const places = await ann.page.getByLabel(/^[左中右][上下]：/).all();
  expect(places).toHaveLength(36);
  for (const place of places) await expect(place).toBeInViewport({ ratio: 1 });

  const confirm = dock(ann.page).getByRole('button', { name: '确认' });
  await playRound(ann, async (control) => {
    const decision = (await ann.table.getAttribute('data-decision')) ?? '';
    await control.tap();
    await expect(confirm).toBeInViewport({ ratio: 1 });
    expect(String((await ann.state()).decision?.id)).toBe(decision);
    await confirm.tap();
  });
});

test('two people open at once, and the keyboard plays a turn', async ({ person }) => {
  const people = [await person('Ann'), await person('Bob')] as const;
  const options = { flip_after_toss: true, start_discard: true };
  await people[0].startGame({ game: 'golf', seats: ['me', 'open'], options }, people[1]);
  async function play(player: Person, ...keys: string[]) {
    const decision = (await player.nextDecision()) ?? '';
    for (const key of keys) await player.page.keyboard.press(key);
    await expect(player.table).not.toHaveAttribute('data-decision', decision);
  }

  for (const player of people) {
    await card(player.page, 0).focus();
    await play(player, 'Enter');
  }
  await people[0].nextDecision();
  await people[0].page.keyboard.press('2');
  await expect(people[0].page.getByText('must be in the other row')).toBeVisible();
  for (const player of people) await play(player, '5');

  const { view } = await people[0].state<View>();
  const starter = people[view.starter === 0 ? 0 : 1];
  const { page } = starter;
  await starter.nextDecision();
  await page.keyboard.press('d');
  await expect(discard(page)).toHaveAccessibleName('Discard pile: empty');
  await page.keyboard.press('Escape');
  await expect(discard(page)).not.toHaveAccessibleName('Discard pile: empty');

  await play(starter, 's');
  await dock(page).getByRole('button', { name: 'Toss' }).focus();
  await play(starter, 'Enter');
  await expect(card(page, 0)).toBeFocused();
  await play(starter, 'Tab', 'Enter');
  await expect(card(page, 1)).not.toHaveAccessibleName(/face-down/);
  await expect(dock(page)).toContainText(/(Ann|Bob)’s turn/);
});
