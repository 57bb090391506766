import { useQuery } from '@tanstack/react-query';
import { Earth, Map as MapGlyph } from 'lucide-react';
import { lazy, Suspense, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { assetQuery } from '../../api/assets';
import { Loaded } from '../../app/Loaded';
import { FlatMap } from '../../games/eras/atlas/FlatMap';
import { nameIn } from '../../games/eras/atlas/names';
import type { TerritoryLook } from '../../games/eras/atlas/types';
import { hasWebGl } from '../../games/eras/atlas/webgl';
import type { MapFile } from '../../games/eras/types.gen';
import { IconButton, Loading, toast } from '../../ui';
import styles from './Maps.module.css';

const Globe = lazy(() =>
  import('../../games/eras/atlas/globe/Globe').catch(() => ({ default: FlatMap })),
);

/** A map as the board draws it, by region. Choosing a territory shows where it leads. */
export function Preview({ map: file, globe: first = false }: { map: MapFile; globe?: boolean }) {
  const { t, i18n } = useTranslation(['eras', 'maps']);
  const [globe, setGlobe] = useState(() => first && hasWebGl());
  const [chosen, setChosen] = useState<number | null>(null);
  // A draft may have regions with nowhere to stand.
  const map = useMemo(() => {
    const inUse = new Set(file.territories.map(({ region_id }) => region_id));
    return { ...file, regions: file.regions.filter(({ region_id }) => inUse.has(region_id)) };
  }, [file]);
  const id = map.territories[chosen ?? -1]?.territory_id;
  const linked = map.connections.flatMap(({ from, to }) =>
    from === id ? to : to === id ? from : [],
  );
  const looks = map.territories.map((territory): TerritoryLook => {
    const { territory_id: own, region_id } = territory;
    return {
      owner: null,
      text: String(map.regions.findIndex((region) => region.region_id === region_id) + 1),
      label: nameIn(i18n.language, territory),
      emphasis: own === id ? 'selected' : linked.includes(own) ? 'target' : undefined,
    };
  });
  const View = globe ? Globe : FlatMap;
  return (
    <div className={styles.preview}>
      <Suspense fallback={<Loading />}>
        <View map={map} looks={looks} byRegion onPick={setChosen} />
      </Suspense>
      <IconButton
        size="small"
        variant="secondary"
        className={styles.lens}
        icon={globe ? MapGlyph : Earth}
        label={t(globe ? 'atlas.showMap' : 'atlas.showGlobe')}
        onClick={() => (globe || hasWebGl() ? setGlobe(!globe) : toast(t('atlas.noWebGl')))}
      />
    </div>
  );
}

export const editionQuery = (edition: string) => assetQuery<MapFile>('eras', `map-${edition}`);

export function EditionPreview({ edition }: { edition: string }) {
  return <Loaded query={useQuery(editionQuery(edition))}>{(map) => <Preview map={map} />}</Loaded>;
}
