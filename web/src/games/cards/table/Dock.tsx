import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui';
import { cardName } from '../names';
import { InlineCard } from '../PlayingCard';
import styles from './Dock.module.css';
import { useLayout } from './Felt';

interface DockProps {
  prompt: string;
  /** The viewer has something to do. */
  urgent: boolean;
  /** Puts the buttons on a line of their own, where there are several. */
  stacked?: boolean;
  children?: ReactNode;
}

/** Above the hand: what the table is waiting for, and the buttons that answer. */
export function Dock({ prompt, urgent, stacked, children }: DockProps) {
  const { height, handTop } = useLayout();
  return (
    <div
      className={clsx(styles.dock, stacked && styles.stacked)}
      style={{ bottom: height - handTop + 12 }}
    >
      {prompt && <p className={clsx(styles.prompt, urgent && styles.urgent)}>{prompt}</p>}
      <div className={styles.actions} data-testid="actions">
        {children}
      </div>
    </div>
  );
}

/** Sends the card that was tapped once. */
export function ConfirmCard({
  card,
  verb,
  onClick,
}: {
  card: string;
  verb: string;
  onClick(): void;
}) {
  const { t } = useTranslation('cards');
  return (
    <Button variant="brass" aria-label={`${verb} ${cardName(t, card)}`} onClick={onClick}>
      {verb} <InlineCard card={card} />
    </Button>
  );
}
