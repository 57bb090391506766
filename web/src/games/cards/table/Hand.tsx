import clsx from 'clsx';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cardName } from '../names';
import { PlayingCard } from '../PlayingCard';
import { useLayout } from './Felt';
import styles from './Hand.module.css';
import { handPose, type Pose } from './layout';
import { dealFlight, type Flight, type Placement, usePlacement } from './Sprite';

export interface HeldCard {
  card: string;
  /** `barred` is a card that the rules keep back while others may be played. */
  state: 'idle' | 'offered' | 'barred';
  /** Chosen, and not yet sent. */
  selected?: boolean;
  /** A sign on the card, and its meaning in words. */
  mark?: { sign: ReactNode; meaning: string };
  /** Its place, if it is set apart from the fan. */
  pose?: Pose;
  from?: Flight;
}

interface HandProps {
  cards: readonly HeldCard[];
  /** The number of the deal, and whether this frame is the one that deals it. */
  deal: number;
  dealing: boolean;
  onPress(card: string): void;
  onCancel(): void;
}

/** The viewer's cards: one tab stop, with arrow keys, Home and End to move along them. */
export function Hand({ cards, deal, dealing, onPress, onCancel }: HandProps) {
  const { t } = useTranslation('cards');
  const layout = useLayout();
  const ref = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState({ card: '', index: 0 });
  const held = cards.findIndex(({ card }) => card === cursor.card);
  const current = held >= 0 ? held : Math.min(cursor.index, cards.length - 1);
  const focus = (index: number) =>
    ref.current?.querySelectorAll('button')[index]?.focus({ preventScroll: true });

  // An empty hand keeps the focus itself, until there are cards again.
  useLayoutEffect(() => {
    if (document.activeElement === ref.current) focus(current);
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') return onCancel();
    const last = cards.length - 1;
    const targets: Record<string, number> = {
      ArrowLeft: current === 0 ? last : current - 1,
      ArrowRight: current === last ? 0 : current + 1,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    focus(target);
  }

  return (
    <div
      ref={ref}
      role="toolbar"
      aria-label={t('yourHand')}
      className={styles.hand}
      tabIndex={-1}
      data-focus-home={cards.length === 0 || undefined}
      onKeyDown={onKeyDown}
    >
      {cards.map((card, index) => (
        <CardButton
          key={`${deal} ${card.card}`}
          held={card}
          pose={card.pose ?? handPose(layout, index, cards.length)}
          from={
            dealing
              ? { ...dealFlight(layout, layout.bottom, index, cards.length), unseen: true }
              : card.from
          }
          current={index === current}
          onFocus={() => setCursor({ card: card.card, index })}
          onClick={() => onPress(card.card)}
        />
      ))}
    </div>
  );
}

interface CardButtonProps extends Placement {
  held: HeldCard;
  current: boolean;
  onFocus(): void;
  onClick(): void;
}

function CardButton({ held, current, pose, from, ...handlers }: CardButtonProps) {
  const { t } = useTranslation('cards');
  const { card, state, selected = false, mark } = held;
  const { className, style } = usePlacement({ pose, from });
  const name = cardName(t, card);
  return (
    <button
      type="button"
      className={clsx(className, styles.card, styles[state], held.pose && styles.apart)}
      style={style}
      tabIndex={current ? 0 : -1}
      aria-label={mark ? t('marked', { card: name, mark: mark.meaning }) : name}
      aria-disabled={state !== 'offered'}
      aria-pressed={selected}
      data-card={card}
      data-focus-home={current || undefined}
      {...handlers}
    >
      <span className={styles.face}>
        <PlayingCard card={card} />
        {mark && (
          <span className={styles.mark} title={mark.meaning}>
            {mark.sign}
          </span>
        )}
      </span>
    </button>
  );
}
