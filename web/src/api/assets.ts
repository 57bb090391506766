import { queryOptions } from '@tanstack/react-query';
import { call } from './client';

/** A piece of a game's static data, such as a map. It is fetched once and kept. */
export function assetQuery<Asset>(game: string, name: string) {
  return queryOptions({
    queryKey: ['asset', game, name],
    queryFn: () => call<Asset>('GET', `api/games/${game}/assets/${encodeURIComponent(name)}`),
    staleTime: Infinity,
    gcTime: Infinity,
  });
}
