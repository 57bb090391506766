import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { MapPinned, Plus, SearchX } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { Loaded } from '../../app/Loaded';
import { Button, Empty, Input, Page, Segmented } from '../../ui';
import { TYPING_MS } from '../../ui/useSearchText';
import { momentText } from '../chat/Moment';
import { hubQuery, ORDERS, useOwnMaps } from './api';
import styles from './Maps.module.css';
import { NewMapDialog } from './NewMapDialog';
import { Badges } from './Publishing';
import { Standing } from './Stars';
import { Byline, Tile } from './Tile';

export default function MapsPage() {
  const { t } = useTranslation('maps');
  const mine = useSearchParams()[0].has('mine');
  const [making, setMaking] = useState(false);
  const make = (variant: 'brass' | 'primary') => (
    <Button variant={variant} icon={Plus} aria-haspopup="dialog" onClick={() => setMaking(true)}>
      {t('new.title')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} aside={make('brass')}>
      <div className={styles.shelf}>
        <nav aria-label={t('title')} className={styles.tabs}>
          <Link to="/maps" aria-current={!mine && 'page'}>
            {t('community')}
          </Link>
          <Link to="/maps?mine" aria-current={mine && 'page'}>
            {t('mine')}
          </Link>
        </nav>
        {mine ? <Mine>{make('primary')}</Mine> : <Hub />}
      </div>
      <Suspense>{making && <NewMapDialog onClose={() => setMaking(false)} />}</Suspense>
    </Page>
  );
}

function Hub() {
  const { t } = useTranslation('maps');
  const [address, setAddress] = useSearchParams();
  const q = address.get('q') ?? '';
  const sort = ORDERS.find((order) => order === address.get('sort')) ?? 'rating';
  const [typed, setTyped] = useState(q);
  useEffect(() => {
    if (typed === q) return;
    const timer = setTimeout(() => setAddress({ q: typed, sort }, { replace: true }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, q, sort, setAddress]);
  const hub = useInfiniteQuery({ ...hubQuery(q, sort), placeholderData: keepPreviousData });

  return (
    <>
      <search className={styles.filters}>
        <Input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={100}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Segmented
          label={t('sort.label')}
          options={ORDERS.map((value) => ({ value, label: t(`sort.${value}`) }))}
          value={sort}
          onChange={(sort) => setAddress({ q, sort }, { replace: true })}
        />
      </search>
      <Loaded query={hub}>
        {(maps) =>
          maps.length === 0 ? (
            <Empty icon={SearchX} text={t('noneFound')} />
          ) : (
            <ul className={styles.tiles}>
              {maps.map((map) => (
                <Tile key={map.id} card={map.card} to={`/maps/${map.id}`}>
                  <small>
                    <Byline author={map.author} />
                  </small>
                  <Standing {...map} />
                </Tile>
              ))}
            </ul>
          )
        }
      </Loaded>
      {hub.hasNextPage && (
        <Button
          className={styles.more}
          disabled={hub.isFetching}
          onClick={() => void hub.fetchNextPage()}
        >
          {t('more')}
        </Button>
      )}
    </>
  );
}

function Mine({ children }: { children: ReactNode }) {
  const { t } = useTranslation('maps');
  return (
    <Loaded query={useOwnMaps()}>
      {(maps) =>
        maps.length === 0 ? (
          <Empty icon={MapPinned} text={t('noneMine')}>
            {children}
          </Empty>
        ) : (
          <ul className={styles.tiles}>
            {maps.map((map) => (
              <Tile key={map.id} card={map.card} to={`/maps/${map.id}`}>
                <small>{t('savedAt', { when: momentText(map.saved_at) })}</small>
                <Badges {...map} />
              </Tile>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
