import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Crown, Gavel, KeyRound, UserRoundPlus, UserRoundSearch } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { components } from '../../api/schema.gen';
import { Loaded } from '../../app/Loaded';
import { Avatar, Block, Button, Empty, IconButton, Input, Select } from '../../ui';
import { useSearchText } from '../../ui/useSearchText';
import { formatDate } from '../account/Entry';
import { momentText } from '../chat/Moment';
import { MODERATION_KEY, sanction } from '../moderation/actions';
import { SanctionDialog } from '../moderation/SanctionDialog';
import { AddAccountDialog, ResetDialog } from './LinkDialogs';
import styles from './Panels.module.css';
import { Line } from './parts';

const SEARCH_LIMIT = 254;

export default function People() {
  const { t } = useTranslation(['console', 'moderation', 'account']);
  const [typed, setTyped] = useState('');
  const text = useSearchText(typed);
  const [guests, setGuests] = useState(false);
  const [adding, setAdding] = useState(false);
  const found = useInfiniteQuery({
    // Under this key, a sanction refreshes it.
    queryKey: [MODERATION_KEY, 'people', text, guests],
    initialPageParam: 0,
    queryFn: ({ pageParam: skip }) =>
      answerOf(api.GET('/api/console/people', { params: { query: { text, guests, skip } } })),
    getNextPageParam: ({ more, people }, _, skip) => (more ? skip + people.length : undefined),
    // Someone who arrives between two pages pushes another onto both.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ people }) => people).map((one) => [one.user.id, one])).values(),
    ],
    placeholderData: keepPreviousData,
  });
  const add = (
    <Button size="small" icon={UserRoundPlus} onClick={() => setAdding(true)}>
      {t('people.add')}
    </Button>
  );

  return (
    <Block raised title={t('people.title')} aside={add}>
      <div className={styles.filters}>
        <Input
          type="search"
          aria-label={t('people.search')}
          placeholder={t('people.search')}
          autoComplete="off"
          autoCapitalize="none"
          maxLength={SEARCH_LIMIT}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Select
          aria-label={t('people.kind')}
          value={guests ? 'guests' : 'accounts'}
          onChange={(event) => setGuests(event.target.value === 'guests')}
        >
          <option value="accounts">{t('overview.accounts')}</option>
          <option value="guests">{t('overview.guests')}</option>
        </Select>
      </div>
      <Loaded query={found}>
        {(people) =>
          people.length === 0 ? (
            <Empty icon={UserRoundSearch} text={t('people.none')} />
          ) : (
            <ul className={styles.list}>
              {people.map((entry) => (
                <Someone key={entry.user.id} entry={entry} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {found.hasNextPage && (
        <Button disabled={found.isFetching} onClick={() => void found.fetchNextPage()}>
          {t('people.more')}
        </Button>
      )}
      {adding && <AddAccountDialog onClose={() => setAdding(false)} />}
    </Block>
  );
}

function Someone({ entry }: { entry: components['schemas']['DirectoryEntry'] }) {
  const { t, i18n } = useTranslation(['console', 'moderation']);
  const [open, setOpen] = useState<'reset' | 'appoint' | 'mute' | null>(null);
  const { user, created_at, seen_at, standing } = entry;
  const { role, banned, muted_until } = standing;
  const close = () => setOpen(null);
  const marks = [
    role !== 'member' && t(`moderation:roles.${role}`),
    banned && t('moderation:banned'),
    muted_until && t('moderation:mutedUntil', { until: momentText(muted_until) }),
    t('people.came', { date: formatDate(created_at, i18n.language) }),
    seen_at && t('people.seen', { date: formatDate(seen_at, i18n.language) }),
  ];
  const lift = (type: 'unmute' | 'unban') => (
    <Button size="small" onClick={() => void sanction(user, { type })}>
      {t(`moderation:${type}`)}
    </Button>
  );
  const opener = (what: NonNullable<typeof open>, icon: typeof Gavel) => (
    <IconButton
      icon={icon}
      label={t(`people.${what}`, { name: user.name })}
      aria-haspopup="dialog"
      onClick={() => setOpen(what)}
    />
  );
  return (
    <Line
      art={<Avatar player={user} size={38} />}
      title={<bdi>{user.name}</bdi>}
      detail={marks.filter(Boolean).join(' · ')}
    >
      {role !== 'operator' && (
        <>
          {muted_until !== null && lift('unmute')}
          {banned && lift('unban')}
          {!user.guest && opener('reset', KeyRound)}
          {!user.guest && opener('appoint', Crown)}
          {opener('mute', Gavel)}
        </>
      )}
      {open === 'reset' && <ResetDialog person={user} onClose={close} />}
      {open && open !== 'reset' && <SanctionDialog person={user} first={open} onClose={close} />}
    </Line>
  );
}
