/** The table option `map`: the built-in maps, the hub's best, and my own. */
import { useInfiniteQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useAtlas } from '../../games/eras/assets';
import { nameIn } from '../../games/eras/atlas/names';
import type { CustomMap } from '../../games/eras/types.gen';
import type { OwnOption, OwnOptionProps } from '../../games/types';
import { usePreferences } from '../../ui';
import { hubQuery, useMapDetails, useOwnMaps } from './api';

const CUSTOM = 'custom';
const DRAFT = ':draft';

function Values({ values, value, options, builtIn: onlyBuiltIn }: OwnOptionProps) {
  const { t } = useTranslation('eras');
  const { language } = usePreferences();
  const builtIn = useAtlas().maps.filter(({ id }) => values.includes(id));
  const offered = <Map,>(maps: Map[] = []) => (onlyBuiltIn ? [] : maps);
  const hub = offered(useInfiniteQuery(hubQuery('', 'rating')).data);
  const mine = offered(useOwnMaps().data);
  // A table for any other map of the hub is opened from that map's page.
  const isShared = !values.includes(value) && !value.endsWith(DRAFT);
  const chosen = useMapDetails(value, isShared).data?.published;
  const shared = [...hub, ...(chosen && !hub.some(({ id }) => id === value) ? [chosen] : [])];
  const pinned = options.custom_map as CustomMap | undefined;
  const own = (era: boolean) =>
    builtIn
      .filter((map) => (map.era !== 'none') === era)
      .map(({ id, name }) => [id, name[language]]);

  const groups = {
    table: pinned ? [[CUSTOM, nameIn(language, pinned)]] : [],
    eras: own(true),
    community: [
      ...own(false),
      ...shared.filter(({ author }) => author).map(({ id, card }) => [id, nameIn(language, card)]),
    ],
    mine: mine
      .filter(({ card }) => card.playable)
      .map(({ id, card }) => [id + DRAFT, nameIn(language, card)]),
  };
  return Object.entries(groups).map(
    ([group, maps]) =>
      maps.length > 0 && (
        <optgroup key={group} label={t(`options.map.groups.${group}`)}>
          {maps.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      ),
  );
}

function Name({ value, options }: OwnOptionProps) {
  const { t } = useTranslation('eras');
  const { language } = usePreferences();
  const builtIn = useAtlas().maps.find(({ id }) => id === value);
  const pinned = options.custom_map as CustomMap | undefined;
  if (pinned) return <bdi>{nameIn(language, pinned)}</bdi>;
  return builtIn?.name[language] ?? t('options.map.values.custom');
}

export const mapOption: OwnOption = { Values, Name };
