import { BadgeCheck, Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useOwnLooks } from '../../games/ownLooks';
import { Block, Button, Icon, usePreferences } from '../../ui';
import { Gold } from './Gold';
import { ItemDialog } from './ItemDialog';
import { Preview } from './previews/Preview';
import styles from './Shop.module.css';
import { type Item, SHELVES, type Stock } from './stock';

export function Catalogue({ stock }: { stock: Stock }) {
  const { t } = useTranslation('shop');
  const [query, setQuery] = useSearchParams();
  const [opened, setOpened] = useState<Item | null>(null);
  const shelves = Object.entries(SHELVES);
  const chosen = shelves.find(([shelf]) => shelf === query.get('shelf'));
  const slots = (chosen ? [chosen] : shelves).flatMap<Item['slot']>(([, slots]) => slots);

  return (
    <>
      <div role="group" aria-label={t('shelves.label')} className={styles.shelves}>
        {[undefined, ...Object.keys(SHELVES)].map((shelf) => (
          <Button
            key={shelf ?? 'all'}
            size="small"
            variant={shelf === chosen?.[0] ? 'primary' : 'secondary'}
            aria-pressed={shelf === chosen?.[0]}
            onClick={() => setQuery(shelf ? { shelf } : {}, { replace: true })}
          >
            {t(`shelves.${shelf ?? 'all'}`)}
          </Button>
        ))}
      </div>
      {slots.map((slot) => (
        <Block
          key={slot}
          title={t(`slots.${slot}.many`)}
          aside={<p className={styles.note}>{t(`slots.${slot}.about`)}</p>}
        >
          <ul className={styles.grid}>
            {stock.items
              .filter((item) => item.slot === slot)
              .map((item) => (
                <Tile
                  key={item.id}
                  item={item}
                  owned={stock.owned.includes(item.id)}
                  onOpen={() => setOpened(item)}
                />
              ))}
          </ul>
        </Block>
      ))}
      {opened && <ItemDialog item={opened} stock={stock} onClose={() => setOpened(null)} />}
    </>
  );
}

function Tile({ item, owned, onOpen }: { item: Item; owned: boolean; onOpen(): void }) {
  const { t } = useTranslation('shop');
  const { language } = usePreferences();
  const worn = useOwnLooks()[item.slot] === item.id;
  return (
    <li className={styles.tile} data-worn={worn || undefined}>
      <Preview slot={item.slot} item={item} />
      <button type="button" aria-haspopup="dialog" className={styles.caption} onClick={onOpen}>
        <strong>{item.name[language]}</strong>{' '}
        {owned ? (
          <span className={styles.owned}>
            <Icon of={worn ? BadgeCheck : Check} />
            {t(worn ? 'worn' : 'owned')}
          </span>
        ) : (
          <Gold amount={item.price} />
        )}
      </button>
    </li>
  );
}
