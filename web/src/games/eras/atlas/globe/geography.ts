/**
 * A map's canvas may be only a diagram. On the globe a territory is the first that it has of: its
 * countries, its `geo_polygon`, and its canvas shape.
 */
import polylabel from 'polylabel';
import { WHOLE_WORLD } from '../chart';
import { type Degrees, type Earth, landOf, near, ringsOn, type Window } from '../earth';
import { areaOf, boxOf, distance, middleOf, mix } from '../geometry';
import type { MapFile, MapTerritory, Point, Ring } from '../types';

const SIDE = 1200;
const MOON_RADIUS = 120;

interface Geography {
  outlines: Ring[];
  holes: Ring[];
  centre?: Point;
}

const isEarthly = ({ globe_id }: MapTerritory) => globe_id !== 'moon';

function countriesOf({ geo_config, iso_codes, clip_bbox }: MapTerritory) {
  if (geo_config?.length) return geo_config.map((it) => ({ codes: [it.iso], box: it.clip_bbox }));
  return iso_codes?.length ? [{ codes: iso_codes, box: clip_bbox }] : [];
}

export const namesCountries = ({ territories }: MapFile): boolean =>
  territories.some((territory) => isEarthly(territory) && countriesOf(territory).length > 0);

function fromCountries(territory: MapTerritory, earth: Earth, middle: number): Geography | null {
  const rings = countriesOf(territory).flatMap(({ codes, box }) => {
    if (!box) return ringsOn(landOf(earth, codes), middle);
    const [west = 0, south = 0, east = 0, north = 0] = box;
    const width = east < west ? east + 360 - west : east - west;
    const from = near(west + width / 2, middle) - width / 2;
    const cut: Window = [from, south, from + width, north];
    return ringsOn(landOf(earth, codes), from + width / 2, cut);
  });
  const outlines = rings.filter((ring) => areaOf(ring) < 0);
  return outlines.length > 0 ? { outlines, holes: rings.filter((it) => areaOf(it) > 0) } : null;
}

/** Each side goes the short way round, and the whole lies near a meridian. */
function unwrapped(ring: Ring, middle: number): Ring {
  let last = ring[0]?.[0] ?? 0;
  const whole = ring.map(([lng, lat]): Degrees => [(last = near(lng, last)), lat]);
  const [own] = middleOf(boxOf(whole));
  return whole.map(([lng, lat]) => [lng + near(own, middle) - own, lat]);
}

function geographyOf(file: MapFile, territory: MapTerritory, earth: Earth | null): Geography {
  const { minLng, maxLng, minLat, maxLat } = file.projection_bounds ?? WHOLE_WORLD;
  const { canvas_width: width = 1200, canvas_height: height = 700 } = file;
  const middle = file.projection_bounds
    ? (minLng + maxLng) / 2
    : (file.globe_view?.center_lng ?? 11);
  const { polygon, islands = [], holes = [], geo_polygon, center_point } = territory;
  const countries = earth && fromCountries(territory, earth, middle);
  if (countries) return countries;
  if (geo_polygon) return { outlines: [unwrapped(geo_polygon, middle)], holes: [] };
  const degrees = ([x, y]: Point): Point => [
    mix(minLng, maxLng, x / width),
    mix(maxLat, minLat, y / height),
  ];
  return {
    outlines: [polygon, ...islands].map((ring) => ring.map(degrees)),
    holes: holes.map((ring) => ring.map(degrees)),
    centre: degrees(center_point),
  };
}

function placed(territory: MapTerritory, geography: Geography, place: (point: Point) => Point) {
  const drawn = (ring: Ring) =>
    ring.map(place).filter((point, at, all) => String(point) !== String(all[at - 1]));
  const [polygon = [], ...islands] = geography.outlines
    .map(drawn)
    .map((ring) => ({ ring, size: Math.abs(areaOf(ring)) }))
    .sort((a, b) => b.size - a.size)
    .map(({ ring }) => ring);
  const [x = 0, y = 0] = geography.centre
    ? place(geography.centre)
    : polylabel([polygon.map(([x, y]): [number, number] => [x, y])], 1);
  const center_point: Point = [x, y];
  return { ...territory, polygon, islands, holes: geography.holes.map(drawn), center_point };
}

