/** A table in a tab that nobody is looking at. */
import { expect, test } from '../support';
import { everyGame } from '../support/games';
import { logOf, setHidden, stopTimers } from '../support/tablePage';

for (const [title, game] of everyGame('a hidden tab tells of the turn at once', 'hearts'))
  test(title, async ({ person, start }) => {
    const ann = await person('Ann', { motion: true, preferences: { sound: true } });
    const { page } = ann;
    const match = await start(game, [ann]);
    const lastTrick = async () =>
      (await ann.state<{ last_trick?: object | null }>(match.id)).view.last_trick;
    do await match.playPast(ann);
    while ((await lastTrick()) === null);
    await page.clock.install();
    await ann.open(match.id);
    // A browser makes no sound before the first click.
    await page.getByRole('heading', { name: 'Moves' }).click();
    await expect(logOf(ann).first()).toBeVisible();

    // A hidden page's timers crawl. With none at all, the news cannot be waiting for one.
    await setHidden(page, true);
    await stopTimers(page);
    await expect(page).not.toHaveTitle(/Your turn/);
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.sounded = 'yes';
        start.call(this, when);
      };
    });
    const known = await logOf(ann).count();
    await match.playUpTo(ann);
    await expect(page).toHaveTitle(/Your turn/);
    await expect(page.locator('body')).toHaveAttribute('data-sounded', 'yes');

    await page.clock.resume();
    await setHidden(page, false);
    await ann.expectCurrent();
    const lines = await logOf(ann).allTextContents();
    expect(lines.slice(0, lines.length - known).join()).toMatch(/Bob|Cy|Di/);
    if (await lastTrick()) {
      await page.getByRole('button', { name: 'Last trick' }).click();
      const trick = page.getByRole('dialog', { name: 'Last trick' }).getByRole('listitem');
      await expect(trick.getByRole('img')).toHaveCount(4);
    }
  });
