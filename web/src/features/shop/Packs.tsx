/** Buying gold: the way to Stripe's page, and the way back. */
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { answerOf, api } from '../../api/client';
import { errorText } from '../../api/errors';
import { refreshSession, useMe } from '../../api/session';
import { Block, Button, usePreferences } from '../../ui';
import { Coin } from './Gold';
import { moneyText } from './money';
import styles from './Shop.module.css';
import { refreshGold, sayWhy, type Stock } from './stock';

const ASK_AGAIN_MS = 4000;
const MOST_ASKS = 15;
const MOST_COINS = 5;

export function Packs({ currency, packs }: NonNullable<Stock['gold_for_sale']>) {
  const { t } = useTranslation('shop');
  const { language } = usePreferences();
  const member = useMe()?.user.guest === false;
  const order = useMutation({
    mutationFn: (gold: number) =>
      answerOf(api.POST('/api/shop/orders', { body: { gold, language } })),
    onSuccess: ({ url }) => location.assign(url),
    onError: sayWhy,
  });
  return (
    <Block title={t('packs.title')} aside={<p className={styles.note}>{t('packs.help')}</p>}>
      <ul className={styles.packs}>
        {packs.map(({ gold, price }, size) => {
          const money = moneyText(price, currency, language);
          return (
            <li key={gold}>
              <span className={styles.pile}>
                {Array.from({ length: Math.min(size + 1, MOST_COINS) }, (_, coin) => (
                  <Coin key={coin} size={44} />
                ))}
              </span>
              <strong>{t('packs.gold', { gold })}</strong>
              <Button
                variant="brass"
                aria-label={t('packs.buy', { gold, money })}
                disabled={!member || order.isPending}
                onClick={() => order.mutate(gold)}
              >
                {money}
              </Button>
            </li>
          );
        })}
      </ul>
      {!member && <Link to="/sign-in?next=/shop/gold">{t('packs.account')}</Link>}
    </Block>
  );
}

/** Says how the order stands that the buyer has come back from. Asking also grants its gold, if no event has yet. */
export function Returned({ order: id }: { order: string }) {
  const { t } = useTranslation('shop');
  const {
    data: order,
    error,
    refetch,
  } = useQuery({
    queryKey: ['order', id],
    async queryFn() {
      const order = await answerOf(
        api.POST('/api/shop/orders/{id}/check', { params: { path: { id } } }),
      );
      await Promise.allSettled([refreshSession(), refreshGold()]);
      return order;
    },
    refetchInterval: ({ state: { data, dataUpdateCount } }) =>
      (data?.state === 'open' || data?.state === 'pending') &&
      dataUpdateCount < MOST_ASKS &&
      ASK_AGAIN_MS,
  });
  return (
    <div role="status" className={styles.notice}>
      {order ? (
        t(`returned.${order.taken > 0 ? 'reversed' : order.state}`, { gold: order.gold })
      ) : error ? (
        <>
          {errorText(error, 'shop')}
          <Button size="small" onClick={() => void refetch()}>
            {t('app:retry')}
          </Button>
        </>
      ) : (
        t('returned.asking')
      )}
    </div>
  );
}
