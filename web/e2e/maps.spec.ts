import type { MapFile, View } from '../src/games/eras/types.gen';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { press, register } from './support/community';
import { General } from './support/eras';
import { Cartographer, worldCountries } from './support/maps';

const NAME = '<i>Six</i> Shires';

/** The territories that have a vertex near a point. */
const meetingAt = ({ territories }: MapFile, x: number, y: number) =>
  territories
    .filter(({ polygon }) => polygon.some(([u, v]) => Math.hypot(u - x, v - y) < 3))
    .map(({ territory_id }) => territory_id);

test('a map is drawn, saved, submitted, approved, rated, reported and played to the end', async ({
  person,
  server,
}) => {
  const [ann, olga, ben] = [
    await person(),
    await person(),
    await person(undefined, { device: 'phone' }),
  ];
  await Promise.all([register(ann, 'Ann'), register(olga, 'Olga'), register(ben, 'Ben')]);
  server.admin('grant', 'Olga');
  const { page } = ann;
  const editor = new Cartographer(ann);

  await test.step('drawn and saved', async () => {
    await page.goto('maps');
    await press(ann, 'New map');
    await page.getByLabel('Map name').fill(NAME);
    await press(ann, 'Open the editor');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
    await editor.box(100, 100, 300, 300);
    // Near misses snap to the neighbour, and an overlap is trimmed.
    await editor.box(304, 103, 500, 297);
    await editor.box(150, 250, 450, 500);
    await editor.box(450, 150, 700, 280);
    await editor.drag([900, 100], [1100, 120], [1080, 260], [920, 240], [902, 104]);
    // By keyboard: from the last marker, three corners further down.
    await page.keyboard.press(',');
    const steps = async (key: string, count: number) => {
      for (let step = 0; step < count; step++) await page.keyboard.press(key);
      await page.keyboard.press('Enter');
    };
    await steps('ArrowDown', 7);
    await steps('ArrowLeft', 5);
    await steps('ArrowDown', 5);
    await page.keyboard.press('Enter');
    await page.keyboard.press('F2');
    await page.keyboard.type('Far Isle');

    await press(ann, 'Test play');
    await expect(page.getByText('5 territories cannot be reached')).toBeVisible();
    await expect(page.locator('[data-trouble=fault]')).toHaveCount(5);
    await expectAccessible(page);
    await press(ann, 'Add the suggested links');
    await expect(page.getByText('The map is ready to play')).toBeVisible();

    await press(ann, 'Regions');
    await press(ann, 'Add a region');
    await page.getByLabel('Region name').fill('The Isles');
    await editor.tap([1000, 180]);
    await press(ann, 'Select');
    await editor.tap([200, 150]);
    await editor.drag([300, 100], [320, 60]);
    await editor.tap([100, 100]);
    await press(ann, 'Delete vertex');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+z');
    await press(ann, 'Redo');
    const map = await editor.saved();
    expect([meetingAt(map, 320, 60), meetingAt(map, 100, 100)]).toEqual([['t1', 't2'], ['t1']]);
    expect(meetingAt(map, 150, 300)).toEqual(['t1', 't3']);
    expect(map.connections.map(({ from, to, type }) => `${from} ${to} ${type}`)).toEqual([
      ...['t1 t2', 't1 t3', 't2 t3', 't2 t4'].map((pair) => `${pair} land`),
      expect.stringContaining('sea'),
      expect.stringContaining('sea'),
    ]);
    expect(map.territories.slice(4).map(({ name, region_id }) => [name, region_id])).toEqual([
      ['Territory 5', 'r2'],
      ['Far Isle', 'r1'],
    ]);
  });

  await test.step('tried and submitted', async () => {
    await press(ann, 'Test play');
    await expect(ann.table.locator('[data-territory]')).toHaveCount(6);
    await page.getByRole('link', { name: 'Back to the editor' }).first().click();
    await expect(editor.canvas).toContainText('Far Isle');
    await press(ann, 'Share');
    await press(ann, 'Submit for review');
    await expect(page.getByText('Awaiting review')).toBeVisible();
  });

  await test.step('approved', async () => {
    await olga.page.goto('console/reports');
    await olga.page.getByRole('link', { name: 'Map queue' }).click();
    await expect(olga.page.getByRole('article')).toContainText(NAME);
    await expectAccessible(olga.page);
    await press(olga, 'Approve');
    await expect(olga.page.getByText('No map is waiting')).toBeVisible();
  });

  await test.step('rated and reported', async () => {
    await ben.page.goto('maps');
    await ben.page.getByRole('searchbox').fill('shires');
    await expect(ben.page.getByRole('main').getByRole('listitem')).toHaveCount(1);
    await ben.page.getByRole('link', { name: NAME }).tap();
    await ben.page.getByRole('radio', { name: '4 stars' }).tap();
    await expect(ben.page.getByText('4.0 from 1 player')).toBeVisible();
    await expectAccessible(ben.page);
    await expectNoSidewaysScroll(ben.page);
    await press(ben, 'Report this map');
    await ben.page.getByLabel('Reason').fill('Too square');
    await press(ben, 'Send report');
    await expect(olga.page.getByRole('article')).toContainText('Too square');
    await press(olga, 'Keep the map');
    await expect(olga.page.getByText('No map has been reported')).toBeVisible();
  });

  await test.step('played to the end', async () => {
    const general = await General.at(ben, async () => {
      await press(ben, 'Play now');
      await expect(ben.page.getByLabel('Map', { exact: true }).locator(':checked')).toHaveText(
        NAME,
      );
      await ben.page.getByRole('radio', { name: 'Beginner' }).check();
      await ben.page.getByText('More options').click();
      await ben.page.getByLabel('Round limit').fill('2');
      await ben.page.getByLabel('Era rules').selectOption('ww2');
      await press(ben, 'Start game');
      await expect(ben.table).toBeVisible();
      // The general hears only of sockets that open from now on.
      await ben.open(ben.tableId);
    });
    await ben.playToEnd(async () => general.play(await general.choose()));
    expect((await ben.state<View>()).view.settings.era).toBe('ww2');
    await expect(ben.page.getByRole('dialog')).toBeVisible();
  });
});

