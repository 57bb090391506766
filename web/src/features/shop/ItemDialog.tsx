import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMe, usePolicy } from '../../api/session';
import { Button, Dialog, LinkButton, Stack, usePreferences } from '../../ui';
import { Gold } from './Gold';
import { Preview } from './previews/Preview';
import styles from './Shop.module.css';
import { type Item, type Stock, useBuy, useWear } from './stock';

interface ItemDialogProps {
  item: Item;
  stock: Stock;
  onClose(): void;
}

/** A close look at an item, and the next step with it: an account, buying it, or putting it on. */
export function ItemDialog({ item, stock, onClose }: ItemDialogProps) {
  const { t } = useTranslation('shop');
  const { language } = usePreferences();
  const me = useMe();
  const closed = usePolicy()?.registration === 'closed';
  const [buy, wear] = [useBuy(), useWear()];
  const { id, slot, price } = item;
  const owned = stock.owned.includes(id);
  const worn = me?.user.looks?.[slot] === id;
  const member = me !== null && !me.user.guest;
  const short = price - (me?.gold ?? 0);
  const busy = buy.isPending || wear.isPending;

  function action() {
    if (!member) {
      const way = closed || !me ? 'sign-in' : 'register';
      return (
        <LinkButton variant="primary" to={`/${way}?next=/shop`}>
          {t(`ways.${way}`)}
        </LinkButton>
      );
    }
    // While a request is out the button stays enabled, so that it keeps the focus.
    if (!owned) {
      return (
        <Button
          variant="primary"
          disabled={short > 0 && !busy}
          aria-busy={busy}
          onClick={() => busy || buy.mutate(id)}
        >
          {t('buy')} <Gold amount={price} />
        </Button>
      );
    }
    if (slot === 'emotes') {
      return (
        <LinkButton variant="primary" to="/shop/loadout">
          {t('toSlots')}
        </LinkButton>
      );
    }
    return (
      <Button
        variant={worn ? 'secondary' : 'primary'}
        aria-busy={busy}
        onClick={() => busy || wear.mutate({ slot, item: worn ? null : id })}
      >
        {t(worn ? 'takeOff' : 'wear')}
      </Button>
    );
  }

  function standing() {
    if (owned) return t(worn ? 'standing.worn' : 'standing.owned');
    if (!member) return t('standing.guest', { price });
    if (short <= 0 || busy) return t('standing.affordable', { gold: me.gold });
    return (
      <>
        {t('standing.short', { short })}{' '}
        <Link to="/shop/gold">{t(stock.gold_for_sale ? 'getGold' : 'earnGold')}</Link>
      </>
    );
  }

  return (
    <Dialog title={item.name[language]} onClose={onClose} actions={action()}>
      <Stack>
        <Preview large slot={slot} item={item} />
        <p className={styles.note}>{t(`slots.${slot}.about`)}</p>
        <p role="status">{standing()}</p>
      </Stack>
    </Dialog>
  );
}
