import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../api/client';
import { changeSession } from '../../api/session';
import type { Me } from '../../api/types';
import { Avatar, Button } from '../../ui';
import { AVATAR_ICONS, type AvatarIcon } from '../../ui/avatarIcons';
import styles from './AccountPage.module.css';
import { Refusal } from './Form';
import { shrink } from './shrink';

const CHOICES = [null, ...(Object.keys(AVATAR_ICONS) as AvatarIcon[])];

async function setAvatar(choice: File | AvatarIcon | null) {
  if (choice === null) return changeSession(api.DELETE('/api/me/avatar'));
  if (typeof choice === 'string')
    return changeSession(api.PUT('/api/me/avatar/icon', { body: { icon: choice } }));
  const picture = await shrink(choice);
  const headers = { 'Content-Type': 'application/octet-stream' };
  return changeSession(
    api.PUT('/api/me/avatar', { headers, body: '', bodySerializer: () => picture }),
  );
}

export function AvatarPicker({ user }: Pick<Me, 'user'>) {
  const { t } = useTranslation('account');
  const file = useRef<HTMLInputElement>(null);
  const change = useMutation({ mutationFn: setAvatar, scope: { id: 'avatar' } });
  return (
    <div className={styles.avatar} aria-busy={change.isPending}>
      <Avatar player={user} size={104} />
      <div>
        <div role="group" aria-label={t('avatar.label')} className={styles.icons}>
          {CHOICES.map((icon) => {
            const avatar = icon ? `icon:${icon}` : undefined;
            const label = icon ? t(`avatar.icons.${icon}`) : t('avatar.initial');
            return (
              <button
                key={icon}
                type="button"
                aria-label={label}
                title={label}
                aria-pressed={user.avatar === avatar && !user.looks?.icon}
                onClick={() => change.mutate(icon)}
              >
                <Avatar player={{ name: user.name, avatar }} size={34} />
              </button>
            );
          })}
        </div>
        {!user.guest && (
          <div className={styles.buttons}>
            <Button size="small" icon={ImageUp} onClick={() => file.current?.click()}>
              {t('avatar.upload')}
            </Button>
            {user.avatar?.startsWith('upload:') && (
              <Button size="small" variant="quiet" onClick={() => change.mutate(null)}>
                {t('avatar.remove')}
              </Button>
            )}
            <input
              ref={file}
              hidden
              type="file"
              accept="image/jpeg,image/png,image/webp"
              onChange={({ target }) => {
                if (target.files?.[0]) change.mutate(target.files[0]);
                // So that choosing the same file again is a change too.
                target.value = '';
              }}
            />
          </div>
        )}
        <p className={styles.detail}>{t(user.guest ? 'avatar.guestHelp' : 'avatar.help')}</p>
        <Refusal error={change.error} />
      </div>
    </div>
  );
}
