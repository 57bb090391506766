import { Award } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Icon, Select, usePreferences } from '../../ui';
import type { GameHonours, PlayRecord } from './api';
import styles from './GameRecord.module.css';

/** Someone's statistics in one game, overall or against one kind of opponent. */
export function GameRecord({ honours, cabinet }: { honours: GameHonours; cabinet: string }) {
  const { t } = useTranslation(['honours', 'ui']);
  const { language } = usePreferences();
  const [against, setAgainst] = useState('all');
  const title = useId();
  const { game, records, medals, medals_earned: earned } = honours;
  const entry = findGame(game);
  const record = records.find((record) => record.against === against);
  if (!entry || !record) return null;

  const nameOf = ({ against }: PlayRecord) =>
    against === 'all' || against === 'people'
      ? t(`against.${against}`)
      : t('against.bots', { level: t(`ui:levels.${against}`) });
  return (
    <article aria-labelledby={title} className={styles.record}>
      <header>
        <Cover entry={entry} className={styles.cover} />
        <div>
          <h3 id={title}>{entry.name[language]}</h3>
          <Link to={`${cabinet}?game=${game}`}>
            <Icon of={Award} />
            {t('medalsOf', { earned, medals })}
          </Link>
        </div>
      </header>
      <Figures record={record} />
      <Select
        aria-label={t('against.label')}
        value={against}
        onChange={(event) => setAgainst(event.target.value)}
      >
        {records.map((record) => (
          <option key={record.against} value={record.against}>
            {nameOf(record)}
          </option>
        ))}
      </Select>
    </article>
  );
}

function Figures({ record }: { record: PlayRecord }) {
  const { t, i18n } = useTranslation('honours');
  const { language } = usePreferences();
  const { games, wins, draws, streak, best_streak, statistics } = record;
  const figure = (name: string, value: number | null, options?: Intl.NumberFormatOptions) => (
    <div key={name}>
      <dt>{name}</dt>
      <dd>
        {value
          ?.toLocaleString(i18n.language, options ?? { maximumFractionDigits: 1 })
          .replace('-', '−') ?? '—'}
      </dd>
    </div>
  );
  return (
    <>
      <dl className={styles.headline}>
        {figure(t('figures.games'), games)}
        {figure(t('figures.wins'), wins)}
        {figure(t('figures.winRate'), wins / games, { style: 'percent' })}
      </dl>
      <dl className={styles.details}>
        {draws > 0 && figure(t('figures.draws'), draws)}
        {figure(t('figures.streak'), streak)}
        {figure(t('figures.bestStreak'), best_streak)}
        {statistics.map(({ name, value }) => figure(name[language], value))}
      </dl>
    </>
  );
}
