/** A tap shows its effect at once: each test looks at the board while the move is kept from the server. */
import type { View as ErasView } from '../src/games/eras/types.gen';
import { expect, type Person, test } from './support';
import { actions, handCards, offeredCards } from './support/cardTable';
import { General } from './support/eras';
import { control, controls, draft, square } from './support/snell';

/** Makes a move with `act`, calls `look` before the server has heard of it, and then lets it through. */
type Unanswered = (act: () => Promise<unknown>, look: () => Promise<unknown>) => Promise<void>;

async function holdMoves(person: Person): Promise<Unanswered> {
  const held: (() => void)[] = [];
  await person.page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { action } = JSON.parse(String(message)) as { action?: { type: string } };
      if (action?.type === 'move') held.push(() => server.send(message));
      else server.send(message);
    });
  });
  return async (act, look) => {
    await person.nextDecision();
    const frame = (await person.table.getAttribute('data-frame')) ?? '';
    await act();
    await expect.poll(() => held.length).toBe(1);
    await look();
    await expect(person.table).toHaveAttribute('data-frame', frame);
    held.pop()?.();
    await expect(person.table).not.toHaveAttribute('data-frame', frame);
  };
}

function others(person: (name: string) => Promise<Person>, count: number): Promise<Person[]> {
  return Promise.all(['Bob', 'Cy', 'Di'].slice(0, count).map((name) => person(name)));
}

/** A table that stands still, as the others move only in `untilMyTurn`. They pass where they can. */
async function seatWith(me: Person, game: string, rivals: Person[]) {
  const { id, code } = await me.createTable({ game, seats: ['me', ...rivals.map(() => 'open')] });
  for (const rival of rivals) await rival.api('POST', 'tables/join', { code });
  await me.api('POST', `tables/${id}/start`, {});
  const meek = (moves: string[]) => moves.find((move) => move === 'pass') ?? moves[0];
  const untilMyTurn = async () => {
    while (!(await me.state(id)).decision)
      for (const rival of rivals) await rival.moveByApi(id, meek);
    await me.open(id);
  };
  return { id, untilMyTurn };
}

async function expectCardToLeave({ page }: Person, unanswered: Unanswered): Promise<void> {
  const card = await offeredCards(page).first().getAttribute('data-card');
  const inHand = handCards(page).and(page.locator(`[data-card="${card}"]`));
  await unanswered(
    () => inHand.click(),
    () => expect(inHand).toHaveCount(0),
  );
}

test('Hearts: a pass is ticked off, and a card leaves the hand', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  const { id, untilMyTurn } = await seatWith(ann, 'hearts', await others(person, 3));
  await ann.open(id);
  await unanswered(
    async () => {
      for (let picked = 0; picked < 3; picked++) await offeredCards(page).first().click();
      await actions(page).click();
    },
    () =>
      expect(
        page.getByRole('group', { name: /Ann/ }).getByRole('img', { name: 'Passed' }),
      ).toBeVisible(),
  );
  await untilMyTurn();
  await expectCardToLeave(ann, unanswered);
});

test('Euchre: a bid is shown at its seat, and a card leaves the hand', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  const { id, untilMyTurn } = await seatWith(ann, 'euchre', await others(person, 3));
  const seat = page.getByRole('group', { name: /Ann/ });

  await untilMyTurn();
  await unanswered(
    () => page.locator('[data-move=pass]').click(),
    () => expect(seat.getByText('Pass', { exact: true })).toBeVisible(),
  );
  await untilMyTurn();
  await unanswered(
    () => page.locator('[data-move^=call]').first().click(),
    () => expect(seat).toContainText('Maker'),
  );
  await ann.moveByApi(id, () => 'partner');
  await untilMyTurn();
  await expectCardToLeave(ann, unanswered);
});

test('Golf: a card starts to turn, is drawn, and is put in its place', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  const { id, untilMyTurn } = await seatWith(ann, 'golf', await others(person, 1));
  await ann.open(id);
  for (const position of [0, 4]) {
    await unanswered(
      () => page.locator(`[data-position="${position}"]`).click(),
      () => expect(page.locator('[data-tipped]')).toHaveCount(1),
    );
  }
  await untilMyTurn();

  const dock = page.getByTestId('dock');
  await unanswered(
    () => page.locator('[data-pile=stock]').click(),
    () => expect(dock).toContainText('Pick a card to replace, or toss'),
  );
  await unanswered(
    () => page.locator('[data-position="0"]').click(),
    () => expect(dock).toContainText('Playing your card'),
  );
});

test('Gem Council: gems leave the bank', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  await (await seatWith(ann, 'gems', await others(person, 1))).untilMyTurn();
  const piles = page.getByRole('region', { name: 'Bank' }).locator('button[data-gem]');
  const dock = page.getByRole('region', { name: 'Your move' });
  const left = async () => Number(/\d/.exec((await piles.first().textContent()) ?? '')?.[0]);
  const before = await left();
  await unanswered(
    async () => {
      for (const pile of [0, 1, 2]) await piles.nth(pile).click();
      await dock.getByRole('button', { name: 'Take' }).click();
    },
    async () => {
      await expect(dock).toContainText('Taking gems…');
      expect(await left()).toBe(before - 1);
    },
  );
});

test('Snell: the piece stands where it was put, and its beam is lit', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  await ann.startGame({ game: 'snell', seats: ['me', 'me'], options: { variant: 'classic' } });
  await unanswered(
    async () => {
      await draft(page, 'c4-c3');
      await control(page, 'Fire').click();
    },
    async () => {
      await expect(controls(page).getByRole('heading')).toHaveText('Firing…');
      await expect(square(page, 'c3')).toHaveAccessibleName(/White/);
      await expect(page.getByTestId('beam-preview')).toBeAttached();
    },
  );
});

test('Eras: units arrive, dice are shaken, and the phase moves on', async ({ person }) => {
  const ann = await person('Ann');
  const { page } = ann;
  const unanswered = await holdMoves(ann);
  const request = { game: 'eras', seats: ['me', 'bot:beginner'], options: { map: 'risorgimento' } };
  const general = await General.at(ann, () => ann.startGame(request));
  const press = (name: RegExp) => page.getByRole('button', { name }).click();

  await ann.nextDecision();
  const [, own = ''] = (await general.choose(['place'])).split(' ');
  const count = general.marker(own).locator('b');
  const units = Number(await count.textContent());
  const pool = (await ann.state<ErasView>()).view.turn?.pool ?? 0;
  await unanswered(
    async () => {
      await general.pick(own);
      await press(/^Place \d/);
    },
    () => expect(count).toHaveText(String(units + pool)),
  );

  await ann.nextDecision();
  const [, from = '', to = ''] = (await general.choose(['attack'])).split(' ');
  await unanswered(
    async () => {
      await general.pick(from);
      await general.pick(to);
      await press(/^Roll once/);
    },
    () => expect(page.getByTestId('shaking')).toBeVisible(),
  );
  await expect(page.getByTestId('dice')).toBeVisible();

  while ((await ann.state<ErasView>()).view.phase === 'occupy') await ann.moveByApi();
  await ann.open(ann.tableId);
  await unanswered(
    () => press(/^End/),
    () => expect(page.locator('[aria-current=step]')).toHaveText('Fortify'),
  );
});
