import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { sessionQuery } from '../api/session';
import { useLinkStatus } from '../api/socket';
import styles from './Site.module.css';

const Banner = lazy(() => import('../features/console/Banner'));

/** What stands above every page: the announcement, and word that the server cannot be reached. */
export function Notices() {
  const { t } = useTranslation('app');
  const announcement = useQuery(sessionQuery).data?.site.announcement;
  const atTable = useMatch('t/:id') !== null;
  // A table says so in its own way.
  const offline = useLinkStatus() === 'offline' && !atTable;
  return (
    <Suspense>
      {announcement && <Banner announcement={announcement} floating={atTable} />}
      {offline && (
        <p role="status" className={styles.offline}>
          {t('offline')}
        </p>
      )}
    </Suspense>
  );
}
