import { Eye } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar, Button } from '../../ui';
import styles from './Curtain.module.css';
import type { LiveTable, TableState } from './live';
import type { Scene } from './scene';

/**
 * For people who share one device: turns the table to whichever of their seats is to move, once
 * the last move has been seen. If the game has secrets, it stays covered until that player is ready.
 */
export function useSharedDevice({ game, room, seat }: Scene, state: TableState, live: LiveTable) {
  const [shownTo, setShownTo] = useState<number | null>(null);
  const mine = state.toMove.filter((other) => room.my_seats.includes(other));
  const done = seat !== null && !mine.includes(seat) && state.resting;
  const next = done ? mine[0] : undefined;

  useEffect(() => {
    if (next !== undefined) live.switchTo(next);
  }, [next, live]);

  const guarded = game.secrets && room.my_seats.length > 1 && room.status === 'playing';
  return { covered: guarded && shownTo !== seat, uncover: () => setShownTo(seat) };
}

export function Curtain({ scene: { seat, players }, onReady }: { scene: Scene; onReady(): void }) {
  const { t } = useTranslation('table');
  const player = players[seat ?? 0];
  if (!player) return null;
  return (
    <div className={styles.curtain}>
      <div>
        <Avatar player={player} size={72} />
        <h2 id="curtain-title">{t('passTo', { name: player.name })}</h2>
        <p>{t('passHelp')}</p>
        <Button
          autoFocus
          variant="brass"
          size="large"
          icon={Eye}
          aria-describedby="curtain-title"
          onClick={onReady}
        >
          {t('reveal')}
        </Button>
      </div>
    </div>
  );
}
