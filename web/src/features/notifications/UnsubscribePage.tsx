import { useMutation } from '@tanstack/react-query';
import { MailCheck, MailX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { answerOf, api } from '../../api/client';
import { errorText } from '../../api/errors';
import { Button, Empty, Page } from '../../ui';

/** It waits for a press, as mail scanners open every link. */
export default function UnsubscribePage() {
  const { t } = useTranslation('notifications');
  const token = useLocation().hash.slice(1);
  const stop = useMutation({
    mutationFn: () => answerOf(api.POST('/api/unsubscribe', { body: { token } })),
  });
  const question = stop.error ? errorText(stop.error) : t('unsubscribe.question');
  return (
    <Page narrow title={t('unsubscribe.title')}>
      <div aria-live="polite">
        {stop.isSuccess ? (
          <Empty icon={MailCheck} text={t('unsubscribe.done')} />
        ) : (
          <Empty icon={MailX} text={question}>
            <Button variant="primary" disabled={stop.isPending} onClick={() => stop.mutate()}>
              {t('unsubscribe.action')}
            </Button>
          </Empty>
        )}
      </div>
    </Page>
  );
}
