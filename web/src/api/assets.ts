import { queryOptions } from '@tanstack/react-query';
import { answerOf, api } from './client';

/** A piece of a game's static data, such as a map. It is fetched once and kept. */
export function assetQuery<Asset>(game: string, name: string) {
  return queryOptions({
    queryKey: ['asset', game, name],
    queryFn: () =>
      answerOf(
        api.GET('/api/games/{game}/assets/{name}', { params: { path: { game, name } } }),
      ) as Promise<Asset>,
    staleTime: Infinity,
    gcTime: Infinity,
  });
}
