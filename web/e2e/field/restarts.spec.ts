/** A server that crashes, stays down, or comes back as another build. */
import { expect, test } from '../support';
import { handCards } from '../support/cardTable';
import { everyGame, GAMES } from '../support/games';
import { Match } from '../support/match';
import { countLoads, logOf, myClock, offlineNotice } from '../support/tablePage';

for (const [title, game] of everyGame('after a crash pages resume, and a bot moves', 'eras'))
  test(title, async ({ person, caller, server, start }) => {
    await server.restart({ botPauseMs: 600_000 });
    const [ann, bob, eve] = await Promise.all([person('Ann'), caller('Bob'), person('Eve')]);
    const passing = await start(GAMES.hearts, [ann, bob]);
    await ann.open(passing.id);
    await passing.move(ann);
    await passing.play(bob);

    // Bots pause only at a table that is being watched.
    const seats = ['me', ...Array<string>(game.seats - 1).fill('bot:normal')];
    const withBots = await Match.gather(game, [eve], { seats, start: false });
    await eve.page.goto(`t/${withBots.id}`);
    await eve.page.getByRole('button', { name: 'Start game' }).click();
    await expect(eve.table).toBeVisible();
    await withBots.play(eve);
    const waiting = await eve.state();
    expect(waiting.to_move).not.toEqual([]);

    const positions = () =>
      Promise.all(
        passing.seats.map(async (player) => {
          const { view, seq, decision } = await player.state(passing.id);
          return { view, seq, decision };
        }),
      );
    const before = await positions();
    const loads = [countLoads(ann.page), countLoads(eve.page)];
    await server.kill('SIGKILL');
    await expect(offlineNotice(ann)).toBeVisible();
    await server.start({ flags: ['--bot-max-ms', '15'] });

    expect(await positions()).toEqual(before);
    await eve.expectCurrent();
    expect((await eve.state()).seq).toBeGreaterThan(waiting.seq);
    await withBots.move(eve);
    await passing.playUpTo(ann);
    await expect(handCards(ann.page)).toHaveCount(13);
    await passing.move(ann);
    expect(loads.map((count) => count())).toEqual([0, 0]);
  });

for (const [title, game] of everyGame('downtime that outlasts a clock costs nothing', 'snell'))
  test(title, async ({ person, server, start }) => {
    const options = { flags: ['--grace-seconds', '12'] };
    await server.restart(options);
    const ann = await person('Ann');
    const match = await start(game, [ann], { clock: { turn_seconds: 20 } });
    await match.playPast(ann);
    await ann.open(match.id);
    await match.playUpTo(ann);
    await expect(myClock(ann)).toBeVisible();

    await server.kill();
    // The page counts on alone. The server's time cannot be hurried from here, so this wait is real.
    await expect(myClock(ann)).toHaveText('0:00', { timeout: 30_000 });
    await server.start(options);
    await expect(myClock(ann)).not.toHaveText('0:00');
    await match.move(ann);
    const { status, clocks, room } = await ann.state();
    expect([status, clocks?.missed[0]]).toEqual(['playing', 0]);
    expect(room.seats[0]).toMatchObject({ stand_in: false, replaceable: false });
  });

for (const [title, game] of everyGame('a newer build reloads the page once', 'hearts'))
  test(title, async ({ person, server, start }) => {
    const ann = await person('Ann');
    let upgraded = false;
    await ann.page.routeWebSocket(/socket/, (page) => {
      page.connectToServer().onMessage((message) => {
        const renamed = upgraded && typeof message === 'string';
        page.send(renamed ? message.replace(/"build":"/, '$&newer-') : message);
      });
    });
    const match = await start(game, [ann]);
    await match.playPast(ann);
    await match.playUpTo(ann);
    await ann.open(match.id);
    await expect(logOf(ann).first()).toBeVisible();
    const lines = await logOf(ann).allTextContents();

    const loads = countLoads(ann.page);
    upgraded = true;
    await server.kill('SIGTERM');
    await expect(offlineNotice(ann)).toBeVisible();
    await expect(logOf(ann)).toHaveText(lines);
    await server.start();
    await expect.poll(loads).toBe(1);
    await expect(logOf(ann)).toHaveText(lines);
    await match.move(ann);
    expect(loads()).toBe(1);
  });
