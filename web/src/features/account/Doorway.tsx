import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { sessionQuery } from '../../api/session';
import type { Session } from '../../api/types';
import { Loaded } from '../../app/Loaded';
import { Column, Felt, useTitle } from '../../ui';
import styles from './Doorway.module.css';

interface DoorwayProps {
  title: string;
  lead?: string;
  children(session: Session): ReactNode;
}

/** The layout of the pages that let someone in: one sheet, laid on the edge of the felt. */
export function Doorway({ title, lead, children }: DoorwayProps) {
  useTitle(title);
  const session = useQuery(sessionQuery);
  return (
    <>
      <Felt className={styles.heading}>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </Felt>
      <Column className={styles.sheet}>
        <Loaded query={session}>{children}</Loaded>
      </Column>
    </>
  );
}

/** Links to the other ways in. */
export function OtherWays({ children }: { children: ReactNode }) {
  return <div className={styles.ways}>{children}</div>;
}

/** Where to go once signed in, and a link to another way in that keeps it. */
export function useOnward() {
  const next = useSearchParams()[0].get('next') ?? '';
  const { search } = useLocation();
  return {
    destination: /^\/(?![/\\])\S*$/.test(next) ? next : '/',
    by: (pathname: string) => ({ pathname, search }),
  };
}
