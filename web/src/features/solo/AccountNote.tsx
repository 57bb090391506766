import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useMe } from '../../api/session';
import { LinkButton } from '../../ui';
import styles from './AccountNote.module.css';

export function useHasAccount(): boolean {
  return useMe()?.user.guest === false;
}

/** Tells someone without an account what one is needed for, and leads back here afterwards. */
export function AccountNote({ text }: { text: string }) {
  const { t } = useTranslation('solo');
  const back = new URLSearchParams({ next: useLocation().pathname });
  if (useHasAccount()) return null;
  return (
    <div className={styles.note}>
      <p>{text}</p>
      <LinkButton size="small" variant="quiet" to={`/sign-in?${back}`}>
        {t('signIn')}
      </LinkButton>
      <LinkButton size="small" to={`/register?${back}`}>
        {t('register')}
      </LinkButton>
    </div>
  );
}
