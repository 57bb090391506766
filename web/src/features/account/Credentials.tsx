import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import { changeSession } from '../../api/session';
import { Dialog, toast } from '../../ui';
import { CodeFlow } from './CodeFlow';
import { Entry, Opener } from './Entry';
import { EmailField, Form, PasswordField, type Typed } from './Form';

export function EmailEntry({ email }: { email: string | null }) {
  const { t } = useTranslation('account');
  const change = (typed: Typed) => {
    const body = { email: typed('email'), code: typed('code'), password: typed('password') };
    return changeSession(api.PUT('/api/me/email', { body }));
  };
  return (
    <Entry title={t('fields.email')} detail={email ?? t('page.noEmail')}>
      <Opener text={t('page.change')} label={t('page.changeEmail')}>
        {(close) => (
          <Dialog title={t('page.changeEmail')} onClose={close}>
            <CodeFlow
              request={(typed) => ({ purpose: 'change_email', password: typed('password') })}
              action={t('save')}
              onSubmit={(typed) => change(typed).then(close)}
            >
              <EmailField label={t('page.newEmail')} />
              <PasswordField label={t('fields.password')} />
            </CodeFlow>
          </Dialog>
        )}
      </Opener>
    </Entry>
  );
}

export function PasswordEntry() {
  const { t } = useTranslation('account');
  const change = async (typed: Typed) => {
    await answerOf(
      api.PUT('/api/me/password', { body: { current: typed('current'), new: typed('new') } }),
    );
    await queryClient.invalidateQueries({ queryKey: ['sessions'] });
    toast(t('page.passwordChanged'));
  };
  return (
    <Entry title={t('fields.password')} detail={t('page.passwordNote')}>
      <Opener text={t('page.change')} label={t('page.changePassword')}>
        {(close) => (
          <Dialog title={t('page.changePassword')} onClose={close}>
            <Form action={t('save')} onSubmit={(typed) => change(typed).then(close)}>
              <PasswordField name="current" label={t('fields.currentPassword')} />
              <PasswordField name="new" fresh label={t('fields.newPassword')} />
            </Form>
          </Dialog>
        )}
      </Opener>
    </Entry>
  );
}
