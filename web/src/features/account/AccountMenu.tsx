import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../api/session';
import { Avatar, Button } from '../../ui';
import styles from './AccountMenu.module.css';
import { RenameDialog } from './RenameDialog';

/** The header's corner for whoever is signed in. */
export function AccountMenu() {
  const { t } = useTranslation('settings');
  const me = useMe();
  const [open, setOpen] = useState(false);
  if (!me) return null;
  return (
    <>
      <Button
        variant="quiet"
        className={styles.button}
        aria-label={t('playingAs', { name: me.user.name })}
        onClick={() => setOpen(true)}
      >
        <Avatar player={me.user} size={30} />
        <bdi>{me.user.name}</bdi>
      </Button>
      {open && <RenameDialog onClose={() => setOpen(false)} />}
    </>
  );
}
