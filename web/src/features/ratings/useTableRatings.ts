import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { answerOf, api } from '../../api/client';
import type { Room } from '../../api/types';
import type { Player } from '../../games/types';

/** A game is rated a moment after it ends. One that takes longer is asked about less often. */
const ASK_AGAIN_MS = 250;

export function useTableRatings({ id, status }: Room, enabled = true) {
  return useQuery({
    queryKey: ['table-ratings', id, status],
    queryFn: () => answerOf(api.GET('/api/tables/{id}/ratings', { params: { path: { id } } })),
    refetchInterval: ({ state }) => !!state.data?.pending && ASK_AGAIN_MS * state.dataUpdateCount,
    staleTime: Infinity,
    enabled,
  }).data;
}

/** In ranked play, the players with their ratings. */
export function useRatedPlayers(room: Room, players: readonly Player[]): readonly Player[] {
  const seats = useTableRatings(room, room.rated)?.seats;
  const rated = room.rated ? seats : undefined;
  return useMemo(
    () => (rated ? players.map((player, seat) => ({ ...player, rated: rated[seat] })) : players),
    [rated, players],
  );
}
