import clsx from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AbsenceMark, Avatar, Icon, Rating, SeatClock } from '../../ui';
import type { Player } from '../types';
import { Stone } from './art/Stone';
import { Holdings } from './Holdings';
import { CardPlace } from './Market';
import { Card, CardBack, Noble, Stones } from './Pieces';
import styles from './SeatMat.module.css';
import { spots } from './spots';
import type { Event, Held, View } from './types.gen';
import type { Turn } from './useTurn';
import { offerWords } from './words';

interface SeatMatProps {
  view: View;
  seat: number;
  player: Player | undefined;
  /** Given for the viewer's own seat. */
  turn?: Turn;
  lastAction?: Event;
  onInspect(): void;
}

/** All that one seat has. */
export function SeatMat({ view, seat, player, turn, lastAction, onInspect }: SeatMatProps) {
  const { t } = useTranslation(['gems', 'ui']);
  const held = view.seats[seat];
  if (!held || !player) return null;
  const active = view.turn === seat;
  const leading = held.rank === 1 && held.score > 0;
  const role = player.bot ? t(`ui:levels.${player.bot}`) : turn && t('ui:you');

  return (
    <section
      className={clsx(styles.mat, turn && styles.own, active && styles.active)}
      aria-label={turn ? t('seat.own') : player.name}
    >
      <button
        type="button"
        className={styles.who}
        title={t('seat.inspect', { name: player.name })}
        onClick={onInspect}
      >
        <Avatar player={player} size="var(--avatar)" className={styles.avatar} />
        <span className={styles.name}>
          <bdi>{player.name}</bdi>
          <AbsenceMark player={player} />
        </span>
        <span className={styles.detail}>
          <Rating of={player.rated} />
          <SeatClock player={player} className={styles.clock} />
          {lastAction && !turn ? <Gist action={lastAction} /> : role}
        </span>
        {active && <span className="visually-hidden">{t('ui:toMove')}</span>}
      </button>

      <p className={styles.score} data-spot={spots.score(seat)}>
        {leading && <Icon of={Crown} size="0.62em" label={t('seat.leading')} />}
        <b aria-hidden key={held.score}>
          {held.score}
        </b>
        <span className="visually-hidden">{t('points', { count: held.score })}</span>
      </p>
      <Holdings
        seat={seat}
        held={held}
        limit={view.token_limit}
        returning={active && view.phase === 'returning' ? turn : undefined}
      />
      <div className={styles.reserve} role="group" aria-label={t('seat.reserved')}>
        {held.reserved.map((place, index) =>
          turn ? (
            <CardPlace
              key={index}
              offer={place?.card ?? null}
              spot={spots.reserve(seat, index)}
              turn={turn}
            />
          ) : (
            <span key={index} className={styles.place} data-spot={spots.reserve(seat, index)}>
              {place && <ReservedCard held={place} />}
            </span>
          ),
        )}
      </div>
      <div aria-hidden className={styles.nobles}>
        {held.nobles.map((noble) => (
          <span key={noble.id} title={t(`nobles.${noble.id}`)}>
            <Noble noble={noble} />
          </span>
        ))}
      </div>
    </section>
  );
}

/** A reserved card to look at, face down if the viewer may not see it. */
export function ReservedCard({ held: { card, tier } }: { held: Held }) {
  const { t } = useTranslation('gems');
  const words = card ? offerWords(t, card) : t('card.hidden', { tier });
  return (
    <span role="img" className={styles.reserved} title={words} aria-label={words}>
      {card ? <Card {...card} /> : <CardBack tier={tier} />}
    </span>
  );
}

/** An action in a word and a picture. */
function Gist({ action }: { action: Event }) {
  const { t } = useTranslation('gems');
  return (
    <span className={styles.gist}>
      {t(`gist.${action.type}`)}
      {action.type === 'took' && <Stones tokens={action.tokens} />}
      {(action.type === 'bought' || action.type === 'reserved') && action.card && (
        <Stone gem={action.card.bonus} />
      )}
    </span>
  );
}
