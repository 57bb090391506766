/** Behind a TLS proxy, under a prefix. The fixtures fail on any request that leaves it. */
import { expect, test as withoutMail } from '../support';
import { expectPlayingAs, expectSignedOut, PASSWORD, submit } from '../support/account';
import { GAMES } from '../support/games';
import { codeIn, test } from '../support/mail';
import { Match } from '../support/match';
import { startNginx } from '../support/nginx';

const ANN = 'ann@example.org';
const JOURNEYS = [
  { name: 'plays at once', games: [GAMES.hearts], seconds: 0 },
  {
    name: 'thinks for three minutes in every game @slow',
    games: Object.values(GAMES),
    seconds: 180,
  },
];

const behind = (site: string) => ['--public-url', site, '--trusted-proxies', '127.0.0.1'];

for (const { name, games, seconds } of JOURNEYS) {
  test(`behind nginx, a player signs in, follows an invitation and ${name} @nginx @smtp`, async ({
    person,
    caller,
    server,
    serverOptions,
    smtp,
  }) => {
    test.setTimeout((240 + seconds) * 1000);
    const hosts = await Promise.all(['Bob', 'Cy', 'Di'].map(caller));
    const { site, stop } = await startNginx(server);
    try {
      const direct = ['--allowed-origins', new URL(server.url).origin];
      await server.restart({ flags: [...(serverOptions.flags ?? []), ...behind(site), ...direct] });
      const ann = await person(undefined, { via: site });
      const { page } = ann;
      await page.goto('register');
      await submit(page, { Email: ANN, Username: 'Ann', Password: PASSWORD }, 'Email me a code');
      await submit(page, { Code: codeIn(await smtp.take(ANN, /code/)) }, 'Make my account');
      await expectPlayingAs(page, 'Ann');
      expect(await page.context().cookies()).toMatchObject([{ path: '/games/', secure: true }]);
      const { plain, html } = await smtp.take(ANN, /Welcome/);
      expect([...new Set(`${plain} ${html}`.match(/https?:[^\s"<]+/g))]).toEqual([site]);

      let sockets = 0;
      const tables = [];
      for (const game of games) {
        const tab = await person('Ann', { via: site, sameAccountAs: ann });
        const room = await Match.gather(game, hosts.slice(0, game.seats - 1));
        await tab.page.goto(`join/${room.code}`);
        await expect(tab.page.getByRole('textbox', { name: 'Invitation link' })).toHaveValue(
          `${site}join/${room.code}`,
        );
        await room.begin();
        const match = new Match(game, room, [...room.seats, tab]);
        await match.playUpTo(tab);
        await tab.expectCurrent();
        tab.page.on('websocket', () => sockets++);
        await tab.page.reload();
        await tab.expectCurrent();
        expect(tab.page.url()).toBe(`${site}t/${room.id}`);
        tables.push({ match, tab });
      }

      await page.waitForTimeout(seconds * 1000);
      for (const { match, tab } of tables) await match.move(tab);
      expect(sockets, 'sockets opened since the reloads').toBe(games.length);
    } finally {
      stop();
    }
  });
}

withoutMail(
  'of twelve people at one address, only the one who keeps mistyping is slowed @nginx @slow',
  async ({ person, server }) => {
    const { site, stop } = await startNginx(server);
    try {
      await server.restart({ rateLimits: true, flags: behind(site) });
      const club = [];
      for (let number = 0; number < 12; number++) {
        const { page } = await person(undefined, { via: site });
        const Username = `player${number}`;
        await page.goto('register?next=/account');
        await submit(page, { Username, Password: PASSWORD }, 'Make my account');
        await page.getByRole('button', { name: 'Sign out', exact: true }).click();
        await expectSignedOut(page);
        club.push({ page, Username });
      }

      for (const { page, Username } of club.slice(0, 1)) {
        await expect(async () => {
          await submit(page, { Username, Password: 'not the password' }, 'Sign in');
          await expect(page.getByRole('alert')).toContainText('too fast', { timeout: 300 });
        }).toPass({ intervals: [0] });
      }
      for (const { page, Username } of club.slice(1)) {
        await submit(page, { Username, Password: PASSWORD }, 'Sign in');
        await expectPlayingAs(page, Username);
      }
    } finally {
      stop();
    }
  },
);
