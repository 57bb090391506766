import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { Player } from '../games/types';
import styles from './Rating.module.css';

/** A rating's figure, with a question mark while it is provisional. */
export function Rating({ of, className }: { of: Player['rated']; className?: string }) {
  const { t } = useTranslation('ui');
  if (!of) return null;
  const label = t(of.provisional ? 'provisionalRating' : 'rating', { rating: of.rating });
  return (
    <span role="img" aria-label={label} title={label} className={clsx(styles.rating, className)}>
      {of.rating}
      {of.provisional && '?'}
    </span>
  );
}
