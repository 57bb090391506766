/** Links that go silent or drop, and one person on two devices. */
import { expect, test } from '../support';
import { onSocketText } from '../support/frames';
import { everyGame } from '../support/games';
import {
  countLoads,
  logOf,
  movesSent,
  offlineNotice,
  setHidden,
  stopTimers,
} from '../support/tablePage';

for (const [title, game] of everyGame('a phone that slept is current soon after it wakes', 'gems'))
  test(title, async ({ person, relay, start }) => {
    const ann = await person('Ann', { via: relay.url });
    const { page } = ann;
    const match = await start(game, [ann]);
    // A game that has only just begun is shown from its start.
    do await match.playPast(ann);
    while ((await ann.state(match.id)).seq <= 8);
    await page.clock.install();
    await ann.open(match.id);
    await expect(logOf(ann).first()).toBeVisible();
    const loads = countLoads(page);

    // Asleep, the page runs no timers while the time passes.
    await stopTimers(page);
    await setHidden(page, true);
    relay.silence();
    const known = await logOf(ann).count();
    await match.playUpTo(ann);
    await expect(ann.table).toHaveAttribute('data-decision', '');
    await page.clock.setSystemTime(Date.now() + 120_000);

    await setHidden(page, false);
    await page.clock.runFor(3000);
    await ann.expectCurrent();
    await expect(ann.table).toHaveAttribute('data-seat', '0');
    expect(await logOf(ann).count()).toBeGreaterThan(known);
    expect(loads()).toBe(0);

    // It shows just what a page that was opened afresh shows.
    await page.clock.resume();
    const fresh = await person('Ann', { sameAccountAs: ann });
    await fresh.open(match.id);
    await expect(logOf(fresh)).toHaveText(await logOf(ann).allTextContents());
    await expect(async () => {
      const [woken, opened] = [ann, fresh].map(({ page }) => page.getByRole('main').ariaSnapshot());
      expect(await woken).toBe(await opened);
    }).toPass({ timeout: 20_000 });
  });

for (const [title, game] of everyGame('a move counts once, if it or its answer is lost', 'golf'))
  test(title, async ({ person, relay, start }) => {
    const ann = await person('Ann', { via: relay.url });
    const sent = movesSent(ann);
    const match = await start(game, [ann]);
    await ann.open(match.id);

    for (const lost of ['up', 'down'] as const) {
      await match.playUpTo(ann);
      const control = await match.draft(ann);
      const { seq: before } = await ann.state();
      const arrived = async () => (await ann.state()).seq > before;
      sent.length = 0;
      relay.silence(lost);
      await ann.press(control);
      await expect.poll(() => sent.length).toBe(1);
      await expect.poll(arrived).toBe(lost === 'down');
      relay.drop();
      await expect(offlineNotice(ann)).toContainText('Your move is waiting');
      relay.restore();
      await expect(offlineNotice(ann)).toBeHidden();
      await expect.poll(arrived).toBe(true);

      // A repeat is answered with the count of events just after the move, so nothing has come since.
      const { seq } = await ann.state();
      expect(await ann.api('POST', `tables/${match.id}/moves`, sent[0])).toEqual({ seq });
      await expect.poll(() => sent).toEqual(Array(lost === 'up' ? 2 : 1).fill(sent[0]));
      await expect(ann.page.getByRole('alert')).toHaveCount(0);
    }
    await match.playUpTo(ann);
    await ann.expectCurrent();
  });

for (const [title, game] of everyGame('one account on two devices is never absent', 'euchre'))
  test(title, async ({ person, start }) => {
    const [laptop, bob] = await Promise.all([person('Ann'), person('Bob')]);
    const phone = await person('Ann', { device: 'phone', sameAccountAs: laptop });
    const match = await start(game, [laptop, bob]);
    await Promise.all([laptop.open(match.id), phone.open(match.id)]);
    const presence: boolean[] = [];
    onSocketText(bob.page, (text) => {
      const { room } = JSON.parse(text) as { room?: { seats: { online: boolean }[] } };
      if (room) presence.push(room.seats[0]?.online === true);
    });
    await bob.open(match.id);

    for (const device of [laptop, phone]) {
      await match.playUpTo(laptop);
      await Promise.all([laptop.expectCurrent(), phone.expectCurrent()]);
      await match.move(device);
    }
    await laptop.page.close();
    await match.playUpTo(laptop);
    await match.move(phone);
    await match.playUpTo(bob);
    await bob.expectCurrent();
    expect(new Set(presence)).toEqual(new Set([true]));
  });
