import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type Alerts, useMembership } from '../../api/community';
import { ApiError, errorText } from '../../api/errors';
import { useMe, usePolicy } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Button, Dialog, Stack, Switch, toast } from '../../ui';
import styles from './Notifications.module.css';
import { disablePush, enablePush, pushObstacle } from './push';
import { pushOwner } from './pushOwner';
import { useChangeMembership } from './useChangeMembership';

export default function AlertsDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('notifications');
  const me = useMe();
  const sendsMail = usePolicy()?.mail;
  const change = useChangeMembership();
  return (
    <Dialog title={t('app:nav.alerts')} onClose={onClose}>
      <Loaded query={useMembership()}>
        {({ alerts, chat }) => {
          const alert = (way: keyof Alerts, help = `alerts.${way}.help`) => (
            <Switch
              label={t(`alerts.${way}.label`)}
              help={t(help)}
              checked={alerts[way]}
              onChange={(on) => change({ alerts: { ...alerts, [way]: on } })}
            />
          );
          return (
            <Stack>
              <h3>{t('alerts.heading')}</h3>
              {alert('title')}
              {alert('sound')}
              {alert('in_app')}
              {alert('push')}
              {alerts.push && me && <ThisBrowser user={me.user.id} />}
              {sendsMail && alert('mail', me?.email ? undefined : 'alerts.mail.noAddress')}
              <h3>{t('chat.heading')}</h3>
              <Switch
                label={t('chat.label')}
                help={t('chat.help')}
                checked={chat}
                onChange={(chat) => change({ chat })}
              />
            </Stack>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

/** Push is an account's choice, but each browser must also agree to it. */
function ThisBrowser({ user }: { user: string }) {
  const { t } = useTranslation('notifications');
  const obstacle = pushObstacle();
  const on = pushOwner.get() === user;
  const work = useMutation({
    mutationFn: (started: Promise<void>) => started,
    onError: (error) => toast(error instanceof ApiError ? errorText(error) : t('push.failed')),
  });
  return (
    <div className={styles.browser}>
      <p role="status">{t(`push.${obstacle ?? (on ? 'on' : 'off')}`)}</p>
      {!obstacle && (
        <Button
          size="small"
          variant={on ? 'secondary' : 'primary'}
          disabled={work.isPending}
          onClick={() => work.mutate((on ? disablePush : enablePush)(user))}
        >
          {t(on ? 'push.disable' : 'push.enable')}
        </Button>
      )}
    </div>
  );
}
