import { createECDH, randomBytes } from 'node:crypto';
import { expect, expectAccessible, expectNoSidewaysScroll, type Person, test } from './support';
import { onSocketText } from './support/frames';
import { fieldOf, messagesOf, press, register, say } from './support/community';

test('two people become friends, talk, and meet at a table', async ({ person }) => {
  const [ann, bob] = [await person(), await person(undefined, { device: 'phone' })];
  await register(ann, 'Ann');
  await register(bob, 'Bob');
  await Promise.all([ann.page.goto('friends'), bob.page.goto('friends')]);
  await ann.page.getByRole('searchbox').fill('bo');
  await press(ann, 'Add as friend');
  await press(bob, 'Accept');
  await expect(ann.page.getByRole('region', { name: 'Your friends' })).toContainText('Online');

  await press(ann, 'Chat');
  await say(ann, '<b>A game?</b>');
  await expectAccessible(ann.page);
  await press(bob, 'Chat 1 new');
  await expect(messagesOf(bob)).toContainText('<b>A game?</b>');
  await press(bob, 'Close');
  await expect(bob.page.getByRole('button', { name: 'Chat', exact: true })).toBeVisible();
  await expectNoSidewaysScroll(bob.page);

  await press(ann, 'Challenge');
  await press(ann, 'Snell');
  await press(ann, 'Create table');
  await press(bob, 'Notifications, 1 new');
  await expect(bob.page.getByRole('dialog')).toContainText('Ann invites you to play Snell.');
  await press(bob, 'Join');
  await say(bob, 'Here I am');
  await expect(messagesOf(ann)).toContainText('Here I am');
  expect(await bob.api('GET', 'notifications')).toEqual({ notifications: [] });

  await press(ann, /^Start/);
  await expect(bob.table).toBeVisible();
  await ann.page.getByRole('tab', { name: 'Chat' }).click();
  await press(ann, 'Emotes');
  await press(ann, 'Good luck');
  await expect(bob.page.getByTestId('emotes')).toContainText('Ann Good luck');
  await bob.page.getByRole('banner').getByRole('img', { name: '1 new' }).click();
  await expect(messagesOf(bob)).toContainText('Good luck');
});

/** All the chat that a page's sockets receive. */
function overhear({ page }: Person): string[] {
  const heard: string[] = [];
  onSocketText(page, (text) => {
    const push = JSON.parse(text) as { type: string; message?: { text: string } };
    if (push.type === 'chat') heard.push(push.message?.text ?? '');
  });
  return heard;
}

test('a block and the chat switch keep messages away, and a report leads to a mute', async ({
  person,
  server,
}) => {
  const [ann, bob, cy, olga] = [await person(), await person(), await person(), await person()];
  const annId = await register(ann, 'Ann');
  await register(bob, 'Bob');
  await register(cy, 'Cy');
  await register(olga, 'Olga');
  server.admin('grant', 'Olga');
  const [annHeard, cyHeard] = [overhear(ann), overhear(cy)];
  await cy.page.goto('lobby');
  await press(cy, 'Preferences');
  await press(cy, 'Alerts and chat');
  await cy.page.getByRole('switch', { name: 'Take part in chat' }).uncheck();
  await expect(cy.page.getByText('Chat is off for your account')).toBeVisible();
  await expect.poll(() => cy.api('GET', 'me/community')).toMatchObject({ chat: false });
  await Promise.all([
    ann.page.goto('lobby'),
    bob.page.goto('lobby'),
    olga.page.goto('console/reports'),
  ]);

  await say(ann, 'Good evening');
  await say(bob, 'Rude words');
  await press(ann, 'Options for Bob’s message');
  await press(ann, 'Report this message');
  await ann.page.getByLabel('Reason').fill('Insults');
  await press(ann, 'Send report');
  await press(ann, 'Options for Bob’s message');
  await press(ann, 'Block');
  await press(ann, 'Block');
  await expect(messagesOf(ann)).not.toContainText('Rude words');

  await say(bob, 'Blocked in the lobby');
  await bob.api('PUT', `friends/${annId}`);
  await expect(
    bob.api('POST', `chat/friend:${annId}`, { text: 'Blocked directly' }),
  ).rejects.toThrow('not_friends');
  await olga.api('POST', 'chat/lobby', { text: 'Order, please' });
  await expect(messagesOf(ann)).toContainText('Order, please');

  const { id, code } = await bob.createTable({
    game: 'hearts',
    seats: ['me', 'open', 'open', 'open'],
  });
  await expect(bob.api('POST', 'invitations', { friend: annId, table: id })).rejects.toThrow(
    'not_friends',
  );
  for (const other of [ann, cy]) {
    await other.api('POST', 'tables/join', { code });
    await other.page.goto(`t/${id}`);
  }
  await say(ann, 'Seated');
  await bob.api('POST', `tables/${id}/chat`, { text: 'Blocked at the table' });
  await ann.api('POST', `tables/${id}/chat`, { text: 'Ready' });
  await expect(messagesOf(ann)).toContainText('Ready');
  expect(annHeard.filter((text) => text.startsWith('Blocked'))).toEqual([]);
  expect(annHeard).toContain('Ready');
  expect(cyHeard).toEqual([]);
  expect(await ann.api('GET', 'notifications')).toEqual({ notifications: [] });

  await expect(olga.page.getByRole('article')).toContainText(/Bob.*Ann.*Rude words.*Insults/);
  await expectAccessible(olga.page);
  await press(olga, 'Remove message');
  await expect(messagesOf(bob)).not.toContainText('Rude words');
  await press(olga, 'Moderate');
  await press(olga, 'Mute');
  await expect(bob.page.getByText('A moderator has muted you until')).toBeVisible();
  await expect(fieldOf(bob)).toBeHidden();
  await press(olga, 'Close report');
  await expect(olga.page.getByText('No report is waiting.')).toBeVisible();
  await expect(olga.page.getByRole('region', { name: 'Audit log' })).toContainText(
    'Olga muted Bob',
  );
  await press(olga, 'Unmute');
  await expect(fieldOf(bob)).toBeVisible();
});

