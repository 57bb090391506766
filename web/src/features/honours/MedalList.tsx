import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { findGame } from '../../games/catalog';
import { usePreferences } from '../../ui';
import { Gold } from '../shop/Gold';
import type { Medal } from './api';
import { Bar } from './Level';
import { MedalArt } from './MedalArt';
import styles from './MedalList.module.css';

const TIERS: Medal['kind'][] = ['bronze', 'silver', 'gold'];

interface MedalListProps {
  medals: readonly Medal[];
  /** `mixed` names each one's game, and `new` is for those earned just now. */
  variant?: 'mixed' | 'new';
  label?: string;
}

export function MedalList({ medals, variant, label }: MedalListProps) {
  return (
    <ul aria-label={label} className={clsx(styles.list, variant === 'new' && styles.new)}>
      {medals.map((medal, index) => (
        <Item key={`${medal.game}/${medal.id ?? index}`} medal={medal} variant={variant} />
      ))}
    </ul>
  );
}

function Item({ medal, variant }: { medal: Medal } & Pick<MedalListProps, 'variant'>) {
  const { t, i18n } = useTranslation('honours');
  const { language } = usePreferences();
  const { name, text, kind, progress, earned_at: earnedAt } = medal;
  const date = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium' });
  const notes = [
    variant === 'mixed' && findGame(medal.game)?.name[language],
    TIERS.includes(kind) && t(`tiers.${kind}`),
    variant !== 'new' && earnedAt !== null && t('earnedOn', { date: date.format(earnedAt) }),
    progress && `${progress.done} / ${progress.of}`,
  ].filter(Boolean);
  return (
    <li className={clsx(earnedAt === null && styles.unearned)}>
      <MedalArt medal={medal} size={variant === 'new' ? 40 : 52} />
      <div className={styles.words}>
        <strong>{name?.[language] ?? t('hidden.name')}</strong>
        {earnedAt === null && <span className="visually-hidden">{t('notEarned')}</span>}
        <p>{text?.[language] ?? t('hidden.text')}</p>
        {progress && <Bar {...progress} label={name?.[language] ?? ''} />}
        {variant !== 'new' && notes.length > 0 && <small>{notes.join(' · ')}</small>}
      </div>
      {(earnedAt === null || variant === 'new') && (
        <Gold amount={medal.gold} signed={variant === 'new'} className={styles.gold} />
      )}
    </li>
  );
}
