/** The fixtures that every browser test imports. */
import AxeBuilder from '@axe-core/playwright';
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import type { Preferences } from '../../src/ui/preferences';
import { Person } from './person';
import { Proxy } from './proxy';
import { Server, type ServerOptions } from './server';

export { fastForward, type Person } from './person';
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
  sameAccountAs?: Person;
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
        const person = new Person(await context.newPage(), server);
        if (sameAccountAs) await context.addCookies(await sameAccountAs.page.context().cookies());
        else if (name) await person.api('POST', 'guests', { name });
        return person;
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, 'script errors and stray requests').toEqual([]);
  },
});

/** Fails on any serious or critical fault that axe finds. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
