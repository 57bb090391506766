/** The keyboard. Each function says whether the key was one of its own. */
import { ARROW_KEYS } from '../../../games/eras/atlas/Markers';
import type { Editor, Tool } from './Editor';
import { halfway, onGrid, type Point, ringsOf, same, sidesOf } from './rings';
import { moveVertex, splitSide } from './shapes';
import { tap } from './tools';

export const ZOOM_STEP = 1.6;
export const TOOL_KEYS: Record<Tool, string> = { select: 'v', draw: 'd', link: 'l', region: 'r' };
/** In pixels. */
const [STEP, FINE_STEP, REACH] = [20, 2, 10];

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Keys that work anywhere in the editor, though in a field only undo and redo do. */
export function shortcut(editor: Editor, event: Key, typing: boolean): boolean {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) editor.redo();
    else if (key === 'z') editor.undo();
    return key === 'y' || key === 'z';
  }
  if (typing || event.altKey) return false;
  const tool = (Object.keys(TOOL_KEYS) as Tool[]).find((tool) => TOOL_KEYS[tool] === key);
  if (tool) editor.use(tool);
  else if (key === 'escape') editor.escape();
  else if (key === '+' || key === '=') editor.camera.zoom(ZOOM_STEP);
  else if (key === '-') editor.camera.zoom(1 / ZOOM_STEP);
  else if (key === '0') editor.camera.showAll();
  else return false;
  return true;
}

function putCursor(editor: Editor, at: Point): void {
  editor.cursor.set({ at, snapped: false, byKeys: true });
  editor.camera.follow(at);
}

function cursorOf(editor: Editor): Point {
  const { x, y } = editor.camera.get();
  return editor.cursor.get()?.at ?? [x, y];
}

/** Moves the selected vertex, or else the cursor. */
function nudge(editor: Editor, [dx, dy]: readonly [number, number], pixels: number): void {
  const { map, vertex } = editor.get();
  const step = Math.max(0.1, pixels / editor.camera.get().scale);
  const [x, y] = vertex ?? cursorOf(editor);
  const to = onGrid([
    Math.min(map.canvas_width, Math.max(0, x + dx * step)),
    Math.min(map.canvas_height, Math.max(0, y + dy * step)),
  ]);
  const moved = vertex && moveVertex(map, vertex, to);
  if (moved) editor.change(() => moved, 'nudge', { vertex: to });
  putCursor(editor, to);
}

const around = <Item>(items: Item[], at: number, step: number) =>
  items.at(at < 0 ? Math.min(0, step) : (at + step) % items.length);

function stepTerritory(editor: Editor, step: number): void {
  const { map, tool } = editor.get();
  const at = map.territories.findIndex(({ center_point }) => same(center_point, cursorOf(editor)));
  const next = around(map.territories, at, step);
  if (!next) return;
  if (tool === 'select') editor.select(next.territory_id);
  putCursor(editor, next.center_point);
}

function stepVertex(editor: Editor, step: number): void {
  const { vertex, tool } = editor.get();
  if (!editor.territory || tool !== 'select') return;
  const distinct = new Map(
    ringsOf(editor.territory).flatMap((ring) => ring.map((it) => [String(it), it] as const)),
  );
  const next = around([...distinct.values()], [...distinct.keys()].indexOf(String(vertex)), step);
  if (!next) return;
  editor.update({ vertex: next });
  putCursor(editor, next);
}

function insertVertex(editor: Editor): void {
  const { vertex } = editor.get();
  if (!editor.territory || !vertex) return;
  const side = ringsOf(editor.territory)
    .flatMap(sidesOf)
    .find(([from]) => same(from, vertex));
  if (!side) return;
  const at = onGrid(halfway(...side));
  editor.change((map) => splitSide(map, side, at) ?? map, undefined, { vertex: at });
  putCursor(editor, at);
}

/** Keys that work while the canvas has the focus. */
export function canvasKey(editor: Editor, event: Key): boolean {
  if (event.ctrlKey || event.metaKey) return false;
  const { key } = event;
  const direction = ARROW_KEYS[key];
  if (direction) nudge(editor, direction, event.shiftKey ? FINE_STEP : STEP);
  else if (key === ',' || key === '.') stepTerritory(editor, key === '.' ? 1 : -1);
  else if (key === '[' || key === ']') stepVertex(editor, key === ']' ? 1 : -1);
  else if (key === 'i' || key === 'Insert') insertVertex(editor);
  else if (key === 'Delete' || key === 'Backspace') editor.remove();
  else if (key !== 'Enter') return false;
  else if (editor.get().vertex) editor.update({ vertex: null });
  else if (editor.get().sketch.length >= 3 && !editor.cursor.get()?.byKeys) editor.finish();
  else {
    const at = cursorOf(editor);
    tap(editor, { at, reach: REACH / editor.camera.get().scale, loose: event.altKey });
    putCursor(editor, at);
  }
  return true;
}
