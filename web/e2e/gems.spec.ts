import type { Choice, View } from '../src/games/gems/types.gen';
import { expect, expectAccessible, type Person, test } from './support';
import { expectTableToFit } from './support/cardTable';
import { GAMES } from './support/games';
import { button, draft, gem } from './support/gems';
import { byKeyboard, click } from './support/press';

async function playToEnd(person: Person): Promise<void> {
  await person.playToEnd(async () => {
    const { view, decision } = await person.state<View>();
    const move = GAMES.gems.choose(view, decision?.moves ?? [], 0);
    await person.press(await GAMES.gems.draft(person, move));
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
  await press(await draft(person.page, move, press));
  await expect(person.table).not.toHaveAttribute('data-decision', decision ?? '');
}

test('a game for two is played to its end with a mouse', async ({ person }) => {
  const ann = await person('Ann');
  await ann.startGame({ game: 'gems', seats: ['me', 'bot:hard'] });
  await ann.nextDecision();
  await expectAccessible(ann.page);
  await playToEnd(ann);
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
  await playToEnd(ann);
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
