/** The site as an installed app: its manifest, its offline notice, and a new release. */
import { expect, expectAccessible, test } from './support';

test('it can be installed, says when it is out of reach, and comes back by itself', async ({
  person,
  server,
}) => {
  const ann = await person('Ann', { device: 'phone', worker: true });
  const { page } = ann;
  const id = await ann.startGame({ game: 'hearts', seats: ['me', 'me', 'me', 'me'] });
  await page.goto('games');
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data ?? '') as { icons: { src: string; sizes: string }[] };
  for (const { src, sizes } of icons.filter(({ sizes }) => sizes !== 'any')) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await server.kill('SIGTERM');
  await expect(page.getByText('No connection to the server')).toBeVisible();
  await page.goto(`t/${id}`);
  await expect(page.getByRole('heading', { name: 'Parlor is out of reach' })).toBeVisible();
  await expectAccessible(page);
  await server.start();
  expect(await ann.nextDecision()).toBeTruthy();
  expect(await page.evaluate(() => caches.keys()), 'no release is kept').toEqual([]);
});

test('a page that misses a script of its own release reloads once into the new one', async ({
  browser,
  server,
}) => {
  // Not a `person`, for whom the script that fails to load would be a fault.
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block' });
  let loads = 0;
  await page.goto('');
  await page.getByRole('link', { name: 'Privacy' }).waitFor();
  page.on('load', () => loads++);
  await page.route(/PrivacyPage.*\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.route(server.url, (route) => route.fulfill({ body: '<script src="newer.js">' }));
  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Privacy');
  expect(loads).toBe(1);
  await page.close();
});
