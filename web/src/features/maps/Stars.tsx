import { Star } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import type { HubMap } from './api';
import styles from './Maps.module.css';

/** The rating and the plays. */
export function Standing({ rating, ratings, plays }: HubMap) {
  const { t } = useTranslation('maps');
  return (
    <p className={styles.standing}>
      {rating === null ? (
        <span>{t('rating.none')}</span>
      ) : (
        <span>
          <Icon of={Star} size={15} label={t('rating.label')} /> <b>{rating.toFixed(1)}</b>{' '}
          {t('counts.ratings', { count: ratings })}
        </span>
      )}
      <span>{t('counts.plays', { count: plays })}</span>
    </p>
  );
}

export function StarPicker({
  value,
  onChange,
}: {
  value: number | null;
  onChange(stars: number): void;
}) {
  const { t } = useTranslation('maps');
  const name = useId();
  return (
    <fieldset className={styles.stars}>
      <legend>{t('rating.mine')}</legend>
      {[1, 2, 3, 4, 5].map((stars) => (
        <label key={stars} data-lit={stars <= (value ?? 0) || undefined}>
          <input
            type="radio"
            name={name}
            aria-label={t('rating.stars', { count: stars })}
            checked={stars === value}
            onChange={() => onChange(stars)}
          />
          <Icon of={Star} size={28} />
        </label>
      ))}
    </fieldset>
  );
}
