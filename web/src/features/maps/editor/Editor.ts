import type { TFunction } from 'i18next';
import { useSyncExternalStore } from 'react';
import { Store } from '../../../ui/store';
import { Camera } from './Camera';
import { addRegion, findTerritory, freeNumber, MOST_TERRITORIES, removeTerritory } from './edits';
import type { MapFile, Point, Territory } from './rings';
import { claim, type Fitting, removeVertex } from './shapes';

const UNDO_STEPS = 200;

export const TOOLS = ['select', 'draw', 'link', 'region'] as const;
export type Tool = (typeof TOOLS)[number];

export interface EditorState extends Fitting {
  map: MapFile;
  past: MapFile[];
  future: MapFile[];
  /** The map as it would be if the drag under way ended now. */
  dragged: MapFile | null;
  tool: Tool;
  selected: string | null;
  /** A vertex of the selected territory. */
  vertex: Point | null;
  /** The outline being drawn. */
  sketch: Point[];
  /** The outline adds to the selected territory, rather than making another. */
  extending: boolean;
  /** The region that is painted, and that new territories join. */
  region: string;
}

export interface Cursor {
  at: Point;
  snapped: boolean;
  /** The keyboard moves it, so it has to be drawn. */
  byKeys: boolean;
}

/** A map being edited: its history, what is selected, and where the view and the cursor are. */
export class Editor extends Store<EditorState> {
  readonly camera: Camera;
  readonly cursor = new Store<Cursor | null>(null);
  readonly #t: TFunction;
  readonly #complain: (text: string) => void;
  /** Changes in a row with the same key, such as the letters of a name, are undone together. */
  #streak: string | undefined;

  constructor(file: MapFile, t: TFunction, complain: (text: string) => void) {
    const map =
      file.regions.length > 0 ? file : addRegion(file, (n) => t('regions.numbered', { n }));
    super({
      map,
      past: [],
      future: [],
      dragged: null,
      tool: map.territories.length > 0 ? 'select' : 'draw',
      selected: null,
      vertex: null,
      sketch: [],
      extending: false,
      takeOver: false,
      keepToLand: true,
      region: map.regions[0]?.region_id ?? '',
    });
    this.camera = new Camera(map.canvas_width, map.canvas_height);
    this.#t = t;
    this.#complain = complain;
  }

  get territory(): Territory | undefined {
    const { map, selected } = this.get();
    return findTerritory(map, selected);
  }

  /** Lets go of whatever the map no longer has. */
  update(changes: Partial<EditorState>): void {
    const next = { ...this.get(), ...changes };
    const { regions } = next.map;
    if (!findTerritory(next.map, next.selected))
      Object.assign(next, { selected: null, vertex: null, extending: false });
    if (!regions.some(({ region_id }) => region_id === next.region))
      next.region = regions[0]?.region_id ?? '';
    this.set(next);
  }

  /** One step of the history. */
  change(edit: (map: MapFile) => MapFile, streak?: string, more?: Partial<EditorState>): void {
    const { map, past } = this.get();
    const next = edit(map);
    if (next === map) return;
    const continues = streak !== undefined && streak === this.#streak;
    this.#streak = streak;
    const history = continues ? past : [...past.slice(1 - UNDO_STEPS), map];
    this.update({ map: next, past: history, future: [], dragged: null, ...more });
  }

  /** While an outline is being drawn, this takes back its last point. */
  undo(): void {
    const { map, past, future, sketch } = this.get();
    const earlier = past.at(-1);
    this.#streak = undefined;
    if (sketch.length > 0) this.update({ sketch: sketch.slice(0, -1) });
    else if (earlier)
      this.update({
        map: earlier,
        past: past.slice(0, -1),
        future: [map, ...future],
        vertex: null,
      });
  }

  redo(): void {
    const { map, past, future } = this.get();
    const [later, ...rest] = future;
    this.#streak = undefined;
    if (later) this.update({ map: later, past: [...past, map], future: rest, vertex: null });
  }

  use(tool: Tool, extending = false): void {
    const { selected } = this.get();
    const kept = tool === 'select' || extending ? selected : null;
    this.update({ tool, extending, selected: kept, vertex: null, sketch: [], dragged: null });
  }

  select(id: string | null): void {
    this.update({ selected: id, vertex: null, extending: false });
  }

  /** Takes one step back out of whatever is under way. */
  escape(): void {
    const { sketch, vertex, selected } = this.get();
    if (sketch.length > 0) this.update({ sketch: [] });
    else if (vertex) this.update({ vertex: null });
    else if (selected) this.select(null);
    else this.use('select');
  }

  /** Turns the outline into land. */
  finish(): void {
    const state = this.get();
    const { map, sketch, extending, region } = state;
    if (sketch.length < 3) return;
    if (!extending && map.territories.length >= MOST_TERRITORIES)
      return this.#complain(this.#t('editor.full', { max: MOST_TERRITORIES }));
    const ids = map.territories.map(({ territory_id }) => territory_id);
    const n = freeNumber('t', ids);
    const territory = (extending && this.territory) || {
      territory_id: `t${n}`,
      name: this.#t('territory.numbered', { n }),
      region_id: region,
      polygon: sketch,
      center_point: [0, 0],
    };
    const next = claim(map, territory, sketch, state);
    if (!next)
      return this.#complain(
        this.#t(state.keepToLand && map.backdrop ? 'editor.noLand' : 'editor.noArea'),
      );
    this.change(() => next, undefined, { sketch: [], selected: territory.territory_id });
  }

  /** Removes the outline's last point, or else the selected vertex, or else the selected territory. */
  remove(): void {
    const { map, sketch, vertex } = this.get();
    const { territory } = this;
    if (sketch.length > 0) return this.undo();
    if (!vertex) return territory && this.change((map) => removeTerritory(map, territory));
    const next = removeVertex(map, vertex);
    if (next) this.change(() => next, undefined, { vertex: null });
    else this.#complain(this.#t('editor.lastCorners'));
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

export interface EditorProps {
  editor: Editor;
}
