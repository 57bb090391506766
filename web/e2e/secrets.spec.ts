import type { View } from '../src/games/hearts/types.gen';
import { expect, type Person, test } from './support';
import { onSocketText } from './support/frames';

/** All that the server tells a page about a table as it loads, sees others pass, and reconnects. */
async function overhear(
  viewer: Person,
  id: string,
  meanwhile: () => Promise<void>,
): Promise<string[]> {
  const heard: string[] = [];
  const page = await viewer.page.context().newPage();
  // Read on the way, as the browser forgets an answer that a reload overtakes.
  await page.route('**/api/**', async (route) => {
    const response = await route.fetch();
    heard.push(await response.text());
    await route.fulfill({ response });
  });
  onSocketText(page, (text) => heard.push(text));
  const log = page.getByRole('region', { name: 'Moves' });
  await page.goto(`t/${id}`);
  await expect(log).toBeVisible();
  await meanwhile();
  await expect(log).toContainText('Bob');
  await page.reload();
  await expect(log).toContainText('Bob');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.close();
  return heard;
}

test('hidden cards never reach a page, seated or watching', async ({ person }) => {
  const [ann, bob, cy, di, sam] = await Promise.all([
    person('Ann'),
    person('Bob'),
    person('Cy'),
    person('Di'),
    person('Sam'),
  ]);
  const deal = async (viewer: Person) => {
    const { id, code } = await ann.createTable({
      game: 'hearts',
      seats: ['me', 'open', 'open', 'open'],
      visibility: 'public',
    });
    for (const other of [bob, cy, di]) await other.api('POST', 'tables/join', { code });
    await ann.api('POST', `tables/${id}/start`, {});
    const own = (await viewer.state<View>(id)).view.cards;
    const heard = await overhear(viewer, id, async () => {
      while (await bob.moveByApi(id));
    });
    const cards = new Set(heard.join().match(/\b[2-9TJQKA][CDHS](?=")/g));
    expect([...cards].sort()).toEqual(own.toSorted());
    const aboutTheGame = heard.filter((text) => /"type":"(snapshot|update)"/.test(text));
    return aboutTheGame.map((text) => text.replaceAll(id, 'ID'));
  };

  await deal(ann);
  const [first, second] = [await deal(sam), await deal(sam)];
  expect(first).toHaveLength(3);
  expect(second).toEqual(first);
});
