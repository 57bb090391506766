import clsx from 'clsx';
import { Hourglass } from 'lucide-react';
import { createContext, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Clock.module.css';
import { Icon } from './Icon';

/** A clock as the server last gave it. It counts on from there, so a device's wrong time does no harm. */
export interface Reading {
  /** Milliseconds. */
  left: number;
  running: boolean;
  /** When it was read, by this device's time. */
  at: number;
}

/** With this little left, a clock warns. */
export const LOW_TIME_MS = 20_000;

/** The clocks to show, by seat. They bypass a board's props, so that no board has to know of them. */
export const SeatClocks = createContext<readonly (Reading | null)[]>([]);

/** The whole seconds that are left, kept up to date. */
export function useSecondsLeft({ left, running, at }: Reading): number {
  const [, redraw] = useState(0);
  const remaining = Math.max(0, running ? left - Math.max(0, Date.now() - at) : left);
  useEffect(() => {
    if (!running || remaining === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), remaining % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(remaining / 1000);
}

export function Clock({ reading, className }: { reading: Reading; className?: string }) {
  const { t } = useTranslation('ui');
  const seconds = useSecondsLeft(reading);
  const hours = Math.floor(seconds / 3600);
  const low = reading.running && seconds * 1000 <= LOW_TIME_MS;
  return (
    <span
      role="timer"
      data-running={reading.running}
      className={clsx(
        styles.clock,
        reading.running && styles.running,
        low && styles.low,
        className,
      )}
    >
      {reading.running && <Icon of={Hourglass} size="0.9em" />}
      {hours >= 2
        ? t('hoursLeft', { hours })
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
