import { Link } from 'react-router';
import styles from './ProfileLink.module.css';

/** A name that leads to its profile, if it is that of a person who still exists. */
export function ProfileLink({ person }: { person: { id?: string | null; name: string } }) {
  const name = <bdi>{person.name}</bdi>;
  if (!person.id || !person.name) return name;
  return (
    <Link to={`/u/${person.id}`} className={styles.link}>
      {name}
    </Link>
  );
}
