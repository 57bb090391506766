import { useQuery } from '@tanstack/react-query';
import { ShieldX } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, NavLink, useParams } from 'react-router';
import { type Membership, useMembership } from '../../api/community';
import { sessionQuery } from '../../api/session';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { Loaded } from '../../app/Loaded';
import { Empty, Icon, Loading, Page, usePreferences } from '../../ui';
import styles from './ConsolePage.module.css';
import { PANELS } from './panels';

export default function ConsolePage() {
  const { t } = useTranslation('console');
  const session = useQuery(sessionQuery);
  const membership = useMembership();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Loaded query={session}>
        {({ me }) =>
          me ? (
            <Loaded query={membership}>{({ role }) => <Panels role={role} />}</Loaded>
          ) : (
            <Panels role="member" />
          )
        }
      </Loaded>
    </Page>
  );
}

/** On a phone the menu scrolls sideways, and the open panel's entry may lie beyond its edge. */
function reveal(link: HTMLAnchorElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
}

function Panels({ role }: Pick<Membership, 'role'>) {
  const { t } = useTranslation('console');
  const { language } = usePreferences();
  const { panel } = useParams();
  const mine = PANELS.filter((entry) => role === 'operator' || role === entry.role);
  const open = mine.find(({ id }) => id === panel);
  if (!mine[0]) return <Empty icon={ShieldX} text={t('staffOnly')} />;
  if (!open) return <Navigate replace to={`/console/${mine[0].id}`} />;
  return (
    <div className={styles.console}>
      <nav aria-label={t('title')} className={styles.menu}>
        {mine.map(({ id, icon, name }) => (
          <NavLink key={id} to={`/console/${id}`} ref={id === panel ? reveal : undefined}>
            <Icon of={icon} />
            {name[language]}
          </NavLink>
        ))}
      </nav>
      <div className={styles.panel}>
        <ErrorBoundary key={open.id}>
          <Suspense fallback={<Loading />}>
            <open.Panel />
          </Suspense>
        </ErrorBoundary>
      </div>
    </div>
  );
}
