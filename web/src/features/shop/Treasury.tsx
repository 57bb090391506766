/** The console's panel: people's gold, the operators' adjustments, and orders. */
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { Block } from '../../ui';
import { Moment } from '../chat/Moment';
import { Adjuster } from './Adjuster';
import { Gold } from './Gold';
import { OrderRow } from './OrderRow';
import { PagedList, usePages } from './PagedList';
import { useStock } from './stock';

export default function Treasury() {
  const { t } = useTranslation('shop');
  const selling = useStock().data?.gold_for_sale !== null;
  const orders = usePages(['all orders'], async (before) => {
    const { orders, more } = await answerOf(
      api.GET('/api/console/orders', { params: { query: { before } } }),
    );
    return { rows: orders, next: more ? orders.at(-1)?.number : undefined };
  });
  const log = usePages(['adjustments'], async (before) => {
    const { adjustments, more } = await answerOf(
      api.GET('/api/console/adjustments', { params: { query: { before } } }),
    );
    return { rows: adjustments, next: more ? adjustments.at(-1)?.id : undefined };
  });
  const gone = t('console.deleted');
  return (
    <>
      <Adjuster />
      <Block title={t('orders.title')}>
        <PagedList list={orders} empty={t(selling ? 'orders.empty' : 'console.notSelling')}>
          {(order) => <OrderRow key={order.id} forOperator order={order} />}
        </PagedList>
      </Block>
      <Block title={t('console.log')}>
        <PagedList list={log} empty={t('console.logEmpty')}>
          {({ id, operator, person, amount, reason, at }) => (
            <li key={id}>
              <div>
                <strong>
                  <bdi>{person?.name ?? gone}</bdi>
                </strong>{' '}
                <bdi>{reason}</bdi>
                <small>
                  <Moment at={at} /> · {t('console.by', { name: operator?.name ?? gone })}
                </small>
              </div>
              <Gold signed amount={amount} />
            </li>
          )}
        </PagedList>
      </Block>
    </>
  );
}
