import clsx from 'clsx';
import { Earth, Map as MapGlyph, Shapes } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { IconButton, Loading, toast } from '../../../ui';
import { recall, remember } from '../../../ui/storage';
import { useOwnLooks } from '../../ownLooks';
import { FlatMap } from '../atlas/FlatMap';
import type { AtlasProps } from '../atlas/types';
import { hasWebGl } from '../atlas/webgl';
import { DiceTray } from './DiceTray';
import { EventNotice } from './EventNotice';
import { Goal } from './Goal';
import { arrowOf, looksOf, sceneOf } from './looks';
import styles from './MapPane.module.css';
import { type Table, useTable } from './table';

/** If the globe cannot be fetched, the game goes on on the map. */
const Globe = lazy(() => import('../atlas/globe/Globe').catch(() => ({ default: FlatMap })));

/** What the camera keeps in sight: my selection, else the others' moves, else my largest army. */
function focusOf(table: Table): number[] {
  const { view, events, selection, myTurn } = table;
  const chosen = [selection.selected, selection.aimed].filter((territory) => territory !== null);
  if (chosen.length > 0) return chosen;
  if (!myTurn && events.length > 0) return events.map(sceneOf).find((at) => at.length > 0) ?? [];
  return myTurn && view.phase !== 'draft' ? [] : largestArmyOf(table);
}

function largestArmyOf({ view, seat }: Table): number[] {
  const armies = view.territories.map(({ owner, units }) => (owner === seat && units) || 0);
  return seat === null ? [] : [armies.indexOf(Math.max(...armies))];
}

export function MapPane({ className }: { className?: string }) {
  const table = useTable();
  const { t, map } = table.words;
  const [globe, setGlobe] = useState(() => recall('eras', { globe: false }).globe && hasWebGl());
  const [byRegion, setByRegion] = useState(false);
  const atlas: AtlasProps = {
    map,
    byRegion,
    theme: useOwnLooks().map,
    looks: looksOf(table),
    arrow: arrowOf(table),
    focus: focusOf(table),
    home: largestArmyOf(table),
    onPick: table.pick,
  };

  const switchView = () => {
    if (!globe && !hasWebGl()) return toast(t('atlas.noWebGl'));
    setGlobe(!globe);
    remember('eras', { globe: !globe });
  };

  return (
    <div className={clsx(styles.column, className)}>
      <Goal />
      <div className={styles.pane}>
        <div className={styles.views}>
          <IconButton
            size="small"
            icon={globe ? MapGlyph : Earth}
            label={t(globe ? 'atlas.showMap' : 'atlas.showGlobe')}
            onClick={switchView}
          />
          <IconButton
            size="small"
            icon={Shapes}
            label={t('atlas.byRegion')}
            aria-pressed={byRegion}
            onClick={() => setByRegion(!byRegion)}
          />
        </div>
        <Suspense fallback={<Loading />}>
          {globe ? <Globe {...atlas} /> : <FlatMap {...atlas} />}
        </Suspense>
        <DiceTray />
        <EventNotice />
      </div>
    </div>
  );
}
