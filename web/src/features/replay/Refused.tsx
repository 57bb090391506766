import { useTranslation } from 'react-i18next';
import { ApiError, errorText } from '../../api/errors';
import { NotFound } from '../../app/NotFound';
import { Site } from '../../app/Site';

/** Whether the server has said no, rather than failed to answer. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && [403, 404, 409].includes(error.status ?? 0);
}

/** Says why a game cannot be looked at. */
export function Refused({ title, error }: { title: string; error: ApiError }) {
  const { t, i18n } = useTranslation('replay');
  const { until = 0 } = error.details as { until?: number };
  const time = new Date(until).toLocaleString(i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <Site>
      <NotFound
        title={title}
        reason={t(`refusals.${error.code}`, { time, defaultValue: errorText(error) })}
      />
    </Site>
  );
}
