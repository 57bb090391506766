import { useMutation, useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { Person } from '../../api/community';
import { Loaded } from '../../app/Loaded';
import { Avatar, Block, Button, TextField, toast } from '../../ui';
import { EntryRow } from './EntryRow';
import { Gold } from './Gold';
import { PagedList, usePages } from './PagedList';
import styles from './Records.module.css';
import { GOLD_KEY, refreshGold, sayWhy } from './stock';

const LARGEST = 1_000_000;

const holding = (who: string, before?: string) =>
  answerOf(api.GET('/api/console/gold/{who}', { params: { path: { who }, query: { before } } }));

/** Finds someone, shows their ledger, and changes their balance. */
export function Adjuster() {
  const { t } = useTranslation('shop');
  const [typed, setTyped] = useState('');
  const [who, setWho] = useState('');
  const found = useQuery({
    queryKey: [GOLD_KEY, 'holder', who],
    queryFn: () => holding(who),
    enabled: who !== '',
  });
  const find = (event: FormEvent) => {
    event.preventDefault();
    setWho(typed.trim());
  };
  return (
    <Block raised title={t('console.balances')}>
      <form className={styles.form} onSubmit={find}>
        <TextField
          required
          label={t('console.who')}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" icon={Search}>
          {t('console.find')}
        </Button>
      </form>
      {who && (
        <Loaded query={found}>
          {({ person, balance }) => <Holder key={person.id} {...{ person, balance }} />}
        </Loaded>
      )}
    </Block>
  );
}

/** Names one adjustment, so that sending it again after a lost answer counts once. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function Holder({ person, balance }: { person: Person; balance: number }) {
  const { t } = useTranslation('shop');
  const blank = () => ({ amount: '', reason: '', key: newKey() });
  const [draft, setDraft] = useState(blank);
  const edit = (change: Partial<typeof draft>) => setDraft({ ...draft, ...change, key: newKey() });
  const entries = usePages(['ledger of', person.id], async (before) => {
    const { entries, more } = await holding(person.id, before);
    return { rows: entries, next: more ? entries.at(-1)?.id : undefined };
  });
  const adjust = useMutation({
    mutationFn: () =>
      answerOf(
        api.POST('/api/console/adjustments', {
          body: { ...draft, user: person.id, amount: Number(draft.amount) },
        }),
      ),
    onSuccess() {
      setDraft(blank());
      toast(t('console.adjusted', { name: person.name }), 'news');
    },
    onError: sayWhy,
    onSettled: refreshGold,
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    adjust.mutate();
  };
  return (
    <>
      <p className={styles.holder}>
        <Avatar player={person} size={36} />
        <bdi>{person.name}</bdi>
        <Gold amount={balance} />
      </p>
      <form className={styles.form} onSubmit={submit}>
        <TextField
          required
          type="number"
          min={-LARGEST}
          max={LARGEST}
          label={t('console.amount')}
          value={draft.amount}
          onChange={(event) => edit({ amount: event.target.value })}
        />
        <TextField
          required
          label={t('console.reason')}
          value={draft.reason}
          onChange={(event) => edit({ reason: event.target.value })}
        />
        <Button type="submit" variant="primary">
          {t('console.adjust')}
        </Button>
      </form>
      <PagedList list={entries} empty={t('console.noEntries')}>
        {(entry) => <EntryRow key={entry.id} entry={entry} />}
      </PagedList>
    </>
  );
}
