import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import { Loaded } from '../../app/Loaded';
import { Block, Button, CopySecret, Dialog, TextField } from '../../ui';
import styles from './AccountPage.module.css';
import { attempt, Entry, formatDate, Opener } from './Entry';
import { Form, type Typed } from './Form';

const queryKey = ['tokens'];

async function revoke(id: string) {
  await answerOf(api.DELETE('/api/tokens/{id}', { params: { path: { id } } }));
  await queryClient.invalidateQueries({ queryKey });
}

export function Tokens() {
  const { t, i18n } = useTranslation('account');
  const list = useQuery({ queryKey, queryFn: () => answerOf(api.GET('/api/tokens')), gcTime: 0 });
  const create = (
    <Opener text={t('tokens.create')}>{(close) => <NewToken onClose={close} />}</Opener>
  );
  return (
    <Block raised title={t('tokens.title')} aside={create}>
      <p className={styles.detail}>{t('tokens.text')}</p>
      <Loaded query={list}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <p className={styles.detail}>{t('tokens.none')}</p>
          ) : (
            tokens.map(({ id, name, used_at }) => (
              <Entry
                key={id}
                title={name}
                detail={
                  used_at
                    ? t('tokens.used', { date: formatDate(used_at, i18n.language) })
                    : t('tokens.unused')
                }
              >
                <Button
                  size="small"
                  aria-label={t('tokens.revokeNamed', { name })}
                  onClick={() => attempt(revoke(id))}
                >
                  {t('tokens.revoke')}
                </Button>
              </Entry>
            ))
          )
        }
      </Loaded>
    </Block>
  );
}

function NewToken({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('account');
  const [token, setToken] = useState<string>();
  const create = async (typed: Typed) => {
    setToken((await answerOf(api.POST('/api/tokens', { body: { name: typed('name') } }))).token);
    await queryClient.invalidateQueries({ queryKey });
  };
  return (
    <Dialog title={t('tokens.create')} onClose={onClose}>
      {token ? (
        <CopySecret label={t('tokens.token')} help={t('tokens.once')} value={token} />
      ) : (
        <Form action={t('tokens.submit')} onSubmit={create}>
          <TextField
            data-autofocus
            required
            name="name"
            autoComplete="off"
            label={t('tokens.name')}
          />
        </Form>
      )}
    </Dialog>
  );
}
