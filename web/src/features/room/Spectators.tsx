import { Eye } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Room } from '../../api/types';
import { Icon } from '../../ui';
import styles from './WaitingRoom.module.css';

export function Spectators({ room }: { room: Room }) {
  const { t } = useTranslation(['room', 'lobby']);
  if (room.watching.length === 0) return null;
  const names = room.watching.map((user) => user.name).join(t('lobby:comma'));
  return (
    <p className={styles.watching}>
      <Icon of={Eye} />
      <span>{t('watching', { names })}</span>
    </p>
  );
}
