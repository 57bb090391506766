import { Shirt } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMe } from '../../api/session';
import { useOwnLooks } from '../../games/ownLooks';
import { Block, Empty, LinkButton, Select, usePreferences } from '../../ui';
import type { Slot } from '../../ui/looks';
import { EmoteSlots } from './EmoteSlots';
import { Preview } from './previews/Preview';
import styles from './Shop.module.css';
import { type Item, SHELVES, type Stock, useWear } from './stock';

export function Loadout({ stock }: { stock: Stock }) {
  const { t } = useTranslation('shop');
  const mine = stock.items.filter(({ id }) => stock.owned.includes(id));
  if (!useMe()) {
    return (
      <Empty icon={Shirt} text={t('loadout.signedOut')}>
        <LinkButton to="/sign-in?next=/shop/loadout">{t('signIn')}</LinkButton>
      </Empty>
    );
  }
  return (
    <>
      <EmoteSlots bought={mine.flatMap(({ emotes }) => emotes)} />
      <Block title={t('loadout.looks')}>
        <ul className={styles.grid}>
          {Object.entries(SHELVES).flatMap(([shelf, slots]) =>
            slots.map(
              (slot) =>
                slot !== 'emotes' && (
                  <SlotTile
                    key={slot}
                    {...{ slot, shelf }}
                    items={mine.filter((item) => item.slot === slot)}
                  />
                ),
            ),
          )}
        </ul>
      </Block>
    </>
  );
}

function SlotTile({ slot, shelf, items }: { slot: Slot; shelf: string; items: Item[] }) {
  const { t } = useTranslation('shop');
  const { language } = usePreferences();
  const [id, wear, worn] = [useId(), useWear(), useOwnLooks()[slot]];
  const shown = wear.isPending ? wear.variables.item : worn;
  const name = t(`slots.${slot}.one`);
  return (
    <li className={styles.tile}>
      <Preview slot={slot} item={items.find((item) => item.id === shown)} />
      <div className={styles.choice}>
        {items.length === 0 ? (
          <>
            <strong id={id}>{name}</strong>
            <Link to={`/shop?shelf=${shelf}`} aria-describedby={id}>
              {t('loadout.browse')}
            </Link>
          </>
        ) : (
          <>
            <label htmlFor={id}>{name}</label>
            <Select
              id={id}
              value={shown ?? ''}
              onChange={(event) => wear.mutate({ slot, item: event.target.value || null })}
            >
              <option value="">{t('loadout.plain')}</option>
              {items.map((item) => (
                <option key={item.id} value={item.id}>
                  {item.name[language]}
                </option>
              ))}
            </Select>
          </>
        )}
      </div>
    </li>
  );
}
