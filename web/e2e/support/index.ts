/** The fixtures that every browser test imports. */
import AxeBuilder from '@axe-core/playwright';
import {
  type APIRequestContext,
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import type { Preferences } from '../../src/ui/preferences';
import { Caller, type TableRequest } from './caller';
import type { Game } from './games';
import { Match } from './match';
import { Person } from './person';
import { byKeyboard, click, tap } from './press';
import { Proxy } from './proxy';
import { Server, type ServerOptions } from './server';

export { type Caller, fastForward } from './caller';
export type { Person } from './person';
export { expect };

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;

export interface PersonOptions {
  device?: Device;
  preferences?: Partial<Preferences>;
  /** With animations and the normal pace. Without, frames take no time. */
  motion?: boolean;
  /** Where the browser finds the site, such as a proxy's address. */
  via?: string;
  /** Another device of this person's account. */
  sameAccountAs?: Caller;
  /** Makes moves with the keyboard alone. */
  keyboard?: boolean;
  timezone?: string;
  /** Lets the service worker run, which a test's routes would not see past. */
  worker?: boolean;
}

interface Fixtures {
  /** Set with `test.use({ serverOptions })`. */
  serverOptions: ServerOptions;
  server: Server;
  /** A link to the server that can fail: give its `url` as a person’s `via`. */
  relay: Proxy;
  /** A guest with this name in a new browser; without a name, a visitor with no session. */
  person(name?: string, options?: PersonOptions): Promise<Person>;
  /** The same with no browser, which costs far less. */
  caller(name?: string): Promise<Caller>;
  /** Starts a short game for these people, with callers in the seats after theirs. It opens no page. */
  start(game: Game, people: Caller[], request?: Partial<TableRequest>): Promise<Match>;
}

/** The browser itself reports these when a test cuts a link or provokes a refusal. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

function collectFaults(context: BrowserContext, site: string, faults: string[]): void {
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text()))
      faults.push(message.text());
  });
  context.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(site))
      faults.push(`a request left the site: ${request.url()}`);
  });
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  async server({ serverOptions }, use, testInfo) {
    const server = new Server();
    try {
      await server.start(serverOptions);
      await use(server);
      if (testInfo.status !== testInfo.expectedStatus)
        await testInfo.attach('server', { body: server.output });
    } finally {
      await server.dispose();
    }
  },

  async relay({ server }, use) {
    const proxy = new Proxy(server.port);
    await proxy.start();
    await use(proxy);
    proxy.dispose();
  },

  async person({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(
      async (
        name,
        {
          device = 'desktop',
          preferences,
          motion,
          via = server.url,
          sameAccountAs,
          keyboard,
          timezone,
          worker,
        } = {},
      ) => {
        const stored = { sound: false, pace: motion ? 'normal' : 'instant', ...preferences };
        const context = await browser.newContext({
          ...DEVICES[device],
          baseURL: via,
          timezoneId: timezone,
          serviceWorkers: worker ? 'allow' : 'block',
          // The certificate of a test's own proxy signs itself.
          ignoreHTTPSErrors: via.startsWith('https:'),
          reducedMotion: motion ? 'no-preference' : 'reduce',
        });
        contexts.push(context);
        collectFaults(context, via, faults);
        await context.addInitScript((json) => {
          if (location.protocol.startsWith('http')) localStorage['parlor.preferences'] ??= json;
        }, JSON.stringify(stored));
        const person = new Person(await context.newPage(), server, {
          press: keyboard ? byKeyboard : device === 'phone' ? tap : click,
          confirms: preferences?.confirmMoves === true,
          site: new URL(via).hostname === '127.0.0.1' ? undefined : via,
        });
        if (sameAccountAs) await context.addCookies(await sameAccountAs.cookies());
        else if (name) await person.api('POST', 'guests', { name });
        return person;
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, 'script errors and stray requests').toEqual([]);
  },

  async caller({ playwright, server }, use) {
    const contexts: APIRequestContext[] = [];
    await use(async (name) => {
      const context = await playwright.request.newContext();
      contexts.push(context);
      const caller = new Caller(context, server);
      if (name) await caller.api('POST', 'guests', { name });
      return caller;
    });
    await Promise.all(contexts.map((context) => context.dispose()));
  },

  async start({ caller }, use) {
    await use(async (game, people, request) => {
      const names = ['Ann', 'Bob', 'Cy', 'Di'].slice(people.length, game.seats);
      const seats = [...people, ...(await Promise.all(names.map(caller)))];
      const match = await Match.gather(game, seats, request);
      await match.begin();
      return match;
    });
  },
});

/** The serious and critical faults that axe finds. */
export async function seriousFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    // It spares a second page, which only frames of other sites need.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await seriousFaults(page)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
