/** What the map and the globe draw. They know nothing of a game, so an editor can use them too. */
import type { ReactNode } from 'react';

export type Point = readonly [x: number, y: number];
export type Ring = readonly Point[];
export type LinkKind = 'land' | 'sea' | 'orbit';

export interface Named {
  name: string;
  name_zh?: string | null;
}

export interface MapRegion extends Named {
  region_id: string;
  bonus: number;
}

export interface MapTerritory extends Named {
  territory_id: string;
  region_id: string;
  polygon: Ring;
  center_point: Point;
  islands?: readonly Ring[];
  holes?: readonly Ring[];
  /** Its shape on the globe: a ring in degrees, or countries, each cut to a box. */
  geo_polygon?: Ring;
  iso_codes?: readonly string[];
  clip_bbox?: readonly number[];
  geo_config?: readonly { iso: string; clip_bbox?: readonly number[] }[];
  globe_id?: 'earth' | 'moon';
  /** A sea route. */
  sea?: boolean;
}

export interface Bounds {
  minLng: number;
  maxLng: number;
  minLat: number;
  maxLat: number;
}

/** The keys of a map file that are drawn. */
export interface MapFile extends Named {
  map_id: string;
  canvas_width?: number;
  canvas_height?: number;
  projection_bounds?: Bounds;
  globe_view?: { center_lat?: number; center_lng?: number; altitude?: number };
  regions: readonly MapRegion[];
  connections: readonly { from: string; to: string; type?: LinkKind }[];
  territories: readonly MapTerritory[];
  backdrop?: readonly Ring[];
  lakes?: readonly Ring[];
  moon_inset?: { cx: number; cy: number; r: number };
}

/** `option` can be chosen; `target` is where the selected territory can act; `dimmed` is neither. */
export type Emphasis = 'selected' | 'aimed' | 'target' | 'option' | 'dimmed';

export interface TerritoryLook {
  /** A seat, which gives the colour, pattern and marker shape. */
  owner: number | null;
  /** On the marker. */
  text: string;
  /** The marker's name for screen readers. */
  label: string;
  fogged?: boolean;
  /** The owner's unit skin. */
  skin?: string;
  /** An item from the shop, planted behind the marker. */
  standard?: string;
  emphasis?: Emphasis;
  /** Drawn around the marker: badges and passing effects. */
  extras?: ReactNode;
}

/** Between two territories, by their places in the map file. */
export interface Arrow {
  from: number;
  to: number;
  tone: 'attack' | 'move';
}

/** The map and the globe both take these. Territories are numbered as in the map file. */
export interface AtlasProps {
  map: MapFile;
  looks: readonly TerritoryLook[];
  arrow?: Arrow | null;
  /** Territories to bring into sight whenever the list changes. */
  focus?: readonly number[];
  /** What the first view shows if nothing is in focus. */
  home?: readonly number[];
  /** Colours the land by region rather than by owner. */
  byRegion?: boolean;
  /** A map theme from the shop. */
  theme?: string;
  /** Null is a tap on the open sea. */
  onPick?(territory: number | null): void;
}

/** A way of looking at a chart, flat or round. All positions are pixels of the stage. */
export interface Lens {
  resize(width: number, height: number): void;
  paint(style: PaintStyle): void;
  /** Draws the present position; `moving` allows a rougher picture. */
  draw(moving: boolean): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, at: Point): void;
  /** Each of these plans a flight, or none if the camera is there already. */
  showAll(): Flight;
  reveal(territories: readonly number[]): Flight | null;
  /** The way in to the first view. */
  arrive?(): Flight;
  /** Where a point of the canvas is, or null if it is out of sight. */
  project(point: Point, onMoon: boolean): Point | null;
  /** The point of the canvas under a pixel. */
  unproject(pixel: Point): Point | null;
  /** Pixels to one unit of the canvas. */
  readonly scale: number;
  /** A link that spans half the world leaves by one edge and comes back by the other. */
  readonly hasEdges: boolean;
  dispose(): void;
}

/** Puts the camera at a share, 0 to 1, of its way. */
export type Flight = (progress: number) => void;

export interface PaintStyle {
  looks: readonly Pick<TerritoryLook, 'owner' | 'fogged' | 'emphasis'>[];
  byRegion: boolean;
  dark: boolean;
  theme?: string;
}
