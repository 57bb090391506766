import { useSuspenseQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { assetQuery } from '../../../api/assets';
import { FlatMap } from '../../../games/eras/atlas/FlatMap';
import { nameIn } from '../../../games/eras/atlas/names';
import type { MapFile } from '../../../games/eras/atlas/types';
import type { Looks } from '../../../ui/looks';

const SEATS = 3;

/** A real map, which can be moved and zoomed. The first seat is mine, among plain neighbours. */
export default function LiveMap({ looks }: { looks: Looks }) {
  const { i18n } = useTranslation();
  const map = useSuspenseQuery(assetQuery<MapFile>('eras', 'map-risorgimento')).data;
  // The standard goes well down the map, where it has room.
  const downwards = map.territories.toSorted((a, b) => a.center_point[1] - b.center_point[1]);
  const middle = downwards[Math.floor((downwards.length * 2) / 3)];
  const largest = map.territories.findIndex((territory) => territory === middle);
  const ownerOf = (at: number) => Math.abs(at - largest) % SEATS;
  const lands = map.territories.map((territory, at) => ({
    owner: ownerOf(at),
    text: String(at === largest ? 12 : 1 + ((at * 5) % 7)),
    label: nameIn(i18n.language, territory),
    skin: ownerOf(at) === 0 ? looks.units : undefined,
    standard: at === largest ? looks.marker : undefined,
  }));
  return <FlatMap map={map} looks={lands} theme={looks.map} focus={[largest]} />;
}
