import type { Response } from '@playwright/test';
import { expect, test } from './support';
import { weighWayTo } from './support/weight';

for (const game of ['hearts', 'euchre', 'golf', 'gems']) {
  test(`the front page is at most 150 KB of compressed script, and ${game} 100 KB more`, async ({
    person,
  }) => {
    const weight = await weighWayTo(game, await person());
    expect(weight.front).toBeGreaterThan(0);
    expect(weight.front).toBeLessThanOrEqual(150_000);
    expect(weight.game).toBeGreaterThan(0);
    expect(weight.game).toBeLessThanOrEqual(100_000);
  });
}

test('scripts and styles come compressed from the build, and are cached for good', async ({
  person,
}) => {
  const { page } = await person();
  const fetched: Response[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && fetched.push(response));
  await page.goto('');
  await expect(page.getByRole('heading', { name: 'Hearts' })).toBeVisible();
  expect(fetched.length).toBeGreaterThan(1);
  for (const response of fetched) {
    const twin = await page.request.get(`${response.url()}.gz`);
    expect(response.headers(), response.url()).toMatchObject({
      'content-encoding': 'gzip',
      // An answer that is compressed on the way has no length.
      'content-length': String((await twin.body()).length),
      'cache-control': 'public, max-age=31536000, immutable',
    });
  }
});