test('a visitor reads the lobby’s chat, its earlier pages, and what follows a restart', async ({
  person,
  server,
}) => {
  const [ann, visitor] = [await person(), await person()];
  await register(ann, 'Ann');
  for (let line = 1; line <= 55; line++)
    await ann.api('POST', 'chat/lobby', { text: `Line ${line}` });
  await visitor.page.goto('lobby');
  const lines = messagesOf(visitor).getByRole('listitem');
  await expect(lines).toHaveCount(50);
  await expect(lines.last()).toBeInViewport();
  await expect(fieldOf(visitor)).toBeHidden();
  await press(visitor, 'Earlier messages');
  await expect(lines).toHaveCount(55);

  await server.restart();
  for (const text of ['While away', 'Once back']) {
    await ann.api('POST', 'chat/lobby', { text });
    await expect(lines.last()).toContainText(text);
  }
});

test('players hear spectators only after the game, and the title alert can be turned off', async ({
  person,
}) => {
  const [ann, sam] = [await person('Ann'), await person('Sam')];
  const id = await ann.startGame({
    game: 'snell',
    seats: ['me', 'bot:easy'],
    visibility: 'public',
    spectators: true,
  });
  await expect(ann.page).toHaveTitle(/Your turn/);
  await press(ann, /menu/i);
  await press(ann, 'Alerts and chat');
  await ann.page.getByRole('switch', { name: 'Tab title' }).uncheck();
  await expect(ann.page).toHaveTitle('Snell · Parlor');

  await Promise.all([ann.open(id), sam.open(id)]);
  for (const { page } of [ann, sam]) await page.getByRole('tab', { name: 'Chat' }).click();
  await say(sam, 'Turn the mirror');
  await say(ann, 'Quiet in here');
  await expect(messagesOf(ann)).not.toContainText('Turn the mirror');
  await ann.api('POST', `tables/${id}/resign`, {});
  await press(ann, 'Close');
  await expect(messagesOf(ann)).toContainText(/spectator.*Turn the mirror/);
});

test('under a path prefix, the worker shows a push in its language', async ({ person, server }) => {
  const [origin, site] = [new URL(server.url).origin, `${server.url}parlor/`];
  // The server is named as the push service, so that nothing could leave this machine.
  await server.restart({ flags: ['--public-url', site, '--push-services', origin] });
  server.url = site;
  const { page } = await person('Ann', { worker: true });
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.context().grantPermissions(['notifications']);
  await page.addInitScript(
    (json) => {
      PushManager.prototype.subscribe = async () =>
        ({ toJSON: () => json }) as unknown as PushSubscription;
    },
    { endpoint: `${origin}/push`, keys },
  );
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((found) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) found(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  await page.goto('games?notifications');
  await page.getByRole('button', { name: 'Alerts and chat' }).click();
  await page.getByRole('button', { name: 'Turn on here' }).click();
  await expect(page.getByText('This browser gets pushes.')).toBeVisible();

  const data = JSON.stringify({
    kind: 'turn',
    from: null,
    table: 'T1',
    game: 'hearts',
    language: 'zh',
  });
  const shown = async () => {
    const [worker] = await navigator.serviceWorker.getRegistrations();
    return (await worker?.getNotifications())?.map(({ body, data }) => ({
      body,
      page: data as string,
    }));
  };
  const registrationId = await registered;
  // Chromium forgets a notification that is asked for while it is being shown, so each try sends anew.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
    await page.waitForTimeout(300);
    expect(await page.evaluate(shown)).toEqual([
      { body: '红心大战：轮到你了。', page: `${site}t/T1` },
    ]);
  }).toPass({ timeout: 20_000 });
});
