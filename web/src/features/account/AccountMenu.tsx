import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { sessionQuery } from '../../api/session';
import { LinkButton } from '../../ui';
import styles from './AccountMenu.module.css';

const PlayerMenu = lazy(() => import('./PlayerMenu'));

const WAYS_IN = ['/sign-in', '/register', '/reset'];

/** The header's corner: who is playing, or the way to sign in. Its texts are the front page's, in `settings`. */
export function AccountMenu() {
  const { t } = useTranslation('settings');
  const session = useQuery(sessionQuery).data;
  const { pathname, search } = useLocation();
  if (!session) return null;

  const back = WAYS_IN.includes(pathname) ? search : `?${new URLSearchParams({ next: pathname })}`;
  return session.me ? (
    <Suspense>
      <PlayerMenu back={back} />
    </Suspense>
  ) : (
    <LinkButton variant="glass" size="small" className={styles.signIn} to={`/sign-in${back}`}>
      {t('menu.signIn')}
    </LinkButton>
  );
}
