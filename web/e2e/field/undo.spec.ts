/** What has been turned up or rolled stays so. Snell has no chance after its start. */
import type { View as EuchreView } from '../../src/games/euchre/types.gen';
import type { View as HeartsView } from '../../src/games/hearts/types.gen';
import { type Caller, expect, test } from '../support';
import { everyGame, type GameId } from '../support/games';
import type { Match } from '../support/match';
import { offlineNotice } from '../support/tablePage';

/** Whether a move has shown its player something new, by the move and the view after it. */
const REVEALS: Partial<Record<GameId, (move: string, view: never) => boolean>> = {
  gems: (move) => move.startsWith('reserve'),
  hearts: (_, { received }: HeartsView) => received.length > 0,
  euchre: (_, { hand }: EuchreView) => hand === 2,
  golf: (move) => move === 'draw stock',
  eras: (move) => move.startsWith('assault'),
};

/** Plays up to such a move, and gives its player. */
async function playToReveal(match: Match): Promise<Caller> {
  for (;;) {
    for (const player of match.seats) {
      const request = await match.planned(player);
      if (!request) continue;
      await player.api('POST', `tables/${match.id}/moves`, request);
      const { view, status } = await player.state<never>(match.id);
      expect(status).toBe('playing');
      if (REVEALS[match.game.id]?.(request.move, view)) return player;
    }
  }
}

const TITLE = 'a card turned up or a roll stands through an undo, a reload and a reconnection';
for (const [title, game] of everyGame(TITLE, 'eras', Object.keys(REVEALS) as GameId[]))
  test(title, async ({ person, relay, start }) => {
    const match = await start(game, []);
    const mover = await person('', { via: relay.url, sameAccountAs: await playToReveal(match) });
    const { page } = mover;
    const views = () =>
      Promise.all(match.seats.map(async (player) => (await player.state(match.id)).view));
    const revealed = await views();
    const expectNoUndo = async () => {
      await page.getByRole('button', { name: 'Menu' }).click();
      await expect(page.getByRole('button', { name: 'Take back' })).toBeDisabled();
      await page.keyboard.press('Escape');
      await expect(
        mover.api('POST', `tables/${match.id}/vote`, { motion: 'takeback', agree: true }),
      ).rejects.toThrow('cannot_take_back');
      expect(await views()).toEqual(revealed);
    };

    await mover.open(match.id);
    await expectNoUndo();
    await page.reload();
    await expectNoUndo();
    relay.drop();
    await expect(offlineNotice(mover)).toBeVisible();
    relay.restore();
    await expect(offlineNotice(mover)).toBeHidden();
    await expectNoUndo();
  });
