import { Coins } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { answerOf, api } from '../../api/client';
import { useMe } from '../../api/session';
import { Block, Empty, LinkButton } from '../../ui';
import { EntryRow } from './EntryRow';
import { OrderRow } from './OrderRow';
import { Packs, Returned } from './Packs';
import { PagedList, usePages } from './PagedList';
import styles from './Shop.module.css';
import type { Stock } from './stock';

/** Getting gold, and where mine came from and went. */
export function Purse({ stock }: { stock: Stock }) {
  const { t } = useTranslation('shop');
  const me = useMe();
  const order = useSearchParams()[0].get('order');
  return (
    <>
      {me && order && <Returned order={order} />}
      {me && me.gold < 0 && <p className={styles.notice}>{t('debt', { debt: -me.gold })}</p>}
      {stock.gold_for_sale && <Packs {...stock.gold_for_sale} />}
      {me ? (
        <Records user={me.user.id} />
      ) : (
        <Empty icon={Coins} text={t('ledger.empty')}>
          <LinkButton to="/sign-in?next=/shop/gold">{t('signIn')}</LinkButton>
        </Empty>
      )}
    </>
  );
}

function Records({ user }: { user: string }) {
  const { t } = useTranslation('shop');
  const entries = usePages(['ledger', user], async (before) => {
    const { entries, more } = await answerOf(
      api.GET('/api/me/gold', { params: { query: { before } } }),
    );
    return { rows: entries, next: more ? entries.at(-1)?.id : undefined };
  });
  const orders = usePages(['orders', user], async (before) => {
    const { orders, more } = await answerOf(
      api.GET('/api/shop/orders', { params: { query: { before } } }),
    );
    return { rows: orders, next: more ? orders.at(-1)?.number : undefined };
  });
  return (
    <>
      <Block title={t('ledger.title')} aside={<p className={styles.note}>{t('ledger.how')}</p>}>
        <PagedList list={entries} empty={t('ledger.empty')}>
          {(entry) => <EntryRow key={entry.id} entry={entry} />}
        </PagedList>
      </Block>
      {Boolean(orders.data?.length) && (
        <Block title={t('orders.title')}>
          <PagedList list={orders} empty={t('orders.empty')}>
            {(order) => <OrderRow key={order.id} order={order} />}
          </PagedList>
        </Block>
      )}
    </>
  );
}
