/** From an authored source to a finished map. */
import { earthPieces } from "./earth.ts";
import type { Connection, MapFile, Territory, Xy } from "./format.ts";
import {
  PIXEL,
  area,
  contains,
  markerPoint,
  polygons,
  project,
  roomiestPoint,
} from "./geometry.ts";
import type { Point, Polygon, Ring } from "./geometry.ts";
import { MOON, lunarRing, moonPieces } from "./moon.ts";
import { WILD, findContacts, settleStrays, stitched, type Contacts } from "./pieces.ts";
import { MapError, type Source, type TerritorySource } from "./source.ts";

/** Islands and lakes of fewer square pixels are left out. */
const SMALLEST_RING = 5;
/** A border of fewer pixels leaves players unsure whether two territories touch. */
const SHORTEST_BORDER = 5;

const xy = ({ x, y }: Point): Xy => [x / PIXEL, y / PIXEL];
const visible = (ring: Ring) => area(ring) >= SMALLEST_RING;
const pairKey = (a: string, b: string) => [a, b].sort().join(" and ");

/** The length of every border between two territories. */
function measureBorders(contacts: Contacts): Map<string, number> {
  const borders = new Map<string, number>();
  for (const [{ owner }, neighbours] of contacts) {
    for (const [other, length] of neighbours) {
      if (owner >= other.owner || owner === WILD || other.owner === WILD) continue;
      const key = pairKey(owner, other.owner);
      borders.set(key, (borders.get(key) ?? 0) + length);
    }
  }
  return borders;
}

/** Every border is a land link, except that a sea route is reached by its listed links alone. */
function connect(source: Source, contacts: Contacts, problems: string[]): Connection[] {
  const borders = measureBorders(contacts);
  const narrow = source.narrow_borders.map(([a, b]) => pairKey(a, b));
  const ids = source.territories.filter(({ waters }) => !waters).map(({ id }) => id);
  const land = ids.flatMap((from, index) =>
    ids.slice(index + 1).flatMap((to): Connection[] => {
      const length = borders.get(pairKey(from, to));
      if (!length) return [];
      if (length < SHORTEST_BORDER && !narrow.includes(pairKey(from, to))) {
        problems.push(`${from} and ${to} touch for only ${length.toFixed(1)} px: move an anchor`);
      }
      return [{ from, to, type: "land" }];
    }),
  );
  return [
    ...land,
    ...source.sea_links.map(([from, to]): Connection => ({ from, to, type: "sea" })),
    ...source.orbit_links.map(([from, to]): Connection => ({ from, to, type: "orbit" })),
  ];
}

function describe(source: Source, territory: TerritorySource, shape: Polygon[]): Territory {
  const [main, ...islands] = shape;
  if (!main) throw new MapError(`${territory.id} has no land: put an anchor on some`);
  const [marker] = territory.marker ?? [];
  return {
    territory_id: territory.id,
    name: territory.name[0],
    name_zh: territory.name[1],
    region_id: territory.region,
    center_point: xy(
      marker ? project(source, marker) : markerPoint(main.filter(visible) as Polygon),
    ),
    ...(territory.waters && { sea: true }),
    polygon: main[0].map(xy),
    ...(islands.length > 0 && { islands: islands.map(([coast]) => coast.map(xy)) }),
    ...(territory.region === MOON && { globe_id: MOON, geo_polygon: lunarRing(source, main[0]) }),
  };
}

/** The format has no holes, so water inside a shape is drawn over it as a lake. */
function findLakes(shapes: Map<string, Polygon[]>, problems: string[]): Ring[] {
  return [...shapes].flatMap(([owner, shape]) =>
    shape
      .flatMap(([, ...holes]) => holes.filter(visible))
      .filter((hole) => {
        const enclosed = [...shapes].find(
          ([other, parts]) =>
            other !== owner && parts.some((part) => contains(hole, roomiestPoint(part))),
        );
        if (enclosed && owner !== WILD) problems.push(`${owner} encloses land of ${enclosed[0]}`);
        return !enclosed;
      }),
  );
}

/** Draws a map, and lists the faults of its drawing. */
export function generate(source: Source): { map: MapFile; problems: string[] } {
  const onMoon = source.territories.filter(({ region }) => region === MOON);
  const onEarth = source.territories.filter(({ region }) => region !== MOON);
  const pieces = stitched([...earthPieces(source, onEarth), ...moonPieces(source, onMoon)]);
  const contacts = findContacts(pieces);
  settleStrays(contacts);

  const shapeOf = (id: string) =>
    polygons(pieces.filter(({ owner }) => owner === id).flatMap(({ polygon }) => polygon)).filter(
      ([coast]) => visible(coast),
    );
  const owners = [...source.territories.map(({ id }) => id), WILD];
  const shapes = new Map(owners.map((id) => [id, shapeOf(id)]));
  const problems: string[] = [];
  const lakes = findLakes(shapes, problems);

  const map: MapFile = {
    map_id: source.id,
    name: source.name[0],
    name_zh: source.name[1],
    description: source.description[0],
    description_zh: source.description[1],
    era_theme: source.era,
    canvas_width: source.canvas.width,
    canvas_height: source.canvas.height,
    projection_bounds: source.bounds,
    globe_view: source.globe,
    ...(source.moon_inset && { moon_inset: source.moon_inset }),
    regions: Object.entries(source.regions).map(([region_id, { name, bonus }]) => ({
      region_id,
      name: name[0],
      name_zh: name[1],
      bonus,
    })),
    connections: connect(source, contacts, problems),
    territories: source.territories.map((territory) =>
      describe(source, territory, shapes.get(territory.id) ?? []),
    ),
    backdrop: (shapes.get(WILD) ?? []).map(([coast]) => coast.map(xy)),
    ...(lakes.length > 0 && { lakes: lakes.map((lake) => lake.map(xy)) }),
  };
  return { map, problems };
}
