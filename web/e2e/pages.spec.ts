/** Every page of the client is free of serious faults of access, and fits its screen. */
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  expect,
  expectNoSidewaysScroll,
  fastForward,
  type Person,
  type PersonOptions,
  seriousFaults,
  test,
} from './support';
import { register } from './support/community';
import { everyGame } from './support/games';
import { Match } from './support/match';
import type { Server } from './support/server';

function inSource(file: string, pattern: RegExp): string[] {
  const source = readFileSync(join(import.meta.dirname, '../src', file), 'utf8');
  return [...source.matchAll(pattern)].map(([, found = '']) => found);
}

const ROUTES = ['app/App.tsx', 'app/pages.tsx'].flatMap((file) =>
  inSource(file, /<Route\s+(?:index|[^>]*?\bpath="([^"]+)")/g),
);
const PANELS = inSource('features/console/panels.ts', /^ +id: '(\w+)'/gm);
const SHOP_TABS = inSource('features/shop/ShopPage.tsx', /\bpath: '(\w*)'/g);

type Visits<Sights> = Record<string, (sights: Sights) => string[]>;

/** The addresses to open for each route that is the same whatever the game. */
const OF_THE_SITE: Visits<{ me: string; tournament: string; map: string; puzzle: string }> = {
  '': () => [''],
  lobby: () => ['lobby'],
  games: () => ['games'],
  tournaments: () => ['tournaments'],
  'tournaments/:id': ({ tournament }) => [`tournaments/${tournament}`],
  history: () => ['history'],
  'join/:code?': () => ['join'],
  account: () => ['account'],
  privacy: () => ['privacy'],
  terms: () => ['terms'],
  inbox: () => ['inbox'],
  learn: () => ['learn'],
  daily: () => ['daily'],
  'puzzles/:game?': () => ['puzzles/snell'],
  'puzzles/:game/:id': ({ puzzle }) => [`puzzles/snell/${puzzle}`],
  'campaign/:game?': () => ['campaign/eras'],
  'shop/:tab?': () => SHOP_TABS.map((tab) => `shop/${tab}`),
  'u/:id?': ({ me }) => [`u/${me}`],
  'u/:id/achievements': ({ me }) => [`u/${me}/achievements`],
  achievements: () => ['achievements'],
  friends: () => ['friends'],
  'console/:panel?': () => PANELS.map((panel) => `console/${panel}`),
  maps: () => ['maps'],
  'maps/:id': ({ map }) => [`maps/${map}`],
  'maps/:id/edit': ({ map }) => [`maps/${map}/edit`],
  replay: () => ['replay'],
};

const OF_A_VISITOR: Visits<unknown> = {
  'sign-in': () => ['sign-in'],
  register: () => ['register'],
  reset: () => ['reset'],
  unsubscribe: () => ['unsubscribe'],
  '*': () => ['no/such/page'],
};

const OF_A_GAME: Visits<{ game: string; waiting: string; running: string; finished: string }> = {
  ':game': ({ game }) => [`${game}/`],
  ':game/rules': ({ game }) => [`${game}/rules`],
  'match/:game?': ({ game }) => [`match/${game}`],
  'leaderboards/:game?': ({ game }) => [`leaderboards/${game}`],
  'daily/:game': ({ game }) => [`daily/${game}`],
  't/:id': ({ waiting, running, finished }) => [waiting, running, finished].map((id) => `t/${id}`),
  't/:id/insight': ({ finished }) => [`t/${finished}/insight`],
  'replay/:id': ({ finished }) => [`replay/${finished}`],
};

test('every route is visited', () => {
  const visited = [OF_THE_SITE, OF_A_VISITOR, OF_A_GAME].flatMap(Object.keys);
  expect(visited.sort()).toEqual(ROUTES.toSorted());
  expect(PANELS).toContain('overview');
  expect(SHOP_TABS).toContain('gold');
});

