import clsx from 'clsx';
import { Megaphone, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshSession } from '../../api/session';
import type { Announcement } from '../../api/types';
import { IconButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { usePreferences } from '../../ui/preferences';
import { recall, remember } from '../../ui/storage';
import styles from './Banner.module.css';

/** Once its time seems to be up, the server is asked this often whether it is. */
const RECHECK_MS = 60_000;

export function Ribbon(props: { announcement: Announcement; children?: ReactNode }) {
  const { announcement, children } = props;
  const preferred = usePreferences().language;
  const language = announcement[preferred] ? preferred : announcement.en ? 'en' : 'zh';
  return (
    <div className={styles.ribbon}>
      <Icon of={Megaphone} />
      <p lang={language} dir="auto">
        {announcement[language]}
      </p>
      {children}
    </div>
  );
}

/** The operator's announcement. At a table, which has no room to spare, it floats. */
export default function Banner(props: { announcement: Announcement; floating: boolean }) {
  const { announcement, floating } = props;
  const { posted_at, until } = announcement;
  const { t } = useTranslation('app');
  const [dismissed, setDismissed] = useState(() => recall('announcement', { seen: 0 }).seen);
  useEffect(() => {
    const timer = setInterval(() => {
      if (until !== null && until < Date.now()) refreshSession().catch(() => undefined);
    }, RECHECK_MS);
    return () => clearInterval(timer);
  }, [until]);
  if (dismissed === posted_at) return null;

  const dismiss = () => {
    remember('announcement', { seen: posted_at });
    setDismissed(posted_at);
  };
  return (
    <aside
      aria-label={t('announcement')}
      aria-live="polite"
      className={clsx(floating && styles.floating)}
    >
      <Ribbon announcement={announcement}>
        <IconButton icon={X} label={t('dismiss')} onClick={dismiss} />
      </Ribbon>
    </aside>
  );
}
