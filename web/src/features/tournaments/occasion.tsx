/** What a tournament's table shows. */
import { ListOrdered } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../../ui';
import type { AroundProps, OccasionParts, OccasionProps } from '../table/occasions';
import { useCallToTable, useTournament } from './api';
import { Waiting } from './NextStep';
import styles from './TournamentPage.module.css';
import { pointsText, useProgress } from './words';

function useEvent({ scene: { room } }: OccasionProps) {
  return useTournament(room.occasion?.reference ?? '').data;
}

function Label(props: OccasionProps) {
  const { t } = useTranslation('tournaments');
  const isHere = ({ table }: { table: string }) => table === props.scene.room.id;
  const round = useEvent(props)?.rounds.findIndex(({ boards }) => boards.some(isHere)) ?? -1;
  return round >= 0 && t('round', { round: round + 1 });
}

function Around({ children, ...props }: AroundProps) {
  useCallToTable(useEvent(props));
  return children();
}

function Result(props: OccasionProps) {
  const { t } = useTranslation(['tournaments', 'clock']);
  const progress = useProgress();
  const tournament = useEvent(props);
  if (!tournament) return null;
  const { me, entrants, standings, settings, stage } = tournament;
  const mine = standings.find(({ side }) => me !== null && side === entrants[me]?.side);
  return (
    <p className={styles.result}>
      <b>
        <bdi>{settings.name}</bdi> · {progress(tournament)}
      </b>
      {mine && t('myStanding', { place: mine.place, points: pointsText(mine.points) })}{' '}
      {stage === 'running' && tournament.my_table !== props.scene.room.id && (
        <Waiting tournament={tournament} />
      )}
    </p>
  );
}

function Actions({ scene: { room } }: OccasionProps) {
  const { t } = useTranslation('tournaments');
  return (
    <LinkButton
      variant="primary"
      icon={ListOrdered}
      to={`/tournaments/${room.occasion?.reference}`}
    >
      {t('standings')}
    </LinkButton>
  );
}

export default { Label, Around, Result, Actions } satisfies OccasionParts;
