import type { View } from '../src/games/euchre/types.gen';
import { expect, expectAccessible, type Person, test } from './support';
import { actions, expectTableToFit, offeredCards } from './support/cardTable';
import { playEuchre } from './support/euchre';
import { byKeyboard, click, tap } from './support/press';

const WITH_BOTS = { game: 'euchre', seats: ['me', 'bot:easy', 'bot:easy', 'bot:easy'] };

async function expectTheScore(person: Person, name: string): Promise<void> {
  await person.page.keyboard.press('Escape');
  const { view } = await person.state<View>();
  expect(view.over).toBe(true);
  await expect(person.page.getByRole('table', { name, exact: true }).getByRole('cell')).toHaveText(
    view.totals.map(String),
  );
}

test('a game is played by keyboard alone', async ({ person }) => {
  const ann = await person('Ann');
  await ann.startGame({ ...WITH_BOTS, options: { hands: 2 } });
  await ann.nextDecision();
  await expectAccessible(ann.page);
  await ann.playToEnd((page) => playEuchre(page, byKeyboard));
  await expectTheScore(ann, 'Score');
});

test('a game with house rules is played on a phone in Chinese', async ({ person }) => {
  const preferences = { language: 'zh', theme: 'dark', confirmMoves: true } as const;
  const mei = await person('小梅', { device: 'phone', preferences });
  const options = { hands: 2, joker: true, allow_lone_defender: true, stick_the_dealer: true };
  await mei.startGame({ ...WITH_BOTS, options });
  await mei.nextDecision();
  await expectTableToFit(mei.page);
  await mei.playToEnd((page) => playEuchre(page, tap, ['alone', 'call']));
  await expectTheScore(mei, '比分');
});

test('every legal move has a control, in both rounds of bidding and after them', async ({
  person,
}) => {
  const ann = await person('Ann');
  const others = await Promise.all(['Bob', 'Cy', 'Di'].map((name) => person(name)));
  const options = { hands: 3, allow_lone_defender: true, same_dealer_redeals: false };
  const { id, code } = await ann.createTable({
    game: 'euchre',
    seats: ['me', 'open', 'open', 'open'],
    options,
  });
  for (const other of others) await other.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/start`, {});
  await ann.open(id);

  // The first hand is passed out, Ann names trumps in the second, and an opponent does in the third.
  const asked = new Set<string>();
  for (let state; (state = await ann.state<View>()).status === 'playing';) {
    const { view, decision } = state;
    if (!decision) {
      const wanted = view.hand === 3 && view.turn === 1 ? /^(call|partner)/ : /^(pass|partner)/;
      await others[(view.turn ?? 1) - 1]?.moveByApi(
        id,
        (moves) => moves.find((move) => wanted.test(move)) ?? moves[0],
      );
      continue;
    }
    await expect(ann.table).toHaveAttribute('data-decision', decision.id);
    await expect(offeredCards(ann.page).or(actions(ann.page))).toHaveCount(decision.moves.length);
    asked.add(view.phase === 'bidding' && view.passes >= 4 ? 'round two' : view.phase);
    await playEuchre(ann.page, click, view.hand === 2 ? ['call', 'alone'] : ['pass', 'partner']);
    await expect(ann.table).not.toHaveAttribute('data-decision', decision.id);
  }
  expect([...asked]).toEqual(
    expect.arrayContaining(['bidding', 'round two', 'declaring', 'defending', 'playing']),
  );
  await expect(ann.table).toHaveAttribute('data-status', 'over');
  await expectTheScore(ann, 'Score');
});
