import { expect, type Person, test } from './support';
import { press, register } from './support/community';
import { General } from './support/eras';

/**
 * A text of at most 24 characters that shows differently if it is taken for HTML, or for a
 * placeholder or a reference in a translation. The letters tell the fields apart.
 */
const marked = (letters: string) => `<xmp>${letters}&lt;{{n}}$t(a)`;

const TEXT = {
  guest: marked('gu'),
  team: marked('te'),
  lobbyChat: marked('lc'),
  tableChat: marked('tc'),
  friendChat: marked('fc'),
  tournament: marked('to'),
  map: marked('ma'),
  description: marked('de'),
  territory: marked('tt'),
  region: marked('re'),
  mapReport: marked('mr'),
  rejection: marked('rj'),
  report: marked('rp'),
  sanction: marked('sa'),
  announcement: marked('an'),
  invitation: marked('in'),
  adjustment: marked('ad'),
  token: marked('tk'),
};

function mapFile(): object {
  const places = [0, 1, 2, 3, 4, 5];
  return {
    map_id: 'marked',
    name: TEXT.map,
    description: TEXT.description,
    regions: [{ region_id: 'all', name: TEXT.region, bonus: 2 }],
    territories: places.map((n) => ({
      territory_id: `t${n}`,
      name: `${TEXT.territory}${n}`,
      region_id: 'all',
      polygon: [
        [200 * n, 200],
        [200 * n + 200, 200],
        [200 * n + 200, 500],
        [200 * n, 500],
      ],
      center_point: [200 * n + 100, 350],
    })),
    connections: places.slice(1).map((n) => ({ from: `t${n - 1}`, to: `t${n}` })),
  };
}

/** The page shows each text letter for letter, and has made an element of none. */
async function expectText({ page }: Person, ...texts: string[]): Promise<void> {
  for (const text of texts) await expect(page.locator('body'), page.url()).toContainText(text);
  await expect(page.locator('xmp')).toHaveCount(0);
  const shown = (await page.locator('body').textContent()) ?? '';
  expect(shown.match(/<xmp>(?!\w\w&lt;{{n}}\$t\(a\)).{0,20}/g)).toBeNull();
}

async function visit(person: Person, path: string, ...texts: string[]): Promise<void> {
  await person.page.goto(path);
  await expectText(person, ...texts);
}

