import clsx from 'clsx';
import { Check, Flag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import type { Pose } from '../cards/table/layout';
import { boxOf } from './layout';
import styles from './Spot.module.css';
import type { Target, Turn } from './useTurn';

interface SpotProps {
  pose: Pose;
  label: string;
  target: Target;
  /** Without one, the spot only names its card for screen readers. */
  turn: Turn | null;
  /** Its card is the last one played. */
  latest?: boolean;
}

/** The control over a card or a pile. It stays in place as cards come and go, and so does the focus. */
export function Spot({ pose, label, target, turn, latest }: SpotProps) {
  const { t } = useTranslation('golf');
  const look = { className: clsx(styles.spot, latest && styles.latest), style: boxOf(pose) };
  if (!turn) return <div {...look} role="img" aria-label={label} />;

  const offer = turn.offerAt(target);
  const selected = turn.selected === target;
  const hints = [offer?.pairs && t('hints.pairs'), offer?.goes_out && t('hints.goesOut')];
  return (
    <button
      type="button"
      {...look}
      aria-label={[label, ...hints].filter(Boolean).join(t('comma'))}
      aria-disabled={!offer}
      aria-pressed={selected}
      aria-keyshortcuts={typeof target === 'number' ? String(target + 1) : target.charAt(0)}
      data-position={typeof target === 'number' ? target : undefined}
      data-pile={typeof target === 'number' ? undefined : target}
      onClick={() => turn.press(target)}
    >
      {selected && (
        <span className={styles.tick}>
          <Icon of={Check} size={20} />
        </span>
      )}
      <span className={styles.tags}>
        {offer?.pairs && <span>{t('pair')}</span>}
        {offer?.goes_out && (
          <span className={styles.out}>
            <Icon of={Flag} size="1em" />
            {t('goOut')}
          </span>
        )}
      </span>
    </button>
  );
}
