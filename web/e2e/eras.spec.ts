import type { View } from '../src/games/eras/types.gen';
import { expect, expectAccessible, test } from './support';
import { onSocketText } from './support/frames';
import { button, EVERY_SWITCH, General, standStill } from './support/eras';
import { touch } from './support/press';

const verbsOf = (moves: string[]) => [...new Set(moves.map((move) => move.split(' ')[0]))];
const placeOf = async (general: General, id: string) =>
  (await general.marker(id).boundingBox()) ?? { x: 0, y: 0 };

test('a game with every switch on is won on the map and the globe', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  const options = { ...EVERY_SWITCH, map: 'acw', victory: ['threshold'], threshold: 77 };
  const { id, code } = await ann.createTable({ game: 'eras', seats: ['me', 'open'], options });
  await bob.api('POST', 'tables/join', { code });
  await bob.api('POST', `tables/${id}/pick`, { seat: 1, pick: 'western_volunteers' });
  const { page } = ann;
  const general = await General.at(ann, async () => {
    await page.goto(`t/${id}`);
    await page
      .getByRole('button', { name: /^Choose/ })
      .first()
      .click();
    const union = page.getByRole('dialog').getByRole('button', { name: /^Union Army/ });
    await expect(union).toContainText('In the draft, gain');
    await union.click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('button', { name: 'Union Army' })).toBeVisible();
    await ann.api('POST', `tables/${id}/start`, {});
    await expect(ann.table).toBeVisible();
  });
  await expectAccessible(page);

  // Bob never attacks and has no bonus in defence, so Ann's win is sure whatever the dice do.
  await ann.playToEnd(async () => {
    const decision = await ann.table.getAttribute('data-decision');
    const move = await general.choose();
    const fought = general.sent.some((sent) => sent.startsWith('assault'));
    const onGlobe = move.startsWith('assault') && !fought;
    if (onGlobe) await button(page, (t) => t.atlas.showGlobe).click();
    if (onGlobe) await expect(page.locator('[data-atlas=globe] canvas')).toBeVisible();
    await general.play(move);
    await expect(ann.table).not.toHaveAttribute('data-decision', decision ?? '');
    if (onGlobe) await button(page, (t) => t.atlas.showMap).click();
    await standStill(bob, id);
  });

  expect((await ann.state<View>()).view.ending).toEqual({ reason: 'threshold', places: [1, 2] });
  await expect(page.getByRole('dialog')).toContainText('Won by territory');
  expect([...general.surfaces]).toEqual(expect.arrayContaining(['map', 'globe']));
  expect(verbsOf(general.sent)).toEqual(
    expect.arrayContaining([
      'place',
      'attack',
      'assault',
      'occupy',
      'fortify',
      'use',
      'build',
      'research',
      'end',
    ]),
  );
});

