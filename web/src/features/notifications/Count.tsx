import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import styles from './Count.module.css';

const MOST = 99;

/** How many things are new. `corner` pins it to the icon button that holds it. */
export function Count({ of: count, corner }: { of: number; corner?: boolean }) {
  const { t } = useTranslation('app');
  if (count === 0) return null;
  return (
    <span
      role="img"
      aria-label={t('nav.new', { count })}
      className={clsx(styles.count, corner && styles.corner)}
    >
      {count > MOST ? `${MOST}+` : count}
    </span>
  );
}
