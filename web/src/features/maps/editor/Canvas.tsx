import { memo, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { bow, stretches } from '../../../games/eras/atlas/geometry';
import type { Connection } from '../../../games/eras/types.gen';
import { paletteColour, regionColour } from '../colours';
import styles from './Canvas.module.css';
import { type EditorProps, useStore } from './Editor';
import { findTerritory } from './edits';
import { canvasKey } from './keys';
import { CursorMarks, Handles, Labels } from './Overlay';
import { listenToPointers } from './pointers';
import type { Findings } from './problems';
import { byShape, type MapFile, pathOf, type Ring, ringsOf, type Territory } from './rings';

const outlineOf = byShape((territory) => pathOf(ringsOf(territory)));
const sheetOf = (width: number, height: number) => `M0 0H${width}V${height}H0Z`;

interface CanvasProps extends EditorProps {
  findings: Findings;
  /** A double click or F2 on a territory. */
  onRename(): void;
}

export function Canvas({ editor, findings, onRename }: CanvasProps) {
  const { t } = useTranslation('maps');
  const state = useStore(editor);
  const view = useStore(editor.camera);
  const surface = useRef<HTMLDivElement>(null);
  const id = useId();
  const { tool, selected, vertex } = state;
  const map = state.dragged ?? state.map;
  const territory = findTerritory(map, selected);

  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const sizes = new ResizeObserver(() =>
      editor.camera.resize(element.clientWidth, element.clientHeight),
    );
    sizes.observe(element);
    const stopListening = listenToPointers(element, editor);
    return () => {
      stopListening();
      sizes.disconnect();
    };
  }, [editor]);

  const sheet = sheetOf(map.canvas_width, map.canvas_height);
  const shift = [view.width / 2 - view.x * view.scale, view.height / 2 - view.y * view.scale];
  return (
    <div
      ref={surface}
      role="application"
      tabIndex={0}
      aria-label={t('editor.canvas')}
      aria-describedby={`${id}keys`}
      className={styles.surface}
      data-tool={tool}
      onKeyDown={(event) => {
        if (event.key === 'F2' && territory) onRename();
        else if (canvasKey(editor, event)) event.preventDefault();
      }}
      onDoubleClick={() =>
        tool === 'select' && (vertex ? editor.remove() : territory && onRename())
      }
    >
      <p id={`${id}keys`} hidden>
        {t('editor.keys')}
      </p>
      <svg aria-hidden>
        <pattern
          id={`${id}hatch`}
          width="9"
          height="9"
          patternUnits="userSpaceOnUse"
          patternTransform={`rotate(45) scale(${1 / view.scale})`}
        >
          <path d="M1 0V9" className={styles.hatch} />
        </pattern>
        <g className={styles.sheet} transform={`translate(${shift.join()}) scale(${view.scale})`}>
          <Ground width={map.canvas_width} height={map.canvas_height} backdrop={map.backdrop} />
          <Lands map={map} findings={findings} hatch={`url(#${id}hatch)`} />
          <path d={`M-9000-9000H15000V15000H-9000Z${sheet}`} className={styles.desk} />
          <path d={sheet} className={styles.edge} />
          {territory && (
            <>
              <path d={outlineOf(territory)} className={styles.casing} />
              <path d={outlineOf(territory)} className={styles.selected} />
            </>
          )}
          <Links
            map={map}
            suggestions={findings.suggestions}
            around={tool === 'link' ? undefined : selected}
          />
        </g>
        <Labels {...{ map, view, selected, findings }} />
        {territory && tool === 'select' && <Handles {...{ territory, view, vertex }} />}
        <CursorMarks editor={editor} />
      </svg>
    </div>
  );
}

const GRID = 100;

const Ground = memo(function Ground(props: { width: number; height: number; backdrop?: Ring[] }) {
  const { width, height, backdrop = [] } = props;
  const lines = (length: number, line: (at: number) => string) =>
    Array.from({ length: Math.ceil(length / GRID) }, (_, at) => line(at * GRID)).join('');
  return (
    <>
      <path d={sheetOf(width, height)} style={{ fill: paletteColour('ocean') }} />
      <path
        d={lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`)}
        style={{ stroke: paletteColour('grid') }}
      />
      <g style={{ fill: paletteColour('parchment'), stroke: paletteColour('coast') }}>
        {backdrop.map((ring, at) => (
          <path key={at} d={pathOf([ring])} />
        ))}
      </g>
    </>
  );
});

const Lands = memo(function Lands(props: { map: MapFile; findings: Findings; hatch: string }) {
  const { map, findings, hatch } = props;
  const regions = new Map(map.regions.map(({ region_id }, at) => [region_id, at]));
  const blocking = findings.problems.filter(({ blocks }) => blocks);
  const faulty = new Set(blocking.flatMap((it) => it.territories).map((it) => it.territory_id));
  const land = (territory: Territory) => (
    <path
      key={territory.territory_id}
      d={outlineOf(territory)}
      fillOpacity={territory.sea ? 0.45 : undefined}
      style={{ fill: regionColour(regions.get(territory.region_id) ?? 0) }}
    />
  );
  const hatched = map.territories.filter(({ territory_id }) => faulty.has(territory_id));
  return (
    <g className={styles.lands} style={{ stroke: paletteColour('border') }}>
      {map.territories.filter(({ sea }) => sea).map(land)}
      {map.territories.filter(({ sea }) => !sea).map(land)}
      <path d={pathOf(map.lakes ?? [])} style={{ fill: paletteColour('ocean') }} />
      <path d={hatched.map(outlineOf).join('')} fill={hatch} stroke="none" />
    </g>
  );
});

interface LinksProps {
  map: MapFile;
  suggestions: Connection[];
  /** Only this territory's land links are drawn, or with null none: the borders show them. */
  around?: string | null;
}

const Links = memo(function Links({ map, suggestions, around }: LinksProps) {
  const centres = new Map(map.territories.map((it) => [it.territory_id, it.center_point]));
  const { minLng = -180, maxLng = 180 } = map.projection_bounds ?? {};
  const wrap = maxLng - minLng >= 359 ? map.canvas_width : null;
  const trace = (links: Connection[]) =>
    links
      .flatMap(({ from, to, type }) => {
        const [a, b] = [centres.get(from), centres.get(to)];
        if (!a || !b) return [];
        if (type === 'land') return `M${a.join()}L${b.join()}`;
        return stretches(a, b, wrap).map(
          ([a, b]) => `M${a.join()}Q${bow(a, b).join()} ${b.join()}`,
        );
      })
      .join('');
  const shown = map.connections.filter(
    ({ from, to, type }) =>
      type !== 'land' || around === undefined || around === from || around === to,
  );
  return (
    <g className={styles.links}>
      <path d={trace(suggestions)} data-kind="suggested" />
      {(['land', 'sea', 'orbit'] as const).map((kind) => (
        <path key={kind} d={trace(shown.filter(({ type }) => type === kind))} data-kind={kind} />
      ))}
    </g>
  );
});
