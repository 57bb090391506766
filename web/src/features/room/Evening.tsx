import { useTranslation } from 'react-i18next';
import type { Room } from '../../api/types';
import styles from './Evening.module.css';

/** The running score of people who play one game after another. */
export function Evening({ room }: { room: Room }) {
  const { t } = useTranslation('room');
  return (
    <table className={styles.evening}>
      <caption>{t('evening.title')}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t('evening.games')}</th>
          <th scope="col">{t('evening.wins')}</th>
          <th scope="col" title={t('evening.pointsHelp')}>
            {t('evening.points')}
          </th>
        </tr>
      </thead>
      <tbody>
        {room.evening.map(({ user, games, wins, points }) => (
          <tr key={user.id}>
            <th scope="row">
              <bdi>{user.name}</bdi>
            </th>
            <td>{games}</td>
            <td>{wins}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
