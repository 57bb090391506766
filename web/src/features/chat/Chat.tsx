import clsx from 'clsx';
import { MessageCircleOff } from 'lucide-react';
import { lazy, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Person, useMembership } from '../../api/community';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Avatar, Button, Icon } from '../../ui';
import type { Subject } from '../friends/PersonMenu';
import { useChangeMembership } from '../notifications/useChangeMembership';
import styles from './Chat.module.css';
import { Composer } from './Composer';
import { Messages } from './Messages';
import type { Conversation } from './useChat';

const PersonMenu = lazy(async () => ({
  default: (await import('../friends/PersonMenu')).PersonMenu,
}));

interface ChatProps {
  chat: Conversation;
  /** Those who are here, so that one who has said nothing can be befriended or reported too. */
  people?: readonly Person[];
  /** Stands above the field. */
  note?: string;
  className?: string;
}

/** Any channel's messages, and the field to write in. It fills the height that it is given. */
export function Chat({ chat, people = [], note, className }: ChatProps) {
  const { t } = useTranslation('chat');
  const me = useMe()?.user.id;
  const off = useMembership().data?.chat === false;
  const change = useChangeMembership();
  const [subject, setSubject] = useState<Subject | null>(null);
  const others = people.filter(({ id, name }) => id !== me && name);
  useReading(chat);

  return (
    <div className={clsx(styles.chat, className)}>
      {others.length > 0 && (
        <div role="group" aria-label={t('people')} className={styles.people}>
          {others.map((person) => (
            <button
              key={person.id}
              type="button"
              aria-haspopup="dialog"
              onClick={() => setSubject({ person })}
            >
              <Avatar player={person} size={22} />
              <bdi>{person.name}</bdi>
            </button>
          ))}
        </div>
      )}
      {off ? (
        <div className={styles.blank}>
          <Icon of={MessageCircleOff} size={28} />
          <p>{t('off')}</p>
          <Button size="small" onClick={() => change({ chat: true })}>
            {t('turnOn')}
          </Button>
        </div>
      ) : (
        <>
          <Loaded query={chat.history}>
            {(history) => <Messages chat={chat} history={history} onSubject={setSubject} />}
          </Loaded>
          <footer className={styles.foot}>
            {note && <p>{note}</p>}
            <Composer chat={chat} />
          </footer>
        </>
      )}
      <Suspense>{subject && <PersonMenu {...subject} onClose={() => setSubject(null)} />}</Suspense>
    </div>
  );
}

/** What is shown in a tab that is in sight has been read. Nothing counts the lobby's. */
function useReading(chat: Conversation): void {
  const read = useEffectEvent(() => {
    if (chat.unread > 0 && chat.channel !== 'lobby' && !document.hidden) chat.markRead();
  });
  useEffect(() => {
    const look = () => read();
    look();
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [chat.history.data]);
}
