import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { answerOf, api } from '../../api/client';
import { changeSession } from '../../api/session';
import { Block, Button, Dialog, toast } from '../../ui';
import { saveJson } from '../../ui/saveJson';
import { attempt, Entry, Opener } from './Entry';
import { Form, PasswordField, type Typed } from './Form';

/** Fetched rather than linked, so that a refusal is shown and not saved. */
async function download() {
  const text = JSON.stringify(await answerOf(api.GET('/api/me/export')), null, 2);
  saveJson('parlor-data.json', text);
}

export function YourData({ guest }: { guest: boolean }) {
  const { t } = useTranslation('account');
  const erase = async (typed: Typed) => {
    await changeSession(api.DELETE('/api/me', { body: { password: typed('password') } }));
    toast(t('data.deleted'));
  };
  return (
    <Block raised title={t('data.title')} aside={<Link to="/privacy">{t('privacy.title')}</Link>}>
      <Entry title={t('data.export')} detail={t('data.exportText')}>
        <Button size="small" onClick={() => attempt(download())}>
          {t('data.exportAction')}
        </Button>
      </Entry>
      <Entry title={t('data.delete')} detail={t('data.deleteText')}>
        <Opener danger text={t('data.deleteAction')} label={t('data.delete')}>
          {(close) => (
            <Dialog title={t('data.delete')} onClose={close}>
              <Form danger action={t('data.deleteSubmit')} onSubmit={erase}>
                <p>{t('data.deleteWarning')}</p>
                {!guest && <PasswordField label={t('fields.password')} />}
              </Form>
            </Dialog>
          )}
        </Opener>
      </Entry>
    </Block>
  );
}
