import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Ellipsis, Eye, MessagesSquare } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatHistory, ChatMessage } from '../../api/community';
import { errorText } from '../../api/errors';
import { useMe } from '../../api/session';
import { Avatar, Button, Icon, IconButton, toast } from '../../ui';
import type { Subject } from '../friends/PersonMenu';
import styles from './Chat.module.css';
import { EmoteArt } from './emotes';
import { continues } from './history';
import { Moment } from './Moment';
import type { Conversation } from './useChat';

interface MessagesProps {
  chat: Conversation;
  history: ChatHistory;
  onSubject(subject: Subject): void;
}

export function Messages({ chat, history: { messages, more }, onSubject }: MessagesProps) {
  const { t } = useTranslation('chat');
  const me = useMe()?.user.id;
  const scroller = useRef<HTMLDivElement>(null);
  const earlier = useMutation({
    mutationFn: chat.showEarlier,
    onError: (error) => toast(errorText(error)),
  });

  // A reader who has scrolled back stays there, until they write something themselves.
  const last = messages.at(-1);
  useEffect(() => {
    if (last?.from.id === me) scroller.current?.scrollTo({ top: 0 });
  }, [last, me]);

  return (
    <div ref={scroller} role="log" aria-label={t('messages')} tabIndex={0} className={styles.log}>
      {messages.length === 0 ? (
        <div className={styles.blank}>
          <Icon of={MessagesSquare} size={28} />
          <p>{t('empty')}</p>
        </div>
      ) : (
        <ol>
          {messages.map((message, index) => (
            <Line
              key={message.id}
              message={message}
              headed={!continues(message, messages[index - 1])}
              mine={message.from.id === me}
              onMenu={me ? () => onSubject({ person: message.from, message }) : undefined}
            />
          ))}
        </ol>
      )}
      {more && (
        <Button size="small" disabled={earlier.isPending} onClick={() => earlier.mutate()}>
          {t('earlier')}
        </Button>
      )}
    </div>
  );
}

interface LineProps {
  message: ChatMessage;
  headed: boolean;
  mine: boolean;
  onMenu?(): void;
}

function Line({ message: { from, text, emote, aside, at }, headed, mine, onMenu }: LineProps) {
  const { t } = useTranslation('chat');
  return (
    <li className={clsx(styles.line, mine && styles.mine, aside && styles.aside)}>
      {headed && (
        <div className={styles.byline}>
          {!mine && <Avatar player={from} size={20} />}
          <bdi className={clsx(mine && 'visually-hidden')}>{from.name}</bdi>
          {aside && (
            <span title={t('asideHelp')}>
              <Icon of={Eye} /> {t('aside')}
            </span>
          )}
          <Moment at={at} />
        </div>
      )}
      <div className={styles.said}>
        {emote ? (
          <p className={styles.emote}>
            <EmoteArt emote={emote} size={34} />
            {t(`emotes.${emote}`)}
          </p>
        ) : (
          <p dir="auto">{text}</p>
        )}
        {!mine && onMenu && (
          <IconButton
            icon={Ellipsis}
            size="small"
            label={t('options', { name: from.name })}
            aria-haspopup="dialog"
            onClick={onMenu}
          />
        )}
      </div>
    </li>
  );
}
