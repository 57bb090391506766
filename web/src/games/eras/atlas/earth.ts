/** Natural Earth's coasts and countries. They are large, and fetched only when a map needs them. */
import { geoEquirectangular, geoPath, type GeoPermissibleObjects } from 'd3-geo';
import { merge } from 'topojson-client';
import type { GeometryCollection, MultiPolygon, Polygon, Topology } from 'topojson-specification';
import address from 'world-atlas/countries-50m.json?url';

export type Earth = Topology<Record<'countries' | 'land', GeometryCollection>>;
export type Degrees = [lng: number, lat: number];
export type Window = readonly [west: number, south: number, east: number, north: number];

let request: Promise<Earth> | undefined;

export function loadEarth(): Promise<Earth> {
  request ??= fetch(address)
    .then((response) => response.json() as Promise<Earth>)
    .catch((error: unknown) => {
      request = undefined;
      throw error;
    });
  return request;
}

/** The atlas numbers its countries by ISO 3166, and the browser knows the letters for each number. */
const lettersOf = ({ id }: { id?: string | number }) =>
  id === undefined ? undefined : new Intl.Locale(`und-${id}`).region;

/** These countries joined, or with none given, all land. */
export function landOf(earth: Earth, codes?: readonly string[]): GeoPermissibleObjects {
  const wanted = new Set<string | undefined>(codes?.map((code) => code.toUpperCase()));
  const parts = codes
    ? earth.objects.countries.geometries.filter((country) => wanted.has(lettersOf(country)))
    : earth.objects.land.geometries;
  return merge(earth, parts as (Polygon | MultiPolygon)[]);
}

/** The longitude that means the same, within half a turn of `middle`. */
export const near = (lng: number, middle: number): number =>
  lng - 360 * Math.round((lng - middle) / 360);

/** A shape's rings within half a turn of a meridian, cut to a window. Outlines run clockwise, and holes not. */
export function ringsOn(shape: GeoPermissibleObjects, middle: number, cut?: Window): Degrees[][] {
  const projection = geoEquirectangular()
    .rotate([-middle, 0])
    .scale(180 / Math.PI)
    .translate([middle, 0])
    .precision(0);
  if (cut)
    projection.clipExtent([
      [cut[0], -cut[3]],
      [cut[2], -cut[1]],
    ]);
  const rings: Degrees[][] = [];
  const nothing = () => undefined;
  geoPath(projection, {
    moveTo: (x: number, y: number) => void rings.push([[x, -y]]),
    lineTo: (x: number, y: number) => void rings.at(-1)?.push([x, -y]),
    beginPath: nothing,
    closePath: nothing,
    arc: nothing,
  })(shape);
  return rings.filter((ring) => ring.length >= 3);
}
