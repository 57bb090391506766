import { Award, LogIn, LogOut, Pencil, UserRound, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { errorText } from '../../api/errors';
import { signOut, useMe, usePolicy } from '../../api/session';
import { Avatar, Button, Dialog, LinkButton, toast } from '../../ui';
import { RenameDialog } from '../settings/RenameDialog';
import { Gold } from '../shop/Gold';
import styles from './PlayerMenu.module.css';

/** Who is playing, and their gold. `back` is the query that leads here again after signing in. */
export default function PlayerMenu({ back }: { back: string }) {
  const { t } = useTranslation('settings');
  const me = useMe();
  const policy = usePolicy();
  const [open, setOpen] = useState<'menu' | 'rename' | null>(null);
  if (!me) return null;

  const { user } = me;
  const close = () => setOpen(null);
  const leave = () => {
    close();
    signOut().catch((error: unknown) => toast(errorText(error)));
  };
  return (
    <>
      <Link to="/shop/gold" className={styles.purse}>
        <Gold amount={me.gold} short />
      </Link>
      <Button
        variant="quiet"
        className={styles.button}
        aria-haspopup="dialog"
        aria-label={t('playingAs', { name: user.name })}
        onClick={() => setOpen('menu')}
      >
        <Avatar player={user} size={30} />
        <bdi>{user.name}</bdi>
      </Button>
      <Dialog open={open === 'menu'} title={<bdi>{user.name}</bdi>} onClose={close}>
        <div className={styles.menu}>
          {user.guest && <p>{t('menu.guest')}</p>}
          {user.guest && policy?.registration !== 'closed' && (
            <LinkButton
              variant="primary"
              icon={UserRoundPlus}
              to={`/register${back}`}
              onClick={close}
            >
              {t('menu.register')}
            </LinkButton>
          )}
          {user.guest && (
            <LinkButton icon={LogIn} to={`/sign-in${back}`} onClick={close}>
              {t('menu.signIn')}
            </LinkButton>
          )}
          <LinkButton icon={Award} to={`/u/${user.id}`} onClick={close}>
            {t('menu.honours')}
          </LinkButton>
          <LinkButton icon={UserRound} to="/account" onClick={close}>
            {t(user.guest ? 'menu.profile' : 'menu.account')}
          </LinkButton>
          {user.guest ? (
            <Button icon={Pencil} onClick={() => setOpen('rename')}>
              {t('menu.rename')}
            </Button>
          ) : (
            <Button icon={LogOut} onClick={leave}>
              {t('menu.signOut')}
            </Button>
          )}
        </div>
      </Dialog>
      {open === 'rename' && <RenameDialog onClose={close} />}
    </>
  );
}
