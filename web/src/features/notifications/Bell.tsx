import { useMutation } from '@tanstack/react-query';
import { Bell as BellIcon, BellOff, Flag, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { answerOf, api, queryClient } from '../../api/client';
import { attempt, type Note, useNotes } from '../../api/community';
import { errorText } from '../../api/errors';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Avatar, Button, Dialog, Empty, Icon, IconButton, toast } from '../../ui';
import { Moment } from '../chat/Moment';
import { befriend, unfriend } from '../friends/actions';
import { Count } from './Count';
import { AlertsButton } from './entries';
import styles from './Notifications.module.css';
import { pageOf } from './pages';
import { useNoteText } from './useNoteText';

/** The header's bell. An address with `?notifications`, as in a push, opens it. */
export default function Bell() {
  const { t } = useTranslation('notifications');
  const notes = useNotes();
  const [address, setAddress] = useSearchParams();
  const [open, setOpen] = useState(address.has('notifications'));
  const unread = notes.data?.filter(({ read }) => !read).length ?? 0;

  const leave = () => {
    setOpen(false);
    if (unread > 0) void attempt(api.POST('/api/notifications/read'));
  };
  const close = () => {
    leave();
    if (address.has('notifications')) setAddress({}, { replace: true });
  };

  return (
    <>
      <IconButton
        icon={BellIcon}
        label={unread > 0 ? t('unread', { count: unread }) : t('title')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Count corner of={unread} />
      </IconButton>
      <Dialog open={open} title={t('title')} onClose={close} actions={<AlertsButton />}>
        <Loaded query={notes}>
          {(all) =>
            all.length === 0 ? (
              <Empty icon={BellOff} text={t('none')} />
            ) : (
              <ul className={styles.notes}>
                {all.map((note) => (
                  <NoteRow key={note.id} note={note} onLeave={leave} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Dialog>
    </>
  );
}

function NoteRow({ note, onLeave }: { note: Note; onLeave(): void }) {
  const { t } = useTranslation('notifications');
  const navigate = useNavigate();
  const text = useNoteText()(note);
  const { kind, from } = note;
  const game = findGame(note.game ?? '');
  const params = { path: { id: note.id } };
  const dismiss = () => void attempt(api.DELETE('/api/notifications/{id}', { params }));
  const join = useMutation({
    mutationFn: () => answerOf(api.POST('/api/invitations/{id}/accept', { params })),
    onSuccess({ id }) {
      onLeave();
      return navigate(`/t/${id}`);
    },
    onError(error) {
      toast(errorText(error));
      return queryClient.invalidateQueries({ queryKey: ['notifications'] });
    },
  });
  const question =
    kind === 'invitation'
      ? { yes: t('join'), accept: () => join.mutate(), decline: dismiss }
      : kind === 'friend_request' &&
        from && { yes: t('accept'), accept: () => befriend(from), decline: () => unfriend(from) };

  return (
    <li data-unread={!note.read}>
      <div className={styles.picture}>
        {game ? (
          <Cover entry={game} className={styles.cover} />
        ) : from ? (
          <Avatar player={from} size={38} />
        ) : (
          <Icon of={Flag} size={24} />
        )}
      </div>
      <div className={styles.words}>
        {question ? (
          <p>{text}</p>
        ) : (
          <Link to={`/${pageOf(note)}`} onClick={onLeave}>
            {text}
          </Link>
        )}
        <Moment at={note.at} />
        {question && (
          <div className={styles.answers}>
            <Button
              size="small"
              variant="primary"
              disabled={join.isPending}
              onClick={() => void question.accept()}
            >
              {question.yes}
            </Button>
            <Button size="small" onClick={() => void question.decline()}>
              {t('decline')}
            </Button>
          </div>
        )}
      </div>
      {!question && <IconButton size="small" icon={X} label={t('dismiss')} onClick={dismiss} />}
    </li>
  );
}
