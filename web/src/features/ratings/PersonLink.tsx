import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Person } from '../../api/community';
import { Avatar } from '../../ui';
import styles from './PersonLink.module.css';

/** A face and a name that lead to a profile. */
export function PersonLink({ person, size = 30 }: { person: Person; size?: number }) {
  const { t } = useTranslation('lobby');
  const name = person.name || t('anonymous');
  const face = (
    <>
      <Avatar player={{ ...person, name }} size={size} />
      <bdi>{name}</bdi>
    </>
  );
  if (!person.name) return <span className={styles.person}>{face}</span>;
  return (
    <Link to={`/u/${person.id}`} className={styles.person}>
      {face}
    </Link>
  );
}
