import { useQuery } from '@tanstack/react-query';
import { Award, LogIn, LogOut, Pencil, UserRound, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { errorText } from '../../api/errors';
import { sessionQuery, signOut } from '../../api/session';
import { Avatar, Button, Dialog, LinkButton, toast } from '../../ui';
import { RenameDialog } from '../settings/RenameDialog';
import styles from './AccountMenu.module.css';

const WAYS_IN = ['/sign-in', '/register', '/reset'];

/** The header's corner: who is playing, or the way to sign in. Its texts are the front page's, in `settings`. */
export function AccountMenu() {
  const { t } = useTranslation('settings');
  const session = useQuery(sessionQuery).data;
  const { pathname, search } = useLocation();
  const [open, setOpen] = useState<'menu' | 'rename' | null>(null);
  if (!session) return null;

  const close = () => setOpen(null);
  const back = WAYS_IN.includes(pathname) ? search : `?${new URLSearchParams({ next: pathname })}`;
  const user = session.me?.user;
  if (!user) {
    return (
      <LinkButton variant="glass" size="small" className={styles.signIn} to={`/sign-in${back}`}>
        {t('menu.signIn')}
      </LinkButton>
    );
  }
  const leave = () => {
    close();
    signOut().catch((error: unknown) => toast(errorText(error)));
  };
  return (
    <>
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
          {user.guest && session.site.policy.registration !== 'closed' && (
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
