/** What every page holds of the community. The rest is fetched once somebody is signed in. */
import { useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { useCircle } from '../../api/community';
import { sessionQuery, useMe } from '../../api/session';
import { Button } from '../../ui/Button';
import { Count } from './Count';
import { pushOwner } from './pushOwner';

const AlertsDialog = lazy(() => import('./AlertsDialog'));
const Bell = lazy(() => import('./Bell'));
const Herald = lazy(() => import('../honours/Herald'));
const News = lazy(() => import('./News'));
const QueueWatcher = lazy(() => import('../queues/QueueWatcher'));

export function CommunityLinks() {
  const { t } = useTranslation('app');
  const { friends = [], incoming = [] } = useCircle().data ?? {};
  return (
    <NavLink to="/friends">
      {t('nav.friends')}
      <Count of={friends.reduce((sum, { unread }) => sum + unread, incoming.length)} />
    </NavLink>
  );
}

export function HeaderBell() {
  return <Suspense>{useMe() && <Bell />}</Suspense>;
}

export function AlertsButton() {
  const { t } = useTranslation('app');
  const [open, setOpen] = useState(false);
  if (!useMe()) return null;
  return (
    <>
      <Button icon={BellRing} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('nav.alerts')}
      </Button>
      <Suspense>{open && <AlertsDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** Mounted once, for all pages. */
export function Community() {
  const session = useQuery(sessionQuery).data;
  const known = session !== undefined;
  const user = session?.me?.user.id;
  useEffect(() => {
    // Whatever goes wrong here is tried again at the next visit.
    if (known && pushOwner.get())
      import('./push').then(({ keepPush }) => keepPush(user)).catch(() => undefined);
  }, [known, user]);
  if (!user) return null;
  return (
    <Suspense key={user}>
      <News me={user} />
      <QueueWatcher />
      <Herald />
    </Suspense>
  );
}
