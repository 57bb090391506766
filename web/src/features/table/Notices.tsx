import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLinkStatus } from '../../api/socket';
import { Button, Icon } from '../../ui';
import { actOrExplain } from '../room/seating';
import styles from './Notices.module.css';
import type { Scene } from './scene';

/** Says when the connection is down, and whether a move is waiting to get through. */
export function OfflineNotice({ pending, floating }: { pending?: boolean; floating?: boolean }) {
  const { t } = useTranslation('table');
  const offline = useLinkStatus() === 'offline';
  return (
    <div role="status" className={clsx(styles.holder, floating && styles.floating)}>
      {offline && (
        <p className={styles.offline}>
          <Icon of={WifiOff} />
          {t(pending ? 'offlinePending' : 'offline')}
        </p>
      )}
      {!offline && pending && (
        <p aria-hidden className={styles.sending}>
          {t('sending')}
        </p>
      )}
    </div>
  );
}

export function DrawOffer({ scene: { room, seat, players } }: { scene: Scene }) {
  const { t } = useTranslation('table');
  const from = room.draw_offer;
  if (from == null || room.status !== 'playing') return null;
  const answer = (agree: boolean) => () => void actOrExplain(room, { type: 'draw', seat, agree });
  return (
    <div className={styles.offer}>
      <p role="alert">
        {from === seat ? t('drawOffered') : t('drawOffer', { name: players[from]?.name })}
      </p>
      {seat !== null && (
        <Button size="small" onClick={answer(false)}>
          {t(from === seat ? 'withdraw' : 'decline')}
        </Button>
      )}
      {seat !== null && from !== seat && (
        <Button size="small" variant="primary" onClick={answer(true)}>
          {t('accept')}
        </Button>
      )}
    </div>
  );
}
