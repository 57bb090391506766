import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLinkStatus } from '../../api/socket';
import { Icon } from '../../ui';

import styles from './OfflineNotice.module.css';

/** Says when the connection is down, and whether a move is waiting to get through. */
export function OfflineNotice({ pending, floating }: { pending?: boolean; floating?: boolean }) {
  const { t } = useTranslation('table');
  const offline = useLinkStatus() === 'offline';
  return (
    <div role="status" className={clsx(styles.holder, floating && styles.floating)}>
      {offline && (
        <p className={styles.offline}>
          <Icon of={WifiOff} />
          {t(pending ? 'offlinePending' : 'offline')}
        </p>
      )}
      {!offline && pending && (
        <p aria-hidden className={styles.sending}>
          {t('sending')}
        </p>
      )}
    </div>
  );
}
