/** Each asks a question or two, and then shows a link. */
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import type { Person } from '../../api/community';
import { Dialog, TextField } from '../../ui';
import { Form, Note, type Typed, VERBATIM } from '../account/Form';
import { MODERATION_KEY } from '../moderation/actions';
import { IssuedLink, Lifetime } from './parts';
import { refresh } from './queries';

const DAY = 24;
const RESET_HOURS = [1, DAY, 7 * DAY, 30 * DAY];

interface Closable {
  onClose(): void;
}

interface LinkDialogProps extends Closable {
  title: string;
  issue(typed: Typed): Promise<{ page: string }>;
  children: ReactNode;
}

function LinkDialog({ title, issue, onClose, children }: LinkDialogProps) {
  const { t } = useTranslation('console');
  const [page, setPage] = useState<string>();
  const submit = async (typed: Typed) => {
    setPage((await issue(typed)).page);
    await Promise.all([refresh(), queryClient.invalidateQueries({ queryKey: [MODERATION_KEY] })]);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {page ? (
        <IssuedLink page={page} />
      ) : (
        <Form action={t('links.make')} onSubmit={submit}>
          {children}
        </Form>
      )}
    </Dialog>
  );
}

function resetLink(user: string, typed: Typed) {
  const body = { user, hours: Number(typed('hours')) };
  return answerOf(api.POST('/api/console/resets', { body }));
}

export function ResetDialog({ person, onClose }: Closable & { person: Person }) {
  const { t } = useTranslation('console');
  return (
    <LinkDialog
      title={t('people.reset', { name: person.name })}
      issue={(typed) => resetLink(person.id, typed)}
      onClose={onClose}
    >
      <Note>{t('links.resetWarning')}</Note>
      <Lifetime hours={RESET_HOURS} usual={DAY} />
    </LinkDialog>
  );
}

export function AddAccountDialog({ onClose }: Closable) {
  const { t } = useTranslation('console');
  const issue = async (typed: Typed) => {
    const body = { username: typed('username') };
    return resetLink((await answerOf(api.POST('/api/console/people', { body }))).id, typed);
  };
  return (
    <LinkDialog title={t('people.add')} issue={issue} onClose={onClose}>
      <TextField
        data-autofocus
        name="username"
        autoComplete="off"
        label={t('people.username')}
        help={t('people.addHelp')}
        {...VERBATIM}
      />
      <Lifetime hours={RESET_HOURS} usual={7 * DAY} />
    </LinkDialog>
  );
}

export function InviteDialog({ onClose }: Closable) {
  const { t } = useTranslation('console');
  const issue = (typed: Typed) => {
    const body = { note: typed('note'), hours: Number(typed('hours')) };
    return answerOf(api.POST('/api/console/invitations', { body }));
  };
  return (
    <LinkDialog title={t('links.invite')} issue={issue} onClose={onClose}>
      <TextField
        data-autofocus
        name="note"
        autoComplete="off"
        maxLength={500}
        label={t('links.note')}
        help={t('links.noteHelp')}
      />
      <Lifetime hours={[DAY, 7 * DAY, 14 * DAY, 90 * DAY]} usual={14 * DAY} />
    </LinkDialog>
  );
}
