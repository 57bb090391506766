import { useInfiniteQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { Person } from '../../api/community';
import { Loaded } from '../../app/Loaded';
import { Block, Button, Empty } from '../../ui';
import { Moment } from '../chat/Moment';
import { MODERATION_KEY } from './actions';
import styles from './Moderation.module.css';

/** The server's page: a full one may have another behind it. */
const PAGE = 100;

/** The server writes a mute's length at the head of its note. */
const MUTE_LENGTH = /^(\d+) min\.\s*/;
const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

function Note({ text, mute }: { text: string; mute: boolean }) {
  const { i18n } = useTranslation();
  const minutes = Number(mute && MUTE_LENGTH.exec(text)?.[1]);
  if (!minutes) return <small dir="auto">{text}</small>;
  const [unit, size = 1] =
    Object.entries(MINUTES_IN).find(([, size]) => minutes % size === 0) ?? [];
  const length = (minutes / size).toLocaleString(i18n.language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
  return (
    <small dir="auto">{[length, text.replace(MUTE_LENGTH, '')].filter(Boolean).join(' · ')}</small>
  );
}

export function AuditLog() {
  const { t } = useTranslation('moderation');
  const log = useInfiniteQuery({
    queryKey: [MODERATION_KEY, 'log'],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: before }) =>
      answerOf(api.GET('/api/moderation/log', { params: { query: { before } } })),
    getNextPageParam: ({ entries }) => entries[PAGE - 1]?.id,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
  });
  const nameOf = (person: Person | null) =>
    person ? person.name || t('deleted') : t('commandLine');

  return (
    <Block title={t('log')}>
      <Loaded query={log}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty icon={ScrollText} text={t('emptyLog')} />
          ) : (
            <ol className={styles.log}>
              {entries.map(({ id, actor, deed, subject, note, at }) => (
                <li key={id}>
                  <p>
                    {t(`deeds.${deed}`, { actor: nameOf(actor), name: nameOf(subject) })}
                    {note && <Note text={note} mute={deed === 'mute'} />}
                  </p>
                  <Moment at={at} />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {log.hasNextPage && (
        <Button disabled={log.isFetching} onClick={() => void log.fetchNextPage()}>
          {t('earlier')}
        </Button>
      )}
    </Block>
  );
}
