/** What is drawn over the map at a fixed size, in pixels of the stage. */
import { useTranslation } from 'react-i18next';
import { boxAround, type Box, overlaps } from '../../../games/eras/atlas/geometry';
import { nameIn } from '../../../games/eras/atlas/names';
import { inSight, toPixel, type View } from './Camera';
import styles from './Canvas.module.css';
import { type EditorProps, useStore } from './Editor';
import type { Findings } from './problems';
import { extentOf, type MapFile, type Point, type Territory } from './rings';
import { handlesOf } from './tools';

/** A territory narrower than this on the screen has only a dot. */
const ROOM_FOR_A_MARKER = 26;

interface LabelsProps {
  map: MapFile;
  view: View;
  selected: string | null;
  findings: Findings;
}

/** Each marker bears its region's number, or a sign if a problem concerns it. */
export function Labels({ map, view, selected, findings }: LabelsProps) {
  const { language } = useTranslation().i18n;
  const regions = new Map(map.regions.map(({ region_id }, at) => [region_id, at + 1]));
  const troubles = new Map(
    findings.problems
      .toReversed()
      .flatMap(({ territories, blocks }) =>
        territories.map((it) => [it.territory_id, blocks ? 'fault' : 'advice'] as const),
      ),
  );
  const isSelected = ({ territory_id }: Territory) => territory_id === selected;
  const written: Box[] = [];

  return map.territories
    .toSorted((a, b) => Number(isSelected(b)) - Number(isSelected(a)))
    .map((territory) => {
      const at = toPixel(view, territory.center_point);
      if (!inSight(view, at, -60)) return null;
      const { left, right, top, bottom } = extentOf(territory);
      const trouble = troubles.get(territory.territory_id);
      const roomy =
        isSelected(territory) ||
        Math.max(right - left, bottom - top) * view.scale >= ROOM_FOR_A_MARKER;
      const name = nameIn(language, territory);
      const width = [...name].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 12 : 6.4), 0);
      const box = boxAround([at[0], at[1] + 8], Math.max(width, 20), 32);
      const named = roomy && !written.some((other) => overlaps(other, box));
      if (named) written.push(box);
      return (
        <g
          key={territory.territory_id}
          className={styles.label}
          transform={`translate(${at.join()})`}
          data-territory={territory.territory_id}
          data-trouble={trouble}
        >
          <circle r={roomy ? 8 : 2.5} />
          {roomy && <text>{regions.get(territory.region_id)}</text>}
          {roomy && trouble && (
            <g className={styles.sign} transform="translate(10 -9)">
              {trouble === 'fault' ? <path d="M0-8L8 6H-8Z" /> : <circle r="6" />}
              <text y={trouble === 'fault' ? 1.5 : 0}>{trouble === 'fault' ? '!' : '?'}</text>
            </g>
          )}
          {named && (
            <text y="18" className={styles.name}>
              {name}
            </text>
          )}
        </g>
      );
    })
    .reverse();
}

const square = ([x, y]: Point, half: number) =>
  `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}Z`;

const disc = ([x, y]: Point, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export function Handles(props: { territory: Territory; view: View; vertex: Point | null }) {
  const { territory, view, vertex } = props;
  const handles = handlesOf(territory, view);
  const pixels = (middles: boolean) =>
    handles.filter(({ side }) => Boolean(side) === middles).map(({ at }) => toPixel(view, at));
  return (
    <>
      <path
        d={pixels(true)
          .map((at) => disc(at, 3.5))
          .join('')}
        className={styles.middle}
      />
      <path
        d={pixels(false)
          .map((at) => square(at, 3.5))
          .join('')}
        className={styles.handle}
      />
      {vertex && <path d={square(toPixel(view, vertex), 6)} className={styles.vertex} />}
    </>
  );
}

/** The outline being drawn, the link being made, and the cursor. */
export function CursorMarks({ editor }: EditorProps) {
  const { sketch, tool } = useStore(editor);
  const cursor = useStore(editor.cursor);
  const view = useStore(editor.camera);
  const at = cursor && toPixel(view, cursor.at);
  const points = sketch.map((point) => toPixel(view, point));
  const from = tool === 'link' && editor.territory?.center_point;
  const [first] = points;
  return (
    <>
      {first && (
        <>
          <path d={`M${[...points, ...(at ? [at] : [])].join(' ')}`} className={styles.sketch} />
          {points.length < 40 && (
            <path d={points.map((it) => square(it, 3)).join('')} className={styles.handle} />
          )}
          <path d={disc(first, 6)} className={styles.vertex} />
        </>
      )}
      {from && at && (
        <path d={`M${toPixel(view, from).join()} ${at.join()}`} className={styles.sketch} />
      )}
      {at && cursor.snapped && <path d={disc(at, 8)} className={styles.snap} />}
      {at && cursor.byKeys && (
        <g transform={`translate(${at.join()})`}>
          <path d="M-16 0h11m10 0h11M0-16v11m0 10v11" className={styles.casing} />
          <path d="M-16 0h11m10 0h11M0-16v11m0 10v11" className={styles.selected} />
        </g>
      )}
    </>
  );
}