test('the countries of the world import as a map on which bots finish a game', async ({
  person,
}) => {
  const ann = await person('Ann');
  const { page } = ann;
  const { geojson, borders } = worldCountries();
  await page.goto('maps');
  await press(ann, 'New map');
  await page.getByRole('radio', { name: 'A file' }).check();
  const choose = (text: string) =>
    page.getByLabel('Map file or GeoJSON').setInputFiles({
      name: 'Countries.geojson',
      mimeType: 'application/geo+json',
      buffer: Buffer.from(text),
    });
  await choose(geojson.slice(0, 5000));
  await press(ann, 'Open the editor');
  await expect(page.getByRole('alert')).toContainText('at line 1 column');
  await choose(geojson);
  await press(ann, 'Open the editor');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Countries');

  const editor = new Cartographer(ann);
  const { territories, connections } = await editor.saved();
  const nameOf = (id: string) => territories.find((it) => it.territory_id === id)?.name;
  const links = (kind: string) =>
    connections
      .filter(({ type }) => type === kind)
      .map((it) => `${nameOf(it.from)} | ${nameOf(it.to)}`);
  expect(territories).toHaveLength(177);
  expect(links('land').sort()).toEqual(borders);
  expect(links('sea')).toEqual(
    expect.arrayContaining(['Russia | Japan', 'India | Sri Lanka', 'Mozambique | Madagascar']),
  );

  const options = { map: editor.id, victory: ['threshold'], threshold: 60 };
  const { id } = await ann.createTable({
    game: 'eras',
    seats: ['bot:beginner', 'bot:easy'],
    options,
  });
  await expect.poll(async () => (await ann.state(id)).status, { timeout: 200_000 }).toBe('over');
  expect((await ann.state<View>(id)).view.ending?.reason).toBe('threshold');
  await ann.open(id);
  await expect(page.locator('[data-territory=brazil]')).not.toHaveAttribute('data-away');
});

test('on a phone, land is drawn to the coast, and work done offline is not lost', async ({
  person,
}) => {
  const ann = await person('Ann', { device: 'phone' });
  const { page } = ann;
  const editor = new Cartographer(ann);
  await page.goto('maps');
  await press(ann, 'New map');
  await page.getByRole('radio', { name: 'Real coastlines' }).check();
  await page.getByLabel('Part of the world').selectOption('britain');
  await press(ann, 'Open the editor');
  await expect(editor.canvas).toBeVisible();
  await page.route('**/draft?*', (route) => route.abort());
  await editor.box(40, 500, 390, 990);
  await expect(page.getByText('kept in this browser')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await page.reload();
  await page.unroute('**/draft?*');
  await expect(editor.canvas).toContainText('Territory 1');
  await expect
    .poll(async () => (await editor.saved()).territories[0]?.polygon.length)
    .toBeGreaterThan(100);
});

test('the globe draws a territory as its countries or its geo_polygon, not its canvas shape', async ({
  person,
}) => {
  const ann = await person('Ann');
  // On the canvas they run from west to east, and on the Earth the other way.
  const shapes = [
    { iso_codes: ['UA'] },
    { geo_config: [{ iso: 'pl' }] },
    { iso_codes: ['DE', 'CH'] },
    { iso_codes: ['FR'], clip_bbox: [-5, 42, 8, 52] },
    {
      geo_polygon: [
        [-6, 38],
        [-1, 38],
        [-1, 43],
        [-6, 43],
      ],
    },
    {
      iso_codes: ['ZZ'],
      geo_polygon: [
        [-16, 38],
        [-10, 38],
        [-10, 43],
      ],
    },
  ];
  const { id } = await ann.api<{ id: string }>('POST', 'maps', {
    map_id: 'diagram',
    name: 'Diagram',
    globe_view: { center_lng: 10, center_lat: 47, altitude: 0.9 },
    regions: [{ region_id: 'all', name: 'All', bonus: 1 }],
    connections: [],
    territories: shapes.map((shape, at) => ({
      territory_id: `t${at}`,
      name: `T${at}`,
      region_id: 'all',
      polygon: [
        [at * 200, 0],
        [at * 200 + 100, 0],
        [at * 200, 100],
      ],
      center_point: [at * 200 + 30, 30],
      ...shape,
    })),
  });
  await ann.page.goto(`maps/${id}/edit`);
  await press(ann, 'Preview');
  const markers = ann.page.locator('[data-atlas=globe] [data-part=marker]:not([data-away])');
  await expect(markers).toHaveCount(6);
  const lefts = await markers.evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect().left),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
  // From that altitude, the 43° between the outermost take up about 0.6 of the stage's height.
  const height = (await ann.page.locator('[data-atlas=globe]').boundingBox())?.height ?? 0;
  expect(((lefts[0] ?? 0) - (lefts[5] ?? 0)) / height).toBeCloseTo(0.6, 1);
});
