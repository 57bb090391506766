/** Moves markers, names and lines to where a lens shows their places. It runs at every frame of a drag, so it bypasses React. */
import type { Chart, Shape } from './chart';
import { bow, boxAround, clamp, distance, mix, stretches } from './geometry';
import { placeTags, spread, type Tag, thinOut } from './layout';
import type { AtlasProps, Lens, Point } from './types';

const SMALLEST_MARKER = 24;
const LARGEST_MARKER = 36;
/** Below this zoom, names would hide the land they name. */
const NAMES_FROM = 0.42;
/** With more territories than this, pushing markers apart would take them far from their land. */
const ALL_MARKERS_UP_TO = 64;

/** Pixels that each ring adds to a marker's width. */
const RINGS = { dimmed: 0, option: 4, target: 10, selected: 12, aimed: 12 };

/** Where a region's name may stand, in pixels from its spot. */
const CAPTION_SHIFTS = [0, 10, -10].map((dy): Point => [0, dy]);
/** A name that must be shown goes further before it covers a marker. */
const FAR_CAPTION_SHIFTS = [24, 44, 64].flatMap((far): Point[] => [
  [-far, 0],
  [far, 0],
  [0, far / 2 + 8],
  [0, -far / 2 - 8],
  [-far, far / 2],
  [far, -far / 2],
]);

const sizes = new WeakMap<Element, { text: string | null; width: number; height: number }>();

/** Measuring forces a layout, so each text is measured once. */
function sizeOf(element: HTMLElement) {
  const known = sizes.get(element);
  if (known?.text === element.textContent) return known;
  const { textContent: text, offsetWidth: width, offsetHeight: height } = element;
  sizes.set(element, { text, width, height });
  return { width, height };
}

function put(element: HTMLElement | undefined, at: Point | null | undefined): void {
  element?.toggleAttribute('data-away', !at);
  // Between whole pixels, text blurs.
  const snap = (length: number) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  if (element && at) element.style.translate = at.map(snap).join(' ');
}

function curve([from, to]: [Point, Point], trim = 0): string {
  // A short arrow arches, to clear the markers at its ends.
  const control = bow(from, to, Math.max(0.16, (trim * 3.2) / distance(from, to) - 0.7));
  const inward = (end: Point, by: number) => {
    const share = Math.min(0.9, by / distance(end, control));
    return `${mix(end[0], control[0], share)} ${mix(end[1], control[1], share)}`;
  };
  return `M${inward(from, trim * 0.6)}Q${control.join(' ')} ${inward(to, trim)}`;
}

/** The markers that matter now, and those of the largest territories. The rest wait for a closer look. */
function roomiest(
  chart: Chart,
  centres: (Point | null)[],
  matters: (territory: number) => boolean,
  size: number,
) {
  const order = chart.shapes
    .map(({ box }, at) => ({ at, area: (box.right - box.left) * (box.bottom - box.top) }))
    .sort((a, b) => Number(matters(b.at)) - Number(matters(a.at)) || b.area - a.area)
    .map(({ at }) => at);
  const thinned = thinOut(centres, order, size);
  return centres.map((centre, at) => (matters(at) ? centre : (thinned[at] ?? null)));
}

const arranged = new WeakMap<Element, { props: AtlasProps; scale: number; origin: Point }>();

/** While a flat map only slides, all that is on it slides as one, and nothing is placed anew. */
export function follow(
  root: HTMLElement,
  chart: Chart,
  lens: Lens,
  props: AtlasProps,
  moving: boolean,
): void {
  const last = arranged.get(root);
  const origin = lens.hasEdges ? lens.project([0, 0], false) : null;
  if (moving && origin && last?.props === props && last.scale === lens.scale)
    return put(root, [origin[0] - last.origin[0], origin[1] - last.origin[1]]);
  put(root, [0, 0]);
  root.toggleAttribute('data-shifting', moving || !origin);
  arrange(root, chart, lens, props);
  if (origin) arranged.set(root, { props, scale: lens.scale, origin });
}

