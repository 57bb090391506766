import clsx from 'clsx';
import { Armchair, ArrowLeftRight, Bot, Crown, Pencil, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../api/session';
import type { Player } from '../../games/types';
import { Avatar, Button, Icon, IconButton, Select } from '../../ui';
import { RenameDialog } from '../settings/RenameDialog';
import { usualPlan } from '../setup/plan';
import { PickButton } from './PickButton';
import { actOrExplain, type RoomProps, useIsHost } from './seating';
import styles from './Seats.module.css';

interface SeatProps extends RoomProps {
  seat: number;
  player: Player;
}

interface SeatCardProps extends SeatProps {
  /** The seat that the host has picked up to swap with another. */
  lifted: number | null;
  onSwap(): void;
}

export function SeatCard({ lifted, onSwap, ...props }: SeatCardProps) {
  const { t } = useTranslation('room');
  const { room, seat, player } = props;
  const isHost = useIsHost(room);
  const open = player.name === '';
  const swapping = lifted !== null && lifted !== seat;
  return (
    <div
      role="group"
      aria-label={t('seat', { number: seat + 1 })}
      className={clsx(styles.seat, open && styles.open, lifted === seat && styles.lifted)}
    >
      {open ? <OpenSeat {...props} /> : <TakenSeat {...props} />}
      {isHost && !open && !swapping && (
        <div className={styles.tools}>
          <IconButton
            size="small"
            icon={ArrowLeftRight}
            label={t('move', { name: player.name })}
            aria-pressed={lifted === seat}
            onClick={onSwap}
          />
          {!room.my_seats.includes(seat) && (
            <IconButton
              size="small"
              icon={X}
              label={t('remove', { name: player.name })}
              onClick={() => void actOrExplain(room, { type: 'seat', seat, occupant: 'open' })}
            />
          )}
        </div>
      )}
      {swapping && (
        <button type="button" className={styles.target} onClick={onSwap}>
          <span>
            <Icon of={ArrowLeftRight} />
            {t(open ? 'moveHere' : 'swapHere')}
          </span>
        </button>
      )}
    </div>
  );
}

function OpenSeat({ game, room, seat }: SeatProps) {
  const { t } = useTranslation('room');
  const isHost = useIsHost(room);
  return (
    <>
      <span className={styles.chair}>
        <Icon of={Armchair} size={22} />
      </span>
      <div className={styles.who}>
        <strong>{t('openSeat')}</strong>
        <div className={styles.choices}>
          <Button
            variant="glass"
            size="small"
            onClick={() => void actOrExplain(room, { type: 'sit', seat })}
          >
            {t('sitHere')}
          </Button>
          {isHost && (
            <Button
              variant="glass"
              size="small"
              icon={Bot}
              onClick={() =>
                void actOrExplain(room, {
                  type: 'seat',
                  seat,
                  occupant: `bot:${usualPlan(game).level}`,
                })
              }
            >
              {t('addBot')}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

function TakenSeat({ game, room, seat, player }: SeatProps) {
  const { t } = useTranslation(['room', 'ui']);
  const isHost = useIsHost(room);
  const isGuest = useMe()?.user.guest;
  const [renaming, setRenaming] = useState(false);
  const mine = room.my_seats.includes(seat);
  const hosting = player.id === room.host.id;
  const botOf = (level: string) => t('ui:bot', { level: t(`ui:levels.${level}`) });
  const notes = [
    hosting && t('host'),
    mine && t('ui:you'),
    player.bot
      ? botOf(player.bot)
      : !player.online && t(room.seats[seat]?.expected ? 'expected' : 'ui:away'),
  ];

  return (
    <>
      <Avatar player={player} size={44} />
      <div className={styles.who}>
        <strong>
          <bdi>{player.name}</bdi>
          {mine && isGuest && (
            <IconButton
              size="small"
              icon={Pencil}
              label={t('rename')}
              onClick={() => setRenaming(true)}
            />
          )}
        </strong>
        {player.bot && isHost ? (
          <Select
            aria-label={t('levelOf', { name: player.name })}
            value={player.bot}
            onChange={(event) =>
              void actOrExplain(room, { type: 'seat', seat, occupant: `bot:${event.target.value}` })
            }
          >
            {game.levels.map((level) => (
              <option key={level} value={level}>
                {botOf(level)}
              </option>
            ))}
          </Select>
        ) : (
          <p>
            {hosting && <Icon of={Crown} size="1em" />}
            {notes.filter(Boolean).join(' · ') || t('ready')}
          </p>
        )}
        {room.picks.length > 0 && (
          <PickButton
            game={game}
            room={room}
            seat={seat}
            editable={mine || (isHost && player.bot !== null)}
          />
        )}
      </div>
      {renaming && <RenameDialog onClose={() => setRenaming(false)} />}
    </>
  );
}
