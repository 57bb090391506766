/** Changes to a map other than of shape. None leaves it referring to something that it lacks. */
import type { Connection, LinkKind, MapRegion } from '../../../games/eras/types.gen';
import { encloses, type MapFile, outlinesOf, type Territory } from './rings';

export const MOST_TERRITORIES = 500;
export const MOST_REGIONS = 500;

/** The first number, from the list's next, whose id is free. */
export function freeNumber(prefix: string, ids: string[]): number {
  let number = ids.length + 1;
  while (ids.includes(prefix + number)) number++;
  return number;
}

export function findTerritory(map: MapFile, id: string | null): Territory | undefined {
  return map.territories.find(({ territory_id }) => territory_id === id);
}

export function changeTerritory(map: MapFile, id: string, changes: Partial<Territory>): MapFile {
  const change = (it: Territory) => (it.territory_id === id ? { ...it, ...changes } : it);
  return { ...map, territories: map.territories.map(change) };
}

export function withoutTerritories(map: MapFile, ids: string[]): MapFile {
  return {
    ...map,
    territories: map.territories.filter(({ territory_id }) => !ids.includes(territory_id)),
    connections: map.connections.filter(({ from, to }) => !ids.includes(from) && !ids.includes(to)),
  };
}

/** On a map with coasts, its land stays, out of play. */
export function removeTerritory(map: MapFile, territory: Territory): MapFile {
  const { territory_id, center_point, sea, globe_id } = territory;
  const next = withoutTerritories(map, [territory_id]);
  const { backdrop } = map;
  if (!backdrop || sea || globe_id === 'moon') return next;
  const isLand = backdrop.some((ring) => encloses(ring, center_point));
  return isLand ? next : { ...next, backdrop: [...backdrop, ...outlinesOf(territory)] };
}

export const pairOf = ({ from, to }: Pick<Connection, 'from' | 'to'>): string =>
  from < to ? `${from} ${to}` : `${to} ${from}`;

/** Sets the link between two territories; null removes it. */
export function setLink(map: MapFile, from: string, to: string, type: LinkKind | null): MapFile {
  const isIt = (link: Connection) => pairOf(link) === pairOf({ from, to });
  if (!type) return { ...map, connections: map.connections.filter((link) => !isIt(link)) };
  const connections = map.connections.some(isIt)
    ? map.connections.map((link) => (isIt(link) ? { ...link, type } : link))
    : [...map.connections, { from, to, type }];
  return { ...map, connections };
}

export function addLinks(map: MapFile, links: Connection[]): MapFile {
  const known = new Set(map.connections.map(pairOf));
  const added = links.filter((link) => !known.has(pairOf(link)));
  return { ...map, connections: [...map.connections, ...added] };
}

export function addRegion(map: MapFile, nameOf: (number: number) => string): MapFile {
  const number = freeNumber(
    'r',
    map.regions.map(({ region_id }) => region_id),
  );
  const region = { region_id: `r${number}`, name: nameOf(number), bonus: 2 };
  return { ...map, regions: [...map.regions, region] };
}

export function changeRegion(map: MapFile, id: string, changes: Partial<MapRegion>): MapFile {
  const change = (it: MapRegion) => (it.region_id === id ? { ...it, ...changes } : it);
  return { ...map, regions: map.regions.map(change) };
}

/** Its territories go to the first of the others. The last region stays. */
export function removeRegion(map: MapFile, id: string): MapFile {
  const regions = map.regions.filter(({ region_id }) => region_id !== id);
  const heir = regions[0]?.region_id;
  if (!heir) return map;
  const move = (it: Territory) => (it.region_id === id ? { ...it, region_id: heir } : it);
  return { ...map, regions, territories: map.territories.map(move) };
}

/** Grows with a region's size and with the borders that its holder must guard. */
export function fairBonus(map: MapFile, id: string): number {
  const own = new Set(
    map.territories.filter(({ region_id }) => region_id === id).map((it) => it.territory_id),
  );
  const gates = map.connections.flatMap(({ from, to }) =>
    own.has(from) === own.has(to) ? [] : [own.has(from) ? from : to],
  );
  return Math.min(20, Math.max(1, Math.round((own.size + new Set(gates).size) * 0.42)));
}
