import clsx from 'clsx';
import { type ComponentProps, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room } from '../../api/types';
import { Chat } from './Chat';
import styles from './ChatCard.module.css';
import { peopleAt, useTableChat } from './TableChat';
import { useChat } from './useChat';

/** A chat on a sheet of its own, as part of a page. */
export function ChatCard({
  title,
  className,
  ...chat
}: ComponentProps<typeof Chat> & { title: string }) {
  return (
    <section aria-label={title} className={clsx(styles.card, className)}>
      <h2>{title}</h2>
      <Chat {...chat} />
    </section>
  );
}

/** Sets the lobby's chat beside its tables, or below them on a small screen. */
export function BesideLobbyChat({ children }: { children: ReactNode }) {
  return (
    <div className={styles.lobby}>
      <div className={styles.tables}>{children}</div>
      <Suspense>
        <LobbyChat />
      </Suspense>
    </div>
  );
}

function LobbyChat() {
  const { t } = useTranslation('chat');
  return <ChatCard title={t('lobby')} chat={useChat('lobby')} />;
}

export function RoomChat({ room }: { room: Room }) {
  const { t } = useTranslation('chat');
  const chat = useTableChat(room);
  return (
    <ChatCard title={t('table')} chat={chat} people={peopleAt(room)} className={styles.room} />
  );
}