test('markup in any text that people write stays text wherever it shows', async ({
  person,
  server,
}) => {
  type Made = { id: string };
  const [guest, ann, olga] = [await person(TEXT.guest), await person(), await person()];
  const guestId = (await guest.api<{ user: Made }>('GET', 'me')).user.id;
  const [annId, olgaId] = [await register(ann, 'Ann'), await register(olga, 'Olga')];
  server.admin('grant', 'Olga');
  await olga.api('PUT', 'console/announcement', { en: TEXT.announcement });

  await test.step('the lobby, a waiting room and chat', async () => {
    const seats = ['me', 'open', 'open', 'open'];
    const { id } = await guest.createTable({ game: 'euchre', seats, visibility: 'public' });
    await guest.api('POST', `tables/${id}/team-name`, { team: 0, name: TEXT.team });
    await guest.api('POST', `tables/${id}/chat`, { text: TEXT.tableChat });
    await ann.api('POST', 'chat/lobby', { text: TEXT.lobbyChat });
    await visit(ann, 'lobby', TEXT.announcement, TEXT.guest, TEXT.lobbyChat);
    await visit(ann, `t/${id}`, TEXT.guest, TEXT.team, TEXT.tableChat);
    await visit(ann, `u/${guestId}`, TEXT.guest);

    await ann.api('PUT', `friends/${olgaId}`, {});
    await olga.api('PUT', `friends/${annId}`, {});
    await olga.api('POST', `chat/friend:${annId}`, { text: TEXT.friendChat });
    await ann.page.goto(`friends?with=${olgaId}`);
    await expectText(ann, TEXT.friendChat);
  });

  await test.step('every board, and a finished game', async () => {
    const games = await ann.api<{ id: string; players: { min: number } }[]>('GET', 'games');
    for (const { id: game, players } of games) {
      const seats = ['me', 'open', 'bot:beginner', 'bot:beginner'].slice(0, players.min);
      const { id, code } = await guest.createTable({ game, seats });
      await ann.api('POST', 'tables/join', { code });
      if (game === 'euchre')
        await guest.api('POST', `tables/${id}/team-name`, { team: 0, name: TEXT.team });
      await guest.api('POST', `tables/${id}/start`, {});
      await ann.open(id);
      await guest.moveByApi(id);
      await expectText(ann, TEXT.guest);
      if (game !== 'snell') continue;
      await guest.api('POST', `tables/${id}/resign`, {});
      await expect(ann.page.getByRole('dialog')).toBeVisible();
      await expectText(ann, TEXT.guest);
      await visit(ann, `replay/${id}`, TEXT.guest);
      await visit(ann, 'history', TEXT.guest);
    }
  });

  await test.step('a tournament', async () => {
    const { id } = await ann.api<Made>('POST', 'tournaments', {
      name: TEXT.tournament,
      game: 'snell',
      format: 'round_robin',
      clock: { turn_seconds: 1200 },
    });
    for (const entrant of [ann, guest]) await entrant.api('PUT', `tournaments/${id}/entry`, {});
    await ann.api('POST', `tournaments/${id}/start`, {});
    await visit(olga, 'tournaments', TEXT.tournament);
    await visit(olga, `tournaments/${id}`, TEXT.tournament, TEXT.guest);
  });

  await test.step('a map', async () => {
    const submit = async () => {
      const { id } = await ann.api<Made>('POST', 'maps', mapFile());
      type Submitted = { card: { edition: string } };
      return { id, ...(await ann.api<Submitted>('POST', `maps/${id}/submission`, {})).card };
    };
    const [listed, rejected] = [await submit(), await submit()];
    await olga.api('POST', `console/maps/${listed.id}`, {
      type: 'approve',
      edition: listed.edition,
    });
    await guest.api('POST', `maps/${listed.id}/reports`, { reason: TEXT.mapReport });
    await visit(olga, 'console/maps', TEXT.map, TEXT.mapReport);
    await olga.api('POST', `console/maps/${rejected.id}`, {
      type: 'reject',
      edition: rejected.edition,
      reason: TEXT.rejection,
    });
    await visit(olga, 'maps', TEXT.map);
    await visit(olga, `maps/${listed.id}`, TEXT.map, TEXT.description);
    await visit(ann, `maps/${rejected.id}/edit`, TEXT.map, TEXT.territory);
    await press(ann, 'Share');
    await expectText(ann, TEXT.rejection);
    const { table } = await ann.api<{ table: string }>('POST', `maps/${listed.id}/test-play`, {});
    const general = await General.at(ann, () => ann.open(table));
    await general.open('territories');
    await expectText(ann, TEXT.territory, TEXT.region);
  });

  await test.step('the console and the account', async () => {
    await ann.api('POST', 'reports', { user: guestId, reason: TEXT.report });
    await olga.api('POST', 'moderation/sanctions', {
      user: guestId,
      measure: { type: 'mute', minutes: 5 },
      reason: TEXT.sanction,
    });
    await olga.api('POST', 'console/invitations', { hours: 1, note: TEXT.invitation });
    await olga.api('POST', 'console/adjustments', {
      user: annId,
      amount: 5,
      reason: TEXT.adjustment,
      key: 'once',
    });
    await ann.api('POST', 'tokens', { name: TEXT.token });
    await visit(olga, 'console/reports', TEXT.guest, TEXT.report, TEXT.sanction);
    await visit(olga, 'console/tables', TEXT.guest);
    await visit(olga, 'console/invitations', TEXT.invitation);
    await visit(olga, 'console/gold', TEXT.adjustment);
    await visit(ann, 'shop/gold', TEXT.adjustment);
    await visit(ann, 'account', TEXT.token);
  });
});
