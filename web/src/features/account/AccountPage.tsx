import { useQuery } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { sessionQuery, signOut } from '../../api/session';
import type { Me, Session } from '../../api/types';
import { Loaded } from '../../app/Loaded';
import { Block, Button, LinkButton, Page } from '../../ui';
import { AudienceField } from '../honours/AudienceField';
import { RenameDialog } from '../settings/RenameDialog';
import { SettingsForm } from '../settings/SettingsForm';
import styles from './AccountPage.module.css';
import { AvatarPicker } from './AvatarPicker';
import { EmailEntry, PasswordEntry } from './Credentials';
import { Devices } from './Devices';
import { attempt, Entry, Opener } from './Entry';
import { Tokens } from './Tokens';
import { YourData } from './YourData';

export default function AccountPage() {
  return (
    <Loaded query={useQuery(sessionQuery)}>
      {({ me, site }) =>
        me ? (
          <Account key={me.user.id} me={me} policy={site.policy} />
        ) : (
          <Navigate replace to="/sign-in" />
        )
      }
    </Loaded>
  );
}

function Account({ me: { user, email }, policy }: { me: Me; policy: Session['site']['policy'] }) {
  const { t } = useTranslation('account');
  const leave = !user.guest && (
    <Button variant="glass" icon={LogOut} onClick={() => attempt(signOut())}>
      {t('signOut')}
    </Button>
  );
  return (
    <Page narrow title={t('page.title')} lead={user.guest && t('page.guestLead')} aside={leave}>
      <div className={styles.blocks}>
        {user.guest && (
          <Block raised title={t('page.guestTitle')}>
            <p>{t('page.guestText')}</p>
            <div className={styles.buttons}>
              {policy.registration !== 'closed' && (
                <LinkButton variant="primary" to="/register">
                  {t('register')}
                </LinkButton>
              )}
              <LinkButton to="/sign-in">{t('signIn')}</LinkButton>
            </div>
          </Block>
        )}
        <Block raised title={t('page.profile')}>
          <AvatarPicker user={user} />
          <Entry
            title={t(user.guest ? 'page.name' : 'fields.username')}
            detail={<bdi>{user.name}</bdi>}
          >
            <Opener text={t('page.change')} label={t('page.changeName')}>
              {(close) => <RenameDialog onClose={close} />}
            </Opener>
          </Entry>
          {!user.guest && policy.mail && <EmailEntry email={email} />}
          {!user.guest && <PasswordEntry />}
          <AudienceField />
        </Block>
        <Block raised title={t('settings:title')}>
          <SettingsForm />
        </Block>
        {!user.guest && <Devices />}
        <Tokens />
        <YourData guest={user.guest} />
      </div>
    </Page>
  );
}
