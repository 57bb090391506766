import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { IconButton, toast } from '../../ui';
import { Moment } from '../chat/Moment';
import { Gold } from './Gold';
import { moneyText } from './money';
import styles from './Records.module.css';
import { type Order, refreshGold, sayWhy } from './stock';

/** The operator's view adds the buyer, and the payment's id for finding it at Stripe. */
export function OrderRow({ order, forOperator }: { order: Order; forOperator?: boolean }) {
  const { t, i18n } = useTranslation('shop');
  const { id, buyer, gold, price, currency, state, taken, disputed, payment, at } = order;
  const route = forOperator ? '/api/console/orders/{id}/check' : '/api/shop/orders/{id}/check';
  const check = useMutation({
    mutationFn: () => answerOf(api.POST(route, { params: { path: { id } } })),
    onSuccess: ({ state }) => toast(t(`orders.states.${state}`), 'news'),
    onError: sayWhy,
    onSettled: refreshGold,
  });
  const reversal = disputed ? 'disputed' : taken === gold ? 'refunded' : 'partlyRefunded';
  return (
    <li>
      <div>
        <strong>{t(`orders.states.${taken > 0 ? reversal : state}`, { taken })}</strong>{' '}
        {forOperator && <bdi>{buyer?.name ?? t('console.deleted')}</bdi>}
        <small>
          <Moment at={at} /> · {id}
          {forOperator && payment && ` · ${payment}`}
        </small>
      </div>
      {(state === 'open' || state === 'pending') && (
        <IconButton
          icon={RefreshCw}
          label={t('orders.check')}
          onClick={() => check.isPending || check.mutate()}
        />
      )}
      <div className={styles.figures}>
        <Gold amount={gold} />
        <small>{moneyText(price, currency, i18n.language)}</small>
      </div>
    </li>
  );
}
