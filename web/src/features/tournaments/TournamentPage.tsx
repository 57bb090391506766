import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useIsStaff } from '../../api/community';
import { ApiError } from '../../api/errors';
import type { Game } from '../../api/queries';
import { useMe, usePublicUrl } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';
import { Cover } from '../../games/Cover';
import { Block, Button, Column, Confirm, CopyLink, Felt, usePreferences, useTitle } from '../../ui';
import { OptionsSummary } from '../setup/OptionsForm';
import { WithGame } from '../setup/WithGame';
import {
  isFinished,
  type Tournament,
  useCallToTable,
  useTournament,
  useTournamentActions,
} from './api';
import { Entrants } from './Entrants';
import { NextStep } from './NextStep';
import { Rounds } from './Rounds';
import { Standings } from './Standings';
import styles from './TournamentPage.module.css';
import { useProgress } from './words';

export default function TournamentPage() {
  const { id = '' } = useParams();
  const query = useTournament(id);
  if (query.error instanceof ApiError && query.error.status === 404) return <NotFound />;
  return (
    <Loaded query={query}>
      {(tournament) => (
        <WithGame id={tournament.settings.game}>
          {(game) => <Event key={id} game={game} tournament={tournament} />}
        </WithGame>
      )}
    </Loaded>
  );
}

interface EventProps {
  game: Game;
  tournament: Tournament;
}

function Event({ game, tournament }: EventProps) {
  const { t } = useTranslation(['tournaments', 'clock', 'setup']);
  const { language } = usePreferences();
  const progress = useProgress();
  const { settings, rounds } = tournament;
  const isHost = useIsHost(tournament);
  useTitle(settings.name);
  useCallToTable(tournament);
  return (
    <>
      <Felt className={styles.hero}>
        <Cover entry={game.entry} className={styles.cover} />
        <div className={styles.title}>
          <Link to="/tournaments">{t('title')}</Link>
          <h1>
            <bdi>{settings.name}</bdi>
          </h1>
          <p>
            {game.entry.name[language]} · {t(`formats.${settings.format}`)} ·{' '}
            <b role="status">{progress(tournament)}</b>
          </p>
        </div>
        <NextStep tournament={tournament} isHost={isHost} />
      </Felt>
      <Column className={styles.content}>
        <div>
          {rounds.length > 0 ? (
            <>
              <Standings tournament={tournament} />
              <Rounds tournament={tournament} />
            </>
          ) : (
            <Entrants tournament={tournament} isHost={isHost} />
          )}
        </div>
        <div>
          <Terms game={game} tournament={tournament} />
          {isHost && tournament.stage === 'running' && <Entrants tournament={tournament} isHost />}
        </div>
      </Column>
    </>
  );
}

function useIsHost({ host }: Tournament): boolean {
  const me = useMe()?.user.id;
  return me !== undefined && host?.id === me;
}

function Terms({ game, tournament }: EventProps) {
  const { t } = useTranslation('tournaments');
  const { id, settings, host } = tournament;
  const { cancel } = useTournamentActions(id);
  const [cancelling, setCancelling] = useState(false);
  const [isHost, isStaff] = [useIsHost(tournament), useIsStaff()];
  const isDuel = settings.camps.length === 2;
  const facts = [
    host && t('hostedBy', { name: host.name }),
    t(`lengths.${settings.format}`, { count: settings.length }),
    game.teams.length > 0 && t(settings.fixed_teams ? 'teams.fixed' : 'teams.changing'),
    isDuel ? t('scoring.duel') : t('scoring.table', { seats: settings.camps.length }),
    settings.bots ? t('odd.bots', { level: t(`ui:levels.${settings.bots}`) }) : t('odd.byes'),
    t('noShows'),
  ];
  return (
    <Block raised title={t('terms')}>
      <ul className={styles.facts}>{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
      <Suspense>
        <OptionsSummary game={game} options={settings.options} clock={settings.clock} />
      </Suspense>
      <CopyLink label={t('link')} value={`${usePublicUrl()}tournaments/${id}`} />
      {(isHost || isStaff) && !isFinished(tournament) && (
        <Button onClick={() => setCancelling(true)}>{t('cancel.action')}</Button>
      )}
      {cancelling && (
        <Confirm
          title={t('cancel.title')}
          text={t('cancel.text')}
          action={t('cancel.action')}
          onConfirm={cancel}
          onClose={() => setCancelling(false)}
        />
      )}
    </Block>
  );
}
