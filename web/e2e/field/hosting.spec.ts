/** A home network, a site with no mail, and players a day apart. */
import { expect, type Person, test } from '../support';
import { expectPlayingAs, PASSWORD, submit } from '../support/account';
import { press, register } from '../support/community';
import { everyGame } from '../support/games';
import { Match } from '../support/match';

/** The fixtures fail on a script error, and on a request to any other host. */
for (const [title, game] of everyGame('a game is shared and finished over plain HTTP', 'golf'))
  test(title, async ({ person, caller, server }) => {
    await register(await caller(), 'Ann');
    const others = await Promise.all(['Cy', 'Di'].slice(0, game.seats - 2).map(caller));
    // The browser treats this name for the server as it does a LAN address: not a secure context.
    const site = `http://parlor.test:${server.port}/`;
    const direct = new URL(server.url).origin;
    await server.restart({ flags: ['--public-url', site, '--allowed-origins', direct] });
    const host = await person(undefined, { via: site });
    const friend = await person(undefined, { via: site, device: 'phone' });
    const { page } = host;

    await page.goto('sign-in');
    const secure = await page.evaluate(() => [isSecureContext, 'clipboard' in navigator]);
    expect(secure).toEqual([false, false]);
    await submit(page, { Username: 'Ann', Password: PASSWORD }, 'Sign in');
    await expectPlayingAs(page, 'Ann');
    const room = await Match.gather(game, [host, ...others]);
    await page.goto(`t/${room.id}`);
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    const field = page.getByRole('textbox', { name: 'Message' });
    await field.press('ControlOrMeta+V');
    await expect(field).toHaveValue(`${site}join/${room.code}`);

    await friend.page.goto(await field.inputValue());
    await expect(friend.page.getByText('Hosted by Ann')).toBeVisible();
    await press(host, 'Start game');
    await expect(friend.table).toBeVisible();
    await friend.page.reload();
    const match = new Match(game, room, [host, ...others, friend]);
    for (const player of [host, friend]) {
      await match.playUpTo(player);
      await match.move(player);
    }
    await match.playOut();
    for (const { page } of [host, friend])
      await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
    await page.goto('');
    await expectPlayingAs(page, 'Ann');
  });

const expectNoMailOrMoney = ({ page }: Person) =>
  expect(page.locator('body')).not.toContainText(/mail|\bsent\b|payment|buy gold|[$€£¥]\s?\d/i);

for (const [title, game] of everyGame('with no mail, a reset link leads back to a game', 'snell'))
  test(title, async ({ person, caller, server, start }) => {
    const [forgetful, ann] = await Promise.all([caller(), person()]);
    await register(forgetful, 'Ann');
    const { id, code, seats } = await start(game, [forgetful]);
    const { page } = ann;
    await page.goto(server.admin('reset-link', 'Ann'));
    await submit(page, { 'New password': 'a new password' }, 'Set password and sign in');
    await expectPlayingAs(page, 'Ann');
    await expectNoMailOrMoney(ann);

    const match = new Match(game, { id, code }, seats.with(0, ann));
    await match.playUpTo(ann);
    await ann.open(id);
    await match.move(ann);
    await match.playOut();
    await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
    await expectNoMailOrMoney(ann);
    await page.goto('shop/gold');
    await expect(page.getByTestId('balance')).toBeVisible();
    await expect(page.getByRole('status')).toHaveCount(0);
    await expectNoMailOrMoney(ann);
  });

const ZONES = [
  { timezone: 'Pacific/Tongatapu', midnightUtc: /1:00\sPM/ },
  { timezone: 'Etc/GMT+8', midnightUtc: /4:00\sPM/ },
];

for (const [title, game] of everyGame('deadlines and the daily change are in local time', 'snell'))
  test(title, async ({ person, start }) => {
    const people = await Promise.all(
      ZONES.map(async (zone, at) => ({ ...zone, who: await person(['Ann', 'Bob'][at], zone) })),
    );
    const players = people.map(({ who }) => who);
    const match = await start(game, players, { clock: { turn_seconds: 24 * 3600 } });
    for (const player of match.seats) await match.playPast(player);
    const expected = Date.now() + 24 * 3600_000;

    for (const { who, timezone, midnightUtc } of people) {
      const { page } = who;
      await who.open(match.id);
      const deadline = page.getByRole('complementary').locator('time').first();
      const due = new Date((await deadline.getAttribute('datetime')) ?? '');
      expect(Math.abs(due.getTime() - expected)).toBeLessThan(60_000);
      const format = { timeZone: timezone, hour: 'numeric', minute: '2-digit' } as const;
      await expect(deadline).toContainText(due.toLocaleTimeString('en', format));
      await expect(page.getByRole('main').getByRole('timer').first()).toHaveText('23 h');

      await page.goto(`daily/${game.id}`);
      await expect(page.locator('time')).toContainText(midnightUtc);
    }

    // But for that local time they read the same: the date, the challenge and the time that is left.
    await expect(async () => {
      const [east, west] = players.map(async ({ page }) =>
        (await page.getByRole('main').innerText()).replace(/\w{3},? \d+:00\sPM/, ''),
      );
      expect(await east).toBe(await west);
    }).toPass({ timeout: 70_000 });
  });
