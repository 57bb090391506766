import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router';
import { api } from '../../api/client';
import { changeSession } from '../../api/session';
import { TextField } from '../../ui';
import { Doorway, OtherWays, useOnward } from './Doorway';
import { Form, Note, PasswordField, type Typed, VERBATIM } from './Form';

const signIn = (typed: Typed) =>
  changeSession(
    api.POST('/api/sessions', { body: { login: typed('login'), password: typed('password') } }),
  );

export default function SignInPage() {
  const { t } = useTranslation('account');
  const { destination, by } = useOnward();
  return (
    <Doorway title={t('signIn')} lead={t('signInPage.lead')}>
      {({ me, site: { policy } }) =>
        me && !me.user.guest ? (
          <Navigate replace to={destination} />
        ) : (
          <>
            <Form action={t('signIn')} onSubmit={signIn}>
              {me && <Note>{t('signInPage.guestGames', { name: me.user.name })}</Note>}
              {!policy.guests && <Note>{t('signInPage.accountNeeded')}</Note>}
              <TextField
                {...VERBATIM}
                name="login"
                autoComplete="username"
                label={t(policy.mail ? 'fields.loginOrEmail' : 'fields.login')}
              />
              <PasswordField label={t('fields.password')} />
            </Form>
            <OtherWays>
              <Link to={by('/reset')}>{t('signInPage.forgot')}</Link>
              {policy.registration !== 'closed' && (
                <p>
                  {t('signInPage.newHere')} <Link to={by('/register')}>{t('register')}</Link>
                </p>
              )}
            </OtherWays>
          </>
        )
      }
    </Doorway>
  );
}
