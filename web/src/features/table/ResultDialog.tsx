import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Download, RotateCw, Trophy } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { siteUrl } from '../../api/address';
import { errorText } from '../../api/errors';
import { type Game, useGames } from '../../api/queries';
import { rematch } from '../../api/tables';
import { Avatar, Button, Dialog, Icon, LinkButton, toast, usePreferences } from '../../ui';
import { ProfileLink } from '../honours/ProfileLink';
import { GamePicker } from '../lobby/GamePicker';
import { Evening } from '../room/Evening';
import { HintsTaken, LookingBack } from './LookingBack';
import { Sheet } from './Panel';
import styles from './ResultDialog.module.css';
import type { Scene } from './scene';

const SeatResult = lazy(() => import('../ratings/SeatResult'));
const Earned = lazy(() => import('../honours/Earned'));

function useHeadline({ game, room, players, teamNames }: Scene, winners: number[]): string {
  const { t, i18n } = useTranslation('table');
  const [mine, ...alsoMine] = room.my_seats;
  const team = game.teams.findIndex((seats) => seats.join() === winners.join());
  const iWon = mine !== undefined && alsoMine.length === 0 && winners.includes(mine);
  if (winners.length === 0) return t('abandoned');
  if (winners.length === players.length) return t('draw');
  if (team >= 0) return iWon ? t('yourTeamWins') : t('wins', { name: teamNames[team] });
  if (iWon) return t(winners.length === 1 ? 'youWin' : 'youShare');
  const name = new Intl.ListFormat(i18n.language).format(
    winners.map((seat) => players[seat]?.name ?? ''),
  );
  return t(winners.length === 1 ? 'wins' : 'share', { name });
}

export function ResultDialog({ scene, onClose }: { scene: Scene; onClose(): void }) {
  const { t } = useTranslation(['table', 'ui']);
  const { game, room, players, seat: mySeat, module, occasion } = scene;
  const { ranks = [], scores = [] } = room.outcome ?? {};
  // A team takes one place, however many sit in it.
  const rivals = game.teams.length > 0 ? [...new Set(ranks)] : ranks;
  const placeOf = (rank: number) => rivals.filter((other) => other < rank).length + 1;
  const standings = ranks
    .map((rank, seat) => ({ seat, place: placeOf(rank) }))
    .sort((a, b) => a.place - b.place);
  const headline = useHeadline(
    scene,
    standings.filter(({ place }) => place === 1).map(({ seat }) => seat),
  );
  const { language } = usePreferences();
  const navigate = useNavigate();
  const again = useMutation({
    mutationFn: (next?: string) => rematch(room.id, next),
    onSuccess: ({ id }) => navigate(`/t/${id}`),
    onError: (error) => toast(errorText(error)),
  });

  const seated = room.my_seats.length > 0;
  const people = room.seats.filter(({ user }) => user).length;
  const suits = (other: Game) => other.id !== game.id && other.players.max >= people;
  const otherGames = (useGames().data ?? []).filter(suits);
  const nextGame = otherGames.find(({ id }) => id === room.rematch_game)?.entry.name[language];
  const [choosing, setChoosing] = useState(false);

  const actions = occasion.Actions ? (
    <Suspense>
      <occasion.Actions scene={scene} />
    </Suspense>
  ) : (
    <>
      {seated && !room.rematch ? (
        <Button onClick={() => setChoosing(true)}>{t('anotherGame')}</Button>
      ) : (
        <LinkButton to="/">{t('otherGames')}</LinkButton>
      )}
      {seated && (
        <Button
          variant="primary"
          icon={RotateCw}
          disabled={again.isPending}
          onClick={() => again.mutate(undefined)}
        >
          {nextGame ? t('goOnTo', { game: nextGame }) : t('rematch')}
        </Button>
      )}
    </>
  );

  if (choosing)
    return (
      <GamePicker
        only={suits}
        onPick={({ id }) => again.mutate(id)}
        onClose={() => setChoosing(false)}
      />
    );
  return (
    <Dialog title={headline} onClose={onClose} actions={actions}>
      <div className={styles.result}>
        <ol className={styles.standings} aria-label={t('standings')}>
          {standings.map(({ seat, place }) => {
            const player = players[seat];
            return (
              player && (
                <li key={seat} className={clsx(place === 1 && styles.winner)}>
                  <span className={styles.place}>
                    {place === 1 ? <Icon of={Trophy} label={t('first')} /> : place}
                  </span>
                  <Avatar player={{ ...player, online: true }} size={34} />
                  <span className={styles.name}>
                    <ProfileLink person={player} />{' '}
                    {seat === mySeat && room.my_seats.length === 1 && (
                      <small>({t('ui:you')})</small>
                    )}
                    <Suspense>
                      <SeatResult room={room} seat={seat} />
                    </Suspense>
                  </span>
                  <strong>{scores[seat]}</strong>
                </li>
              )
            );
          })}
        </ol>
        {occasion.Result && (
          <Suspense>
            <occasion.Result scene={scene} />
          </Suspense>
        )}
        <Suspense>{seated && <Earned scene={scene} />}</Suspense>
        {room.rematch && room.my_seats.length > 0 && (
          <p role="status" className={styles.asked}>
            {t(nextGame ? 'nextGameAsked' : 'rematchAsked', { game: nextGame })}
          </p>
        )}
        {room.evening.length > 1 && room.evening.some(({ games }) => games > 1) && (
          <Evening room={room} />
        )}
        <HintsTaken scene={scene} />
        <LookingBack scene={scene} />
        {module.Sheet && (
          <div>
            <Sheet scene={scene} />
          </div>
        )}
        {room.terms.closed_until === null && (
          <a
            className={styles.download}
            href={siteUrl(`api/tables/${room.id}/record`)}
            download={`${game.id}-${room.id}.json`}
          >
            <Icon of={Download} />
            {t('download')}
          </a>
        )}
      </div>
    </Dialog>
  );
}
