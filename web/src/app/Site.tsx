import { type ReactNode, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useLocation, useNavigationType } from 'react-router';
import { useGames } from '../api/queries';
import { usePolicy } from '../api/session';
import { Column, Loading } from '../ui/Page';
import { usePreferences } from '../ui/preferences';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import styles from './Site.module.css';

/** The frame around every page but a running game. */
export function Site({ children = <Outlet /> }: { children?: ReactNode }) {
  const { pathname } = useLocation();
  const wentBack = useNavigationType() === 'POP';
  useEffect(() => {
    if (!wentBack) scrollTo(0, 0);
  }, [pathname, wentBack]);

  return (
    <div className={styles.site}>
      <Header />
      <main>
        <ErrorBoundary resetKey={pathname}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
    </div>
  );
}

function Footer() {
  const { t } = useTranslation('app');
  const { language } = usePreferences();
  const policy = usePolicy();
  const games = useGames().data ?? [];
  return (
    <footer className={styles.footer}>
      <Column>
        <p>{t('motto')}</p>
        <nav aria-label={t('nav.rules')}>
          <span>{t('nav.rules')}</span>
          {games.map(({ id, entry }) => (
            <Link key={id} to={`/${id}/rules`}>
              {entry.name[language]}
            </Link>
          ))}
        </nav>
        <nav aria-label={t('nav.about')}>
          <Link to="/privacy">{t('nav.privacy')}</Link>
          {policy?.terms && <Link to="/terms">{t('nav.terms')}</Link>}
          <a href="notices.txt">{t('nav.notices')}</a>
        </nav>
      </Column>
    </footer>
  );
}
