/** What a built-in map must satisfy, beyond being drawn well. */
import KDBush from "kdbush";
import type { MapFile, Xy } from "./format.ts";
import { PIXEL, contains, gridPoint } from "./geometry.ts";
import type { Source } from "./source.ts";

const LARGEST_REGION = 9;
/** Territories within this many pixels seem to touch, so they need a link. */
const NARROWEST_GAP = 2;
/** A map that spans this many degrees of longitude is a world map. */
const WORLD_SPAN = 270;
const WORLD_SEA_SHARE = { least: 0.15, most: 0.4 };

/** The territories linked to one, in the order of the map's links. */
export function neighbours({ connections }: MapFile, id: string) {
  return connections
    .filter(({ from, to }) => from === id || to === id)
    .map(({ from, to, type }) => ({ id: from === id ? to : from, type }));
}

/** Those of `ids` that cannot be reached from the first without leaving them. */
function cutOff(map: MapFile, ids: string[]): string[] {
  const reached = new Set(ids.slice(0, 1));
  for (const id of reached) {
    for (const next of neighbours(map, id)) if (ids.includes(next.id)) reached.add(next.id);
  }
  return ids.filter((id) => !reached.has(id));
}

function* countProblems(map: MapFile, counts: Source["counts"]) {
  for (const kind of ["territories", "regions"] as const) {
    const found = map[kind].length;
    if (found !== counts[kind]) yield `expected ${counts[kind]} ${kind}, found ${found}`;
  }
}

function* regionProblems(map: MapFile) {
  for (const { region_id } of map.regions) {
    const members = map.territories.filter((territory) => territory.region_id === region_id);
    if (members.length < 1 || members.length > LARGEST_REGION) {
      yield `region ${region_id} has ${members.length} territories, not 1 to ${LARGEST_REGION}`;
    }
    const ids = members.map(({ territory_id }) => territory_id);
    for (const id of cutOff(map, ids)) yield `${id} is cut off from the rest of ${region_id}`;
  }
}

function* linkProblems(map: MapFile) {
  const ids = map.territories.map(({ territory_id }) => territory_id);
  for (const id of ids.filter((id, index) => ids.indexOf(id) < index)) yield `${id} is used twice`;
  const pairs = new Set<string>();
  for (const { from, to } of map.connections) {
    const pair = [from, to].sort().join(" and ");
    if (from === to) yield `${from} is linked to itself`;
    if (pairs.has(pair)) yield `${pair} are linked twice`;
    pairs.add(pair);
    for (const id of [from, to]) if (!ids.includes(id)) yield `a link names the unknown ${id}`;
  }
  for (const id of cutOff(map, ids)) yield `${id} cannot be reached from ${ids[0]}`;

  const { minLng, maxLng } = map.projection_bounds;
  const share = map.connections.filter(({ type }) => type === "sea").length / pairs.size;
  const { least, most } = WORLD_SEA_SHARE;
  if (maxLng - minLng >= WORLD_SPAN && (share < least || share > most)) {
    yield `${Math.round(share * 100)}% of links are by sea, not ${least * 100} to ${most * 100}%`;
  }
}

function* shapeProblems(map: MapFile) {
  const point = ([x, y]: Xy) => gridPoint(x * PIXEL, y * PIXEL);
  const offCanvas = ([x, y]: Xy) => x < 0 || y < 0 || x > map.canvas_width || y > map.canvas_height;
  for (const { territory_id, polygon, islands = [], center_point } of map.territories) {
    if ([polygon, ...islands].flat().some(offCanvas)) yield `${territory_id} leaves the canvas`;
    if (!contains(polygon.map(point), point(center_point))) {
      yield `the marker of ${territory_id} is outside its largest part`;
    }
  }
}

function gapProblems(map: MapFile): Set<string> {
  const points = map.territories.flatMap(({ territory_id: id, polygon, islands = [] }) =>
    [polygon, ...islands].flat().map(([x, y]) => ({ id, x, y })),
  );
  const index = new KDBush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();
  return new Set(
    points.flatMap(({ id, x, y }) =>
      index
        .within(x, y, NARROWEST_GAP)
        .map((found) => points[found]?.id ?? id)
        .filter((other) => id < other && !neighbours(map, id).some((next) => next.id === other))
        .map((other) => `${id} and ${other} seem to touch but have no link`),
    ),
  );
}

export function validate(map: MapFile, counts: Source["counts"]): string[] {
  return [
    ...countProblems(map, counts),
    ...regionProblems(map),
    ...linkProblems(map),
    ...shapeProblems(map),
    ...gapProblems(map),
  ];
}
