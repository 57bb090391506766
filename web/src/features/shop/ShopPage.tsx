import { useTranslation } from 'react-i18next';
import { NavLink, useParams } from 'react-router';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';
import { Page } from '../../ui';
import { Catalogue } from './Catalogue';
import { Gold } from './Gold';
import { Loadout } from './Loadout';
import { Purse } from './Purse';
import styles from './Shop.module.css';
import { useStock } from './stock';

const TABS = [
  { id: 'items', path: '', Content: Catalogue },
  { id: 'loadout', path: 'loadout', Content: Loadout },
  { id: 'gold', path: 'gold', Content: Purse },
];

export default function ShopPage() {
  // Chat words the emotes.
  const { t } = useTranslation(['shop', 'chat']);
  const { tab: path = '' } = useParams();
  const me = useMe();
  const stock = useStock();
  const tab = TABS.find((one) => one.path === path);
  if (!tab) return <NotFound />;
  return (
    <Page title={t(`tabs.${tab.id}`)} lead={t(`leads.${tab.id}`)}>
      <nav aria-label={t('tabs.label')} className={styles.tabs}>
        {TABS.map(({ id, path }) => (
          <NavLink key={id} end to={path ? `/shop/${path}` : '/shop'}>
            {t(`tabs.${id}`)}
          </NavLink>
        ))}
        {me && (
          <p className={styles.balance} data-testid="balance">
            <Gold amount={me.gold} />
          </p>
        )}
      </nav>
      <Loaded query={stock}>{(stock) => <tab.Content stock={stock} />}</Loaded>
    </Page>
  );
}
