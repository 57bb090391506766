import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { changeSession } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Block, Button, Confirm } from '../../ui';
import { attempt, Entry, formatDate, Opener } from './Entry';

export function Devices() {
  const { t, i18n } = useTranslation('account');
  const list = useQuery({
    queryKey: ['sessions'],
    queryFn: () => answerOf(api.GET('/api/sessions')),
    gcTime: 0,
  });
  const end = async (id: string) => {
    await answerOf(api.DELETE('/api/sessions/{id}', { params: { path: { id } } }));
    await list.refetch();
  };
  const everywhere = (
    <Opener text={t('sessions.everywhere')}>
      {(close) => (
        <Confirm
          title={t('sessions.everywhere')}
          text={t('sessions.everywhereText')}
          action={t('signOut')}
          onConfirm={() => attempt(changeSession(api.DELETE('/api/sessions')))}
          onClose={close}
        />
      )}
    </Opener>
  );
  return (
    <Block raised title={t('sessions.title')} aside={everywhere}>
      <Loaded query={list}>
        {({ sessions }) =>
          sessions.map(({ id, current, seen_at, ...session }) => {
            const device = session.device || t('sessions.unknown');
            const seen = t('sessions.seen', { date: formatDate(seen_at, i18n.language) });
            return (
              <Entry key={id} title={device} detail={current ? t('sessions.current') : seen}>
                {!current && (
                  <Button
                    size="small"
                    aria-label={t('sessions.end', { device })}
                    onClick={() => attempt(end(id))}
                  >
                    {t('signOut')}
                  </Button>
                )}
              </Entry>
            );
          })
        }
      </Loaded>
    </Block>
  );
}
