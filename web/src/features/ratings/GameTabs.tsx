import { useTranslation } from 'react-i18next';
import { Navigate, NavLink, useLocation } from 'react-router';
import { useGames } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { Cover } from '../../games/Cover';
import { usePreferences } from '../../ui';
import styles from './GameTabs.module.css';

/** Links to one page of each game, below `base`. */
export function GameTabs({ base }: { base: string }) {
  const { t } = useTranslation('ratings');
  const { language } = usePreferences();
  const { search } = useLocation();
  return (
    <nav aria-label={t('pickGame')} className={styles.tabs}>
      {useGames().data?.map(({ id, entry }) => (
        <NavLink key={id} to={{ pathname: `${base}/${id}`, search }} replace>
          <Cover entry={entry} className={styles.cover} />
          <span>{entry.name[language]}</span>
        </NavLink>
      ))}
    </nav>
  );
}

/** For an address that names no game. */
export function ToFirstGame({ base }: { base: string }) {
  return (
    <Loaded query={useGames()}>
      {([first]) => <Navigate replace to={first ? `${base}/${first.id}` : '/'} />}
    </Loaded>
  );
}
