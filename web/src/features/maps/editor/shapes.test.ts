import { expect, test } from 'vitest';
import { areaOf } from '../../../games/eras/atlas/geometry';
import { addLinks } from './edits';
import { examine } from './problems';
import { covers, type MapFile, outlinesOf, type Ring, ringsOf, type Territory } from './rings';
import { claim, type Fitting, moveVertex, removeVertex } from './shapes';

const BLANK: MapFile = {
  map_id: 'm',
  name: 'Map',
  description: '',
  era_theme: '',
  canvas_width: 1200,
  canvas_height: 700,
  regions: [{ region_id: 'r', name: 'All', bonus: 1 }],
  connections: [],
  territories: [],
};

const box = (left: number, top: number, right: number, bottom: number): Ring => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

function draw(map: MapFile, polygon: Ring, fitting: Partial<Fitting> = {}): MapFile {
  const id = `t${Math.max(0, ...map.territories.map((it) => Number(it.territory_id.slice(1)))) + 1}`;
  const territory: Territory = {
    territory_id: id,
    name: id,
    region_id: 'r',
    polygon,
    center_point: [0, 0],
  };
  return claim(map, territory, polygon, { takeOver: false, keepToLand: true, ...fitting }) ?? map;
}

const sum = (rings: Ring[] = []) => rings.reduce((all, ring) => all + Math.abs(areaOf(ring)), 0);
const sizes = (map: MapFile) => map.territories.map((it) => sum(outlinesOf(it)) - sum(it.holes));
const FIRST = draw(BLANK, box(0, 0, 100, 100));

test('an outline gives way to its neighbours, or takes their land if told to', () => {
  expect(sizes(draw(FIRST, box(50, 0, 150, 100)))).toEqual([10_000, 5000]);
  expect(sizes(draw(FIRST, box(50, 0, 150, 100), { takeOver: true }))).toEqual([5000, 10_000]);
});

test('an outline inside a territory makes an enclave, and one around it swallows it with its links', () => {
  const enclave = draw(FIRST, box(30, 30, 70, 70));
  expect(sizes(enclave)).toEqual([8400, 1600]);
  const linked = addLinks(enclave, examine(enclave).suggestions);
  expect(linked.connections).toEqual([{ from: 't1', to: 't2', type: 'land' }]);
  const swallowed = draw(linked, box(20, 20, 80, 80), { takeOver: true });
  expect([sizes(swallowed), swallowed.connections]).toEqual([[6400, 3600], []]);
});

test('an outline keeps to the coast, islands and all', () => {
  const coast = { ...BLANK, backdrop: [box(0, 0, 100, 100), box(120, 0, 130, 10)] };
  expect(sizes(draw(coast, box(50, 0, 200, 200)))).toEqual([5100]);
  expect(sizes(draw(coast, box(300, 0, 400, 100)))).toEqual([]);
});

test('neighbours that meet along part of a side move that border together', () => {
  const map = draw(FIRST, box(80, 20, 200, 60));
  const [left, right] = sizes(moveVertex(map, [100, 20], [90, 20]) ?? map);
  expect([left, right]).toEqual([9700, 4200]);
  const triangle = removeVertex(FIRST, [0, 0]) ?? FIRST;
  expect([sizes(triangle), removeVertex(triangle, [100, 0])]).toEqual([[5000], null]);
});

test('a corner is no border, and the suggested links make a map playable', () => {
  const corners = [0, 100, 200].flatMap((at) => [
    box(at, at, at + 100, at + 100),
    box(at + 600, 0, at + 700, 90),
  ]);
  const map = corners.reduce((map, ring) => draw(map, ring), BLANK);
  const { suggestions, playable } = examine(map);
  expect([playable, suggestions.filter(({ type }) => type === 'land').length]).toEqual([false, 2]);
  expect(examine(addLinks(map, suggestions)).problems).toEqual([]);
});

test('slices that meet in a sharp point share no border', () => {
  const map = draw(
    draw(BLANK, [
      [0, 0],
      [300, 0],
      [300, 50],
    ]),
    [
      [0, 0],
      [300, 80],
      [300, 130],
    ],
  );
  expect(examine(map).suggestions.map(({ type }) => type)).toEqual(['sea']);
});

test('whatever is scribbled, shapes stay sound and hardly any point has two owners', () => {
  let seed = 1;
  const random = (most: number) => ((seed = (seed * 48_271) % 2_147_483_647) % (most * 10)) / 10;
  let map = BLANK;
  for (let stroke = 0; stroke < 40; stroke++) {
    const outline = Array.from({ length: 5 }, (): [number, number] => [random(600), random(400)]);
    map = draw(map, outline, { takeOver: stroke % 3 === 0 });
  }
  for (const ring of map.territories.flatMap(ringsOf))
    expect(new Set(ring.map(String)).size).toBeGreaterThan(2);
  const points = Array.from({ length: 1000 }, (): [number, number] => [random(600), random(400)]);
  const owners = points.map((point) => map.territories.filter((it) => covers(it, point)).length);
  expect(owners.filter((count) => count === 1).length).toBeGreaterThan(500);
  expect(owners.filter((count) => count > 1).length).toBeLessThan(5);
});
