import { useTranslation } from 'react-i18next';
import type { TimeControl } from '../../api/types';

/** From this many seconds a turn, players come and go, and a deadline is a time of day. */
const SLOW_SECONDS = 6 * 3600;

export function isBank(
  control: TimeControl,
): control is Extract<TimeControl, { bank_seconds: number }> {
  return 'bank_seconds' in control;
}

export function allowanceOf(control: TimeControl): number {
  return isBank(control) ? control.bank_seconds : control.turn_seconds;
}

export function isSlow(control: TimeControl | null): boolean {
  return control !== null && allowanceOf(control) >= SLOW_SECONDS;
}

/** Gives a function that puts a time control into a few words. */
export function useControlName(): (control: TimeControl | null) => string {
  const { t } = useTranslation('clock');
  const span = (seconds: number) => {
    if (seconds > 3600 && seconds % 3600 === 0) return t('hours', { amount: seconds / 3600 });
    return seconds % 60 === 0
      ? t('minutes', { amount: seconds / 60 })
      : t('seconds', { amount: seconds });
  };
  return (control) => {
    if (!control) return t('none');
    const time = span(allowanceOf(control));
    if (!isBank(control)) return t('turn', { time });
    return control.increment_seconds
      ? t('bankPlus', { time, increment: span(control.increment_seconds) })
      : t('bank', { time });
  };
}
