import { Ban, Bot, Flag, Handshake, LogOut, type LucideIcon, Pause, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Proposal, RoomAction } from '../../api/types';
import { Button } from '../../ui';
import { actOrExplain } from '../room/seating';
import type { Scene } from './scene';
import styles from './TableActions.module.css';

/** What cannot be undone, and so is asked about first. */
export type Parting = 'resign' | 'leave';

interface TableActionsProps {
  scene: Scene;
  mayTakeBack: boolean;
  onPart(parting: Parting): void;
  onDone(): void;
}

/** All that a player can do at a running table, other than move. */
export function TableActions({
  scene: { game, room, players, seq },
  mayTakeBack,
  onPart,
  onDone,
}: TableActionsProps) {
  const { t } = useTranslation('table');
  const others = room.seats.flatMap((info, seat) =>
    room.my_seats.includes(seat) ? [] : [{ ...info, seat }],
  );
  const company = others.some(({ bot }) => !bot);
  const perform = (action: RoomAction) => () => {
    onDone();
    void actOrExplain(room, action);
  };
  const propose = (motion: Proposal['motion'], icon: LucideIcon, possible = true) => (
    <Button
      icon={icon}
      disabled={!possible || room.proposal !== null}
      onClick={perform({ type: 'vote', motion, agree: true, seq })}
    >
      {t(`motions.${motion}.action`)}
    </Button>
  );

  return (
    <div className={styles.actions}>
      {room.terms.takebacks && propose('takeback', Undo2, mayTakeBack)}
      {room.terms.pauses && propose('pause', Pause, !room.paused)}
      {game.can_draw && others.every(({ bot }) => !bot) && propose('draw', Handshake)}
      {company && propose('abandon', Ban)}
      {game.can_resign && (
        <Button icon={Flag} onClick={() => onPart('resign')}>
          {t('resign.action')}
        </Button>
      )}
      <Button icon={LogOut} onClick={() => onPart('leave')}>
        {t('leave.action')}
      </Button>
      {others
        .filter(({ replaceable }) => replaceable)
        .map(({ seat }) => (
          <Button key={seat} icon={Bot} onClick={perform({ type: 'stand-in', seat })}>
            {t('botFor', { name: players[seat]?.name })}
          </Button>
        ))}
    </div>
  );
}
