/** The maps and the eras' content, which the server keeps apart from views so that those stay small. */
import { useSuspenseQueries, useSuspenseQuery } from '@tanstack/react-query';
import { assetQuery } from '../../api/assets';
import { queryClient } from '../../api/client';
import type { Atlas, Era, MapFile, Settings, View } from './types.gen';

type Setting = Pick<Settings, 'map' | 'era'>;

export interface Content {
  map: MapFile;
  era: Era;
}

const mapQuery = (id: string) => assetQuery<MapFile>('eras', `map-${id}`);
const eraQuery = (id: string) => assetQuery<Era>('eras', `era-${id}`);

export const assetsOf = ({ settings }: View) => [`map-${settings.map}`, `era-${settings.era}`];

export function useAtlas(): Atlas {
  return useSuspenseQuery(assetQuery<Atlas>('eras', 'maps')).data;
}

export function useContent(setting: Setting): Content {
  const [map, era] = useSuspenseQueries({
    queries: [mapQuery(setting.map), eraQuery(setting.era)],
  });
  return { map: map.data, era: era.data };
}

/** For code outside a component. The shell has fetched `assetsOf` any view that it hands over. */
export function loadedContent(setting: Setting): Content | null {
  const map = queryClient.getQueryData(mapQuery(setting.map).queryKey);
  const era = queryClient.getQueryData(eraQuery(setting.era).queryKey);
  return map && era ? { map, era } : null;
}
