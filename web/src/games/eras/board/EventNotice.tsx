import { X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../ui';
import { EventFace } from '../art/EventFace';
import styles from './MapPane.module.css';
import { useTable } from './table';

/** This turn's event card, which lies on the map until play moves on. */
export function EventNotice() {
  const { view, words, selection, events, myTurn } = useTable();
  const [dismissed, dismiss] = useState(0);
  const { event } = view;
  if (event?.round !== view.round || event.seat !== view.mover || dismissed === event.round)
    return null;

  const fresh = events.some(({ type }) => type === 'event_drawn' || type === 'event_chosen');
  const unread = myTurn && view.phase === 'draft' && selection.selected === null;
  if (view.phase !== 'event' && !(myTurn ? unread : fresh)) return null;
  return (
    <div className={styles.event}>
      <EventFace words={words} drawn={event} />
      <IconButton
        size="small"
        icon={X}
        label={words.t('events.dismiss')}
        onClick={() => dismiss(event.round)}
      />
    </div>
  );
}
