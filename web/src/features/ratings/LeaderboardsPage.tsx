import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { Game } from '../../api/queries';
import { Block, Page, Row, Segmented, Select, Stack, usePreferences } from '../../ui';
import { WithGame } from '../setup/WithGame';
import { type BoardQuery, useQueues } from './api';
import { DivisionField } from './DivisionField';
import { GameTabs, ToFirstGame } from './GameTabs';
import { Leaderboard } from './Leaderboard';
import styles from './LeaderboardsPage.module.css';

const BASE = '/leaderboards';
const BOARDS = ['ranked', 'casual', 'wins'] as const;
const PERIODS = ['month', 'all'] as const;
const OPPONENTS = ['online', 'anyone', 'bots'] as const;

export default function LeaderboardsPage() {
  const { t } = useTranslation('ratings');
  const { game } = useParams();
  if (!game) return <ToFirstGame base={BASE} />;
  return (
    <Page title={t('title')} lead={t('lead')}>
      <GameTabs base={BASE} />
      <WithGame id={game}>{(game) => <Boards game={game} />}</WithGame>
    </Page>
  );
}

/** The choice of board is in the address, so that it can be linked to. */
function Boards({ game }: { game: Game }) {
  const { t } = useTranslation(['ratings', 'ui']);
  const { language } = usePreferences();
  const [search, setSearch] = useSearchParams();
  const chosen = <Value extends string>(key: string, values: readonly [Value, ...Value[]]) =>
    values.find((value) => value === search.get(key)) ?? values[0];
  const choose = (key: string) => (value: string) =>
    setSearch({ ...Object.fromEntries(search), [key]: value }, { replace: true });

  const ladder = useQueues().data?.ladders.find((ladder) => ladder.game === game.id);
  const board = chosen('board', BOARDS);
  const period = chosen('period', PERIODS);
  const against = chosen('against', [...OPPONENTS, ...game.levels]);
  const division = chosen<string>('division', ['', ...(ladder?.divisions ?? [])]);
  const query: BoardQuery =
    board === 'wins'
      ? { by: 'wins', period, against, division: division || undefined }
      : { pool: board };

  return (
    <div className={styles.layout}>
      <Stack className={styles.choices}>
        <Segmented
          label={t('board')}
          help={t(`about.${board}`)}
          options={BOARDS.map((value) => ({ value, label: t(`boards.${value}`) }))}
          value={board}
          onChange={choose('board')}
        />
        {board === 'wins' && (
          <>
            <Segmented
              label={t('period')}
              options={PERIODS.map((value) => ({ value, label: t(`periods.${value}`) }))}
              value={period}
              onChange={choose('period')}
            />
            <Row label={t('against')}>
              {(attributes) => (
                <Select
                  value={against}
                  onChange={(event) => choose('against')(event.target.value)}
                  {...attributes}
                >
                  {OPPONENTS.map((value) => (
                    <option key={value} value={value}>
                      {t(`opponents.${value}`)}
                    </option>
                  ))}
                  {game.levels.map((level) => (
                    <option key={level} value={level}>
                      {t('opponents.level', { level: t(`ui:levels.${level}`) })}
                    </option>
                  ))}
                </Select>
              )}
            </Row>
            <Suspense>
              {ladder && (
                <DivisionField
                  ladder={ladder}
                  value={division}
                  none={t('allDivisions')}
                  onChange={choose('division')}
                />
              )}
            </Suspense>
          </>
        )}
      </Stack>
      <Block title={t(`headings.${board}`, { game: game.entry.name[language] })}>
        <Leaderboard game={game.id} query={query} />
      </Block>
    </div>
  );
}
