import { useTranslation } from 'react-i18next';
import { api } from '../../api/client';
import { attempt } from '../../api/community';
import type { Subject } from '../friends/PersonMenu';
import styles from './Moderation.module.css';
import { ReasonDialog } from './ReasonDialog';

export function Quote({ children }: { children: string }) {
  return (
    <blockquote dir="auto" className={styles.quote}>
      {children}
    </blockquote>
  );
}

export function ReportDialog({ person, message, onClose }: Subject & { onClose(): void }) {
  const { t } = useTranslation('moderation');
  const about = { user: person.id, message: message?.id };
  return (
    <ReasonDialog
      title={t('report.title', { name: person.name })}
      help={t('report.help')}
      action={t('report.send')}
      done={t('report.done')}
      onSubmit={(reason) => attempt(api.POST('/api/reports', { body: { ...about, reason } }))}
      onClose={onClose}
    >
      {message?.text && <Quote>{message.text}</Quote>}
    </ReasonDialog>
  );
}
