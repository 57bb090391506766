import { useTranslation } from 'react-i18next';
import type { Reading } from '../../ui/Clock';

/** When a running clock will run out, in the reader's own time zone. */
export function Deadline({ reading, name }: { reading: Reading; name?: string }) {
  const { t, i18n } = useTranslation('clock');
  const due = new Date(reading.at + reading.left);
  const time = due.toLocaleString(i18n.language, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <time dateTime={due.toISOString()}>
      {name ? t('theirDeadline', { name, time }) : t('deadline', { time })}
    </time>
  );
}
