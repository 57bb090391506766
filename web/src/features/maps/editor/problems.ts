/** What keeps a map from being played, and what would puzzle its players. The server has the last word. */
import type { Connection } from '../../../games/eras/types.gen';
import { crossings, partsOf, touch, unlinkedBorders } from './borders';
import { addLinks, changeTerritory, removeRegion, setLink } from './edits';
import { covers, type MapFile, type Territory } from './rings';
import { recentred } from './shapes';

const FEWEST_TERRITORIES = 6;
const SHORTEST_NAME = 3;

export interface Problem {
  kind:
    | 'name'
    | 'few'
    | 'unnamed'
    | 'unnamedRegion'
    | 'emptyRegion'
    | 'apart'
    | 'unlinked'
    | 'noBorder'
    | 'strayMarker';
  /** Otherwise it is only advice. */
  blocks: boolean;
  count: number;
  /** Those to mark on the map. */
  territories: Territory[];
  /** The region's name. */
  name?: string;
  fix?(map: MapFile): MapFile;
}

export interface Findings {
  problems: Problem[];
  /** Shared borders, and then crossings to whatever would still be apart. */
  suggestions: Connection[];
  playable: boolean;
}

export function examine(map: MapFile): Findings {
  const { territories, connections, regions } = map;
  const problems: Problem[] = [];
  const note = (kind: Problem['kind'], blocks: boolean, more: Partial<Problem> = {}) => {
    const count = more.count ?? more.territories?.length ?? 1;
    if (count > 0) problems.push({ kind, blocks, territories: [], ...more, count });
  };
  const byId = new Map(territories.map((territory) => [territory.territory_id, territory]));
  const endsOf = ({ from, to }: Connection) => [from, to].flatMap((id) => byId.get(id) ?? []);
  const borders = unlinkedBorders(map);
  const suggestions = [
    ...borders,
    ...crossings(partsOf(territories, [...connections, ...borders])),
  ];

  if ([...map.name.trim()].length < SHORTEST_NAME) note('name', true);
  note('few', true, { count: FEWEST_TERRITORIES - territories.length });
  note('unnamed', true, { territories: territories.filter(({ name }) => !name.trim()) });
  note('unnamedRegion', true, { count: regions.filter(({ name }) => !name.trim()).length });
  for (const { region_id, name } of territories.length > 0 ? regions : [])
    if (territories.every((territory) => territory.region_id !== region_id))
      note('emptyRegion', true, { name, fix: (map) => removeRegion(map, region_id) });
  note('apart', true, {
    territories: partsOf(territories, connections).slice(1).flat(),
    fix: (map) => addLinks(map, suggestions),
  });

  note('unlinked', false, {
    count: borders.length,
    territories: [...new Set(borders.flatMap(endsOf))],
    fix: (map) => addLinks(map, borders),
  });
  // The board draws no line for a land link, so players could not see this one.
  const unseen = connections.filter((link) => {
    const [from, to] = endsOf(link);
    return link.type === 'land' && from && to && !touch(from, to);
  });
  note('noBorder', false, {
    count: unseen.length,
    territories: [...new Set(unseen.flatMap(endsOf))],
    fix: (map) => unseen.reduce((map, { from, to }) => setLink(map, from, to, 'sea'), map),
  });
  const strays = territories.filter((territory) => !covers(territory, territory.center_point));
  note('strayMarker', false, {
    territories: strays,
    fix: (map) =>
      strays.reduce(
        (map, it) =>
          changeTerritory(map, it.territory_id, { center_point: recentred(it).center_point }),
        map,
      ),
  });
  return { problems, suggestions, playable: problems.every(({ blocks }) => !blocks) };
}
