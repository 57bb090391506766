/** What a tap or a drag does with each tool. Points are on the canvas, and `reach` is in its units. */
import { distance } from '../../../games/eras/atlas/geometry';
import { linkBetween } from './borders';
import { inSight, toPixel, type View } from './Camera';
import type { Editor } from './Editor';
import { changeTerritory, pairOf, setLink } from './edits';
import {
  halfway,
  type MapFile,
  nearest,
  onGrid,
  type Point,
  ringsOf,
  sidesOf,
  snap,
  type Territory,
  territoryAt,
} from './rings';
import { moveVertex, splitSide } from './shapes';

/** In pixels: between handles, for a side to get one in its middle, and between freehand points. */
const HANDLE_SPACING = 13;
const SPLITTABLE = 38;
const STROKE_STEP = 6;

export interface Aim {
  at: Point;
  reach: number;
  /** With Alt: no snapping, and a vertex leaves its neighbours behind. */
  loose?: boolean;
}

/** A vertex, or with `side`, the middle of one, from which a new vertex can be pulled. */
export interface Handle {
  at: Point;
  side?: [Point, Point];
}

/** Those in sight. Where vertices crowd, some wait for a closer look. */
export function handlesOf(territory: Territory, view: View): Handle[] {
  const handles: Handle[] = [];
  const taken = new Set<string>();
  for (const ring of ringsOf(territory)) {
    let last: Point | undefined;
    for (const side of sidesOf(ring)) {
      const [at] = side;
      const pixel = toPixel(view, at);
      const cell = String(pixel.map((length) => Math.round(length / HANDLE_SPACING)));
      const clear = !last || distance(last, at) * view.scale >= HANDLE_SPACING;
      if (clear && inSight(view, pixel) && !taken.has(cell)) {
        handles.push({ at: (last = at) });
        taken.add(cell);
      }
      if (distance(...side) * view.scale >= SPLITTABLE)
        handles.push({ at: onGrid(halfway(...side)), side });
    }
  }
  return handles;
}

export function handleAt(editor: Editor, { at, reach }: Aim): Handle | undefined {
  const { territory } = editor;
  const { tool, vertex } = editor.get();
  if (!territory || tool !== 'select') return undefined;
  const handles = [
    ...handlesOf(territory, editor.camera.get()),
    ...(vertex ? [{ at: vertex }] : []),
  ];
  return nearest<Handle>(handles, (handle) => handle.at, at, reach);
}

function snapped(map: MapFile, { at, reach, loose }: Aim, avoid?: Point) {
  const found = loose ? undefined : snap(map, at, reach, avoid);
  const [x, y] = onGrid(at);
  const within = (length: number, most: number) => Math.min(most, Math.max(0, length));
  const free: Point = [within(x, map.canvas_width), within(y, map.canvas_height)];
  return { at: found ?? free, snapped: found !== undefined };
}

/** Whether a tap here ends the outline: on its first point, or again on its last. */
function closes(editor: Editor, { at, reach }: Aim): boolean {
  const { sketch } = editor.get();
  const [first, last] = [sketch[0], sketch.at(-1)];
  if (!first || !last || sketch.length < 3) return false;
  return distance(first, at) <= reach || distance(last, at) <= reach / 2;
}

export function hover(editor: Editor, aim: Aim): void {
  const { map, tool, sketch } = editor.get();
  const place = tool === 'draw' ? snapped(map, aim) : { at: aim.at, snapped: false };
  const [first] = sketch;
  const atStart = first && sketch.length >= 3 && distance(first, aim.at) <= aim.reach;
  editor.cursor.set({ ...(atStart ? { at: first, snapped: true } : place), byKeys: false });
}

export function tap(editor: Editor, aim: Aim): void {
  const { map, tool, sketch, region } = editor.get();
  const target = territoryAt(map, aim.at, aim.reach);
  const id = target?.territory_id ?? null;
  switch (tool) {
    case 'select': {
      const handle = handleAt(editor, aim);
      if (!handle) return editor.select(id);
      const { at, side } = handle;
      if (side) editor.change((map) => splitSide(map, side, at) ?? map);
      return editor.update({ vertex: at });
    }
    case 'draw':
      if (closes(editor, aim)) return editor.finish();
      return editor.update({ sketch: [...sketch, snapped(map, aim).at] });
    case 'link': {
      const from = editor.territory;
      if (!from || !target || from === target) return editor.select(from ? null : id);
      const link = linkBetween(from, target);
      const linked = map.connections.some((other) => pairOf(other) === pairOf(link));
      const toggle = (map: MapFile) => setLink(map, link.from, link.to, linked ? null : link.type);
      return editor.change(toggle, undefined, { selected: null });
    }
    case 'region':
      if (id && target?.region_id !== region)
        editor.change((map) => changeTerritory(map, id, { region_id: region }));
  }
}

export interface Drag {
  move(aim: Aim): void;
  end(aim: Aim): void;
  cancel(): void;
}

/** Shows each position as it would be, and makes one step of the history at the end. */
function reshaping(editor: Editor, shape: (aim: Aim) => [MapFile | null, Point | null]): Drag {
  const { vertex: before } = editor.get();
  return {
    move(aim) {
      const [dragged, vertex] = shape(aim);
      if (dragged) editor.update({ dragged, vertex });
    },
    end: () => editor.change((map) => editor.get().dragged ?? map),
    cancel: () => editor.update({ dragged: null, vertex: before }),
  };
}

function sketching(editor: Editor, start: Aim): Drag {
  const { map, sketch: before } = editor.get();
  editor.update({ sketch: [...before, snapped(map, start).at] });
  return {
    move(aim) {
      const { sketch } = editor.get();
      const { at } = snapped(map, { ...aim, loose: true });
      const step = distance(sketch.at(-1) ?? at, at) * editor.camera.get().scale;
      if (step >= STROKE_STEP) editor.update({ sketch: [...sketch, at] });
    },
    end({ at, reach }) {
      const { sketch } = editor.get();
      const wentRound = sketch.length > 8 && distance(sketch[0] ?? at, at) <= 2.5 * reach;
      if (wentRound) editor.finish();
    },
    cancel: () => editor.update({ sketch: before }),
  };
}

/** Null where a drag has nothing to take hold of, and so pans. */
export function grab(editor: Editor, start: Aim): Drag | null {
  const { map, tool, selected } = editor.get();
  if (tool === 'draw') return sketching(editor, start);
  const handle = handleAt(editor, start);
  if (handle) {
    const split = (handle.side && splitSide(map, handle.side, handle.at)) || map;
    return reshaping(editor, (aim) => {
      const { at } = snapped(split, aim, handle.at);
      return [moveVertex(split, handle.at, at, (start.loose && selected) || undefined), at];
    });
  }
  const marker = editor.territory?.center_point;
  if (tool === 'select' && selected && marker && distance(marker, start.at) <= start.reach)
    return reshaping(editor, (aim) => {
      const center_point = snapped(map, { ...aim, loose: true }).at;
      return [changeTerritory(map, selected, { center_point }), null];
    });
  return null;
}
