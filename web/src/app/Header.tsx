import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router';
import { siteUrl } from '../api/address';
import { useMyTables } from '../api/queries';
import { AccountMenu } from '../features/account/AccountMenu';
import { CommunityLinks, HeaderBell } from '../features/notifications/entries';
import { LanguageButton, SettingsButton } from '../features/settings/Settings';
import { Dialog } from '../ui/Dialog';
import { Column, Loading } from '../ui/Page';
import styles from './Header.module.css';

const Directory = lazy(() => import('./Directory'));

export function Header() {
  const { t } = useTranslation('app');
  const turns = useMyTables().data?.filter((table) => table.my_turn).length ?? 0;
  const [more, setMore] = useState(false);
  return (
    <header className={styles.header}>
      <Column className={styles.bar}>
        <Link to="/" className={styles.brand}>
          <img src={siteUrl('icon.svg')} alt="" width={36} height={36} />
          Parlor
        </Link>
        <nav aria-label={t('nav.label')} className={styles.nav}>
          <NavLink to="/" end>
            {t('nav.play')}
          </NavLink>
          <NavLink to="/lobby">{t('nav.lobby')}</NavLink>
          <NavLink to="/games">
            {t('nav.yourGames')}
            {turns > 0 && (
              <span
                role="img"
                aria-label={t('nav.turns', { count: turns })}
                className={styles.count}
              >
                {turns}
              </span>
            )}
          </NavLink>
          <CommunityLinks />
          <button type="button" aria-haspopup="dialog" onClick={() => setMore(true)}>
            {t('nav.more')}
          </button>
        </nav>
        <Dialog open={more} size="wide" title={t('nav.around')} onClose={() => setMore(false)}>
          <Suspense fallback={<Loading />}>
            <Directory onGo={() => setMore(false)} />
          </Suspense>
        </Dialog>
        <div className={styles.tools}>
          <LanguageButton />
          <HeaderBell />
          <SettingsButton />
          <AccountMenu />
        </div>
      </Column>
    </header>
  );
}
