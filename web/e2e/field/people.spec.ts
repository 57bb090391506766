/** Hosts who leave, guests who come back, and accounts that are deleted. */
import { expect, test } from '../support';
import { expectPlayingAs, PASSWORD, submit } from '../support/account';
import { press, register } from '../support/community';
import { everyGame } from '../support/games';
import { Match } from '../support/match';
import { logOf } from '../support/tablePage';

const DAY = 24 * 3600;

for (const [title, game] of everyGame('the host leaves, and the rest get one rematch', 'euchre'))
  test(title, async ({ person, caller }) => {
    const [ann, bob, eve] = await Promise.all([person('Ann'), person('Bob'), person('Eve')]);
    const others = await Promise.all(['Cy', 'Di'].slice(0, game.seats - 2).map(caller));
    const room = await Match.gather(game, [ann, bob, ...others]);
    for (const { page } of [ann, bob]) {
      await page.goto(`t/${room.id}`);
      await expect(page.getByText('Hosted by Ann')).toBeVisible();
    }
    await press(ann, 'Leave table');
    await expect(bob.page.getByText('Hosted by Bob')).toBeVisible();
    await eve.page.goto(`join/${room.code}`);
    await expect(bob.page.getByRole('group', { name: 'Seat 1' })).toContainText('Eve');
    await press(bob, 'Start game');
    await expect(eve.table).toBeVisible();

    const players = [eve, bob, ...others];
    await new Match(game, room, players).playOut();
    await Promise.all([
      ...[bob, eve].map((player) => press(player, 'Rematch')),
      ...others.map((other) => other.api('POST', `tables/${room.id}/rematch`, {})),
    ]);
    for (const { table } of [bob, eve])
      await expect(table).toHaveAttribute('data-status', 'playing');
    expect(eve.tableId).toBe(bob.tableId);
    for (const player of players)
      expect(await player.api('GET', 'me/tables')).toMatchObject({ tables: [{ id: bob.tableId }] });

    const [first, second] = await Promise.all(
      [room.id, bob.tableId].map(async (id) => {
        const { options, seats } = (await bob.state(id)).room;
        return { options, people: seats.map(({ user }) => user?.name).sort() };
      }),
    );
    expect(bob.tableId).not.toBe(room.id);
    expect(second).toEqual(first);
  });

/** Only the browser's time moves here. The server's two weeks pass in `tests/site`. */
for (const [title, game] of everyGame('a guest comes back to a slow game, and registers', 'golf'))
  test(title, async ({ person, caller }) => {
    const clock = { bank_seconds: 30 * DAY, increment_seconds: 0 };
    const hosts = await Promise.all(['Ann', 'Bob', 'Cy'].slice(0, game.seats - 1).map(caller));
    const room = await Match.gather(game, hosts, { clock });
    const invited = await person();
    await invited.page.goto(`join/${room.code}`);
    await expect(invited.page.getByText('Hosted by Ann')).toBeVisible();
    await room.begin();
    await expect(invited.table).toBeVisible();
    await invited.page.close();

    const later = Date.now() / 1000 + 14 * DAY;
    const guest = await person();
    const { page } = guest;
    const lasting = (await invited.cookies()).filter(({ expires }) => expires > later);
    await page.context().addCookies(lasting);
    await page.clock.install({ time: later * 1000 });
    const match = new Match(game, room, [...hosts, guest]);
    const findAndMove = async () => {
      await match.playUpTo(guest);
      await page.getByRole('link', { name: 'Continue' }).click();
      await expect(guest.table).toHaveAttribute('data-seat', String(hosts.length));
      await match.move(guest);
    };
    await page.goto('games');
    await findAndMove();
    await page.goto('register?next=/games');
    await submit(page, { Username: 'Gus', Password: PASSWORD }, 'Make my account');
    await expectPlayingAs(page, 'Gus');
    await findAndMove();
  });

for (const [title, game] of everyGame('a deleted account holds nobody up', 'snell'))
  test(title, async ({ person, caller, start }) => {
    const [ann, bob] = await Promise.all([caller(), person('Bob')]);
    await register(ann, 'Annabel');
    const [past, running] = [await start(game, [ann, bob]), await start(game, [ann, bob])];
    await past.playOut();
    await running.playUpTo(ann);
    await bob.open(running.id);
    await expect(bob.table).toContainText('Annabel');

    await ann.api('DELETE', 'me', { password: PASSWORD });
    await expect(bob.table).not.toContainText('Annabel');
    await expect.poll(async () => (await bob.state()).to_move).not.toContain(0);
    await expect(logOf(bob).first()).toBeAttached();

    await bob.page.goto(`replay/${past.id}`);
    const replay = bob.page.getByTestId('replay');
    await expect(replay).toContainText('Bob');
    await bob.page.keyboard.press('End');
    await expect(replay).not.toHaveAttribute('data-step', '0');
    expect(await bob.page.content()).not.toContain('Annabel');
  });
