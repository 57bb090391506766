/** Playing with a keyboard and what is read out. */
import { expect, test } from '../support';
import { everyGame, GAMES } from '../support/games';
import { listen } from '../support/listener';

const TURN = 'Your turn';

const TITLE = 'a whole game is played by keyboard, and each move and turn is read out once';
for (const [title, game] of everyGame(TITLE, 'golf'))
  test(title, async ({ person, start }) => {
    const ann = await person('Ann', { keyboard: true });
    const { page } = ann;
    const hear = await listen(page);
    const match = await start(game, [ann]);
    await match.playUpTo(ann);
    await ann.open(match.id);

    const [spoken, logged]: [string[], string[]] = [[], []];
    const expectAllReadOut = (turns: number) =>
      expect(async () => {
        const heard = await hear();
        spoken.push(...heard.spoken);
        logged.push(...heard.logged);
        expect(spoken.filter((line) => line === TURN)).toHaveLength(turns);
        expect(spoken.filter((line) => logged.includes(line)).sort()).toEqual(logged.toSorted());
      }).toPass({ intervals: [50], timeout: 20_000 });

    let turns = 1;
    await expectAllReadOut(turns);
    for (;;) {
      await match.move(ann);
      const waits = (await ann.state()).decision === null;
      if (waits) await match.playUpTo(ann);
      if ((await ann.state()).status === 'over') break;
      turns += Number(waits);
      await ann.expectCurrent();
      await expectAllReadOut(turns);
      await expect(page.getByRole('main').locator(':focus'), 'the focus is kept').toHaveCount(1);
    }

    const result = page.getByRole('dialog');
    await expect(result).toHaveAccessibleName(/win|draw|tie/i);
    await expect(result.and(page.locator(':focus-within'))).toBeVisible();
    await expectAllReadOut(turns);
    expect(turns).toBeGreaterThan(3);
    expect(logged.join()).toContain('Bob');
  });

test('moves and the turn are read out while a dialog is open', async ({ person, start }) => {
  const ann = await person('Ann', { keyboard: true });
  const hear = await listen(ann.page);
  const match = await start(GAMES.snell, [ann]);
  await match.playPast(ann);
  await ann.open(match.id);
  await ann.press(ann.page.getByRole('button', { name: 'Menu' }));
  await expect(ann.page.getByRole('dialog')).toBeFocused();
  await match.playUpTo(ann);
  await ann.expectCurrent();
  await expect(ann.page.getByRole('dialog').getByRole('log')).toContainText(TURN);
  const { spoken, logged } = await hear();
  expect(logged.join()).toContain('Bob');
  expect(spoken.slice(-logged.length - 1)).toEqual([...logged, TURN]);

  // Nothing is said again when it closes.
  await ann.page.keyboard.press('Escape');
  await match.move(ann);
  await expect(ann.page.getByRole('log').first()).toContainText('Ann');
  const after = await hear();
  expect(after.spoken.filter((line) => line === TURN || logged.includes(line))).toEqual([]);
});
