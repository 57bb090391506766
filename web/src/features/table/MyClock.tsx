import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { playSound } from '../../ui';
import { Clock, LOW_TIME_MS, type Reading, useSecondsLeft } from '../../ui/Clock';

/** My own clock, which also warns by sound and by word when it runs low. */
export function MyClock({ reading }: { reading: Reading }) {
  const { t } = useTranslation('table');
  const low = useSecondsLeft(reading) * 1000 <= LOW_TIME_MS && reading.running;
  useEffect(() => {
    if (low) playSound('knock');
  }, [low]);
  return (
    <span role="group" aria-label={t('myClock')}>
      <Clock reading={reading} />
      <span aria-live="assertive" className="visually-hidden">
        {low && t('lowTime')}
      </span>
    </span>
  );
}