function arrange(
  root: HTMLElement,
  chart: Chart,
  lens: Lens,
  { looks, arrow, byRegion }: AtlasProps,
): void {
  const parts = (part: string) => [...root.querySelectorAll<HTMLElement>(`[data-part=${part}]`)];
  const [names, captions] = [parts('name'), parts('caption')];
  const size = 2 * Math.round(clamp(17 + lens.scale * 15, SMALLEST_MARKER, LARGEST_MARKER) / 2);
  const centres = chart.shapes.map(({ centre, onMoon }) => lens.project(centre, onMoon));
  const focused = parts('marker').findIndex((marker) => marker === document.activeElement);
  const matters = (territory: number) =>
    territory === focused ||
    ['selected', 'aimed', 'target'].includes(looks[territory]?.emphasis ?? '');
  const places = spread(
    centres.length > ALL_MARKERS_UP_TO ? roomiest(chart, centres, matters, size) : centres,
    size + 2,
  );

  const roomOf = (territory: number) => size + RINGS[looks[territory]?.emphasis ?? 'dimmed'];

  const captionTags = captions.map((caption, region): Tag => {
    const spot = chart.captions[region];
    const at = spot && lens.project(spot.at, spot.onMoon);
    const shifts = byRegion ? [...CAPTION_SHIFTS, ...FAR_CAPTION_SHIFTS] : CAPTION_SHIFTS;
    const steps = at ? shifts.map(([dx, dy]): Point => [at[0] + dx, at[1] + dy]) : [];
    return { ...sizeOf(caption), places: steps, needed: byRegion };
  });
  const nameTags = names.map((name, territory): Tag => {
    const at = places[territory];
    const needed = ['selected', 'aimed'].includes(looks[territory]?.emphasis ?? '');
    const { width, height } = sizeOf(name);
    if (!at || (!needed && lens.scale < NAMES_FROM)) return { width, height, places: [] };
    const [x, y] = at;
    const room = roomOf(territory);
    const [down, across] = [(room + height) / 2, (room + width) / 2 + 1];
    const around: Point[] = [
      [x, y + down],
      [x, y - down],
      [x + across, y],
      [x - across, y],
    ];
    // A name that stood nearer another marker would seem to be that one's.
    const own = (place: Point) =>
      places.every((other) => !other || distance(place, other) >= distance(place, at));
    return { width, height, needed, places: needed ? around : around.filter(own) };
  });
  const markers = places.flatMap((at, territory) =>
    at ? boxAround(at, roomOf(territory) - 2, roomOf(territory) - 2) : [],
  );
  const standards = places.flatMap((at, territory) =>
    at && looks[territory]?.standard ? boxAround([at[0], at[1] - size], size * 0.9, size) : [],
  );
  const tags = [...captions, ...names];
  placeTags([...captionTags, ...nameTags], [...markers, ...standards]).forEach((at, index) =>
    put(tags[index], at),
  );
  parts('marker').forEach((marker, territory) => {
    const at = places[territory];
    put(marker, at);
    const near = (other: Point | null) =>
      at && other && other !== at && distance(at, other) < size * 1.4;
    marker.toggleAttribute('data-crowded', places.some(near));
  });
  root.style.setProperty('--marker', `${size}px`);

  const wrap = lens.hasEdges && chart.wrap ? chart.wrap * lens.scale : null;
  const between = (from: Shape | undefined, to: Shape | undefined) => {
    const [start, end] = [from, to].map((shape) => shape && places[chart.shapes.indexOf(shape)]);
    return start && end ? stretches(start, end, wrap) : [];
  };
  const trace = (part: string, lines: [Point, Point][], trim: number) => {
    const path = lines.map((line) => curve(line, trim)).join('');
    parts(part).forEach((element) => element.setAttribute('d', path));
  };
  const orbits = chart.links.filter(({ kind }) => kind === 'orbit');
  trace(
    'orbits',
    orbits.flatMap(({ from, to }) => between(from, to)),
    0,
  );
  trace(
    'arrow',
    arrow ? between(chart.shapes[arrow.from], chart.shapes[arrow.to]) : [],
    size * 0.85,
  );
}
