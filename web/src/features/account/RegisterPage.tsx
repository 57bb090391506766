import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router';
import { api } from '../../api/client';
import { changeSession } from '../../api/session';
import type { Session } from '../../api/types';
import { TextField } from '../../ui';
import { CodeFlow } from './CodeFlow';
import { Doorway, OtherWays, useOnward } from './Doorway';
import { EmailField, Form, Note, PasswordField, type Typed, VERBATIM } from './Form';
import { localPreferences } from './preferences';

const applicant = (typed: Typed) => ({
  username: typed('username').trim(),
  invitation: typed('invitation'),
});

function register(typed: Typed) {
  const proof = { password: typed('password'), email: typed('email'), code: typed('code') };
  const body = { ...applicant(typed), ...proof, preferences: localPreferences() };
  return changeSession(api.POST('/api/accounts', { body }));
}

export default function RegisterPage() {
  const { t } = useTranslation('account');
  const { destination, by } = useOnward();
  return (
    <Doorway title={t('register')} lead={t('registerPage.lead')}>
      {(session) =>
        session.me && !session.me.user.guest ? (
          <Navigate replace to={destination} />
        ) : (
          <>
            <Application {...session} />
            <OtherWays>
              <p>
                {t('registerPage.known')} <Link to={by('/sign-in')}>{t('signIn')}</Link>
              </p>
              {session.site.policy.terms && (
                <Link to="/terms" target="_blank">
                  {t('registerPage.agree')}
                </Link>
              )}
            </OtherWays>
          </>
        )
      }
    </Doorway>
  );
}

function Application({ me, site: { policy } }: Session) {
  const { t } = useTranslation('account');
  const invitation = useLocation().hash.slice(1);
  if (policy.registration === 'closed') return <p>{t('registerPage.closed')}</p>;
  const fields = (
    <>
      {me && <Note>{t('registerPage.guestGames', { name: me.user.name })}</Note>}
      {policy.registration === 'invitation' && (
        <TextField
          {...VERBATIM}
          key={invitation}
          name="invitation"
          autoComplete="off"
          label={t('fields.invitation')}
          help={t('fields.invitationHelp')}
          defaultValue={invitation}
        />
      )}
      {policy.mail && <EmailField />}
      <TextField
        {...VERBATIM}
        name="username"
        autoComplete="username"
        label={t('fields.username')}
        help={t('fields.usernameHelp')}
      />
      <PasswordField fresh label={t('fields.password')} />
    </>
  );
  const form = { action: t('registerPage.submit'), onSubmit: register, children: fields };
  if (!policy.mail) return <Form {...form} />;
  return <CodeFlow {...form} request={(typed) => ({ purpose: 'register', ...applicant(typed) })} />;
}