/** Fits the Moon's territories into an inset, which lies off the canvas where no place on Earth does. */
function withMoon(file: MapFile, lunar: MapTerritory[]) {
  const moon_inset = { cx: -50 * SIDE, cy: -50 * SIDE, r: MOON_RADIUS };
  // A canvas has y downward, and degrees have it upward.
  const inDegrees = !file.moon_inset && lunar.every(({ geo_polygon }) => geo_polygon);
  const shapes = lunar.map(({ polygon, islands = [], holes = [], geo_polygon, center_point }) =>
    inDegrees && geo_polygon
      ? { outlines: [geo_polygon.map(([lng, lat]): Point => [lng, -lat])], holes: [] }
      : { outlines: [polygon, ...islands], holes: [...holes], centre: center_point },
  );
  const points = shapes.flatMap(({ outlines }) => outlines.flat());
  const [x, y] = middleOf(boxOf(points));
  const reach = points.reduce((most, point) => Math.max(most, distance(point, [x, y])), 1e-6);
  const scale = MOON_RADIUS / reach;
  const place = ([u, v]: Point): Point => [
    moon_inset.cx + (u - x) * scale,
    moon_inset.cy + (v - y) * scale,
  ];
  return { moon_inset, shapes, place };
}

function redraw(file: MapFile, earth: Earth | null): MapFile {
  const earthly = file.territories.filter(isEarthly);
  const lunar = file.territories.filter((territory) => !isEarthly(territory));
  const moonIsDrawn = lunar.length === 0 || file.moon_inset !== undefined;
  const hasOwnShapes = namesCountries(file) || earthly.some(({ geo_polygon }) => geo_polygon);
  if (earthly.length === 0 || (moonIsDrawn && !hasOwnShapes)) return file;

  const shapes = earthly.map((territory) => geographyOf(file, territory, earth));
  const box = boxOf(shapes.flatMap(({ outlines }) => outlines.flat()));
  const margin = 0.04 * Math.max(box.right - box.left, box.bottom - box.top, 0.01);
  const [middle, level] = middleOf(box);
  const span = Math.min(360, box.right - box.left + 2 * margin);
  const [minLng, maxLng] = [middle - span / 2, middle + span / 2];
  const [minLat, maxLat] = [Math.max(-90, box.top - margin), Math.min(90, box.bottom + margin)];
  const across = span * Math.max(0.3, Math.cos((level * Math.PI) / 180));
  const scale = SIDE / Math.max(across, maxLat - minLat);
  const [width, height] = [across * scale, (maxLat - minLat) * scale];
  // On a common grid, neighbours still share their borders, and detail that cannot be seen is gone.
  const place = ([lng, lat]: Point): Point => [
    Math.round(((lng - minLng) / span) * width * 2) / 2,
    Math.round((maxLat - lat) * scale * 2) / 2,
  ];
  const moon = lunar.length > 0 ? withMoon(file, lunar) : null;
  const territories = file.territories.map((territory) => {
    const shape = shapes[earthly.indexOf(territory)];
    if (shape) return placed(territory, shape, place);
    const lunarShape = moon?.shapes[lunar.indexOf(territory)];
    return moon && lunarShape ? placed(territory, lunarShape, moon.place) : territory;
  });
  return {
    ...file,
    canvas_width: width,
    canvas_height: height,
    projection_bounds: { minLng, maxLng, minLat, maxLat },
    backdrop: undefined,
    lakes: undefined,
    moon_inset: moon?.moon_inset,
    territories,
  };
}

const redrawn = new WeakMap<MapFile, MapFile>();

/** The map with its true shapes on its canvas. Without `earth`, countries are passed over. */
export function onGlobe(file: MapFile, earth: Earth | null): MapFile {
  const map = redrawn.get(file) ?? redraw(file, earth);
  redrawn.set(file, map);
  return map;
}
