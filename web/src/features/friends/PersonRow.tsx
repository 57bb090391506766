import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../api/community';
import { Avatar } from '../../ui';
import { ProfileLink } from '../honours/ProfileLink';
import styles from './PersonRow.module.css';

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface PersonRowProps {
  person: Person;
  /** Below the name. */
  detail?: ReactNode;
  /** What can be done. */
  children?: ReactNode;
}

export function PersonRow({ person, detail, children }: PersonRowProps) {
  return (
    <li className={styles.row}>
      <Avatar player={person} size={38} />
      <div className={styles.who}>
        <ProfileLink person={person} />
        {detail && <small>{detail}</small>}
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}

export function Presence({ online }: { online: boolean }) {
  const { t } = useTranslation('friends');
  return (
    <span className={styles.presence} data-online={online}>
      {t(online ? 'online' : 'offline')}
    </span>
  );
}
