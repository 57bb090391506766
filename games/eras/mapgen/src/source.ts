/** The authored form of a map: one YAML file in `sources/`. */
import { parse } from "yaml";
import { z } from "zod";

export type LngLat = [lng: number, lat: number];

/** Something that the author of a source has to mend. */
export class MapError extends Error {}

const id = z.string().regex(/^[a-z0-9_]{1,64}$/);

/** English, then Simplified Chinese. */
const bilingual = (longest: number) =>
  z.tuple([z.string().min(3).max(longest), z.string().min(1).max(longest)]);

/** Longitude and latitude pairs, written `2.3 48.9, -0.1 51.5`. */
const places = z
  .string()
  .regex(/^-?[\d.]+ -?[\d.]+(, -?[\d.]+ -?[\d.]+)*$/, 'expected "lng lat, lng lat, …"')
  .transform((text) => text.split(", ").map((pair) => pair.split(" ").map(Number) as LngLat));

/** ISO 3166 codes, written `FR BE US-TX`. */
const areas = z.string().transform((text) => text.split(" "));

const links = z.array(z.tuple([id, id])).default([]);

const territory = z.strictObject({
  name: bilingual(64),
  /** Land goes to the nearest anchor among the territories that may have it. */
  anchors: places.default([]),
  /** Countries or states that only the territories listing them may have. */
  areas: areas.default([]),
  /** Makes this a sea route: the water inside these corners. */
  waters: places.optional(),
  /** Where the unit marker stands, if the generator chooses badly. */
  marker: places.optional(),
});

const region = z.strictObject({
  name: bilingual(64),
  bonus: z.int().min(2).max(8),
  territories: z.record(id, territory),
});

const schema = z.strictObject({
  name: bilingual(64),
  description: bilingual(512),
  era: id,
  counts: z.strictObject({ territories: z.int(), regions: z.int() }),
  atlas: z.enum(["50m", "10m", "states"]).default("50m"),
  bounds: z.strictObject({
    minLng: z.number(),
    maxLng: z.number(),
    minLat: z.number(),
    maxLat: z.number(),
  }),
  canvas: z.strictObject({ width: z.int().positive(), height: z.int().positive() }),
  globe: z.strictObject({
    center_lng: z.number(),
    center_lat: z.number(),
    altitude: z.number().optional(),
  }),
  /** If given, unlisted land is in play only in these areas. */
  areas: areas.optional(),
  /** Anchors of land that is out of play. */
  wilds: places.default([]),
  /** Ends the play area along a rough line just inside the canvas. */
  framed: z.boolean().default(false),
  /** The disc on which the region `moon` is drawn. */
  moon_inset: z.strictObject({ cx: z.number(), cy: z.number(), r: z.number() }).optional(),
  regions: z.record(id, region),
  /** Real borders, such as the Tumen river, that may be shorter than the rest. */
  narrow_borders: links,
  sea_links: links,
  orbit_links: links,
});

export type TerritorySource = z.infer<typeof territory> & { id: string; region: string };
export type Source = z.infer<typeof schema> & { id: string; territories: TerritorySource[] };

export function parseSource(mapId: string, text: string): Source {
  const parsed = schema.safeParse(parse(text));
  if (!parsed.success) throw new MapError(z.prettifyError(parsed.error));
  const territories = Object.entries(parsed.data.regions).flatMap(([regionId, { territories }]) =>
    Object.entries(territories).map(([id, fields]) => ({ ...fields, id, region: regionId })),
  );
  return { ...parsed.data, id: mapId, territories };
}