test('fleets, influence, marches, cards and event choices each have their controls', async ({
  person,
}) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  const switches = { factions: true, economy: true, naval: true, events: true };
  const options = { ...switches, map: 'hormuz', era: 'coldwar' };
  const { id, code } = await ann.createTable({ game: 'eras', seats: ['me', 'open'], options });
  await bob.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/pick`, { seat: 0, pick: 'soviet_union' });
  await ann.api('POST', `tables/${id}/start`, {});
  const general = await General.at(ann, () => ann.open(id));

  // Both build ports behind the page's back, and Ann earns cards, until each move has come up.
  const wanted = new Set(['sail', 'engage', 'influence', 'use', 'trade', 'choose']);
  const idle = (moves: string[]) =>
    moves.find((move) => /^(build port|choose)/.test(move)) ?? 'end';
  while (wanted.size > 0) {
    while (await bob.moveByApi(id, idle));
    const { decision, view } = await ann.state<View>();
    if (!decision) throw new Error(`The game ended with no chance to ${[...wanted].join()}.`);
    const move = decision.moves.find((legal) => wanted.delete(legal.split(' ')[0] ?? ''));
    if (move) {
      await expect(ann.table).toHaveAttribute('data-decision', decision.id);
      await general.play(move);
      await expect(ann.table).not.toHaveAttribute('data-decision', decision.id);
    } else {
      const fights = view.phase === 'occupy' || (wanted.has('trade') && view.phase !== 'fortify');
      const plan = fights
        ? await general.choose(['place', 'assault', 'occupy', 'choose', 'end'])
        : null;
      await ann.api('POST', `tables/${id}/moves`, {
        decision: decision.id,
        move: plan ?? idle(decision.moves),
      });
    }
  }
});

test('a game against a bot is played to its end on a phone, in Chinese', async ({ person }) => {
  const preferences = { language: 'zh', theme: 'dark', confirmMoves: true } as const;
  const ann = await person('安', { device: 'phone', preferences });
  const options = { ...EVERY_SWITCH, map: 'risorgimento', round_limit: 2 };
  const general = await General.at(ann, () =>
    ann.startGame({ game: 'eras', seats: ['me', 'bot:beginner'], options }),
  );
  const { page } = ann;
  await ann.nextDecision();

  await test.step('taps and drags play nothing and scroll nothing', async () => {
    const [, mine = ''] =
      (await ann.state()).decision?.moves.find((move) => move.startsWith('place'))?.split(' ') ??
      [];
    await general.pick(mine);
    await expect(button(page, (t) => t.draft.place)).toBeInViewport({ ratio: 1 });
    await expect(button(page, (t) => t.end.draft)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await general.pick(mine);

    const apart = async () =>
      (await placeOf(general, 'apulia')).y - (await placeOf(general, 'piedmont')).y;
    const before = await apart();
    await touch(page, (step) => [
      { x: 180, y: 250 - step * 8 },
      { x: 180, y: 290 + step * 8 },
    ]);
    await expect.poll(apart).toBeGreaterThan(before * 2);
    const { y } = await placeOf(general, 'apulia');
    await touch(page, (step) => [{ x: 180, y: 320 - step * 15 }]);
    await expect.poll(async () => (await placeOf(general, 'apulia')).y).toBeLessThan(y - 50);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
    expect(general.sent).toEqual([]);
    await button(page, (t) => t.atlas.showAll).tap();
  });

  await ann.playToEnd(async () => general.play(await general.choose()));
  await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
});

test('an attack that arrives twice, or late, is rolled once', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const link = { double: false, hold: false, release: () => {} };
  const refusals: string[] = [];
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const isMove = String(message).includes('"type":"move"');
      if (isMove && link.hold) return void (link.release = () => server.send(message));
      server.send(message);
      if (isMove && link.double) server.send(message);
    });
    server.onMessage((message) => {
      const text = typeof message === 'string' ? message : '{}';
      const { error } = JSON.parse(text) as { error?: { code: string } };
      if (error) refusals.push(error.code);
      socket.send(message);
    });
  });
  const options = { map: 'acw', starting_units: 10 };
  const general = await General.at(ann, () =>
    ann.startGame({ game: 'eras', seats: ['me', 'bot:beginner'], options }),
  );
  await ann.moveByApi(undefined, () => 'end');
  const attack =
    (await ann.state()).decision?.moves.find((move) => move.startsWith('attack')) ?? '';
  const [, from = '', to = ''] = attack.split(' ');
  const rolled = async () =>
    (await ann.state<View>()).view.me?.dice.faces.reduce((sum, n) => sum + n);
  const pairs = async () => {
    const { won = 0, lost = 0 } = (await ann.state<View>()).view.me?.dice ?? {};
    return won + lost;
  };
  await expect(page.getByTestId('eras')).toHaveAttribute('data-phase', 'attack');
  await general.pick(from);
  await general.pick(to);
  await expect(button(page, (t) => t.attack.assault)).toContainText(/\d%/);

  link.double = true;
  await button(page, (t) => t.attack.once).click();
  await expect(page.getByTestId('dice')).toBeVisible();
  expect(await pairs()).toBe(2);
  expect((await ann.state()).decision?.moves).toContain(attack);

  link.hold = true;
  await ann.nextDecision();
  await button(page, (t) => t.attack.once).click();
  await ann.moveByApi(undefined, () => `assault ${from} ${to} 5`);
  const dice = await rolled();
  link.release();
  await expect.poll(() => refusals).toContain('stale_decision');
  expect(await rolled()).toBe(dice);
  const { view, decision } = await ann.state<View>();
  const source =
    view.territories[general.map.territories.findIndex((it) => it.territory_id === from)];
  await expect(general.marker(from).locator('b')).toHaveText(String(source?.units));
  await expect(ann.table).toHaveAttribute('data-decision', decision?.id ?? '');
});

test('the median update is at most 2 KB for a player and for a spectator', async ({ person }) => {
  const [ann, sam] = [await person('Ann'), await person('Sam')];
  const sizes = [ann, sam].map(({ page }) => {
    const bytes: number[] = [];
    onSocketText(page, (text) => {
      if (text.includes('"type":"update"')) bytes.push(Buffer.byteLength(text));
    });
    return bytes;
  });
  // The largest map, and no fog to hide any change.
  const options = { ...EVERY_SWITCH, fog: false, map: 'space_age', round_limit: 3 };
  const seats = ['me', 'bot:beginner', 'bot:beginner', 'bot:beginner'];
  const id = await ann.startGame({
    game: 'eras',
    seats,
    options,
    visibility: 'public',
    spectators: true,
  });
  await sam.open(id);
  while (await ann.nextDecision()) await standStill(ann, id);
  await expect(sam.table).toHaveAttribute('data-status', 'over');

  await expect(sam.page.getByRole('complementary')).not.toContainText(/{{|undefined|log\.\w/);

  for (const bytes of sizes) {
    expect(bytes.length).toBeGreaterThan(20);
    expect(bytes.toSorted((a, b) => a - b)[bytes.length >> 1]).toBeLessThanOrEqual(2048);
  }
});

test('the keyboard reaches territories and orders, and keeps its focus', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    const without = function (this: HTMLCanvasElement, kind: string) {
      return kind === '2d' ? getContext.call(this, kind) : null;
    };
    Object.assign(HTMLCanvasElement.prototype, { getContext: without });
  });
  const general = await General.at(ann, () =>
    ann.startGame({ game: 'eras', seats: ['me', 'bot:beginner'] }),
  );
  await ann.nextDecision();

  await button(page, (t) => t.atlas.showGlobe).press('Enter');
  await expect(page.getByText('The globe needs 3D graphics')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(general.marker('britannia')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(general.marker('gallia')).toBeFocused();

  await button(page, (t) => t.panels.territories).press('Enter');
  await general.dialog
    .getByRole('button', { name: /Ann, 3 units, can be chosen/ })
    .first()
    .press('Enter');
  await button(page, (t) => t.draft.place).press('Enter');
  await expect(page.getByTestId('eras')).toHaveAttribute('data-phase', 'attack');
  await expect(general.orders).toBeFocused();
});

test('the rules word every era’s content in both languages', async ({ person }) => {
  for (const language of ['en', 'zh'] as const) {
    const { page } = await person(undefined, { preferences: { language } });
    await page.goto('eras/rules');
    await expect(page.locator('details')).toHaveCount(23);
    await page
      .locator('details')
      .evaluateAll((all) => all.forEach((it) => it.setAttribute('open', '')));
    await expect(page.locator('table')).toHaveCount(20);
    const text = await page.locator('main').innerText();
    expect(text).toContain('Natural Earth');
    // Neither a missing text's key nor a value left unfilled.
    expect(text).not.toMatch(/{{|undefined|\b(passives|actions|effects|amounts|lines|income)\.\w/);
  }
});
