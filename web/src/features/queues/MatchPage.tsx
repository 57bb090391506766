import { Armchair, Swords, Zap } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { type Game, useMyTables } from '../../api/queries';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Block, Button, LinkButton, Page } from '../../ui';
import { Rating } from '../../ui/Rating';
import { useControlName } from '../clock/control';
import { type Ladder, type Pool, useQueues, useRatings } from '../ratings/api';
import { DivisionField } from '../ratings/DivisionField';
import { GameTabs, ToFirstGame } from '../ratings/GameTabs';
import { History } from '../ratings/History';
import { WithGame } from '../setup/WithGame';
import styles from './MatchPage.module.css';
import { Searching } from './Searching';
import { type Queue, useQueueActions, useTicket } from './ticket';

const BASE = '/match';
const COUNT_EVERY_MS = 5000;

interface OfferProps {
  game: Game;
  ladder: Ladder;
  /** How many wait in this game's queues that pass a test. */
  waiting(test: (queue: Queue) => boolean): number;
}

export default function MatchPage() {
  const { t } = useTranslation(['queues', 'ratings', 'clock', 'setup']);
  const chosen = useParams().game;
  const queues = useQueues(COUNT_EVERY_MS);
  const held = useTicket();
  const ticket = held?.table === null ? held : null;
  const id = ticket?.queue.game ?? chosen;
  if (!id) return <ToFirstGame base={BASE} />;
  return (
    <Page title={t('title')} lead={t('lead')}>
      {!ticket && <GameTabs base={BASE} />}
      <WithGame id={id}>
        {(game) => (
          <Loaded query={queues}>
            {({ ladders, busy }) => {
              const ladder = ladders.find((ladder) => ladder.game === id);
              if (!ladder) return null;
              if (ticket) return <Searching game={game} ladder={ladder} ticket={ticket} />;
              const waiting: OfferProps['waiting'] = (test) =>
                busy
                  .filter(({ queue }) => queue.game === id && test(queue))
                  .reduce((sum, { waiting }) => sum + waiting, 0);
              return (
                <div className={styles.offers}>
                  <Ranked game={game} ladder={ladder} waiting={waiting} />
                  <Quick game={game} ladder={ladder} waiting={waiting} />
                </div>
              );
            }}
          </Loaded>
        )}
      </WithGame>
    </Page>
  );
}

function Ranked({ game, ladder, waiting }: OfferProps) {
  const { t } = useTranslation('queues');
  const me = useMe()?.user;
  const { busy, enter } = useQueueActions();
  const [division, setDivision] = useState(ladder.divisions[0] ?? null);
  const clockName = useControlName();
  const mayEnter = me?.guest === false;
  const running = useMyTables().data?.find(
    (table) => table.game === game.id && table.occasion?.kind === 'ranked',
  );
  const next = `?next=${BASE}/${game.id}`;
  const noteOn = (id: string) => {
    const count = waiting((queue) => queue.division === id);
    return count > 0 ? ` · ${t('waiting', { count })}` : '';
  };

  return (
    <Block raised title={t('ranked.title')} aside={<MyRating game={game} pool="ranked" />}>
      <p className={styles.soft}>
        {t(`ranked.${game.teams.length > 0 ? 'teams' : ladder.seats === 2 ? 'duel' : 'table'}`, {
          seats: ladder.seats,
        })}{' '}
        {t('ranked.terms')}
      </p>
      <DivisionField
        ladder={ladder}
        value={division ?? ''}
        noteOn={noteOn}
        onChange={setDivision}
      />
      <div className={styles.paces}>
        {ladder.paces.map(({ pace, clock }) => {
          const count = waiting((queue) => queue.pace === pace && queue.division === division);
          return (
            <button
              key={pace}
              type="button"
              disabled={busy || !mayEnter || running !== undefined}
              onClick={() => enter({ game: game.id, pace, division })}
            >
              <b>{t(`paces.${pace}`)}</b> <span>{clockName(clock)}</span>{' '}
              {count > 0 && <small>{t('waiting', { count })}</small>}
            </button>
          );
        })}
      </div>
      {running && (
        <LinkButton variant="primary" icon={Armchair} to={`/t/${running.id}`}>
          {t('ranked.resume')}
        </LinkButton>
      )}
      {!mayEnter && (
        <div className={styles.invitation}>
          <p>{t('ranked.account')}</p>
          <LinkButton variant="primary" icon={Swords} to={`/register${next}`}>
            {t('ranked.register')}
          </LinkButton>
          <LinkButton to={`/sign-in${next}`}>{t('ranked.signIn')}</LinkButton>
        </div>
      )}
      <MyHistory game={game} pool="ranked" />
    </Block>
  );
}

function Quick({ game, waiting }: OfferProps) {
  const { t } = useTranslation('queues');
  const { busy, enter } = useQueueActions();
  const count = waiting(({ pace }) => !pace);
  return (
    <Block raised title={t('quick.title')} aside={<MyRating game={game} pool="casual" />}>
      <p className={styles.soft}>{t('quick.about')}</p>
      <Button
        variant="primary"
        size="large"
        icon={Zap}
        disabled={busy}
        onClick={() => enter({ game: game.id, pace: null, division: null })}
      >
        {t('quick.find')}
        {count > 0 && ` · ${t('waiting', { count })}`}
      </Button>
      <MyHistory game={game} pool="casual" />
    </Block>
  );
}

interface MineProps {
  game: Game;
  pool: Pool;
}

function useMine({ game, pool }: MineProps) {
  const user = useMe()?.user.id;
  const rating = useRatings(user).data?.find((own) => own.game === game.id && own.pool === pool);
  return user && rating ? { user, rating } : null;
}

function MyRating(props: MineProps) {
  return <Rating of={useMine(props)?.rating} className={styles.rating} />;
}

function MyHistory(props: MineProps) {
  const { t } = useTranslation('ratings');
  const mine = useMine(props);
  return (
    <div className={styles.history}>
      {mine && <History userId={mine.user} rating={mine.rating} />}
      <Link to={`/leaderboards/${props.game.id}?board=${props.pool}`}>
        {t(`seeBoards.${props.pool}`)}
      </Link>
    </div>
  );
}
