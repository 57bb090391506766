import type { Locator, Page } from '@playwright/test';
import type { Choice, View } from '../src/games/gems/types.gen';
import { expect, expectAccessible, type Person, test } from './support';
import { byKeyboard, click, expectTableToFit, type Press, tap } from './support/cardTable';

const GEMS: Record<string, string> = {
  W: 'white',
  B: 'blue',
  G: 'green',
  R: 'red',
  K: 'black',
  Y: 'gold',
};

function button(page: Page, name: RegExp): Locator {
  return page.getByRole('region', { name: /^(Your move|行动)$/ }).getByRole('button', { name });
}

function gem(page: Page, letter: string, where = /^(Bank|宝库)$/): Locator {
  return page.getByRole('region', { name: where }).locator(`button[data-gem="${GEMS[letter]}"]`);
}

/** Makes a move through the controls, in either language. A card is paid for as the table proposes. */
async function make(page: Page, move: string, press: Press): Promise<void> {
  const [verb, what = ''] = move.split(' ');
  if (verb === 'take' || verb === 'return') {
    for (const letter of what)
      await press(gem(page, letter, verb === 'return' ? /^(Your pieces|你的财产)$/ : undefined));
    await press(button(page, /^(Take|Return|拿取|退还)$/));
  } else if (verb === 'buy' || verb === 'reserve') {
    await press(
      page.locator(
        what.startsWith('deck') ? `[data-spot="deck-${what.at(-1)}"]` : `[data-card="${what}"]`,
      ),
    );
    await press(button(page, verb === 'buy' ? /^(Buy|购买)$/ : /^(Reserve|预留)$/));
  } else if (verb === 'noble') {
    await press(page.locator(`button[data-spot="noble-${what}"]`));
    if (await button(page, /^(Receive|迎接)$/).isVisible())
      await press(button(page, /^(Receive|迎接)$/));
  } else {
    await press(button(page, /^(Pass|跳过)$/));
  }
}

/** Reserves from a deck and from the market, then buys the best card that it can and otherwise takes. */
async function playToEnd(person: Person, press: Press): Promise<void> {
  await person.playToEnd(async (page) => {
    const { view, decision } = await person.state<View>();
    const starting = (text: string) =>
      decision?.moves.filter((move) => move.startsWith(text)) ?? [];
    const opening = starting(['reserve deck1', 'reserve 1'][view.round - 1] ?? '-')[0];
    const takes = starting('take');
    const move =
      opening ?? starting('buy').at(-1) ?? takes[view.round % takes.length] ?? starting('')[0];
    await make(page, move ?? '', press);
  });
  const { view } = await person.state<View>();
  expect(view.phase).toBe('over');
  await expect(person.page.getByRole('dialog').getByRole('row')).toHaveCount(view.seats.length + 1);
}

/** Two people at a new table, the one who moves first first. */
async function duel(ann: Person, bob: Person): Promise<[Person, Person]> {
  await ann.startGame({ game: 'gems', seats: ['me', 'open'] }, bob);
  return (await ann.state()).decision ? [ann, bob] : [bob, ann];
}

async function makeInTurn(person: Person, move: string, press = click): Promise<void> {
  const decision = await person.nextDecision();
  await make(person.page, move, press);
  await expect(person.table).not.toHaveAttribute('data-decision', decision ?? '');
}

test('a game for two is played to its end with a mouse', async ({ person }) => {
  const ann = await person('Ann');
  await ann.startGame({ game: 'gems', seats: ['me', 'bot:hard'] });
  await ann.nextDecision();
  await expectAccessible(ann.page);
  await playToEnd(ann, click);
  await expect(ann.page.getByRole('dialog')).toContainText('On equal points, fewer cards wins.');
});

