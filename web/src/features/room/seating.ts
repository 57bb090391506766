import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../../api/errors';
import type { Game } from '../../api/queries';
import { useMe } from '../../api/session';
import { act } from '../../api/tables';
import type { Room, RoomAction } from '../../api/types';
import { toast } from '../../ui';

export interface RoomProps {
  game: Game;
  room: Room;
}

/** Does something at a table and says why if it is refused. Its effect arrives on the socket. */
export async function actOrExplain(room: Room, action: RoomAction): Promise<boolean> {
  try {
    await act(room.id, action);
    return true;
  } catch (error) {
    toast(errorText(error, room.game));
    return false;
  }
}

export function useIsHost(room: Room): boolean {
  return useMe()?.user.id === room.host.id;
}

export function useTeamNames({ game, room }: RoomProps): string[] {
  const { t } = useTranslation('room');
  return useMemo(
    () => game.teams.map((_, team) => room.team_names[team] ?? t('team', { number: team + 1 })),
    [game.teams, room.team_names, t],
  );
}
