import { useInfiniteQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { Person } from '../../api/community';
import { Loaded } from '../../app/Loaded';
import { Block, Button } from '../../ui';
import { Moment } from '../chat/Moment';
import { MODERATION_KEY } from './actions';
import styles from './Moderation.module.css';

/** The server's page: a full one may have another behind it. */
const PAGE = 100;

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
        {(entries) => (
          <ol className={styles.log}>
            {entries.map(({ id, actor, deed, subject, note, at }) => (
              <li key={id}>
                <p>
                  {t(`deeds.${deed}`, { actor: nameOf(actor), name: nameOf(subject) })}
                  {note && <small dir="auto">{note}</small>}
                </p>
                <Moment at={at} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {log.hasNextPage && (
        <Button disabled={log.isFetching} onClick={() => void log.fetchNextPage()}>
          {t('earlier')}
        </Button>
      )}
    </Block>
  );
}