test('a game for four fits a phone, and is played to its end by touch in Chinese', async ({
  person,
}) => {
  const ann = await person('安', {
    device: 'phone',
    preferences: { language: 'zh', theme: 'dark', confirmMoves: true },
  });
  await ann.startGame({ game: 'gems', seats: ['me', 'bot:hard', 'bot:normal', 'bot:normal'] });
  await ann.nextDecision();
  await expectTableToFit(ann.page);
  await ann.page.locator('[data-card]').first().tap();
  await expect(button(ann.page, /^预留$/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(ann.page);
  await button(ann.page, /^关闭$/).tap();
  await playToEnd(ann, tap);
});

test('the last two colours are taken by keyboard, and a pile that cannot be taken says why', async ({
  person,
}) => {
  const [first, second] = await duel(await person('Ann'), await person('Bob'));
  for (const mover of [first, second, first, second])
    await mover.moveByApi(undefined, () => 'take WBG');
  const { page } = first;
  await expect(gem(page, 'W')).toHaveAccessibleName('0 diamonds in the bank');
  await first.nextDecision();
  await gem(page, 'W').click();
  await expect(page.getByRole('alert').filter({ hasText: 'That pile is empty.' })).toBeVisible();
  await gem(page, 'R').click();
  await expect(button(page, /^Take$/)).toBeDisabled();
  await page.keyboard.press('Escape');
  await makeInTurn(first, 'take RK', byKeyboard);
  await expect(page.getByRole('region', { name: 'Your move' })).toBeFocused();
  await makeInTurn(second, 'take RK');
  await makeInTurn(first, 'take RK');
  await makeInTurn(second, 'reserve deck3', byKeyboard);
  await expect(page.getByRole('img', { name: 'face-down tier 3 card' })).toBeVisible();
  await makeInTurn(first, 'reserve deck1');
  await makeInTurn(first, 'return B', byKeyboard);
  const { view, seat } = await first.state<View>();
  expect(view.seats[seat ?? 0]?.tokens).toEqual([2, 1, 2, 2, 2, 1]);
});

test('gold can be paid in place of a gem that is held', async ({ person }) => {
  const [first, second] = await duel(await person('Ann'), await person('Bob'));
  // With three gold and a gem of each colour, some card of the first tier has more than one payment.
  const script = [
    ['reserve deck1', 'take WBG'],
    ['reserve deck1', 'take WRK'],
    ['reserve deck1', 'reserve deck3'],
    ['take WBG', 'reserve deck3'],
    ['take GRK', 'reserve deck3'],
  ];
  for (const [own, other] of script) {
    await first.moveByApi(undefined, () => own);
    await second.moveByApi(undefined, () => other);
  }
  const { decision, seat } = await first.state<View>();
  await expect(first.table).toHaveAttribute('data-decision', decision?.id ?? '');
  const frugal = decision?.moves.find((move) => /^buy 1\w\d [^Y]+Y{0,2}$/.test(move)) ?? '';
  const [, card, paid = ''] = frugal.split(' ');
  await first.page.locator(`[data-card="${card}"]`).click();
  const payment = first.page.getByRole('row', { name: /^You pay/ });
  const lower = payment.getByRole('button', { name: /^Pay gold/, disabled: false });
  await expect(lower.first()).toBeVisible();
  while ((await lower.count()) > 0) await lower.first().click();
  await button(first.page, /^Buy$/).click();
  await expect(first.table).toHaveAttribute('data-decision', '');
  const tokens = async () => (await first.state<View>()).view.seats[seat ?? 0]?.tokens ?? [];
  await expect.poll(async () => (await tokens())[5]).toBe(0);
  expect((await tokens()).reduce((sum, count) => sum + count)).toBe(9 - paid.length);
});

/** Replaces what the page is shown at a new table, and collects the moves that it sends. */
async function staged(person: Person, stage: (view: View) => Choice[]): Promise<string[]> {
  const sent: string[] = [];
  await person.page.routeWebSocket(/api\/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => {
      const { action } = JSON.parse(String(text)) as { action?: { move: string } };
      if (action) sent.push(action.move);
      else server.send(text);
    });
    server.onMessage((text) => {
      if (typeof text !== 'string') return page.send(text);
      const message = JSON.parse(text) as { type: string; seat: number; view: View };
      if (message.type !== 'snapshot') return page.send(text);
      message.view.turn = message.seat;
      const decision = { id: 'staged', choices: stage(message.view) };
      page.send(JSON.stringify({ ...message, to_move: [message.seat], decision }));
    });
  });
  return sent;
}

const BARE = { tokens: [0, 0, 0, 0, 0, 0], excess: 0 } satisfies Partial<Choice>;

// A live deal cannot be steered to these two positions.
test('a player who can do nothing else has a button to pass', async ({ person }) => {
  const ann = await person('Ann');
  const sent = await staged(ann, () => [{ ...BARE, kind: 'pass', move: 'pass' }]);
  await ann.startGame({ game: 'gems', seats: ['me', 'open'] }, await person('Bob'));
  await makeInTurn(ann, 'pass');
  await expect.poll(() => sent).toEqual(['pass']);
});

test('a noble is chosen on the table, and waits for confirmation', async ({ person }) => {
  const ann = await person('Ann', { device: 'phone', preferences: { confirmMoves: true } });
  const sent = await staged(ann, (view) => {
    view.phase = 'choosing';
    return view.nobles
      .slice(1)
      .map(({ id }) => ({ ...BARE, kind: 'noble', noble: id, move: `noble ${id}` }));
  });
  await ann.startGame({ game: 'gems', seats: ['me', 'open'] }, await person('Bob'));
  const nobles = ann.page.getByRole('region', { name: 'Nobles' }).getByRole('button');
  await expect(nobles).toHaveCount(2);
  await nobles.first().tap();
  await nobles.last().tap();
  expect(sent).toEqual([]);
  await button(ann.page, /^Receive$/).tap();
  const { view } = await ann.state<View>();
  await expect.poll(() => sent).toEqual([`noble ${view.nobles[2]?.id}`]);
});
