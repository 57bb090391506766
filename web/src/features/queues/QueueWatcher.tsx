import { lazy, Suspense, useEffect } from 'react';
import { useLocation } from 'react-router';
import { refetch } from '../../api/refetch';
import { link } from '../../api/socket';
import { useCallToMatch, useTicket } from './ticket';

const Reminder = lazy(() => import('./Reminder'));

/** Mounted once, for all pages: follows my ticket, and goes to the table when it is matched. */
export default function QueueWatcher() {
  const ticket = useTicket();
  const { pathname } = useLocation();
  useEffect(
    () =>
      link.listen(({ type }) => (type === 'queue' || type === 'hello') && void refetch(['queue'])),
    [],
  );
  useCallToMatch(ticket);

  if (!ticket || ticket.table || pathname.startsWith('/match')) return null;
  return (
    <Suspense>
      <Reminder ticket={ticket} atTable={pathname.startsWith('/t/')} />
    </Suspense>
  );
}
