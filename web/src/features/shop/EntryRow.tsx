import { useTranslation } from 'react-i18next';
import { findGame } from '../../games/catalog';
import { usePreferences } from '../../ui';
import { Moment } from '../chat/Moment';
import { Gold } from './Gold';
import styles from './Records.module.css';
import { type GoldEntry, useStock } from './stock';

export function EntryRow({
  entry: { kind, reference, note, amount, balance, at },
}: {
  entry: GoldEntry;
}) {
  const { t } = useTranslation('shop');
  const { language } = usePreferences();
  const items = useStock().data?.items;

  function detail() {
    if (kind === 'purchase') return items?.find(({ id }) => id === reference)?.name[language];
    if (kind === 'adjustment') return note;
    return findGame(note ?? undefined)?.name[language];
  }

  return (
    <li>
      <div>
        <strong>{t(`kinds.${kind}`)}</strong> <bdi>{detail()}</bdi>
        <small>
          <Moment at={at} />
        </small>
      </div>
      <div className={styles.figures}>
        <Gold signed amount={amount} className={amount > 0 ? styles.gain : undefined} />
        <small>{t('ledger.balance', { balance })}</small>
      </div>
    </li>
  );
}
