import clsx from 'clsx';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../../ui';
import { type Chart, chartOf, territoryAt } from './chart';
import { listenForGestures } from './gestures';
import { ARROW_KEYS, Markers } from './Markers';
import { nameIn } from './names';
import { follow } from './overlay';
import { paletteOf } from './paint';
import { Pilot } from './Pilot';
import styles from './Stage.module.css';
import type { AtlasProps, Lens, Point } from './types';
import { useDark } from './useDark';

const ZOOM_STEP = 1.7;
const PAN_STEP = 60;
const ARRIVAL_MS = 1500;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

interface StageProps extends AtlasProps {
  kind: 'map' | 'globe';
  lens: new (host: HTMLElement, chart: Chart) => Lens;
}

/** All that the map and the globe share: gestures, keys, markers, names and the arrow. */
export function Stage({ kind, lens: LensKind, ...props }: StageProps) {
  const { map, looks, arrow, focus = [], home = [], byRegion = false, theme, onPick } = props;
  const { t, i18n } = useTranslation('eras');
  const dark = useDark();
  const id = useId();
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const pilot = useRef<Pilot>(null);
  const chart = chartOf(map);

  const place = useEffectEvent((lens: Lens, moving: boolean) => {
    if (overlay.current) follow(overlay.current, chart, lens, props, moving);
  });
  const tap = useEffectEvent((point: Point | null) =>
    onPick?.(point && territoryAt(chart.shapes, point)),
  );
  const paint = useEffectEvent(() => pilot.current?.lens.paint({ looks, byRegion, dark, theme }));
  const flightToFocus = useEffectEvent(() => pilot.current?.lens.reveal(focus) ?? null);
  const flightHome = useEffectEvent((lens: Lens) => lens.reveal(focus.length > 0 ? focus : home));

  useLayoutEffect(() => {
    const root = surface.current;
    if (!root) return;
    const lens = new LensKind(root.firstElementChild as HTMLElement, chart);
    const own = (pilot.current = new Pilot(lens, (moving) => place(lens, moving)));
    lens.resize(root.clientWidth, root.clientHeight);
    flightHome(lens)?.(1);
    place(lens, false);
    own.fly(lens.arrive?.(), ARRIVAL_MS);
    let width = root.clientWidth;
    const sizes = new ResizeObserver(() => {
      lens.resize(root.clientWidth, root.clientHeight);
      // A phone that is turned upright would lose sight of the action.
      if (root.clientWidth < width) flightHome(lens)?.(1);
      width = root.clientWidth;
      own.redraw();
    });
    sizes.observe(root);
    const stopListening = listenForGestures(root, {
      pan: (dx, dy) => own.pan(dx, dy),
      zoom: (factor, at) => own.zoom(factor, at),
      tap: (at) => tap(lens.unproject(at)),
      doubleTap: (at) => own.glide(ZOOM_STEP, at),
    });
    return () => {
      stopListening();
      sizes.disconnect();
      own.dispose();
    };
  }, [LensKind, chart]);

  // The land is painted again only when its colours change, not when a count does.
  const colours = looks
    .map(({ owner, fogged, emphasis }) =>
      [owner, fogged, emphasis === 'option' || emphasis === 'target' ? '' : emphasis].join(),
    )
    .join();
  useEffect(() => paint(), [LensKind, chart, colours, byRegion, dark, theme]);
  const focused = focus.join();
  useEffect(() => pilot.current?.fly(flightToFocus()), [focused]);
  useEffect(() => pilot.current?.redraw());

  const zoom = (factor: number) => {
    const { clientWidth = 0, clientHeight = 0 } = surface.current ?? {};
    pilot.current?.glide(factor, [clientWidth / 2, clientHeight / 2]);
  };
  const showAll = () => pilot.current?.fly(pilot.current.lens.showAll());
  const steer = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [direction, factor] = [ARROW_KEYS[event.key], ZOOM_KEYS[event.key]];
    if (direction) pilot.current?.pan(-direction[0] * PAN_STEP, -direction[1] * PAN_STEP);
    else if (factor) zoom(factor);
    else if (event.key === '0') showAll();
    else return;
    event.preventDefault();
  };

  return (
    <div
      role="group"
      aria-label={t(`atlas.${kind}`, { name: nameIn(i18n.language, map) })}
      aria-describedby={`${id}help`}
      className={clsx(styles.stage, styles[kind])}
      style={{ backgroundColor: kind === 'map' ? paletteOf(dark, theme).ocean : undefined }}
      data-atlas={kind}
      onKeyDown={steer}
    >
      <p id={`${id}help`} hidden>
        {t('atlas.keys')}
      </p>
      <div ref={surface} className={styles.surface}>
        <div className={styles.picture} />
        <div ref={overlay} className={styles.overlay}>
          <svg aria-hidden className={styles.lines} data-tone={arrow?.tone}>
            <marker
              id={`${id}head`}
              viewBox="-6 -7 14 14"
              markerWidth="4.6"
              markerHeight="4.6"
              orient="auto"
            >
              <path className={styles.head} d="M-4-5.5L6.5 0L-4 5.5L-2 0Z" />
            </marker>
            <path data-part="orbits" className={styles.orbits} />
            <path data-part="arrow" className={styles.casing} />
            <path data-part="arrow" className={styles.arrow} markerEnd={`url(#${id}head)`} />
          </svg>
          <div aria-hidden className={styles.tags} data-by-region={byRegion || undefined}>
            {map.regions.map((region) => (
              <span key={region.region_id} data-part="caption" className={styles.caption}>
                {nameIn(i18n.language, region)} <b>+{region.bonus}</b>
              </span>
            ))}
            {map.territories.map((territory) => (
              <span key={territory.territory_id} data-part="name" className={styles.name}>
                {nameIn(i18n.language, territory)}
              </span>
            ))}
          </div>
          <Markers
            {...{ map, looks, onPick }}
            onReach={(territory) => {
              pilot.current?.redraw();
              pilot.current?.fly(pilot.current.lens.reveal([territory]));
            }}
          />
        </div>
      </div>
      <div className={styles.zoom}>
        <IconButton
          size="small"
          icon={Plus}
          label={t('atlas.zoomIn')}
          onClick={() => zoom(ZOOM_STEP)}
        />
        <IconButton
          size="small"
          icon={Minus}
          label={t('atlas.zoomOut')}
          onClick={() => zoom(1 / ZOOM_STEP)}
        />
        <IconButton size="small" icon={Maximize} label={t('atlas.showAll')} onClick={showAll} />
      </div>
    </div>
  );
}
