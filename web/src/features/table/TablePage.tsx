import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { errorText } from '../../api/errors';
import { useGames } from '../../api/queries';
import { ensureSession } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';
import { Site } from '../../app/Site';
import { loadGame } from '../../games/catalog';
import { Loading } from '../../ui';
import { GameTable } from './GameTable';
import { OfflineNotice } from './OfflineNotice';
import { useLiveTable } from './useLiveTable';

const WaitingRoom = lazy(async () => ({
  default: (await import('../room/WaitingRoom')).WaitingRoom,
}));

export default function TablePage() {
  const { id = '' } = useParams();
  // Even a spectator is somebody, so a visitor becomes a guest here.
  const visit = useQuery({
    queryKey: ['visit'],
    queryFn: ensureSession,
    gcTime: 0,
    staleTime: Infinity,
  });
  return <Loaded query={visit}>{() => <Table key={id} id={id} />}</Loaded>;
}

function Table({ id }: { id: string }) {
  const { t } = useTranslation(['table', 'room', 'setup', 'clock', 'chat', 'friends']);
  const [state, live] = useLiveTable(id);
  const { room, frame, error } = state;
  const games = useGames();
  const game = games.data?.find((game) => game.id === room?.game);

  // Fetched while people gather, the board is ready when the game starts.
  useEffect(() => {
    if (game) void loadGame(game.entry);
  }, [game]);

  if (error) {
    const reason = error.code === 'table_not_found' ? t('missingLead') : errorText(error);
    return (
      <Site>
        <NotFound title={t('missing')} reason={reason} />
      </Site>
    );
  }
  if (room && game && frame) {
    return (
      <Suspense fallback={<Loading />}>
        <GameTable game={game} room={room} frame={frame} state={state} live={live} />
      </Suspense>
    );
  }
  return (
    <>
      <OfflineNotice floating />
      {room && game && room.status === 'waiting' ? (
        <Site>
          <Suspense fallback={<Loading />}>
            <WaitingRoom game={game} room={room} />
          </Suspense>
        </Site>
      ) : (
        <Loading />
      )}
    </>
  );
}
