/** Field scenario: behind a TLS proxy, under a prefix. The fixtures fail on any request that leaves it. */
import { expect } from './support';
import { expectPlayingAs, PASSWORD, submit } from './support/account';
import { playHearts } from './support/hearts';
import { codeIn, test } from './support/mail';
import { startNginx } from './support/nginx';

const ANN = 'ann@example.org';
const JOURNEYS = [
  { name: 'plays at once', seconds: 0 },
  { name: 'thinks for three minutes @slow', seconds: 180 },
];

for (const { name, seconds } of JOURNEYS) {
  test(`behind nginx, a player signs in, follows an invitation and ${name} @nginx @smtp`, async ({
    person,
    server,
    serverOptions,
    smtp,
  }) => {
    test.setTimeout((240 + seconds) * 1000);
    const host = await person('Host');
    const seats = ['me', 'open', 'bot:beginner', 'bot:beginner'];
    const { id, code } = await host.createTable({ game: 'hearts', seats });
    const { site, stop } = await startNginx(server);
    try {
      const proxied = ['--public-url', site, '--trusted-proxies', '127.0.0.1'];
      const direct = ['--allowed-origins', new URL(server.url).origin];
      await server.restart({ flags: [...(serverOptions.flags ?? []), ...proxied, ...direct] });
      const ann = await person(undefined, { via: site });
      const { page } = ann;
      await page.goto('register');
      await submit(page, { Email: ANN, Username: 'Ann', Password: PASSWORD }, 'Email me a code');
      await submit(page, { Code: codeIn(await smtp.take(ANN, /code/)) }, 'Make my account');
      await expectPlayingAs(page, 'Ann');
      expect(await page.context().cookies()).toMatchObject([{ path: '/games/', secure: true }]);
      const { plain, html } = await smtp.take(ANN, /Welcome/);
      expect([...new Set(`${plain} ${html}`.match(/https?:[^\s"<]+/g))]).toEqual([site]);

      await page.goto(`join/${code}`);
      await expect(page.getByRole('textbox', { name: 'Invitation link' })).toHaveValue(
        `${site}join/${code}`,
      );
      await host.api('POST', `tables/${id}/start`, {});
      await ann.nextDecision();
      let sockets = 0;
      page.on('websocket', () => sockets++);
      await page.reload();
      const decision = await ann.nextDecision();
      expect(page.url()).toBe(`${site}t/${id}`);

      await page.waitForTimeout(seconds * 1000);
      await playHearts(page);
      await expect(ann.table).not.toHaveAttribute('data-decision', decision ?? '');
      expect(sockets, 'sockets opened since the reload').toBe(1);
    } finally {
      stop();
    }
  });
}
