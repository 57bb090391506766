import { useInfiniteQuery } from '@tanstack/react-query';
import { Plus, Trophy } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { answerOf, api } from '../../api/client';
import type { Game } from '../../api/queries';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, Button, Empty, LinkButton, Page, usePreferences } from '../../ui';
import { Card, CardList } from '../../ui/Cards';
import { useControlName } from '../clock/control';
import { GamePicker } from '../lobby/GamePicker';
import type { Summary } from './api';
import { NewTournamentDialog } from './NewTournamentDialog';
import styles from './TournamentsPage.module.css';
import { useProgress } from './words';

const LOOK_EVERY_MS = 10_000;

export default function TournamentsPage() {
  const { t } = useTranslation(['tournaments', 'clock']);
  const me = useMe()?.user;
  const [hosting, setHosting] = useState<Game | 'any' | null>(null);
  const host =
    me?.guest === false ? (
      <Button variant="brass" icon={Plus} onClick={() => setHosting('any')}>
        {t('host')}
      </Button>
    ) : (
      <LinkButton variant="glass" to="/sign-in?next=/tournaments">
        {t('signInToHost')}
      </LinkButton>
    );
  return (
    <Page title={t('title')} lead={t('lead')} aside={host}>
      <Shelf shelf="current" />
      {me && <Shelf shelf="mine" />}
      <Shelf shelf="past" />
      {hosting === 'any' && <GamePicker onPick={setHosting} onClose={() => setHosting(null)} />}
      {hosting && hosting !== 'any' && (
        <Suspense>
          <NewTournamentDialog game={hosting} onClose={() => setHosting(null)} />
        </Suspense>
      )}
    </Page>
  );
}

type ShelfName = 'current' | 'mine' | 'past';

function useShelf(shelf: ShelfName) {
  const list = useInfiniteQuery({
    queryKey: ['tournaments', shelf, useMe()?.user.id],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: after }) =>
      answerOf(api.GET('/api/tournaments', { params: { query: { shelf, after } } })),
    getNextPageParam: ({ next }) => next,
    refetchInterval: shelf !== 'past' && LOOK_EVERY_MS,
  });
  return { list, loaded: list.data?.pages.flatMap((page) => page.tournaments) ?? [] };
}

/** Later shelves leave out what the current one shows, and stay out of sight while they are empty. */
function Shelf({ shelf }: { shelf: ShelfName }) {
  const { t } = useTranslation('tournaments');
  const { list, loaded } = useShelf(shelf);
  const above = useShelf('current').loaded;
  const all = loaded.filter(({ id }) => shelf === 'current' || !above.some((it) => it.id === id));
  if (shelf !== 'current' && all.length === 0 && !list.isError && !list.hasNextPage) return null;
  return (
    <Block title={t(`shelves.${shelf}`)}>
      <Loaded query={list}>
        {() =>
          all.length === 0 ? (
            <Empty icon={Trophy} text={t('none')} />
          ) : (
            <CardList>
              {all.map((tournament) => (
                <Listing key={tournament.id} tournament={tournament} />
              ))}
            </CardList>
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button
          className={styles.more}
          disabled={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          {t('more')}
        </Button>
      )}
    </Block>
  );
}

function Listing({ tournament }: { tournament: Summary }) {
  const { t } = useTranslation('tournaments');
  const { language } = usePreferences();
  const [progress, clockName] = [useProgress(), useControlName()];
  const { id, settings, entered, stage, me, my_table } = tournament;
  const entry = findGame(settings.game);
  const facts = [entry?.name[language], t(`formats.${settings.format}`), clockName(settings.clock)];
  return (
    <Card className={styles.card}>
      {entry && <Cover entry={entry} className={styles.cover} />}
      <div>
        <h3>
          <Link to={`/tournaments/${id}`}>
            <bdi>{settings.name}</bdi>
          </Link>
        </h3>
        <p>{facts.join(' · ')}</p>
        <p>
          <b>{my_table ? t('yourGameIsOn') : progress(tournament)}</b> ·{' '}
          {t('entered', { count: entered })}
          {me !== null && stage === 'sign_up' && ` · ${t('youAreIn')}`}
        </p>
      </div>
    </Card>
  );
}
