import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Armchair } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { Summary } from '../../api/types';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, Empty, LinkButton, usePreferences } from '../../ui';
import { momentText } from '../chat/Moment';
import { GameFilter } from '../lobby/GameFilter';
import { usePlayers } from '../lobby/players';
import styles from './Panels.module.css';
import { Line } from './parts';
import { CONSOLE_KEY, REFRESH_MS } from './queries';

export default function LiveTables() {
  const { t } = useTranslation('console');
  const [game, setGame] = useState('');
  const list = useQuery({
    queryKey: [CONSOLE_KEY, 'tables', game],
    queryFn: () =>
      answerOf(api.GET('/api/console/tables', { params: { query: { game: game || undefined } } })),
    refetchInterval: REFRESH_MS,
    placeholderData: keepPreviousData,
  });
  const filter = (
    <div className={styles.filters}>
      <GameFilter label={t('tables.game')} value={game} onChange={setGame} />
    </div>
  );
  return (
    <Block raised title={t('tables.title')} aside={filter}>
      <p className={styles.soft}>{t('tables.help')}</p>
      <Loaded query={list}>
        {({ tables }) =>
          tables.length === 0 ? (
            <Empty icon={Armchair} text={t('tables.none')} />
          ) : (
            <ul className={styles.list}>
              {tables.map((table) => (
                <LiveTable key={table.id} table={table} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Block>
  );
}

function LiveTable({ table }: { table: Summary }) {
  const { t } = useTranslation(['console', 'lobby']);
  const { language } = usePreferences();
  const entry = findGame(table.game);
  // Someone who plays several seats is named once, and by their own name.
  const players = usePlayers(table.seats);
  const names = players.flatMap(({ name }, seat) => table.seats[seat]?.user?.name || name || []);
  const facts = [
    entry?.name[language] ?? table.game,
    t(`tables.${table.status}`),
    t(`tables.${table.visibility}`),
    t('tables.active', { time: momentText(table.active_at) }),
  ];
  return (
    <Line
      art={entry && <Cover entry={entry} className={styles.cover} />}
      title={<bdi>{[...new Set(names)].join(t('lobby:comma')) || table.host.name}</bdi>}
      detail={facts.join(' · ')}
    >
      {table.visibility === 'public' && table.spectators && (
        <LinkButton size="small" to={`/t/${table.id}`}>
          {t('lobby:watch')}
        </LinkButton>
      )}
    </Line>
  );
}
