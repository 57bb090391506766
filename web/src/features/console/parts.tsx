/** What the panels are drawn with. */
import { CircleAlert, CircleCheck, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePublicUrl } from '../../api/session';
import { CopySecret, Icon, Row, Select } from '../../ui';
import styles from './Panels.module.css';

interface LineProps {
  art?: ReactNode;
  title: ReactNode;
  detail: ReactNode;
  /** Below the detail. */
  verdict?: ReactNode;
  /** What can be done. */
  children?: ReactNode;
}

export function Line({ art, title, detail, verdict, children }: LineProps) {
  return (
    <li className={styles.line}>
      {art}
      <div className={styles.about}>
        <strong>{title}</strong>
        <span className={styles.soft}>{detail}</span>
        {verdict}
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}

const TONES = { good: CircleCheck, bad: CircleAlert, busy: Hourglass };

export function Verdict({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }) {
  return (
    <p className={styles.verdict} data-tone={tone}>
      <Icon of={TONES[tone]} />
      <span>{children}</span>
    </p>
  );
}

/** A form's field `hours`. 0 stands for no end. */
export function Lifetime({ hours, usual }: { hours: number[]; usual: number }) {
  const { t } = useTranslation('console');
  const nameOf = (count: number) => {
    if (count === 0) return t('noEnd');
    return count < 24 ? t('hours', { count }) : t('days', { count: count / 24 });
  };
  return (
    <Row label={t('lifetime')}>
      {(attributes) => (
        <Select name="hours" defaultValue={usual} {...attributes}>
          {hours.map((count) => (
            <option key={count} value={count}>
              {nameOf(count)}
            </option>
          ))}
        </Select>
      )}
    </Row>
  );
}

/** A link that the server will not show again. */
export function IssuedLink({ page }: { page: string }) {
  const { t } = useTranslation('console');
  return (
    <CopySecret label={t('links.link')} help={t('links.once')} value={usePublicUrl() + page} />
  );
}
