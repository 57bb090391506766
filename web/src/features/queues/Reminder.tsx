import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findGame } from '../../games/catalog';
import { IconButton, usePreferences } from '../../ui';
import styles from './Reminder.module.css';
import { type Ticket, useQueueActions, useWait } from './ticket';

/** On any other page, says that the search goes on. At a table it keeps off the board. */
export default function Reminder({ ticket, atTable }: { ticket: Ticket; atTable: boolean }) {
  const { t } = useTranslation('queues');
  const { language } = usePreferences();
  const { leave } = useQueueActions();
  const [waited, time] = useWait(ticket);
  const { game } = ticket.queue;
  const offersBots = ticket.bots_after !== null && waited >= ticket.bots_after;
  return (
    <aside aria-label={t('searching')} className={clsx(styles.reminder, atTable && styles.atTable)}>
      <Link to={`/match/${game}`}>
        <span>
          {t(offersBots ? 'reminderBots' : 'reminder', { game: findGame(game)?.name[language] })}
        </span>{' '}
        <b>{time}</b>
      </Link>
      <IconButton size="small" icon={X} label={t('cancel')} onClick={leave} />
    </aside>
  );
}
