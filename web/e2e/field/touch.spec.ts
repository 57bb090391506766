/** A small touch screen, with each move confirmed. */
import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support';
import { expectTableToFit, handCards, offeredCards } from '../support/cardTable';
import { everyGame, type GameId } from '../support/games';
import { touch } from '../support/press';
import { movesSent, myClock } from '../support/tablePage';

interface Parts {
  /** What the player holds. */
  hand: Locator;
  /** What a stray finger might choose. */
  choices: Locator;
}

const cardParts = (page: Page): Parts => ({
  hand: handCards(page),
  choices: offeredCards(page).or(page.locator('button[data-move]')),
});

const PARTS: Record<GameId, (page: Page) => Parts> = {
  gems: (page) => ({
    hand: page.getByRole('region', { name: 'Your pieces' }),
    choices: page.getByRole('region', { name: 'Market' }).locator('[data-card]'),
  }),
  hearts: cardParts,
  euchre: cardParts,
  golf: (page) => ({
    hand: page.locator('[data-position]'),
    choices: page.locator(':is([data-position], [data-pile])[aria-disabled=false]'),
  }),
  snell: (page) => ({
    hand: page.getByRole('grid').or(page.getByRole('region', { name: 'White' })),
    choices: page.locator('[data-square][data-lift]'),
  }),
  eras: (page) => ({
    hand: page.getByTestId('eras').getByRole('navigation'),
    choices: page.locator('[data-territory][data-emphasis=option]'),
  }),
};

const MOVES = 6;

for (const [title, game] of everyGame('no tap or drag plays until it is confirmed', 'euchre'))
  test(title, async ({ person, start }) => {
    const ann = await person('Ann', { device: 'phone', preferences: { confirmMoves: true } });
    const { page } = ann;
    const { hand, choices } = PARTS[game.id](page);
    const sent = movesSent(ann);
    const match = await start(game, [ann], { clock: { turn_seconds: 300 } });
    await match.playPast(ann);
    await ann.open(match.id);

    let slips = 0;
    for (let made = 0; made < MOVES; made++) {
      await match.playUpTo(ann);
      if ((await ann.state()).status === 'over') break;
      await ann.expectCurrent();
      if ((await choices.count()) > 0) {
        await choices.last().tap();
        await page.keyboard.press('Escape');
        slips++;
      }
      if (made === 0) {
        await touch(page, (step) => [{ x: 180 + step * 4, y: 300 - step * 12 }]);
        const place = await page.evaluate(() => [scrollX, scrollY, visualViewport?.offsetTop]);
        expect(place).toEqual([0, 0, 0]);
        await page.keyboard.press('Escape');
      }

      const confirm = await match.draft(ann);
      for (const part of [confirm, myClock(ann), ...(await hand.all())])
        await expect(part).toBeInViewport({ ratio: 0.98 });
      await expectTableToFit(page);
      expect(sent).toHaveLength(made);
      await match.send(ann, confirm);
    }
    expect(slips).toBeGreaterThan(2);
  });
