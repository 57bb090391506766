import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../app/Loaded';
import { clamp } from '../../games/eras/atlas/geometry';
import type { Bounds } from '../../games/eras/types.gen';
import { DraftInput, Row, Select } from '../../ui';
import { coastsOf, sheetFor } from './coasts';
import { pathOf } from './editor/rings';
import styles from './Maps.module.css';
import { Thumbnail } from './Tile';

const area = (minLng: number, maxLng: number, minLat: number, maxLat: number): Bounds => ({
  minLng,
  maxLng,
  minLat,
  maxLat,
});

export const AREAS = {
  world: area(-169, 191, -58, 84),
  europe: area(-25, 45, 34, 71),
  mediterranean: area(-11, 42, 28, 48),
  britain: area(-12, 4, 49, 61),
  africa: area(-22, 56, -36, 39),
  middleEast: area(24, 64, 11, 43),
  southAsia: area(60, 98, 4, 37),
  eastAsia: area(73, 147, 17, 54),
  japan: area(123, 147, 29, 46),
  southeastAsia: area(92, 142, -12, 24),
  oceania: area(110, 182, -48, 0),
  northAmerica: area(-169, -50, 7, 74),
  caribbean: area(-99, -58, 6, 31),
  southAmerica: area(-88, -30, -56, 14),
};

/** Keeps at least a degree between the edges. An east edge west of the west edge lies across the date line. */
function withEdge(bounds: Bounds, edge: keyof Bounds, degrees: number): Bounds {
  const typed: Bounds = { ...bounds, [edge]: degrees };
  const { minLng, maxLng, minLat, maxLat } = typed;
  const west = clamp(minLng, -180, 180);
  const east = clamp(maxLng <= west ? maxLng + 360 : maxLng, west + 1, west + 360);
  const south = clamp(edge === 'maxLat' ? Math.min(minLat, maxLat - 1) : minLat, -90, 89);
  return area(west, east, south, clamp(maxLat, south + 1, 90));
}

export function AreaPicker({ value, onChange }: { value: Bounds; onChange(bounds: Bounds): void }) {
  const { t } = useTranslation('maps');
  const picture = useQuery({
    queryKey: ['coasts', value],
    async queryFn() {
      const sheet = sheetFor(value);
      const { backdrop } = await coastsOf(sheet);
      const { canvas_width: width, canvas_height: height } = sheet;
      return { width, height, backdrop: pathOf(backdrop), regions: [] };
    },
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  const presets = Object.entries(AREAS);
  const preset = presets.find(([, bounds]) => bounds === value)?.[0];
  return (
    <>
      <Row label={t('new.area')}>
        {(attributes) => (
          <Select
            value={preset ?? ''}
            onChange={(event) => onChange(presets[event.target.selectedIndex]?.[1] ?? value)}
            {...attributes}
          >
            {presets.map(([id]) => (
              <option key={id} value={id}>
                {t(`areas.${id}`)}
              </option>
            ))}
            {!preset && <option value="">{t('areas.own')}</option>}
          </Select>
        )}
      </Row>
      <div className={styles.sample}>
        <Loaded query={picture}>{(thumbnail) => <Thumbnail {...thumbnail} />}</Loaded>
      </div>
      <div className={styles.edges}>
        {(['minLng', 'maxLng', 'minLat', 'maxLat'] as const).map((edge) => (
          <label key={edge}>
            {t(`new.edges.${edge}`)}
            <DraftInput
              type="number"
              step="any"
              value={String(value[edge])}
              onCommit={(typed) => onChange(withEdge(value, edge, Number(typed) || 0))}
            />
          </label>
        ))}
      </div>
    </>
  );
}
