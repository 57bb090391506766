import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import { answerOf, api } from '../../api/client';
import { changeSession } from '../../api/session';
import { Loading } from '../../ui';
import { CodeFlow } from './CodeFlow';
import { Doorway, OtherWays, useOnward } from './Doorway';
import { EmailField, Form, Note, PasswordField, Refusal } from './Form';

/** By a mailed code, or by the operator's link, whose token follows the `#`. */
export default function ResetPage() {
  const { t } = useTranslation('account');
  const token = useLocation().hash.slice(1);
  const { by } = useOnward();
  return (
    <Doorway title={t('resetPage.title')} lead={t('resetPage.lead')}>
      {({ site: { policy } }) => (
        <>
          {token ? (
            <ByLink token={token} />
          ) : policy.mail ? (
            <ByCode />
          ) : (
            <p>{t('resetPage.askOperator')}</p>
          )}
          <OtherWays>
            {policy.mail && !token && <p>{t('resetPage.noAddress')}</p>}
            <p>
              {t('resetPage.remembered')} <Link to={by('/sign-in')}>{t('signIn')}</Link>
            </p>
          </OtherWays>
        </>
      )}
    </Doorway>
  );
}

function useReset() {
  const navigate = useNavigate();
  const { destination } = useOnward();
  return async (body: { password: string; token?: string; email?: string; code?: string }) => {
    await changeSession(api.POST('/api/resets', { body }));
    await navigate(destination, { replace: true });
  };
}

function ByCode() {
  const { t } = useTranslation('account');
  const reset = useReset();
  return (
    <CodeFlow
      request={() => ({ purpose: 'reset' })}
      more={<PasswordField fresh label={t('fields.newPassword')} />}
      action={t('resetPage.submit')}
      onSubmit={(typed) =>
        reset({ email: typed('email'), code: typed('code'), password: typed('password') })
      }
    >
      <EmailField />
    </CodeFlow>
  );
}

function ByLink({ token }: { token: string }) {
  const { t } = useTranslation('account');
  const reset = useReset();
  const owner = useQuery({
    queryKey: ['reset', token],
    queryFn: () => answerOf(api.POST('/api/resets/check', { body: { token } })),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (!owner.data) return owner.error ? <Refusal error={owner.error} /> : <Loading />;
  return (
    <Form
      action={t('resetPage.submit')}
      onSubmit={(typed) => reset({ token, password: typed('password') })}
    >
      <Note>{t('resetPage.for', { name: owner.data.name })}</Note>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={owner.data.name} />
      <PasswordField fresh label={t('fields.newPassword')} />
    </Form>
  );
}
