/** The map file that the game reads. */
import type { LngLat, Source } from "./source.ts";

export type Xy = [x: number, y: number];

export interface Connection {
  from: string;
  to: string;
  type: "land" | "sea" | "orbit";
}

export interface Territory {
  territory_id: string;
  name: string;
  name_zh: string;
  region_id: string;
  center_point: Xy;
  sea?: true;
  globe_id?: string;
  polygon: Xy[];
  islands?: Xy[][];
  geo_polygon?: LngLat[];
}

export interface MapFile {
  map_id: string;
  name: string;
  name_zh: string;
  description: string;
  description_zh: string;
  era_theme: string;
  canvas_width: number;
  canvas_height: number;
  projection_bounds: Source["bounds"];
  globe_view: Source["globe"];
  moon_inset?: Source["moon_inset"];
  regions: { region_id: string; name: string; name_zh: string; bonus: number }[];
  connections: Connection[];
  territories: Territory[];
  backdrop: Xy[][];
  lakes?: Xy[][];
}

/** JSON with one region, link, territory or ring on each line, so that a change diffs well. */
export function serialize(map: MapFile): string {
  const fields = Object.entries(map).map(([key, value]) => {
    const text = Array.isArray(value)
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
    return `  "${key}": ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
