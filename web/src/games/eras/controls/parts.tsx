import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../../ui';
import { clamp } from '../atlas/geometry';
import { useTable } from '../board/table';
import styles from './Controls.module.css';

interface PromptProps {
  title: ReactNode;
  hint?: ReactNode;
  /** At the end of the title's line. */
  aside?: ReactNode;
  /** The buttons, which take the hint's place on a phone. */
  children?: ReactNode;
}

export function Prompt({ title, hint, aside, children }: PromptProps) {
  return (
    <div className={styles.prompt} data-acting={children ? '' : undefined}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {aside}
      </div>
      {hint && <p className={styles.hint}>{hint}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

/** A number that starts at the most and stays within its limits as they change. */
export function useAmount(min: number, max: number) {
  const [wanted, onChange] = useState(Infinity);
  return { min, max, value: clamp(wanted, min, max), onChange };
}

type AmountProps = ReturnType<typeof useAmount> & { label: string; children?: ReactNode };

/** Minus and plus, around a slider or else around `children`. */
export function Amount({ min, max, value, onChange, label, children }: AmountProps) {
  const { t } = useTable().words;
  const step = (by: number) => onChange(clamp(value + by, min, max));
  if (min >= max) return null;
  return (
    <div role="group" aria-label={label} className={children ? styles.stepper : styles.amount}>
      <IconButton
        size="small"
        icon={Minus}
        label={t('fewer')}
        aria-disabled={value === min}
        onClick={() => step(-1)}
      />
      {children ?? (
        <input
          type="range"
          aria-label={label}
          {...{ min, max, value }}
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      )}
      <IconButton
        size="small"
        icon={Plus}
        label={t('more')}
        aria-disabled={value === max}
        onClick={() => step(1)}
      />
    </div>
  );
}
