import { useQuery } from '@tanstack/react-query';
import { answerOf, api } from '../../api/client';
import type { components, operations } from '../../api/schema.gen';

type Schemas = components['schemas'];

export type BoardQuery = NonNullable<operations['game_leaderboard']['parameters']['query']>;
export type Entry = Schemas['LeaderboardEntry'];
export type Ladder = Schemas['LadderInfo'];
export type PersonRating = Schemas['PersonRating'];
export type Point = Schemas['RatingPoint'];
export type Pool = Schemas['RatingPool'];

export function useRatings(user: string | undefined) {
  return useQuery({
    queryKey: ['ratings', user],
    async queryFn() {
      if (!user) return [];
      const params = { path: { user } };
      return (await answerOf(api.GET('/api/people/{user}/ratings', { params }))).ratings;
    },
  });
}

export function useHistory(user: string, { game, pool, games }: PersonRating) {
  const params = { path: { user, game }, query: { pool } };
  return useQuery({
    queryKey: ['ratings', user, game, pool, games],
    queryFn: async () =>
      (await answerOf(api.GET('/api/people/{user}/ratings/{game}', { params }))).points,
  });
}

/** Every game's ladder, and who waits in its queues. */
export function useQueues(refetchInterval?: number) {
  return useQuery({
    queryKey: ['queues'],
    queryFn: () => answerOf(api.GET('/api/queues')),
    refetchInterval,
  });
}
