/** Chat at a running game: a tab of the panel, and emotes over the board. */
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatMessage, Person } from '../../api/community';
import { link } from '../../api/socket';
import type { Room } from '../../api/types';
import { Count } from '../notifications/Count';
import { Chat } from './Chat';
import { EmoteArt } from './emotes';
import styles from './TableChat.module.css';
import { type Conversation, useChat } from './useChat';

const TABS = ['game', 'chat'] as const;
const EMOTE_MS = 3500;
const EMOTES_AT_ONCE = 3;

export function useTableChat(room: Room): Conversation {
  return useChat(`table:${room.id}`, `${room.status} ${room.my_seats.length > 0}`);
}

export function peopleAt(room: Room): Person[] {
  const everyone = [...room.seats.flatMap(({ user }) => user ?? []), ...room.watching];
  return [...new Map(everyone.map((person) => [person.id, person])).values()];
}

interface TabsProps {
  room: Room;
  chat: Conversation;
  /** A drawer opens at the chat if something waits there. */
  drawer?: boolean;
  /** The game's own tab. */
  children: ReactNode;
}

export function ChatTabs({ room, chat, drawer, children }: TabsProps) {
  const { t } = useTranslation('chat');
  const id = useId();
  const [shown, setShown] = useState(drawer && chat.unread > 0 ? 'chat' : 'game');
  const watching = room.status === 'playing' && room.my_seats.length === 0;

  const turn = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.stopPropagation();
    const other = shown === 'game' ? 'chat' : 'game';
    setShown(other);
    document.getElementById(id + other)?.focus();
  };

  return (
    <div className={styles.tabs}>
      <div role="tablist" onKeyDown={turn}>
        {TABS.map((tab) => (
          <button
            key={tab}
            id={id + tab}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => setShown(tab)}
          >
            {t(`tabs.${tab}`)}
            {tab === 'chat' && <Count of={chat.unread} />}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id + shown}>
        {shown === 'game' ? (
          children
        ) : (
          <Chat chat={chat} people={peopleAt(room)} note={watching ? t('asideHelp') : undefined} />
        )}
      </div>
    </div>
  );
}

/** Shows each emote for a moment. It takes no taps, so the game goes on beneath it. */
export function EmoteShower({ chat: { channel } }: { chat: Conversation }) {
  const [shown, setShown] = useState<ChatMessage[]>([]);
  const { t } = useTranslation('chat');
  useEffect(
    () =>
      link.listen((push) => {
        if (push.type !== 'chat' || push.channel !== channel || !push.message.emote) return;
        setShown((old) => [...old, push.message].slice(-EMOTES_AT_ONCE));
        setTimeout(() => setShown((old) => old.filter((one) => one !== push.message)), EMOTE_MS);
      }),
    [channel],
  );
  return (
    <div aria-live="polite" className={styles.shower} data-testid="emotes">
      {shown.map(
        ({ id, from, emote }) =>
          emote && (
            <p key={id}>
              <EmoteArt emote={emote} size={44} />
              <span>
                <bdi>{from.name}</bdi> <strong>{t(`emotes.${emote}`)}</strong>
              </span>
            </p>
          ),
      )}
    </div>
  );
}
