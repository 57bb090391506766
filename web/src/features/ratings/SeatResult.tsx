import { useTranslation } from 'react-i18next';
import type { Room } from '../../api/types';
import { Rating } from '../../ui/Rating';
import { Change } from './Change';
import styles from './Change.module.css';
import { useTableRatings } from './useTableRatings';

/** Under a name in a game's result: the new rating and the change, if the game counted. */
export default function SeatResult({ room, seat }: { room: Room; seat: number }) {
  const { t } = useTranslation('ratings');
  const ratings = useTableRatings(room);
  const rated = ratings?.seats[seat];
  if (!ratings || rated?.change == null) return null;
  return (
    <span className={styles.result} data-testid="rating-change">
      {t(`pools.${ratings.pool}`)} <Rating of={rated} /> <Change by={rated.change} />
    </span>
  );
}
