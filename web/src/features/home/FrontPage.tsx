import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMyTables } from '../../api/queries';
import { Block, Column, Felt, useTitle } from '../../ui';
import { WhenSeen } from '../../ui/WhenSeen';
import { JoinForm } from '../lobby/JoinForm';

import styles from './FrontPage.module.css';
import { GameShelf } from './GameShelf';
import { StillLife } from './StillLife';

// A newcomer has no tables, and need not fetch this.
const TableList = lazy(async () => ({ default: (await import('../lobby/TableList')).TableList }));

const Directory = lazy(() => import('../../app/Directory'));

const TABLES_SHOWN = 2;

export function FrontPage() {
  const { t } = useTranslation('home');
  const mine = useMyTables().data ?? [];
  useTitle();
  return (
    <>
      <Felt className={styles.hero}>
        <div className={styles.welcome}>
          <h1>{t('title')}</h1>
          <p>{t('lead')}</p>
          <JoinForm />
        </div>
        <StillLife className={styles.art} />
      </Felt>
      <Column className={styles.content}>
        {mine.length > 0 && (
          <Block
            title={t('continue')}
            aside={
              mine.length > TABLES_SHOWN && (
                <Link to="/games">{t('all', { total: mine.length })}</Link>
              )
            }
          >
            <Suspense>
              <TableList tables={mine.slice(0, TABLES_SHOWN)} />
            </Suspense>
          </Block>
        )}
        <Block title={t('choose')}>
          <GameShelf />
        </Block>
        <Block title={t('app:nav.around')}>
          <WhenSeen>
            <Directory />
          </WhenSeen>
        </Block>
      </Column>
    </>
  );
}
