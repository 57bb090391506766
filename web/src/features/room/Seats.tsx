import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../api/session';
import { DraftInput } from '../../ui';
import { usePlayers } from '../lobby/players';
import { SeatCard } from './SeatCard';
import { actOrExplain, type RoomProps, useTeamNames } from './seating';
import styles from './Seats.module.css';

/** Every seat of a waiting table, by team if the game has teams. */
export function Seats({ game, room }: RoomProps) {
  const players = usePlayers(room.seats);
  const [lifted, setLifted] = useState<number | null>(null);

  const swap = (seat: number) => {
    setLifted(lifted === null ? seat : null);
    if (lifted !== null && lifted !== seat)
      void actOrExplain(room, { type: 'swap', a: lifted, b: seat });
  };
  const card = (seat: number) => {
    const player = players[seat];
    return (
      player && (
        <SeatCard key={seat} {...{ game, room, seat, player, lifted }} onSwap={() => swap(seat)} />
      )
    );
  };

  return (
    <div className={styles.seats} onKeyDown={(event) => event.key === 'Escape' && setLifted(null)}>
      {game.teams.length === 0
        ? players.map((_, seat) => card(seat))
        : game.teams.map((seats, team) => (
            <div key={team} className={styles.team}>
              <TeamName game={game} room={room} team={team} />
              {seats.map(card)}
            </div>
          ))}
    </div>
  );
}

function TeamName({ game, room, team }: RoomProps & { team: number }) {
  const { t } = useTranslation('room');
  const name = useTeamNames({ game, room })[team];
  const me = useMe();
  if (!me || room.team_namers[team] !== me.user.id)
    return (
      <h3>
        <bdi>{name}</bdi>
      </h3>
    );
  return (
    <DraftInput
      aria-label={t('teamName', { number: team + 1 })}
      placeholder={t('nameTeam')}
      value={room.team_names[team] ?? ''}
      onCommit={(name) => void actOrExplain(room, { type: 'team-name', team, name })}
    />
  );
}