/** Goes from page to page as a link does, which spares loading the client each time. */
async function walk<Sights>({ page }: Person, visits: Visits<Sights>, sights: Sights) {
  const underway = new Set<unknown>();
  page.on('request', (request) => underway.add(request));
  page.on('requestfinished', (request) => underway.delete(request));
  page.on('requestfailed', (request) => underway.delete(request));
  const loading = page.getByText(/^(Loading|加载中)…$/);
  await page.goto('privacy');
  await expect(page.locator('h1')).toBeVisible();

  for (const [route, addresses] of Object.entries(visits)) {
    for (const address of addresses(sights)) {
      await test.step(`/${address}`, async () => {
        const before = await page.locator('body').innerText();
        await page.evaluate((path) => {
          history.pushState(null, '', path);
          dispatchEvent(new PopStateEvent('popstate'));
        }, `/${address}`);
        await expect(async () => {
          const text = await page.locator('body').innerText();
          await page.evaluate(() => new Promise(requestAnimationFrame));
          expect([underway.size, await loading.count()]).toEqual([0, 0]);
          expect(text).not.toBe(before);
          expect(await page.locator('body').innerText()).toBe(text);
        }).toPass({ intervals: [50], timeout: 30_000 });

        expect(new URL(page.url()).pathname).toBe(`/${address}`);
        await expect(page.locator('h1').first()).toBeAttached();
        const lost = page.locator('h1', { hasText: /^(No such room|没有这个页面)/ });
        await expect(lost).toHaveCount(route === '*' ? 1 : 0);
        expect.soft(await seriousFaults(page), `/${address}`).toEqual([]);
        await expectNoSidewaysScroll(page);
      });
    }
  }
}

/** Makes an operator, on a site that has terms and an inbox, with something in each list. */
async function furnish(olga: Person, server: Server) {
  const me = await register(olga, 'Olga');
  server.admin('grant', 'Olga');
  const terms = join(server.data, 'terms.txt');
  await writeFile(terms, '# House rules\nBe kind.\n');
  await server.restart({ flags: ['--terms', terms, '--mail-inbox', '--bot-max-ms', '5'] });

  await olga.createTable({ game: 'golf', seats: ['me', 'open'], visibility: 'public' });
  const duel = await olga.createTable({ game: 'snell', seats: ['me', 'bot:beginner'] });
  await fastForward(duel.id, [olga]);
  const tournament = await olga.api<{ id: string }>('POST', 'tournaments', {
    name: 'Winter cup',
    game: 'snell',
    format: 'round_robin',
    clock: { turn_seconds: 1200 },
    break_seconds: 0,
  });
  await olga.api('PUT', `tournaments/${tournament.id}/entry`, {});
  const file = await olga.api<object>('GET', 'games/eras/assets/map-risorgimento');
  const map = await olga.api<{ id: string }>('POST', 'maps', file);
  const tiers = await olga.api<{ puzzles: { id: string }[] }[]>('GET', 'puzzles/snell');
  return { me, tournament: tournament.id, map: map.id, puzzle: tiers[0]?.puzzles[0]?.id ?? '' };
}

test.use({ serverOptions: { flags: ['--bot-max-ms', '5'] } });

const SCREENS: [name: string, options: PersonOptions][] = [
  ['a desktop', {}],
  [
    'a dark phone in Chinese @slow',
    { device: 'phone', preferences: { theme: 'dark', language: 'zh' } },
  ],
];

for (const [screen, options] of SCREENS) {
  test(`axe finds no serious fault in the site’s pages on ${screen}`, async ({
    person,
    server,
  }) => {
    const olga = await person(undefined, options);
    await walk(olga, OF_THE_SITE, await furnish(olga, server));
    await walk(await person(undefined, options), OF_A_VISITOR, null);
  });

  for (const [title, game] of everyGame(
    `axe finds no serious fault in a game’s pages on ${screen}`,
    'golf',
  ))
    test(title, async ({ person }) => {
      const ann = await person('Ann', options);
      const seats = ['me', ...Array<string>(game.seats - 1).fill('bot:beginner')];
      const open = (start: boolean) =>
        Match.gather(game, [ann], { seats, start, clock: { turn_seconds: 1200 } });
      const [waiting, running, finished] = [await open(false), await open(true), await open(true)];
      while ((await ann.state(finished.id)).status !== 'over') await finished.play(ann);
      const tables = { waiting: waiting.id, running: running.id, finished: finished.id };
      await walk(ann, OF_A_GAME, { game: game.id, ...tables });
    });
}
