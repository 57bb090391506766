import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import styles from './Gold.module.css';

export function Coin({ size = '1.15em' }: { size?: number | string }) {
  return (
    <svg aria-hidden viewBox="0 0 24 24" width={size} height={size} className={styles.coin}>
      <circle cx={12} cy={12} r={11} fill="#e3ab38" stroke="#8a5d0e" strokeWidth={1.4} />
      <circle cx={12} cy={12} r={7.8} fill="#f7d675" stroke="#b9821f" />
      <path d="M12 6.5q1 4.5 5 5.5-4 1-5 5.5-1-4.5-5-5.5 4-1 5-5.5z" fill="#a9721a" />
    </svg>
  );
}

interface GoldProps {
  amount: number;
  /** A gain shows its plus sign. */
  signed?: boolean;
  /** Rounded down to a few characters, as in 12K. */
  short?: boolean;
  className?: string;
}

/** An amount of gold, in the colour and size of the text around it. */
export function Gold({ amount, signed, short, className }: GoldProps) {
  const { t, i18n } = useTranslation('ui');
  const written = (options?: Intl.NumberFormatOptions) =>
    amount
      .toLocaleString(i18n.language, { ...options, signDisplay: signed ? 'exceptZero' : 'auto' })
      .replace('-', '−');
  const figure = written();
  return (
    <span role="img" aria-label={t('gold', { figure })} className={clsx(styles.gold, className)}>
      <Coin />
      {short ? written({ notation: 'compact', roundingMode: 'trunc' }) : figure}
    </span>
  );
}
